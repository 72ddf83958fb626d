// @ts-check
// Asks for changes. A tap that comes while a change is on its way waits for the
// screen that shows it, so that quick taps are neither lost nor judged on an old one.
import { call, game } from "./api.js";
import { tell } from "./news.js";

const longestWait = 10000; // milliseconds, should no screen come

/** @type {object | undefined} */
let pending;
/** @type {(() => void)[]} */
const waiting = [];

/** @param {string} route @param {object} [body] */
export async function send(route, body = {}) {
  const mine = (pending = {});
  const { error } = await call(`${game}/${route}`, body);
  if (error) tell(error, true);
  setTimeout(() => pending === mine && settle(), error ? 0 : longestWait);
}

/** @param {() => void} act */
export function whenSettled(act) {
  if (pending) waiting.push(act);
  else act();
}

export function settle() {
  pending = undefined;
  while (!pending && waiting.length) waiting.shift()?.();
}
