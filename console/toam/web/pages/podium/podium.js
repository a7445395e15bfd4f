// A contestant's phone.

import { lengthOf } from "../shared/characters.js";
import { Connection } from "../shared/connection.js";
import { isolated, joined, led } from "../shared/direction.js";
import { byId, el, fill } from "../shared/dom.js";
import { redraw } from "../shared/guard.js";
import { confirmed, showState } from "../shared/notices.js";
import { showPicture } from "../shared/picture.js";
import { clipSign, letteredChoices } from "../shared/question.js";
import { say } from "../shared/words.js";
import { Buzzer } from "./buzzer.js";
import { Forms } from "./forms.js";

/** @import { Move, Nameplate, PodiumView, Row, Tile } from "../shared/views.js" */

const PING_MS = 250;
const CLOCK_MS = 100;
const LONG_TEXT = 110; // characters
const ROOMY_PERCENT = 70; // below which a picture gives way
const SMALLEST_PERCENT = 55; // of the news's usual size

/** @type {PodiumView | null} */
let view = null;
/** @type {Forms | null} */
let forms = null;
const connection = new Connection({
  role: "podium",
  paired: true,
  pingMs: PING_MS,
  onView: (latest) => redraw(() => draw(latest)),
  onState: showState,
  onOtherLook: () => location.reload(),
});
const buzzer = new Buzzer(connection);
const picture = /** @type {HTMLImageElement} */ (el("img.question-picture", { alt: "" }));

/** @param {Element} control @param {Move} move */
const play = (control, move) => confirmed(control, connection.tap({ type: "play", move }, view?.step));

/** @param {PodiumView} latest */
function draw(latest) {
  const { page, plates } = latest;
  const before = view?.page;
  view = latest;
  document.title = joined(" · ", view.name, view.title);
  const form = page.forms[0];
  document.body.dataset.doing = view.buzzer ? "buzz" : form?.number ? "write" : form ? "answer" : "watch";
  fill(byId("name"), view.name);
  fill(byId("place"), joined(" · ", view.place, view.title));
  fill(byId("score"), el("span.spoken", {}, `${say("page-your-score")} `), view.score);
  fill(byId("figures"), view.buzzer && view.figures);
  byId("news").className = `panel ${page.tone}`;
  const question = form?.number ? null : page.question; // each of several forms has its own
  showPicture(picture, question ? view.picture : "");
  document.body.classList.toggle("illustrated", Boolean(question?.has_picture || question?.choices.length));
  fill(
    byId("news"),
    el("h1", {}, page.heading),
    picture,
    page.say && el(lengthOf(page.say) > LONG_TEXT ? "p.say.long" : "p.say", {}, page.say),
    clipSign(question),
    letteredChoices(question),
    page.answer && !question?.choices.length && el("p.say.display", {}, page.answer),
    page.note && el("p.note", {}, page.note),
  );
  fill(byId("sketch"), ...page.sketch.map((row) => el("div.tiles", {}, ...row.map(tile))));
  fill(byId("seats"), ...page.rows.map(ranked), ...plates.map(plate));
  forms ??= new Forms(byId("form"), view.who, play);
  forms.show(page.forms);
  forms.illustrate(page.question?.id, view.picture);
  buzzer.show(view);
  drawClock();
  fitNews();
  if (before?.heading !== page.heading) scrollTo(0, 0);
  if (before && form && !before.forms.length) navigator.vibrate?.(80);
}

/** Above the buzzer there is only so much room, and all of a question must be read at once. */
function fitNews() {
  const news = byId("news");
  for (const crowded of [false, true]) {
    news.classList.toggle("crowded", crowded);
    for (let percent = 100; percent >= (crowded ? SMALLEST_PERCENT : ROOMY_PERCENT); percent -= 5) {
      news.style.fontSize = `${percent / 100}rem`;
      if (news.scrollHeight <= news.clientHeight) return;
    }
  }
}

/** @param {Tile} tile */
function tile({ text, shown_as, colour, face_up, key }) {
  return el(`p.tile.${(key && colour) || (face_up && !colour ? "up" : "down")}`, {}, shown_as || text);
}

/** @param {Row} row */
function ranked({ place, name, figure }) {
  const words = el("p.display", {}, place ? led(`${place}. ${isolated(name)}`) : name);
  return el(name === view?.name ? "li.panel.turn" : "li.panel", {}, words, el("p.display.figure", {}, figure));
}

/** @param {Nameplate} plate */
function plate({ name, score, detail, tag, lit }) {
  return el(
    lit ? "li.panel.turn" : "li.panel",
    {},
    el("div", {}, el("p.display", {}, name), el("p.note", {}, joined(" · ", tag, detail))),
    el("p.display.figure", {}, score),
  );
}

function drawClock() {
  const face = view?.clock;
  byId("clock").hidden = !face;
  if (!face) return;
  byId("time-left").style.width = `${(100 * connection.clock.remaining(face)) / face.length}%`;
}

addEventListener("resize", fitNews);
document.fonts.addEventListener("loadingdone", fitNews);
picture.addEventListener("load", fitNews);
setInterval(drawClock, CLOCK_MS);
