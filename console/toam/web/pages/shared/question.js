// What goes with a question's text on any page: the sign of its clip, and its lettered choices.
// A page that uses it links question.css.

import { lengthOf } from "./characters.js";
import { el } from "./dom.js";
import { say } from "./words.js";

/** @import { PosedQuestion } from "./views.js" */

export const LETTERS = "ABCDEF";
export const SHORT = 12; // characters, for two choices to stand side by side
const BARS = 5;

/** @param {string} letter */
export const shownLetter = (letter) => say(`choice-${letter.toLowerCase()}`);

/** @param {string} letter */
export const letterDisc = (letter) => el(`b.letter.display.letter-${letter}`, {}, shownLetter(letter));

/** Returns a class for the list. @param {string[]} choices */
export const widthOf = (choices) => (choices.every((each) => lengthOf(each) <= SHORT) ? "short" : "");

/** @param {PosedQuestion | null | undefined} question */
export function clipSign(question) {
  if (!question?.has_clip || question.answer) return null;
  const bars = Array.from({ length: BARS }, () => el("i"));
  return el("p.clip", {}, el("span", { "aria-hidden": "true" }, ...bars), say("page-listen"));
}

/** They are to read, not to tap. Once the answer is out, it is ticked and the rest are dull.
 * @param {PosedQuestion | null | undefined} question */
export function letteredChoices(question) {
  if (!question?.choices.length) return null;
  const { choices, right } = question;
  const rows = choices.map((choice, n) =>
    el(
      `li.${right === null ? "" : right === n ? "gold" : "dull"}`,
      {},
      letterDisc(LETTERS[n]),
      " ",
      el("span", {}, choice, right === n && " ✓"),
    ),
  );
  return el(`ol.lettered.${widthOf(choices)}`, {}, ...rows);
}
