// The list of pieces to place, the shapes of the one in hand, and its picture.
// Buttons are made once and then updated, so that no click falls between two of them.
/** @import { ClassToPlace, Hand, Screen } from "./types.js" */
import { $, $$, enable, make, show, write } from "./dom.js";
import { drawShape, straight } from "./ink.js";
import { say } from "./words.js";

/**
 * @param {Screen} screen @param {Hand} hand @param {ClassToPlace | undefined} held
 * @param {(change: {take?: string, shape?: number}) => void} changeHand
 */
export function showDock({ dock = [] }, hand, held, changeHand) {
  showClasses(dock, held, (take) => changeHand({ take }));
  showShapes(hand, held, (shape) => changeHand({ shape }));
  const shape = held?.shapes[hand.shape];
  $("#hand").replaceChildren(shape ? drawShape(shape, held.role, hand.vital?.[hand.shape]) : "");
  enable("#rotate", held && held.shapes.length > 1);
  write("#keys", say(dock.some(({ shapes }) => !shapes.length) ? "keys.pick" : "keys"));
}

/**
 * Fills a list, unless it was last filled for the same key.
 * @param {string} selector @param {string} key @param {() => HTMLElement[]} makeItems
 */
function fill(selector, key, makeItems) {
  if ($(selector).dataset.key === key) return;
  $(selector).dataset.key = key;
  $(selector).replaceChildren(...makeItems());
}

/** @param {ClassToPlace[]} dock @param {ClassToPlace | undefined} held @param {(name: string) => void} take */
function showClasses(dock, held, take) {
  fill("#berths", JSON.stringify(dock.map((each) => [each.class, each.size])), () => dock.map(makeClassButton));
  $$("#berths button").forEach((button, i) => {
    const { class: name, title, size, left } = dock[i];
    button.ariaLabel = say("berth", title, size, left);
    button.ariaPressed = String(dock[i] === held);
    button.toggleAttribute("disabled", left === 0);
    button.children[2].textContent = left ? `×${left}` : "✓";
    button.onclick = () => take(name);
  });
}

/** @param {ClassToPlace} toPlace */
function makeClassButton({ title, role, size, shapes }) {
  const picture = drawShape(shapes[0] ?? straight(size), role);
  return make("button", { type: "button" }, picture, make("span", {}, title), make("b"));
}

/** @param {Hand} hand @param {ClassToPlace | undefined} held @param {(shape: number) => void} turnTo */
function showShapes(hand, held, turnTo) {
  const shapes = held?.shapes ?? [];
  const makeButtons = () =>
    shapes.map((shape, i) => {
      const picture = drawShape(shape, held?.role, hand.vital?.[i]);
      return make("button", { type: "button", "aria-label": say("shape", i + 1, shapes.length) }, picture);
    });
  fill("#shapes", hand.class, makeButtons);
  show("#shapes", shapes.length > 1);
  $$("#shapes button").forEach((button, i) => {
    button.ariaPressed = String(i === hand.shape);
    button.onclick = () => turnTo(i);
  });
}
