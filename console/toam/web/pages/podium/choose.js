// One choice of a few: a line, true or false, freeze or risk.

import { el } from "../shared/dom.js";
import { covered } from "./cover.js";

/** @param {import("./types.js").Choice} choice */
function choiceButton({ label, detail, slots, chosen }) {
  const cells = Array.from({ length: 9 }, (_, n) => el(slots.includes(n) ? "span.lit" : "span"));
  return el(
    "button.choice",
    { type: "button", "aria-pressed": String(chosen) },
    slots.length > 0 && el("span.slots", { "aria-hidden": "true" }, ...cells),
    el("span.display", {}, label),
    detail && el("span.note", {}, detail),
  );
}

/** A final choice takes a second tap, so that a slip of the thumb costs nothing.
 * @param {import("./types.js").Choose} form @param {import("./types.js").Play} play */
export function chooseForm({ choices, final, secret }, play) {
  const buttons = choices.map(choiceButton);
  const group = el(choices.length > 2 ? "div.choices.many" : "div.choices", {}, ...buttons);
  const lock = el("button.lock.gold", { type: "button", disabled: true }, "Lock it in");
  choices.forEach(({ move, chosen }, index) => {
    buttons[index].addEventListener("click", () => {
      if (!final) return chosen || play(buttons[index], move);
      buttons.forEach((each, n) => each.setAttribute("aria-pressed", String(n === index)));
      lock.removeAttribute("disabled");
      lock.onclick = () => play(lock, move);
    });
  });
  return final ? [secret ? covered(group) : group, lock] : [group];
}
