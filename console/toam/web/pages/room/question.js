// A question's choices, with how the room answered, and the words for how it went.

import { lengthOf } from "../shared/characters.js";
import { drawChoices } from "../shared/choices.js";
import { SHORT, shownLetter } from "../shared/question.js";
import { say } from "../shared/words.js";

/** @import { RoomQuestionView } from "../shared/views.js" */

/** A question, and this phone's part in it.
 * @typedef {{ question: RoomQuestionView, given: number | string | undefined, earned: number,
 *   atTable: boolean }} Asked */

/** @param {RoomQuestionView} question @param {number} choice */
function share({ split }, choice) {
  const total = split.reduce((sum, count) => sum + count, 0);
  return total ? Math.round((100 * split[choice]) / total) : null;
}

/** @param {RoomQuestionView} question @param {number} place */
function label({ form }, place) {
  const { shown_as, label, letter } = form.choices[place];
  return letter ? shownLetter(letter) : shown_as || label;
}

/** @param {Asked} asked @returns {{ words: string, tone: "" | "right" | "wrong" }} */
export function verdict({ question, given, earned, atTable }) {
  const { form, right, answer, open, waiting, timed, told, thrown_out } = question;
  if (thrown_out) return { words: say("page-thrown-out"), tone: "" };
  if (told) {
    const choice = right === null ? answer : label(question, right);
    if (given === undefined) return { words: say("page-answer", { choice }), tone: "" };
    const count = given === right && !timed ? form.choices[right].points : earned;
    if (count) return { words: say("page-you-were-right", { count }), tone: "right" };
    if (given === right) return { words: say("page-right-for-fun"), tone: "right" };
    return { words: say("page-not-this-time", { choice }), tone: "wrong" };
  }
  if (waiting) return { words: say("page-wait-for-clock"), tone: "" };
  if (typeof given !== "number") return { words: open ? "" : say("page-closed"), tone: "" };
  const key = !open ? "page-locked-in" : atTable ? "page-table-chose" : "page-you-chose";
  return { words: say(key, { choice: label(question, given) }), tone: "" };
}

/** @param {HTMLElement} group @param {Asked | undefined} asked */
export function drawQuestion(group, asked) {
  if (!asked) return void drawChoices(group, null, undefined);
  const { question, given } = asked;
  const { form, right, open } = question;
  const pick = typeof given === "number" ? given : undefined;
  const rows = form.choices.some((each) => each.letter);
  const long = form.choices.some((each) => lengthOf(each.shown_as || each.label) > SHORT - 4);
  const shares = form.choices.map((_, place) => share(question, place));
  const choices = form.choices.map((each, place) => {
    const percent = shares[place];
    const worth = rows || !each.points ? "" : say("page-points", { count: each.points });
    const detail = percent === null ? worth : !rows ? say("page-share", { percent }) : long ? `${percent}%` : "";
    return { ...each, detail, colour: rows ? /** @type {const} */ ("") : each.colour };
  });
  group.classList.toggle("rows", rows);
  group.classList.toggle("long", long);
  drawChoices(group, { ...form, choices }, pick, !open).forEach((button, place) => {
    const lit = right !== null ? right === place : pick === undefined ? open : pick === place;
    button.classList.toggle("dim", !lit);
    button.classList.toggle("correct", right === place);
    button.dataset.picked = say("page-your-pick");
    button.style.setProperty("--share", `${shares[place] ?? 0}%`);
  });
}
