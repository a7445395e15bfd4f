// The tablet's buttons. Each carries the touch that it sends.

import { el } from "../shared/dom.js";

/** @typedef {import("./view.js").Hint} Hint @typedef {import("./view.js").View} View */

const SHORT_LABEL = 16; // characters: three fit across a phone
const NOT_ON_BOARD = ["A", "B", "C", "D", "0-9", "Enter", "Tab"];

/** @param {string} classes @param {object} touch @param {...import("../shared/dom.js").Child} words */
export function button(classes, touch, ...words) {
  return el(`button.${classes}`, { type: "button", "data-touch": JSON.stringify(touch) }, ...words);
}

/** @param {string} classes @param {Hint} hint @param {string} [words] */
function key(classes, hint, words = hint.label) {
  const element = button(classes, { type: "key", ...hint }, words);
  element.setAttribute("value", hint.key);
  return element;
}

/** @param {string} to @param {string} words */
const shortcut = (to, words) => button("", { type: "shortcut", to }, words);

/** @param {View} view */
export function shortcuts(view) {
  const privacy = view.private ? "Hide answers" : "Show answers";
  const pause = shortcut("pause", "Pause");
  pause.toggleAttribute("disabled", view.paused);
  return [
    button("", { type: "private", private: !view.private }, privacy),
    pause,
    shortcut("undo", "Undo"),
    key("", { key: "D", label: "Menu" }),
  ];
}

/** Yes, no and Next keep their places down the side, as A, B and C do on the keypad.
 * @param {View} view */
export function sideKeys({ host, ask }) {
  const [yes, no, next] = ["A", "B", "C"].map((each) => host.keys.find((h) => h.key === each));
  const leave = host.in_menu && shortcut("show", "Back to the show");
  if (ask) {
    const canGoBack = host.in_menu || host.entry !== `${ask.label}: `;
    const done = el("button.gold", { form: "entry", value: "A" }, "Done");
    const back = no && canGoBack ? key("", no, "Back") : el("div");
    if (!next) return [leave || el("div"), back, done];
    done.className = "right";
    return [done, back, key("gold", next)];
  }
  return [
    leave || (yes ? key("right", yes) : el("div")),
    no ? key(yes ? "wrong" : "", no) : el("div"),
    next ? key(host.confirm ? "confirm" : "gold", next) : el("div"),
  ];
}

/** The grid, digits, slots or cards, and every other choice. @param {View} view */
export function board({ host, ask }) {
  const tiles = host.in_menu || ask ? [] : host.sketch.flat();
  const drawn = [...NOT_ON_BOARD, ...tiles.map((each) => each.key), ask?.all_in && "*"];
  const hints = host.keys.filter((hint) => !drawn.includes(hint.key));
  const choices = hints.map((hint) => picked(key("", hint), hint.key === host.picked));
  const short = hints.length > 2 && hints.every((hint) => hint.label.length <= SHORT_LABEL);
  const number = !ask && host.keys.find((hint) => hint.key === "0-9");
  const digits = Array.from("1234567890", (digit) => key("", { key: digit, label: "" }, digit));
  return [
    number && el("p.note", { role: "status" }, number.label),
    number && el("div.digits", {}, ...digits),
    tiles.length > 0 &&
      el(`div.sketch.across-${host.sketch[0].length}`, {}, ...tiles.map((t) => tile(t, host))),
    choices.length > 0 && el(short && !host.in_menu ? "div.choices.short" : "div.choices", {}, ...choices),
  ];
}

/** @param {import("./view.js").Tile} tile @param {import("./view.js").Host} host */
function tile({ text, colour, face_up, key: calledBy }, host) {
  if (calledBy) {
    // While one box waits to be confirmed, the others are drawn but cannot be called.
    const hint = host.keys.find((each) => each.key === calledBy);
    const box = key(`tile.${colour}`, hint ?? { key: calledBy, label: "" }, text);
    box.toggleAttribute("disabled", !hint && calledBy !== host.picked);
    return picked(box, calledBy === host.picked);
  }
  const face = face_up ? `up.${/[♥♦]$/.test(text) ? "hearts" : ""}` : "down";
  const spoken = text === "·" ? "covered" : `${colour} ${text}`.trim();
  return el(`div.tile.${colour}.${face}`, { role: "img", "aria-label": spoken }, el("b", {}, text));
}

/** @param {HTMLElement} element @param {boolean} is */
function picked(element, is) {
  if (is) element.setAttribute("aria-pressed", "true");
  return element;
}
