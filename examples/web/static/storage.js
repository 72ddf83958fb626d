// What the browser remembers. Where site storage is blocked or full, the tab's
// history entry keeps it instead, which lasts through a reload.

/** @param {string} key @param {string | null} value */
export function rememberInTab(key, value) {
  history.replaceState({ ...history.state, [key]: value }, "");
}

/** @param {string} key @returns {string | null} */
export const recallInTab = (key) => history.state?.[key] ?? null;

/**
 * @param {string} key
 * @param {string | null} value null forgets
 * @returns {boolean} whether it will outlast the tab
 */
export function remember(key, value) {
  if (recallInTab(key) !== null) rememberInTab(key, null);
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    rememberInTab(key, value);
    return false;
  }
}

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return recallInTab(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} prefix @returns {string[]} the rest of each stored key that has it */
export function keysAfter(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
