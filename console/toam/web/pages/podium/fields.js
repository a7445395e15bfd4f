// A form's fields. Nothing is sent until it is locked in, since even the timing of digits would tell.

import "../shared/characters.js";
import { el, fill } from "../shared/dom.js";
import { LETTERS, letterDisc, widthOf } from "../shared/question.js";
import { money, say, wholeNumber } from "../shared/words.js";

/** @import { Field, PosedQuestion } from "../shared/views.js" */

/** @param {Field} field @param {string} text @returns {string | number | null} null if it will not do */
export function answerTo({ kind, least, most, step }, text) {
  const number = wholeNumber(text);
  if (kind === "text") return text;
  return least <= number && number <= most && number % step === 0 ? number : null;
}

/** @param {string} label @param {() => void} action @param {string} [spoken] */
export function button(label, action, spoken) {
  const made = el("button", { type: "button", "aria-label": spoken }, label);
  made.addEventListener("click", action);
  return made;
}

/** What is typed is kept off any list of suggestions, and from any online spelling check.
 * @param {Field} field @param {number} place on its form */
export function drawField(field, place) {
  const id = field.currency ? "amount" : `field-${place}`;
  const discreet = { id, type: "text", autocomplete: "off", spellcheck: "false" };
  const kind =
    field.kind === "text"
      ? { dir: "auto", "data-longest": field.longest, enterkeyhint: "next" }
      : { dir: "ltr", "data-longest": 12, enterkeyhint: "done", inputmode: "numeric" };
  const input = /** @type {HTMLInputElement} */ (el("input", { ...discreet, ...kind }));
  const set = (/** @type {number} */ wanted) => {
    input.value = String(Math.min(field.most, Math.max(field.least, wanted || 0)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const anyNumber = () => set(field.least + Math.floor(Math.random() * (field.most - field.least + 1)));
  const label = el("label", { for: id }, field.shown_as || field.label);
  if (field.currency) return { input, parts: [label, ...stepper(field, input, set)] };
  const row = field.any_will_do ? el("div.row", {}, input, button(say("page-pick-for-me"), anyNumber)) : input;
  return { input, parts: [label, row] };
}

/** A question's choices stand in for typing, and the answer is the letter. @param {PosedQuestion} question */
export function pickField({ choices }) {
  const input = /** @type {HTMLInputElement} */ (el("input", { type: "hidden" }));
  const buttons = choices.map((choice, n) => {
    const made = button("", () => {
      input.value = LETTERS[n];
      for (const kind of ["input", "change"]) input.dispatchEvent(new Event(kind, { bubbles: true }));
    });
    made.append(letterDisc(LETTERS[n]), " ", el("span", {}, choice));
    return made;
  });
  input.addEventListener("change", () =>
    buttons.forEach((each, n) => each.setAttribute("aria-pressed", String(input.value === LETTERS[n]))),
  );
  return { input, parts: [input, el(`div.lettered.${widthOf(choices)}`, { role: "group" }, ...buttons)] };
}

/** @param {Field} field @param {HTMLInputElement} input @param {(amount: number) => void} set */
function stepper({ least, most, step, capped, currency }, input, set) {
  const spoken = el("p.spoken", { role: "status" });
  const setTo = (/** @type {number} */ amount) => {
    set(amount);
    fill(spoken, money(wholeNumber(input.value), currency));
  };
  const steps = () => wholeNumber(input.value) / step;
  const less = button("−", () => setTo((Math.ceil(steps()) - 1) * step), say("page-step-less"));
  const more = button("+", () => setTo((Math.floor(steps()) + 1) * step), say("page-step-more"));
  for (const each of [less, more]) each.toggleAttribute("data-repeats");
  const shortcuts = [
    button(say("page-least"), () => setTo(least)),
    button(say("page-half"), () => setTo(Math.round(most / step / 2) * step)),
    button(say(capped ? "page-most" : "page-all-in"), () => setTo(most)),
  ];
  return [el("div.stepper", {}, less, input, more), el("div.row", {}, ...shortcuts), spoken];
}
