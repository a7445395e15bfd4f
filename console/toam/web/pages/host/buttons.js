// The tablet's buttons. Each carries the touch that it sends.

import { characters } from "../shared/characters.js";
import { el } from "../shared/dom.js";

/** @import { KeyHint, TabletView, Tile } from "../shared/views.js" */

const SHORT_LABEL = 16; // characters: three fit across a phone
export const LONGEST_CONFIRMATION = 48; // characters that fit on its button
const NOT_ON_BOARD = ["A", "B", "C", "D", "0-9", "Enter", "Tab"];

/** @param {string} classes @param {object} touch @param {...import("../shared/dom.js").Child} words */
export function button(classes, touch, ...words) {
  const sent = JSON.stringify(touch);
  return el(`button.${classes}`, { type: "button", "data-touch": sent, "data-means": sent }, ...words);
}

/** The same words mean something else at another step, as with two of Next in a row.
 * @param {string} classes @param {KeyHint} hint @param {number} since @param {string} [words] */
function key(classes, hint, since, words = hint.label) {
  const element = button(classes, { type: "key", ...hint }, words);
  element.dataset.means += ` ${since}`;
  element.setAttribute("value", hint.key);
  return element;
}

/** @param {string} to @param {string} words */
const shortcut = (to, words) => button("", { type: "shortcut", to }, words);

/** @param {TabletView} view */
export function shortcuts(view) {
  const privacy = view.private ? "Hide answers" : "Show answers";
  const pause = shortcut("pause", "Pause");
  pause.toggleAttribute("disabled", view.paused);
  return [
    button("", { type: "private", private: !view.private }, privacy),
    pause,
    shortcut("undo", "Undo"),
    key("", { key: "D", label: "Menu" }, 0),
  ];
}

/** It ends after a whole word, if the script has spaces. @param {string} label */
function shortened(label) {
  const start = characters(label).slice(0, LONGEST_CONFIRMATION).join("");
  return `${start.replace(/[\s\p{P}]*\s\S*$/u, "")}…`;
}

/** Yes, no and Next keep their places down the side, as A, B and C do on the keypad.
 * @param {TabletView} view */
export function sideKeys({ host, filling, since }) {
  const [yes, no, next] = ["A", "B", "C"].map((each) => host.keys.find((h) => h.key === each));
  const leave = host.in_menu && shortcut("show", "Back to the show");
  if (filling) {
    const attributes = { form: "entry", value: "A", "data-means": filling.about };
    const done = el(next ? "button.right" : "button.gold", attributes, "Done");
    const back = no && filling.begun ? key("", no, since, "Back") : el("div");
    return next ? [done, back, key("gold", next, since)] : [leave || el("div"), back, done];
  }
  const isLong = host.confirm && next && next.label.length > LONGEST_CONFIRMATION;
  const words = isLong ? shortened(next.label) : next?.label;
  return [
    leave || (yes ? key("right", yes, since) : el("div")),
    no ? key(yes ? "wrong" : "", no, since) : el("div"),
    next ? key(host.confirm ? "confirm" : "gold", next, since, words) : el("div"),
  ];
}

/** Draws the game's board, and every other choice. @param {TabletView} view */
export function board(view) {
  const { host, filling, since } = view;
  const tiles = host.in_menu || filling ? [] : host.sketch.flat();
  // A choice that has gone keeps its place, so that the others never move.
  const numbered = tiles.some((each) => each.key) ? [] : view.numbered;
  const drawn = [...NOT_ON_BOARD, ...[...tiles, ...numbered].map((each) => each.key)];
  if (filling?.field.all_in) drawn.push("*");
  if (filling?.field.kind === "decimal") drawn.push("*", "#");
  const hints = [...numbered, ...host.keys.filter((hint) => !drawn.includes(hint.key))];
  const short = hints.length > 2 && hints.every((hint) => hint.label.length <= SHORT_LABEL);
  const choices = hints.map((hint) => choice("", hint.key, hint.label, view));
  const number = !filling && host.keys.find((hint) => hint.key === "0-9");
  const digits = Array.from("1234567890", (digit) => key("", { key: digit, label: "" }, since, digit));
  digits.forEach((each) => each.toggleAttribute("data-repeats"));
  return [
    number && el("p.note", { role: "status" }, number.label),
    number && el("div.digits", {}, ...digits),
    tiles.length > 0 &&
      el(`div.sketch.across-${host.sketch[0].length}`, {}, ...tiles.map((t) => tile(t, view))),
    choices.length > 0 && el(short && !host.in_menu ? "div.choices.short" : "div.choices", {}, ...choices),
  ];
}

/** While one choice waits to be confirmed, the others are drawn but cannot be picked.
 * @param {string} classes @param {string} name of its key @param {string} words @param {TabletView} view */
function choice(classes, name, words, { host, since }) {
  const hint = host.keys.find((each) => each.key === name);
  const element = key(classes, hint ?? { key: name, label: "" }, since, words);
  element.toggleAttribute("disabled", !hint && name !== host.picked);
  if (name === host.picked) element.setAttribute("aria-pressed", "true");
  return element;
}

/** @param {Tile} tile @param {TabletView} view */
function tile({ text, colour, face_up, key: calledBy }, view) {
  if (calledBy) return choice(`tile.${colour}`, calledBy, text, view);
  const face = face_up ? `up.${/[♥♦]$/.test(text) ? "hearts" : ""}` : "down";
  const spoken = text === "·" ? "covered" : `${colour} ${text}`.trim();
  return el(`div.tile.${colour}.${face}`, { role: "img", "aria-label": spoken }, el("b", {}, text));
}
