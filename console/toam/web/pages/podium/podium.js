// A contestant's phone.

import { Connection } from "../shared/connection.js";
import { byId, el, fill } from "../shared/dom.js";
import { confirmed, showState } from "../shared/notices.js";
import { Buzzer } from "./buzzer.js";
import { chooseForm } from "./choose.js";
import { wagerForm } from "./wager.js";
import { writeForm } from "./write.js";

const PING_MS = 250;
const CLOCK_MS = 100;

/** @type {import("./types.js").View | null} */
let view = null;
let formShown = "null";
const connection = new Connection({
  role: "podium",
  paired: true,
  pingMs: PING_MS,
  onView: draw,
  onState: showState,
});
const buzzer = new Buzzer(connection);

/** @type {import("./types.js").Play} */
async function play(control, [verb, begun], ...words) {
  if (control.hasAttribute("aria-busy")) return false;
  const move = [verb, [...begun, ...words]];
  return confirmed(control, connection.tap({ type: "play", move }, view?.step));
}

/** @param {import("./types.js").View} latest */
function draw(latest) {
  const { page, seats } = latest;
  const before = view?.page;
  view = latest;
  document.title = `${view.name} · ${view.title}`;
  document.body.dataset.doing = view.buzzer ? "buzz" : (page.form?.type ?? "watch");
  fill(byId("name"), view.name);
  fill(byId("place"), `${view.place} · ${view.title}`);
  fill(byId("score"), el("span.spoken", {}, "Your score: "), view.score);
  byId("news").className = `panel ${page.tone}`;
  fill(
    byId("news"),
    el("h1", {}, page.heading),
    page.say && el(page.say.length > 110 ? "p.say.long" : "p.say", {}, page.say),
    page.note && el("p.note", {}, page.note),
  );
  fill(byId("sketch"), ...page.sketch.map((row) => el("div.tiles", {}, ...row.map(tile))));
  fill(byId("seats"), ...seats.map(seat));
  drawForm(page.form, view.who);
  buzzer.show(view);
  drawClock();
  if (before && page.form && !before.form) navigator.vibrate?.(80);
}

/** @param {import("./types.js").Tile} tile */
function tile({ text, colour, face_up }) {
  return el(`p.tile.${colour || (face_up ? "up" : "down")}`, {}, text);
}

/** @param {import("./types.js").Seat} seat */
function seat({ name, figures, score, turn }) {
  return el(
    turn ? "li.panel.turn" : "li.panel",
    {},
    el("div", {}, el("p.display", {}, name), el("p.note", {}, figures)),
    turn && el("span.spoken", {}, turn),
    el("p.display.figure", {}, score),
  );
}

/** A form is left alone until it changes, so that a rival's move never disturbs it.
 * @param {import("./types.js").Form | null} form @param {number} who */
function drawForm(form, who) {
  if (formShown === JSON.stringify(form)) return;
  formShown = JSON.stringify(form);
  const holder = byId("form");
  const hadFocus = holder.contains(document.activeElement);
  if (!form) holder.replaceChildren();
  else if (form.type === "choose") holder.replaceChildren(...chooseForm(form, play));
  else if (form.type === "wager") holder.replaceChildren(wagerForm(form, play));
  else holder.replaceChildren(writeForm(form, play, who));
  const place = holder.querySelector("[aria-pressed=true], .question");
  if (hadFocus && place instanceof HTMLElement) place.focus();
}

function drawClock() {
  const face = view?.clock;
  byId("clock").hidden = !face;
  if (!face) return;
  byId("time-left").style.width = `${(100 * connection.clock.remaining(face)) / face.length}%`;
}

setInterval(drawClock, CLOCK_MS);
