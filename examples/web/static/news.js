// @ts-check
// The line under the status.
import { $, write } from "./dom.js";

let standing = "";

/** Sets what the line says when there is nothing else to tell. @param {string} text */
export function setNews(text) {
  standing = text;
  tell("");
}

/** Says something in passing, or with "" goes back to the news. @param {string} text */
export function tell(text, wrong = false) {
  write("#news", text || standing);
  $("#news").classList.toggle("wrong", wrong);
}
