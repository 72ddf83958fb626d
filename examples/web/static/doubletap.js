// A second tap or Enter never acts on what the first one brought up.
// Quick taps on two things that were both there all along are two taps.
import { $$ } from "./dom.js";

const doubleTapTime = 500; // milliseconds
const fingerWidth = 40; // pixels
const controls = "button, a, summary";
const repeatable = "#rotate, #scatter, #undo, #previous, #next";

/** @typedef {{time: number, x: number, y: number, target?: Element, places: Map<Element, string>}} Tap */

/** The first is the tap that may have led to this page. @type {Tap} */
let lastTap = { time: 0, x: 0, y: 0, places: new Map() };

/** When Enter or Space was pressed, if no other key has been since. */
let lastPress = 0;

/** @param {Element} element */
const placeOf = (element) => JSON.stringify(element.getBoundingClientRect());

/** @param {MouseEvent} event @param {Element} target */
function isSecondTap(event, target) {
  if (event.timeStamp - lastTap.time > doubleTapTime) return false;
  if (target === lastTap.target) return !target.matches(repeatable);
  const holder = target.closest("table") ?? target;
  const hasMoved = lastTap.places.get(holder) !== placeOf(holder);
  const isNear = Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < fingerWidth;
  const wasUncovered = isNear && !lastTap.target?.checkVisibility();
  return hasMoved || wasUncovered;
}

/** @param {MouseEvent} event */
function checkTap(event) {
  const isByKey = event.detail === 0;
  const target = event.target instanceof Element && event.target.closest(`td, th, ${controls}`);
  if (isByKey || !target) return;
  if (isSecondTap(event, target)) return ignore(event);
  const places = new Map($$(`table, ${controls}`).map((element) => [element, placeOf(element)]));
  lastTap = { time: event.timeStamp, x: event.x, y: event.y, target, places };
}

/** @param {KeyboardEvent} event */
function checkKey(event) {
  if (event.key !== "Enter" && event.key !== " ") {
    lastPress = -Infinity;
    return;
  }
  const isGuarded = event.target instanceof Element && event.target.matches(`:is(td, ${controls}):not(${repeatable})`);
  const isSecond = event.repeat || event.timeStamp - lastPress <= doubleTapTime;
  if (isGuarded && isSecond) ignore(event);
  else lastPress = event.timeStamp;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreSecondTaps() {
  addEventListener("click", checkTap, true);
  addEventListener("keydown", checkKey, true);
}
