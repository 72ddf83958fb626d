// The line under the status.
import { $, write } from "./dom.js";

let usual = "";

/** Sets what the line says when there is nothing else to tell. @param {string} text */
export function setNews(text) {
  usual = text;
  tell("");
}

/** Says something in passing, or with "" goes back to the usual text. @param {string} text */
export function tell(text) {
  write("#news", text || usual);
  $("#news").classList.remove("wrong");
}

/** Says why something was refused. @param {string} text */
export function warn(text) {
  write("#news", text);
  $("#news").classList.add("wrong");
  $("#words").scrollTop = 0;
}
