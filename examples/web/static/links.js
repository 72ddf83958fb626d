// The links that a page shows, and copying them.
import { $, show } from "./dom.js";
import { say } from "./words.js";

/** @param {string} selector @param {string | undefined} token hides the link if there is none */
export function showLink(selector, token) {
  show(selector, token);
  const input = /** @type {HTMLInputElement} */ ($(`${selector} input`));
  const button = $(`${selector} button`);
  const address = new URL(`#${token}`, location.href).href;
  if (input.value === address) return;
  input.value = address;
  button.textContent = say("copy");
  button.onclick = async () => {
    const isCopied = await copy(input);
    button.textContent = say(isCopied ? "copied" : "copy.selected");
  };
  button.onblur = () => {
    button.textContent = say("copy");
  };
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input @returns {Promise<boolean>} */
export async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Over plain HTTP there is only the old way.
    input.focus();
    input.select();
    return document.execCommand("copy");
  }
}
