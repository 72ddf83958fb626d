import { recall } from "./storage.js";
import { knows, language, say } from "./words.js";

const patience = 10000; // milliseconds

// The path of the game that is open, once seats.js has found its token.
export let game = "";
export const openToken = (token) => (game = `games/${token}`);

export const address = (path) => `api/${path}?${new URLSearchParams({ lang: language, scheme: recall("letters") ?? "" })}`;

// call gets, or with a body posts. It never throws: a failure has a `code`, and an `error` in words.
export async function call(path, body) {
  try {
    const request = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(address(path), { ...request, signal: AbortSignal.timeout(patience) });
    const answer = response.status === 204 ? {} : await response.json();
    const key = `error.${answer.code}`;
    return knows(key) ? { ...answer, error: say(key) } : answer;
  } catch {
    return { code: "offline", error: say("error.offline") };
  }
}
