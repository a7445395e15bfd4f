// What a page remembers across reloads. A browser that forbids storage just forgets.

/** @param {string} name @returns {string | null} */
export function recall(name) {
  try {
    return localStorage.getItem(`toam.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`toam.${name}`, value);
  } catch {
    // The page works as well, until it is reloaded.
  }
}
