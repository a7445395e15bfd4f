// An answer that is typed. What is in the box is this phone's own, and only its owner changes it.
// The line above the box has the answer that stands, whichever of a table's phones sent it.

import "../shared/characters.js";
import { byId, el, fill } from "../shared/dom.js";
import { Drafts } from "../shared/drafts.js";
import { confirmed, warn } from "../shared/notices.js";
import { say } from "../shared/words.js";

/** @import { Connection } from "../shared/connection.js" */
/** @import { Asked } from "./question.js" */

const drafts = new Drafts("room");
const form = byId("answering");
const input = /** @type {HTMLInputElement} */ (byId("answer"));
let about = "";

const keep = () => drafts.set(`${about}/0`, input.value);

/** @param {Asked | undefined} asked */
export function drawTyping(asked) {
  const field = asked?.question.form.fields[0];
  const sent = typeof asked?.given === "string" && asked.given;
  const whose = say(asked?.atTable ? "page-table-sent" : "page-you-sent");
  fill(byId("sent"), sent && `${whose} `, sent && el("bdi", {}, sent));
  form.hidden = !(field && (asked.question.open || asked.question.waiting));
  if (!field) return;
  if (about !== asked.question.form.about) {
    about = asked.question.form.about;
    input.value = drafts.get(`${about}/0`);
    drafts.keepOnly([about]);
  }
  const isNumber = field.kind !== "text";
  input.inputMode = isNumber ? "decimal" : "text";
  input.dir = isNumber ? "ltr" : "auto";
  input.dataset.longest = String(field.longest);
  input.placeholder = say(isNumber ? "page-type-a-number" : "page-type-your-answer");
  input.setAttribute("aria-label", input.placeholder);
  byId("minus").hidden = !isNumber; // Some phones' number keyboards have no minus sign.
  byId("send-answer").dataset.means = about;
}

/** @param {Connection} connection */
export function sendTypingBy(connection) {
  input.addEventListener("input", keep);
  byId("minus").addEventListener("click", () => {
    input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
    keep();
    input.focus();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!input.value.trim()) return warn(input.placeholder);
    const tap = connection.tap({ type: "answer", question: about, what: input.value });
    if (await confirmed(byId("send-answer"), tap)) {
      navigator.vibrate?.(20);
      input.blur();
    }
  });
}
