// Small helpers for finding, making and changing elements.
import { recall, remember } from "./storage.js";

/** @param {string} selector @returns {HTMLElement} */
export const $ = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector @returns {HTMLElement[]} */
export const $$ = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} selector of an input or a select */
export const field = (selector) => /** @type {HTMLInputElement | HTMLSelectElement} */ ($(selector));

/**
 * Builds an element. Strings become text, never markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(string | Node)} children
 */
export function make(tag, attributes = {}, ...children) {
  const isDrawn = tag === "svg" || tag === "path";
  const element = isDrawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return /** @type {HTMLElement} */ (element);
}

/**
 * Leaves the same text alone, so that a screen reader does not repeat it.
 * @param {string} selector @param {string} text
 */
export function write(selector, text) {
  if ($(selector).textContent !== text) $(selector).textContent = text;
}

/** @param {string} selector @param {unknown} visible */
export function show(selector, visible) {
  $(selector).hidden = !visible;
}

/** @param {string} selector @param {unknown} enabled */
export function enable(selector, enabled) {
  $(selector).toggleAttribute("disabled", !enabled);
}

/**
 * Makes a button a switch that the browser remembers.
 * @param {HTMLElement} button @param {boolean} initially
 * @returns {() => boolean} whether it is on
 */
export function makeSwitch(button, initially, changed = () => {}) {
  const isOn = () => (recall(button.id) ?? String(initially)) === "true";
  button.ariaPressed = String(isOn());
  button.onclick = () => {
    remember(button.id, String(!isOn()));
    button.ariaPressed = String(isOn());
    changed();
  };
  return isOn;
}
