// The host's tablet.

import { Connection } from "../shared/connection.js";
import { byId, fill } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { confirmed, showState, warn } from "../shared/notices.js";
import { board, shortcuts, sideKeys } from "./buttons.js";
import { drawEntry, onEntered } from "./entry.js";
import { foot, pair, podiums, script } from "./words.js";

const CLOCK_MS = 100;
const LONGEST_IN_SECONDS = 99;
const URGENT_SECONDS = 3;
/** @type {import("./view.js").View | null} */
let view = null;
let justConnected = false;
/** What was under the finger as it came down.
 * @type {{ touch: string | undefined, step: number } | null} */
let pressed = null;

const connection = new Connection({
  role: "host",
  paired: true,
  onView: draw,
  onState(state) {
    justConnected = state === "live";
    showState(state);
    byId("tablet").hidden ||= state === "unpaired";
  },
});

/** @param {import("./view.js").View} next */
function draw(next) {
  const { host } = next;
  const focused = document.activeElement;
  if (host.message && host.message !== view?.host.message) warn(host.message);
  view = next;
  byId("tablet").hidden = false;
  byId("tablet").classList.toggle("in-menu", host.in_menu);
  byId("rehearsal").hidden = !host.rehearsal;
  document.title = `Host · ${host.title}`;
  fill(byId("heading"), host.heading.split(" › ").slice(-2).join(" › "));
  fill(byId("shortcuts"), ...shortcuts(next));
  fill(byId("order"), ...host.running_order.map(pair));
  fill(byId("script"), ...script(next));
  fill(byId("board"), ...board(next));
  fill(byId("keys"), ...sideKeys(next));
  fill(byId("podiums"), ...podiums(host));
  fill(byId("foot"), ...foot(host));
  drawEntry(next);
  drawClock();
  keepPrivacy(next.private);
  if (focused instanceof HTMLButtonElement && !focused.isConnected && !next.ask) {
    const same = document.querySelector(`button[value="${focused.value}"]`);
    (same instanceof HTMLElement ? same : byId("script")).focus({ preventScroll: true });
  }
}

/** A host who has said that this tablet is private is not asked again, for the same link.
 * @param {boolean} isPrivate */
function keepPrivacy(isPrivate) {
  const link = history.state.link;
  if (justConnected && !isPrivate && recall("private") === link) {
    connection.tap({ type: "private", private: true });
  } else {
    remember("private", isPrivate ? link : "");
  }
  justConnected = false;
}

function drawClock() {
  const [face, clock] = [view?.host.clock, byId("clock")];
  clock.hidden = !face;
  if (!face) return;
  const [seconds, running] = [Math.ceil(connection.clock.remaining(face)), face.ends !== null];
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const canSet = Boolean(view?.clock_can_be_set && seconds);
  const time = seconds > LONGEST_IN_SECONDS ? minutes : `${seconds} s`;
  fill(clock, canSet ? `${time} · ${running ? "Stop" : "Start"}` : time);
  clock.toggleAttribute("disabled", !canSet);
  clock.classList.toggle("wrong", running && seconds <= URGENT_SECONDS);
  const to = running ? "stop clock" : "start clock";
  clock.dataset.touch = JSON.stringify({ type: "shortcut", to });
}

/** @param {Event} event @returns {HTMLElement | null} */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("[data-touch]") : null);

addEventListener("pointerdown", (event) => {
  pressed = view && { touch: buttonOf(event)?.dataset.touch, step: view.host.step };
});

addEventListener("click", (event) => {
  const button = buttonOf(event);
  if (!button?.dataset.touch || !view) return;
  // A keyboard or a screen reader clicks with no finger.
  const { touch, step } = (event.detail && pressed) || { touch: "", step: view.host.step };
  pressed = null;
  if (touch && touch !== button.dataset.touch) warn("Play had moved on, so that did nothing.");
  else confirmed(button, connection.tap(JSON.parse(button.dataset.touch), step));
});

onEntered((touch) =>
  confirmed(document.querySelector("[form=entry]"), connection.tap(touch, view?.host.step)),
);
setInterval(drawClock, CLOCK_MS);
