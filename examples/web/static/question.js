// Asks "are you sure?". The browser's own confirm() would stop the page's scripts,
// and with them the heartbeat.
import { $, write } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ ($("#question"));

/** @param {string} question @returns {Promise<boolean>} */
export function ask(question) {
  write("#question p", question);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** Answers an open question with no. */
export const dropQuestion = () => dialog.close();

export const isAsking = () => dialog.open;
