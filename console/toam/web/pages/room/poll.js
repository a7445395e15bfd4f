// A question's choices, and the words for how it went.

import { el, fill } from "../shared/dom.js";

/** @typedef {import("./view.js").Poll} Poll */

/** @param {Poll} poll @param {number} choice */
function share({ split }, choice) {
  const total = split.reduce((sum, count) => sum + count, 0);
  return total ? Math.round((100 * split[choice]) / total) : null;
}

/** @param {Poll} poll @param {number | undefined} pick
 * @returns {{ words: string, tone: "" | "right" | "wrong" }} */
export function verdict(poll, pick) {
  const mine = pick === undefined ? null : poll.choices[pick];
  if (poll.answer !== null) {
    const { label, points } = poll.choices[poll.answer];
    if (!mine) return { words: `The answer: ${label}`, tone: "" };
    if (pick === poll.answer) return { words: `You were right! +${points}`, tone: "right" };
    return { words: `Not this time. The answer: ${label}`, tone: "wrong" };
  }
  if (poll.waiting) return { words: "Wait for the clock to start.", tone: "" };
  if (poll.open) {
    return { words: mine ? `You chose ${mine.label}. You can still change.` : "", tone: "" };
  }
  return { words: mine ? `Locked in: ${mine.label}` : "This one has closed.", tone: "" };
}

/** A button lasts as long as its poll, so that a finger or a screen reader keeps its place.
 * @param {HTMLElement} group @param {Poll | undefined} poll @param {number | undefined} pick */
export function drawChoices(group, poll, pick) {
  if (group.dataset.poll !== poll?.key) {
    const buttons = poll?.choices.map(({ colour }, value) => el(`button.${colour}`, { value }));
    group.replaceChildren(...(buttons ?? []));
    group.dataset.poll = poll?.key;
  }
  poll?.choices.forEach(({ label, points }, choice) => {
    const [button, percent] = [group.querySelectorAll("button")[choice], share(poll, choice)];
    const settled = poll.answer !== null;
    const lit = settled ? poll.answer === choice : pick === undefined ? poll.open : pick === choice;
    button.setAttribute("aria-pressed", String(pick === choice));
    button.setAttribute("aria-disabled", String(!poll.open));
    button.classList.toggle("dim", !lit);
    button.style.setProperty("--share", `${percent ?? 0}%`);
    const detail = percent === null ? `${points} points` : `${percent}% of the room`;
    fill(button, el("span.display", {}, label), " ", el("small", {}, detail));
  });
}
