// A wager. Nothing is sent until it is locked in, since even the timing of digits would tell.

import { el, fill, money } from "../shared/dom.js";
import { covered } from "./cover.js";
import { button, field, wholeNumber } from "./fields.js";

/** @param {import("./types.js").Wager} form @param {import("./types.js").Play} play */
export function wagerForm({ move, least, most, step, all_in, currency }, play) {
  const range = `${money(least, currency)} to ${money(most, currency)}`;
  const amount = field("amount", { inputmode: "numeric", maxlength: 12, enterkeyhint: "done" });
  const spoken = el("p.spoken", { role: "status" });
  const lock = el("button.lock.gold", { disabled: true }, "Lock it in");

  const isLegal = (/** @type {number} */ n) => least <= n && n <= most && n % step === 0;
  const check = () => {
    const legal = isLegal(wholeNumber(amount));
    lock.toggleAttribute("disabled", !legal);
    amount.setAttribute("aria-invalid", String(!legal && amount.value !== ""));
  };
  const set = (/** @type {number} */ wanted) => {
    amount.value = String(Math.min(most, Math.max(least, wanted || 0)));
    fill(spoken, money(wholeNumber(amount), currency));
    check();
  };
  const steps = () => wholeNumber(amount) / step;
  amount.addEventListener("input", check);

  const form = el(
    "form",
    {},
    el("label", { for: "amount" }, `${range}, in steps of ${money(step, currency)}`),
    covered(
      el(
        "div.stepper",
        {},
        button("−", () => set((Math.ceil(steps()) - 1) * step), "One step less"),
        amount,
        button("+", () => set((Math.floor(steps()) + 1) * step), "One step more"),
      ),
      el(
        "div.row",
        {},
        button("Least", () => set(least)),
        button("Half", () => set(Math.round(most / step / 2) * step)),
        button(all_in ? "All in" : "Most", () => set(most)),
      ),
    ),
    spoken,
    lock,
  );
  // The keyboard's Done only puts the keyboard away.
  amount.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    amount.blur();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play(lock, move, wholeNumber(amount));
  });
  return form;
}
