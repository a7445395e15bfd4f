// What the host reads: the script, the podiums and the state of the rig.

import { isolated, joined } from "../shared/direction.js";
import { el } from "../shared/dom.js";
import { letteredChoices } from "../shared/question.js";
import { LONGEST_CONFIRMATION, button } from "./buttons.js";

/** @import { HostView, TabletView } from "../shared/views.js" */

const LONG_SCRIPT = 150; // characters

/** @param {TabletView} view */
export function script({ host, code }) {
  const warnings = host.warnings.map((text) => el("p.warning", {}, text));
  const notes = host.notes.map((text) => el("p.note", {}, text));
  const confirming = host.confirm && host.keys.find((hint) => hint.key === "C")?.label;
  if (code.length && !confirming) return [qrCode(code), el("p.note.link", {}, host.link), ...warnings];
  if (host.in_menu) return [confirming && el("p.say.long", {}, confirming), ...notes, ...warnings];
  const reveal = "Answers are hidden. If only you can see this, tap to show them.";
  const choices = host.question?.answer ? null : letteredChoices(host.question);
  const toRead = host.say + (choices?.textContent ?? "");
  return [
    confirming && confirming.length > LONGEST_CONFIRMATION && el("p.say.long", {}, confirming),
    el(toRead.length > LONG_SCRIPT ? "p.say.long" : "p.say", {}, host.say),
    choices,
    host.answer && el("p.answer", {}, el("small", {}, "Answer "), isolated(host.answer)),
    host.accept.length > 0 && el("p.aside", {}, `Also accept: ${joined("; ", ...host.accept)}`),
    host.why_hidden && button("hidden-answer", { type: "private", private: true }, reveal),
    host.fact && el("p.aside", {}, `Afterwards: ${isolated(host.fact)}`),
    ...notes,
    ...warnings,
    host.standings.length > 0 && el("ol.standings", {}, ...host.standings.map(pair)),
  ];
}

/** @param {[string, string]} words */
export const pair = ([label, value]) => el("li", {}, el("span", {}, label), " ", el("b", {}, value));

/** @param {string[]} rows */
function qrCode(rows) {
  const dark = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/1+/g), (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${rows.length} ${rows.length}">` +
    `<path d="${dark.join("")}"/></svg>`;
  return el("img.code", { alt: "QR code", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

/** @param {HostView} host */
export function podiums(host) {
  return (host.standings.length ? [] : host.podiums).map((seat) =>
    el(
      `li.${seat.turn && "turn"}.${seat.buzzed ? "gold" : ""}`,
      {},
      el("b.name", {}, seat.name),
      el("b.score", {}, seat.score),
      el("span.figures", {}, seat.figures),
      el("span.tag", {}, seat.buzzed ? "Buzzed" : seat.turn),
    ),
  );
}

/** A device in trouble is among the warnings. @param {HostView} host */
export function foot(host) {
  const lit = host.lamps.filter((lamp) => lamp.lit).map((lamp) => lamp.label);
  const well = host.health.filter((each) => each.ok).map((each) => each.device);
  return [
    el("p", {}, host.recent.length > 0 && `Last: ${joined(" · ", ...host.recent.slice(0, 2))}`),
    lit.length > 0 && el("p", {}, `Lit: ${lit.join(", ")}`),
    el("p", {}, `Working: ${well.join(", ")}`),
  ];
}
