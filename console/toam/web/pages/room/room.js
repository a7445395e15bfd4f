// The audience's page: answer along, see the leaders, and ask for a name.

import { Connection } from "../shared/connection.js";
import { byId, el, fill } from "../shared/dom.js";
import { confirmed, showState } from "../shared/notices.js";
import { drawChoices, verdict } from "./poll.js";

const PING_MS = 1500; // a whole room shares the air
const ORDINALS = { one: "st", two: "nd", few: "rd", other: "th", zero: "th", many: "th" };

const views = {
  /** @type {import("./view.js").Public} */
  view: { title: "", polls: [], clock: null, paused: false, over: false },
  /** @type {import("./view.js").Mine} */
  mine: { name: "", points: 0, place: null, picks: {} },
  /** @type {import("./view.js").Board} */
  board: { leaders: [], people: 0 },
};
const [choices, naming] = [byId("choices"), byId("naming")];
const typed = /** @type {HTMLInputElement} */ (byId("typed"));
let renaming = false;

const connection = new Connection({
  role: "room",
  paired: false,
  pingMs: PING_MS,
  onState: showState,
  onView(view, slot) {
    Object.assign(views, { [slot]: view });
    draw();
  },
});

/** @param {number} points */
const figure = (points) => points.toLocaleString("en-US");

/** @param {number} place */
const ordinal = (place) =>
  place + ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];

/** What the page says when there is no question. */
function interlude() {
  const { view, mine } = views;
  if (view.paused) return ["Paused", "We’ll be right back."];
  if (mine.in_line) return ["You have won a seat!", "Send your name, and tell the host it’s you."];
  if (view.over) return ["Thank you for playing!", ""];
  if (mine.podium) return ["You are a contestant!", "This phone is now your podium."];
  return [view.title, "You’re in. Questions will appear here."];
}

function nameNews() {
  const { waiting, refused } = views.mine;
  if (waiting) return `“${waiting}” is waiting for the crew.`;
  return refused ? "The crew did not take your last name." : "";
}

function draw() {
  const { view, mine, board } = views;
  const poll = view.polls[view.polls.length - 1];
  const last = view.polls.length > 1 ? view.polls[0] : null;
  const [heading, text] = poll ? [poll.heading, poll.text] : interlude();
  const now = poll ? verdict(poll, mine.picks[poll.key]) : { words: nameNews(), tone: "" };
  const before = last && verdict(last, mine.picks[last.key]);
  const told = last && before ? `${last.text} ${before.words}` : "";

  const place = mine.place && el("small", {}, ` ${ordinal(mine.place)} of ${figure(board.people)}`);
  fill(byId("score"), el("b.display", {}, `${figure(mine.points)} points`), place || null);
  fill(byId("last"), before && el(`p.panel.${before.tone}`, {}, told));
  fill(byId("heading"), heading);
  fill(byId("text"), text);
  fill(byId("status"), now.words);
  byId("status").className = now.tone;
  fill(byId("news"), (poll && now.words) || `${told} ${heading} ${text} ${now.words}`);
  drawChoices(choices, poll, poll && mine.picks[poll.key]);
  document.body.classList.toggle("asking", Boolean(poll));
  drawBoard(!(poll?.open || poll?.timed || mine.in_line));
  drawNaming();
  drawClock();
}

/** @param {boolean} shown */
function drawBoard(shown) {
  const { board, mine } = views;
  byId("board").hidden = !(shown && board.leaders.length);
  const rows = board.leaders.map(({ place, name, amount }) =>
    el(
      name === mine.name ? "li.gold" : "li",
      {},
      el("b", {}, `${place} `),
      el("bdi", {}, name),
      el("b", {}, ` ${figure(amount)}`),
    ),
  );
  fill(byId("leaders"), ...rows);
}

function drawNaming() {
  const { mine, view } = views;
  naming.hidden = !(renaming || (mine.in_line && !mine.waiting));
  byId("cancel").hidden = !renaming;
  byId("rename").setAttribute("aria-expanded", String(!naming.hidden));
  fill(byId("name"), mine.name);
  fill(byId("about-name"), mine.waiting ? "Waiting for the crew" : "Change my name");
  byId("podium").hidden = !mine.podium || view.over;
  if (mine.podium) byId("podium").setAttribute("href", mine.podium);
}

function drawClock() {
  const { clock, polls } = views.view;
  const runs = clock && polls.some((poll) => poll.open);
  byId("clock").hidden = !runs;
  if (runs) fill(byId("clock"), String(Math.ceil(connection.clock.remaining(clock))));
}
setInterval(drawClock, 200);

choices.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  const pick = { type: "pick", poll: choices.dataset.poll, choice: Number(button.value) };
  if (await confirmed(button, connection.tap(pick))) navigator.vibrate?.(20);
});

/** @param {boolean} open */
function setRenaming(open) {
  renaming = open;
  draw();
  (open ? typed : byId("rename")).focus();
}

byId("rename").addEventListener("click", () => setRenaming(!renaming));
byId("cancel").addEventListener("click", () => setRenaming(false));
naming.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await confirmed(byId("send"), connection.tap({ type: "name", name: typed.value }))) {
    setRenaming(false);
  }
});
