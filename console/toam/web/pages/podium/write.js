// Written answers, each with its buzzcode. The phone's drafts outlast a reload or an undo.

import { el, fill } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { covered } from "./cover.js";
import { button, field, wholeNumber } from "./fields.js";

/** @typedef {import("./types.js").Question} Question */

class Drafts {
  /** Those for any other question are forgotten. @param {number} who @param {Question[]} up */
  constructor(who, up) {
    this.name = `podium.drafts.${who}`;
    /** @type {[string, string[]][]} */
    const kept = JSON.parse(recall(this.name) ?? "[]");
    this.byText = new Map(kept.filter(([text]) => up.some((each) => each.text === text)));
    this.save();
  }

  save() {
    remember(this.name, JSON.stringify([...this.byText]));
  }
}

/** @param {import("./types.js").Write} form @param {import("./types.js").Play} play
 * @param {number} who */
export function writeForm({ move, questions, highest_code, longest }, play, who) {
  const drafts = new Drafts(who, questions);
  const text = el("p.question.panel", { tabindex: -1, "aria-live": "polite" });
  const answer = field("answer", { maxlength: longest, enterkeyhint: "next" });
  const code = field("code", { inputmode: "numeric", maxlength: 9, enterkeyhint: "done" });
  const lock = el("button.lock.gold", { type: "button" });
  let up = questions.find((each) => !each.sent) ?? questions[0];

  const tabs = questions.map((each) => {
    const label = `Riddlegram ${each.number}${each.sent ? ", locked in" : ""}`;
    const tab = button(each.sent ? "✓" : String(each.number), () => turnTo(each), label);
    tab.toggleAttribute("disabled", each.sent);
    return tab;
  });

  function check() {
    const legal = wholeNumber(code) >= 1 && wholeNumber(code) <= highest_code;
    const blank = legal && !answer.value.trim();
    lock.toggleAttribute("disabled", !legal);
    code.setAttribute("aria-invalid", String(!legal && code.value !== ""));
    fill(lock, blank ? "Lock in with no answer" : `Lock in answer ${up.number}`);
  }

  function edited() {
    drafts.byText.set(up.text, [answer.value, code.value]);
    drafts.save();
    check();
  }

  /** @param {Question} question */
  function turnTo(question) {
    up = question;
    [answer.value, code.value] = drafts.byText.get(up.text) ?? ["", ""];
    tabs.forEach((tab, n) => tab.setAttribute("aria-current", String(questions[n] === up)));
    text.classList.toggle("long", up.text.length > 110);
    fill(text, up.exact ? `“${up.text}”` : up.text, up.exact && el("span.note", {}, "Exact words"));
    check();
    // A draft that comes back is covered in time, like one that is typed.
    if (answer.value || code.value) answer.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const anyCode = button("Pick for me", () => {
    code.value = String(1 + Math.floor(Math.random() * highest_code));
    edited();
  });
  answer.addEventListener("input", edited);
  code.addEventListener("input", edited);
  answer.addEventListener("keydown", ({ key }) => key === "Enter" && code.focus());
  code.addEventListener("keydown", ({ key }) => key === "Enter" && code.blur());
  lock.addEventListener("click", () =>
    play(lock, move, up.number, wholeNumber(code), answer.value),
  );
  const sheet = el(
    "div.sheet",
    {},
    questions.length > 1 && el("nav.row", { "aria-label": "Riddlegrams" }, ...tabs),
    text,
    covered(
      el("label", { for: "answer" }, "Your answer"),
      answer,
      el("label", { for: "code" }, `Your buzzcode, 1 to ${highest_code}`),
      el("div.row", {}, code, anyCode),
    ),
    lock,
  );
  turnTo(up);
  return sheet;
}
