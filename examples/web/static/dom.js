import { recall, remember } from "./storage.js";

export const $ = (selector) => document.querySelector(selector);

// make builds an element. Strings become text, never markup.
/** @returns {HTMLElement} */
export function make(tag, attributes = {}, ...children) {
  const drawn = tag === "svg" || tag === "path";
  const element = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// write leaves the same text alone, so that a screen reader does not repeat it.
export function write(selector, text) {
  if ($(selector).textContent !== text) $(selector).textContent = text;
}

export function show(selector, visible) {
  $(selector).hidden = !visible;
}

// toggle makes a button a switch that the browser remembers, and returns its reader.
export function toggle(button, initially, changed = () => {}) {
  const on = () => (recall(button.id) ?? String(initially)) === "true";
  button.setAttribute("aria-pressed", on());
  button.onclick = () => {
    remember(button.id, String(!on()));
    button.setAttribute("aria-pressed", on());
    changed();
  };
  return on;
}
