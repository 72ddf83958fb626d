// Calls to the server, and the line that says when they do not get through.
/** @import { Refusal } from "./types.js" */
import { write } from "./dom.js";
import { recall } from "./storage.js";
import { knows, language, say } from "./words.js";

const patience = 10000; // milliseconds for one call
const retryPause = 1000;

/** The path of the game that is open, once seats.js has found its token. */
export let game = "";

/** @param {string} token */
export function openToken(token) {
  game = `games/${token}`;
}

/** @param {string} path */
export function address(path) {
  const query = new URLSearchParams({ lang: language, scheme: recall("letters") ?? "" });
  return `api/${path}?${query}`;
}

/** Gets a "lost" event when a call does not get through. */
export const connection = new EventTarget();

/** @param {boolean} connected */
export function showConnection(connected) {
  write("#trouble", connected ? "" : say("error.offline"));
}

/**
 * Gets, or with a body posts. It never throws: a failure has a `code`, and an `error` in words.
 * @template T
 * @param {string} path @param {object} [body]
 * @returns {Promise<T & Refusal>}
 */
export async function call(path, body) {
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  try {
    const response = await fetch(address(path), { ...request, signal: AbortSignal.timeout(patience) });
    const answer = response.status === 204 ? {} : await response.json();
    showConnection(true);
    const key = `error.${answer.code}`;
    return knows(key) ? { ...answer, error: say(key) } : answer;
  } catch {
    showConnection(false);
    connection.dispatchEvent(new Event("lost"));
    return /** @type {T & Refusal} */ ({ code: "offline", error: say("error.offline") });
  }
}

/**
 * Calls until the server answers. It is only for calls that are safe to deliver twice.
 * @template T
 * @param {string} path @param {object} [body] @param {() => boolean} [isStillWanted]
 * @returns {Promise<T & Refusal>}
 */
export async function callUntilAnswered(path, body, isStillWanted = () => true) {
  for (;;) {
    /** @type {T & Refusal} */
    const answer = await call(path, body);
    if (answer.code !== "offline") return answer;
    await new Promise((resolve) => setTimeout(resolve, retryPause));
    if (!isStillWanted()) return answer;
  }
}
