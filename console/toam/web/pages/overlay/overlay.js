// The stream overlay. It is on the air, so it never shows a notice about its connection.

import { Connection } from "../shared/connection.js";
import { byId, el, fill } from "../shared/dom.js";
import { showPicture } from "../shared/picture.js";
import { fetchWords, hasLook } from "../shared/words.js";
import * as parts from "./parts.js";
import { readClock } from "./clock.js";

/** @import { OverlayView } from "../shared/views.js" */

const PARTS = ["title", "question", "picture", "buzz", "clock", "scores", "names", "standings", "holding"];
const CLOCK_MS = 50;
const SMALLEST = 0.3; // of a text's usual size
const asked = new URLSearchParams(location.search).getAll("only").join().toLowerCase();
const only = asked.match(/[^\s,]+/g) ?? PARTS;
/** @type {OverlayView | null} */
let view = null;
let run = "";
/** What each part was last drawn from, so that one which has not changed does not enter again.
 * @type {Map<string, string>} */
const drawn = new Map();
let lookIsLoading = false;
const picture = el("img.question-picture", { alt: "" });

const connection = new Connection({
  role: "overlay",
  paired: false,
  onState(state) {
    document.body.dataset.state = state;
    if (state !== "live") byId("stage").classList.add("stale");
    else if (run !== connection.run) takeUpConsole();
  },
  onView(next) {
    view = next;
    byId("stage").classList.remove("stale");
    draw();
  },
});

/** Another console may have another show and look, so nothing of the last one stays up.
 * The page is never reloaded: if that failed, OBS would not try again. */
function takeUpConsole() {
  const isFirst = !run;
  [view, run] = [null, connection.run];
  if (isFirst && hasLook(connection.look)) return;
  for (const id of drawn.keys()) byId(id).replaceChildren();
  drawn.clear();
  drawPicture("");
  const old = document.querySelectorAll("link[href^='/look.css']");
  const link = el("link", { rel: "stylesheet", href: `/look.css?${run}` });
  lookIsLoading = true;
  const words = fetchWords(connection.look).catch(() => {}); // Without them, it keeps the last.
  link.onload = link.onerror = async (/** @type {Event | string} */ event) => {
    if (event instanceof Event && event.type === "load") old.forEach((each) => each.remove());
    await words;
    lookIsLoading = false;
    draw();
  };
  old[old.length - 1].after(link); // before any Custom CSS, which must still have the last word
}

function draw() {
  if (!view || lookIsLoading) return;
  document.title = view.title;
  const face = view.clock;
  const clock = face && readClock(face, connection.clock.remaining(face));
  show("title", parts.title(view, run));
  show("question", parts.question(view, clock?.seconds === 0));
  drawPicture(only.includes("picture") ? view.picture : "");
  show("buzz", parts.buzz(view));
  show("clock", parts.clock(clock, view.units));
  show("scores", parts.scores(view, only.includes("scores")), only.includes("names"));
  show("standings", parts.standings(view));
  show("holding", parts.holding(view));
}

/** @param {string} id @param {import("../shared/dom.js").Child[]} children */
function show(id, children, wanted = false) {
  if (!wanted && !only.includes(id)) return;
  const fresh = el("div", {}, ...children);
  const source = new XMLSerializer().serializeToString(fresh);
  if (drawn.get(id) === source) return;
  drawn.set(id, source);
  byId(id).replaceChildren(...fresh.childNodes);
  fitTexts(byId(id));
}

/** @param {string} address */
function drawPicture(address) {
  showPicture(picture, address);
  fill(byId("picture"), address && picture);
}

/** @param {Element} part */
function fitTexts(part) {
  for (const text of part.querySelectorAll(".fit")) {
    if (!(text instanceof HTMLElement)) continue;
    text.style.fontSize = "";
    const usual = parseFloat(getComputedStyle(text).fontSize);
    for (let size = usual; size > usual * SMALLEST && overflows(text, size); ) {
      size *= 0.94;
      text.style.fontSize = `${size}px`;
    }
  }
}

/** A font's box may reach a little below its letters. @param {Element} text @param {number} size */
const overflows = (text, size) =>
  text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + size / 10 + 1;

const fitAll = () => fitTexts(document.body);

const unknown = only.find((name) => !PARTS.includes(name));
if (unknown) {
  const mistake = `There is no part called “${unknown}”. The parts are ${PARTS.join(", ")}.`;
  fill(byId("holding"), el("p.card", {}, mistake));
  only.length = 0;
}
if (only.length === 1) document.documentElement.dataset.only = only[0].replace("names", "scores");
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
setInterval(() => view?.clock && draw(), CLOCK_MS);
