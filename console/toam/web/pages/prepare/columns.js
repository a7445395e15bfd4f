// Asks which column is which, over a sheet's first rows.

import { ask, latest } from "./line.js";
import { setValue, shownAt } from "./saving.js";
import { field, select } from "./settings.js";
import { redraw, state, tag } from "./state.js";

/** @import { FirstRowsOf, PackSummary, SheetColumn } from "../shared/views.js" */

/** The sheet that is showing, by the pack's name. @type {Map<string, string>} */
const showing = new Map();

/** @param {PackSummary} pack */
export function columnMatcher({ name, place, needs_columns }) {
  const request = { type: "FirstRows", pack: place };
  const found = latest(`rows ${name}`, [state.view.review.edition, place], () => /** @type {Promise<FirstRowsOf[]>} */ (ask(request)));
  const sheets = found.value ?? [];
  const sheet = sheets.find((each) => each.name === showing.get(name)) ?? sheets[0];
  if (!sheet) return tag("p.hint", {}, found.busy ? "Reading…" : found.trouble || "It has no rows.");
  const at = ["evening", "packs", place, "columns"];
  const named = /** @type {Record<string, string>} */ (shownAt(at) ?? {});
  const isThat = (/** @type {SheetColumn} */ column, /** @type {string} */ word) =>
    [column.word, column.letter].some((each) => each.toLowerCase() === word.toLowerCase());
  const holds = (/** @type {SheetColumn} */ column) => {
    const isOutranked = column.holds in named && sheet.columns.some((each) => isThat(each, named[column.holds]));
    const said = Object.keys(named).find((each) => isThat(column, named[each])) ?? (isOutranked ? "" : column.holds);
    return said.startsWith("unused") ? "" : said;
  };
  const chooser = (/** @type {SheetColumn} */ column) => {
    const onChange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const others = Object.entries(named).filter(([, word]) => !isThat(column, word));
      let n = 1;
      while (`unused ${n}` in named) n++;
      // A column with a heading that toam knows is read unless it is told not to.
      const now = target.value || (column.holds && `unused ${n}`);
      setValue(at, "Columns", Object.fromEntries(now ? [...others, [now, column.word]] : others));
    };
    const choices = /** @type {[string, string][]} */ ([["", "Not used"], ...state.forms.columns]);
    const label = `Column ${column.letter}: ${column.cells[0]}`;
    return tag(holds(column) ? "th.is-read" : "th", { scope: "col" }, select(choices, holds(column), { "aria-label": label, onChange }));
  };
  const row = (/** @type {number} */ number, /** @type {number} */ n) =>
    tag("tr", {}, tag("th.row", { scope: "row" }, number || ""), sheet.columns.map((each) => tag(holds(each) ? "td.is-read" : "td", {}, each.cells[n])));
  const pick = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    showing.set(name, target.value);
    redraw();
  };
  return [
    needs_columns && tag("p.notice", {}, "toam does not know these headings. Above each column, say what it holds. It needs the question and the answer, at least."),
    sheets.length > 1 && select(sheets.map((each) => [each.name, `Sheet: ${each.name}`]), sheet.name, { "aria-label": "Sheet", class: "sheet", onChange: pick }),
    tag(
      "div.columns",
      { tabIndex: 0, role: "group", "aria-label": "The first rows" },
      tag("table", {}, tag("thead", {}, tag("tr", {}, tag("th.row", { scope: "col" }, "Row"), sheet.columns.map(chooser))), tag("tbody", {}, sheet.rows.map(row))),
    ),
    sheet.columns.some((each) => holds(each).startsWith("option")) && tag("div.fields", {}, field(["evening", "packs", place, "counts-from"])),
  ];
}
