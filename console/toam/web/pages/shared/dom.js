// Builds pages from text, never from markup, so that a name or a question stays text.

/** @typedef {Node | string | null | undefined | false} Child */

// Arabic, and the scripts of South and South-East Asia, reach far above and below the line.
const TALL = /[\u0600-\u109f\u1780-\u17ff\ufb50-\ufdff\ufe70-\ufefc]/u;

/** `el("button.big.gold", { "aria-label": "Next" }, "Next")`. A false attribute is left out.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes]
 * @param {...Child} children */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (value || value === 0) element.setAttribute(key, String(value));
  }
  element.append(...present(children));
  markIfTall(element, children);
  return element;
}

/** base.css sets its lines further apart. @param {Element} element @param {Child[]} children */
function markIfTall(element, children) {
  element.toggleAttribute("data-tall", children.some((each) => typeof each === "string" && TALL.test(each)));
}

/** French has a space before some marks, at which a browser would end a line. @param {string} text */
const withItsMarks = (text) => text.replace(/ (?=[?!:;]|»(?!\p{L}))/gu, "\xa0").replace(/(^|[\s(])« /g, "$1«\xa0");

/** @param {Child[]} children @returns {(Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [typeof child === "string" ? withItsMarks(child) : child] : []));

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Give an element these children, keeping any that are unchanged, so that a finger, the focus
 * and a screen reader keep their place. Listen for events on the parent, not on the children.
 * @param {Element} parent @param {...Child} children */
export function fill(parent, ...children) {
  const wanted = present(children).map((each) => (typeof each === "string" ? new Text(each) : each));
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  markIfTall(parent, children);
}
