// Fields that keep what is typed off any list of suggestions or online spelling check.

import { el } from "../shared/dom.js";

/** @param {string} id @param {Record<string, string | number>} attributes */
export function field(id, attributes) {
  const discreet = { id, type: "text", autocomplete: "off", spellcheck: "false" };
  return /** @type {HTMLInputElement} */ (el("input", { ...discreet, ...attributes }));
}

/** No stray character is dropped, since 12.50 is not 1250. @param {HTMLInputElement} input */
export function wholeNumber({ value }) {
  const digits = /^(\d{1,12}|\d{1,3}(,\d{3})+)$/.test(value.trim());
  return digits ? Number(value.replaceAll(",", "")) : NaN;
}

/** @param {string} label @param {() => void} action @param {string} [spoken] */
export function button(label, action, spoken) {
  const made = el("button", { type: "button", "aria-label": spoken }, label);
  made.addEventListener("click", action);
  return made;
}
