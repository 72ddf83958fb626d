// Asks for changes to the game.
import { call, game } from "./api.js";
import { warn } from "./news.js";

/**
 * Asks once. What came of it arrives by the stream.
 * @param {string} route @param {object} [body]
 */
export async function send(route, body = {}) {
  const { error, code } = await call(`${game}/${route}`, body);
  if (error && code !== "offline") warn(error);
}

/** Runs steps one after another, so that each starts from the answer to the last. */
export class Queue {
  length = 0;
  #last = Promise.resolve();

  /** @param {() => Promise<void>} step */
  add(step) {
    this.length++;
    this.#last = this.#last.then(step).finally(() => this.length--);
    return this.#last;
  }
}
