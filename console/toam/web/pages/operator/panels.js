// What each panel of the operator's page holds. A button carries the command that it sends.

import { isolated, joined } from "../shared/direction.js";
import { el } from "../shared/dom.js";

/** @import { DeskView, TableView } from "../shared/views.js" */

const LOUDEST = 10;
const MOST_LARGE_PADS = 7;
const REPEATS = { "data-repeats": true };
const CONFIRMS = { "data-confirms": true };
const STOP = { type: "StopSounds" };

/** @param {string} classes @param {object} command @param {string} label
 * @param {Record<string, string | boolean>} [attributes] */
const button = (classes, command, label, attributes = {}) =>
  el(`button.${classes}`, { "data-means": JSON.stringify(command), ...attributes }, label);

/** @param {string} label @param {string} value */
const pair = (label, value) => el("li", {}, el("span", {}, label), " ", el("b", {}, value));

/** @param {DeskView} view */
export function scene({ on_air: { title, holding, round, captions }, revealing, next_move }) {
  if (holding) return [el("p.big", {}, holding), el("p", {}, "Only the host can carry on.")];
  const { heading, aside, text, answer, verdict, buzz, ranking } = captions;
  const about = joined(" · ", ...new Set([round, heading, aside, ranking?.title]));
  const result = joined(" · ", answer, verdict);
  const rows = ranking?.rows.map((row) => pair(joined(" ", row.place, row.name), row.figure));
  return [
    el("p.about", {}, about || title),
    text && el("p.big", {}, text),
    rows && el("ol", {}, ...rows),
    buzz && el("p.chip.gold", {}, joined(": ", ...buzz)),
    result && el("p.chip", {}, result),
    revealing && el("p.chip.gold", {}, "A result is on its way"),
    next_move && el("p.coming", {}, el("span", {}, "The host’s next move"), " ", next_move),
  ];
}

/** @param {DeskView} view */
export function podiums({ on_air }) {
  return on_air.captions.plates.map(
    (plate) =>
      plate &&
      el(
        `li.${plate.lit ? "gold" : ""}`,
        {},
        el("b.name.display", {}, plate.name),
        el("b.display", {}, plate.score),
        el("small", {}, joined(" · ", plate.tag, plate.detail)),
      ),
  );
}

/** @param {DeskView} view */
export const order = (view) => view.running_order.map(([label, value]) => pair(label, value));

/** @param {DeskView} view */
export function sounds({ sounds, bed }) {
  const pad = sounds.length > MOST_LARGE_PADS ? "pad.small" : "pad";
  const pads = sounds.map((name) => {
    const label = name[0].toUpperCase() + name.slice(1).replace(/-/g, " ");
    if (name !== bed) return button(pad, { type: "PlaySound", name }, label);
    return button(`${pad}.gold`, STOP, label, { "aria-pressed": "true" });
  });
  return [button(`${pad}.stop`, STOP, "Stop sounds"), ...pads];
}

/** @param {DeskView} view */
export function volume({ volume, muted }) {
  const set = (/** @type {number} */ to, mute = muted) => ({ type: "SetVolume", volume: to, muted: mute });
  const bars = Array.from({ length: LOUDEST }, (_, n) => el(n < volume && !muted ? "i.gold" : "i"));
  return [
    button("step", set(volume - 1), "−", { "aria-label": "Quieter", disabled: volume <= 1, ...REPEATS }),
    el("p.meter", {}, el("span", {}, `Volume ${volume}${muted ? ", muted" : ""}`), ...bars),
    button("step", set(volume + 1), "+", { "aria-label": "Louder", disabled: volume >= LOUDEST, ...REPEATS }),
    button(muted ? "mute.wrong" : "mute", set(volume, !muted), muted ? "Unmute" : "Mute"),
  ];
}

/** @param {DeskView} view */
export function audience({ phones, leaders_up }) {
  const label = leaders_up ? "Take leaders down" : "Show leaders";
  return [
    el("h2", {}, `The room: ${phones.toLocaleString("en-US")} ${phones === 1 ? "phone" : "phones"}`),
    button(leaders_up ? "gold" : "", { type: "ShowLeaders", shown: !leaders_up }, label),
  ];
}

/** @param {{ browser: string, name: string }} request @param {boolean} approved */
const ruling = ({ browser, name }, approved) => ({ type: "RuleOnName", browser, name, approved });

/** @param {DeskView} view */
export function all({ names }) {
  const every = { type: "RuleOnAllNames" };
  const attributes = { ...CONFIRMS, disabled: names.length < 2 };
  return [
    el("p", {}, `Names waiting: ${names.length}`),
    button("", { ...every, approved: false }, "Refuse all", attributes),
    button("", { ...every, approved: true }, "Approve all", attributes),
  ];
}

/** @param {DeskView} view */
export function names({ names, tables }) {
  const rows = names.map((each) =>
    el(
      "li",
      {},
      el("bdi", { dir: "ltr" }, isolated(each.name), tables.length > 0 && el("small.quiet", {}, ` ${isolated(each.made_up)}`)),
      button("wrong", ruling(each, false), "Refuse", { "aria-label": `Refuse ${each.name}` }),
      button("right", ruling(each, true), "Approve", { "aria-label": `Approve ${each.name}` }),
    ),
  );
  return rows.length ? rows : [el("li.quiet", {}, "No names are waiting.")];
}

/** @param {TableView} table */
function standing({ removed, on_paper, phones, answered }) {
  if (removed || on_paper) return removed ? "removed" : "on paper";
  return `${phones || "no"} ${phones === 1 ? "phone" : "phones"}${answered ? ", answered" : ""}`;
}

/** @param {DeskView} view @param {number} table */
function tableButtons({ tables, switches }, table) {
  const { name, phones, on_paper } = tables[table];
  const free = { "aria-label": `Free ${name}`, disabled: !phones, ...CONFIRMS };
  const paper = { "aria-label": `${name} is on paper`, "aria-pressed": String(on_paper), ...CONFIRMS };
  return [
    button("", { type: "FreeTable", table }, "Free", free),
    switches[table] && button(on_paper ? "gold" : "", { type: "MarkPaper", move: switches[table].move }, "Paper", paper),
  ];
}

/** @param {DeskView} view */
export const people = (view) =>
  view.people.map((each, place) => {
    const table = view.tables[place];
    return el(
      table ? "li.table" : "li",
      {},
      el("bdi", { dir: "ltr" }, isolated(each.name), table && el("small.quiet", {}, ` ${standing(table)}`)),
      el("span.quiet", {}, each.points.toLocaleString("en-US")),
      each.named && button("", ruling(each, false), "Take back", { "aria-label": `Take back ${each.name}` }),
      ...(table ? tableButtons(view, place) : []),
      button("", { type: "RemovePerson", browser: each.browser }, "Remove", {
        "aria-label": `Remove ${each.name}`,
        disabled: table?.removed,
        ...CONFIRMS,
      }),
    );
  });

/** @param {DeskView} view */
export const health = (view) =>
  view.health.map(({ device, ok, text }) =>
    el(ok ? "li.well" : "li.wrong", {}, el("b", {}, device), " · ", text),
  );
