// The audience's page: choose a table, answer along, see the leaders, and ask for a name.

import { onChoice } from "../shared/choices.js";
import { Connection } from "../shared/connection.js";
import { joined } from "../shared/direction.js";
import { byId, el, fill } from "../shared/dom.js";
import { redraw } from "../shared/guard.js";
import { confirmed, showState } from "../shared/notices.js";
import { showPicture } from "../shared/picture.js";
import { clipSign, letteredChoices } from "../shared/question.js";
import { number, say } from "../shared/words.js";
import { drawQuestion, verdict } from "./question.js";
import { chooseTablesBy, choosingWords, drawTables, spaced } from "./tables.js";
import { drawTyping, sendTypingBy } from "./typing.js";

/** @import { Board, Mine, PublicView, TableList } from "../shared/views.js" */
/** @import { Asked } from "./question.js" */

const PING_MS = 1500; // a whole room shares the air

/** Nothing is drawn until the first two have come. */
const views = /** @type {{ view: PublicView, mine: Mine, board?: Board, tables?: TableList }} */ ({});
const [choices, naming] = [byId("choices"), byId("naming")];
const typed = /** @type {HTMLInputElement} */ (byId("typed"));
let renaming = false;

const connection = new Connection({
  role: "room",
  paired: false,
  pingMs: PING_MS,
  onState: showState,
  onOtherLook: () => location.reload(),
  onView(view, topic) {
    Object.assign(views, { [topic]: view });
    if (views.view && views.mine) redraw(draw);
  },
});

/** What the page says when it has no question to put. */
function interlude() {
  const { view, mine } = views;
  if (mine.removed) return [say("page-cannot-play"), say("page-removed")];
  if (mine.displaced) return [say("page-elsewhere"), say("page-another-browser")];
  if (mine.choosing) return choosingWords();
  if (view.paused) return [say("page-paused"), say("page-right-back")];
  if (mine.prize) return [say("page-won-a-prize"), mine.prize];
  if (mine.in_line) return mine.code ? tableInLine() : [say("page-won-a-seat"), inLine()];
  if (view.over) return [say("page-thanks"), ""];
  if (mine.podium) return [say("page-contestant"), say("page-now-your-podium")];
  return [view.title, say(mine.on_paper ? "page-on-paper" : "page-youre-in")];
}

const inLine = () => say(views.mine.named || views.mine.waiting ? "page-tell-the-host" : "page-send-your-name");

function tableInLine() {
  const name = views.mine.going_up;
  return [say("page-table-won-a-seat"), name ? say("page-going-up", { name }) : say("page-who-goes-up")];
}

function nameNews() {
  const { waiting, refused, removed } = views.mine;
  if (waiting) return say("page-name-waiting", { name: waiting });
  return refused && !removed ? say("page-name-refused") : "";
}

/** @returns {Asked[]} the newest last */
function allAsked() {
  const { view, mine } = views;
  return view.questions.map((question) => ({
    question,
    given: mine.answers[question.form.about],
    earned: view.own.earned,
    atTable: Boolean(mine.code),
  }));
}

function draw() {
  const { view, mine } = views;
  const playing = !(mine.removed || mine.displaced || mine.choosing);
  const every = playing && !mine.on_paper ? allAsked() : [];
  const asked = every[every.length - 1];
  const last = every.length > 1 ? every[0] : null;
  const question = asked?.question;
  const onStage = playing ? view.on_stage : "";
  drawTables(views.tables?.tables ?? [], mine, playing && !view.over && (renaming || !(asked || onStage || mine.in_line)));
  const [heading, put] = question ? [question.form.heading, question.form.text] : interlude();
  const text = onStage || put;
  const now = asked ? verdict(asked) : { words: "", tone: "" };
  const before = last && verdict(last);
  const told = last && before ? joined(" ", last.question.form.text, before.words) : "";
  const posed = asked || onStage ? view.question : null;

  drawScore();
  fill(byId("last"), before && el(`p.panel.${before.tone}`, {}, told));
  fill(byId("heading"), onStage ? say("page-on-stage") : heading);
  fill(byId("text"), text);
  showPicture(byId("picture"), posed ? view.picture : "");
  fill(byId("extras"), clipSign(posed), onStage && letteredChoices(posed));
  fill(byId("status"), now.words);
  byId("status").className = now.tone;
  fill(byId("news"), (!onStage && now.words) || `${told} ${heading} ${text}`);
  drawQuestion(choices, asked);
  drawTyping(asked);
  document.body.classList.toggle("asking", Boolean(question));
  document.body.classList.toggle("quiz", Boolean(posed));
  document.body.classList.toggle("reading", Boolean(onStage));
  document.body.classList.toggle("choosing", Boolean(mine.choosing && !mine.displaced));
  byId("play-here").hidden = !mine.displaced || Boolean(mine.removed);
  drawBoard(playing && !(question?.open || question?.timed || posed || onStage || mine.in_line));
  drawNaming(playing);
  drawClock();
}

