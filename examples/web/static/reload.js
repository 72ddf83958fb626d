// Loads the page again if one of its files was lost on the way. This is a plain
// script that imports nothing, so that it runs even then.

/** @type {number | undefined} */
let reloadTimer;

async function reloadIfConnected() {
  const response = await fetch(location.pathname).catch(() => undefined);
  if (response?.ok) location.reload();
}

/** @param {Event} event */
function noticeLostFile({ target }) {
  const isNeeded = target instanceof Element && target.matches("script, link[rel=stylesheet]");
  if (isNeeded) reloadTimer ??= setInterval(reloadIfConnected, 2000);
}

addEventListener("error", noticeLostFile, true);