function drawScore() {
  const { points, place } = views.view.own;
  const total = number(views.board?.people ?? 0);
  const standing = place && views.board?.people && el("small", {}, ` ${say("page-place", { place, total })}`);
  byId("who").hidden = Boolean(views.mine.choosing);
  fill(byId("score"), el("b.display", {}, say("page-points", { count: points })), standing || null);
}

/** @param {boolean} shown */
function drawBoard(shown) {
  const leaders = views.board?.leaders ?? [];
  byId("board").hidden = !(shown && leaders.length);
  const rows = leaders.map(({ place, name, amount }) =>
    el(
      name === views.mine.name ? "li.gold" : "li",
      {},
      el("b", {}, `${place} `),
      el("span", {}, name),
      el("b", {}, ` ${number(amount)}`),
    ),
  );
  fill(byId("leaders"), ...rows);
}

/** A table that has won a seat keeps its name, and sends that of whoever goes up. */
const isSendingUp = () => Boolean(views.mine.code && views.mine.in_line && !renaming);

/** @param {boolean} playing */
function drawNaming(playing) {
  const { mine, view } = views;
  const needsName = isSendingUp() || (mine.in_line && !mine.named && !mine.waiting);
  const whose = isSendingUp() ? "page-name-going-up" : mine.code ? "page-table-name" : "page-your-name";
  const about = mine.code ? say("page-code-and-name", { code: spaced(mine.code) }) : say("page-change-name");
  naming.hidden = !(playing && (renaming || needsName));
  fill(byId("naming-label"), say(whose));
  byId("cancel").hidden = !renaming;
  byId("rename").toggleAttribute("disabled", !playing);
  byId("rename").setAttribute("aria-expanded", String(!naming.hidden));
  fill(byId("name"), mine.name);
  fill(byId("about-name"), playing && about);
  fill(byId("name-news"), nameNews());
  byId("podium").hidden = !mine.podium || view.over;
  if (mine.podium) byId("podium").setAttribute("href", mine.podium);
}

function drawClock() {
  const clock = views.view?.clock;
  const runs = clock && document.body.classList.contains("asking") && views.view.questions.some((each) => each.open);
  byId("clock").hidden = !runs;
  if (runs) fill(byId("clock"), String(Math.ceil(connection.clock.remaining(clock))));
}
setInterval(drawClock, 200);

onChoice(choices, async (what, button) => {
  const answer = { type: "answer", question: choices.dataset.about, what };
  if (await confirmed(button, connection.tap(answer))) navigator.vibrate?.(20);
});
sendTypingBy(connection);
chooseTablesBy(connection, draw);

/** @param {boolean} open */
function setRenaming(open) {
  renaming = open;
  draw();
  (open ? typed : byId("rename")).focus();
}

byId("play-here").addEventListener("click", () => confirmed(byId("play-here"), connection.tap({ type: "turn" })));
byId("rename").addEventListener("click", () => views.mine && setRenaming(!renaming));
byId("cancel").addEventListener("click", () => setRenaming(false));
naming.addEventListener("submit", async (event) => {
  event.preventDefault();
  const tap = connection.tap({ type: isSendingUp() ? "send-up" : "name", name: typed.value });
  if (await confirmed(byId("send"), tap)) {
    typed.value = "";
    setRenaming(false);
  }
});
