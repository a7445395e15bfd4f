// Choosing a table, joining it with its code, and leaving it.

import { byId, el, fill } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { confirmed } from "../shared/notices.js";
import { say } from "../shared/words.js";

/** @import { Connection } from "../shared/connection.js" */
/** @import { ListedTable, Mine } from "../shared/views.js" */

const CONFIRM_MS = 4000;
const STATES = { free: "", taken: "page-table-taken", paper: "page-table-paper", removed: "" };
const typedCode = /** @type {HTMLInputElement} */ (byId("typed-code"));
/** @type {ListedTable[]} */
let tables = [];
/** @type {number | null} The table whose code is being asked for. */
let wanted = null;
let leaving = 0; // a timer, which runs between the two taps

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 4)} ${code.slice(4)}`;

/** Returns the heading and the text for a phone that is at no table. */
export function choosingWords() {
  if (wanted === null) return [say("page-choose-table"), ""];
  return [tables[wanted].name, say("page-ask-for-code")];
}

/** @param {ListedTable} table @param {number} value */
function tableButton({ name, state }, value) {
  const note = STATES[state];
  const attributes = { value, "data-means": value, disabled: state === "paper" || state === "removed" };
  const words = [el("bdi.display", {}, name), " ", note && el("small", {}, say(note))];
  return el(state === "free" ? "button.gold" : "button", attributes, ...words);
}

/** @param {ListedTable[]} listed @param {Mine} mine
 * @param {boolean} showsCode whether there is space for the table's code */
export function drawTables(listed, mine, showsCode) {
  const choosing = Boolean(mine.choosing && !mine.displaced);
  tables = listed;
  if (!choosing || (wanted !== null && !tables[wanted])) wanted = null;
  fill(byId("tables"), ...(choosing && wanted === null ? tables.map(tableButton) : []));
  byId("joining").hidden = wanted === null;
  byId("table").hidden = !(mine.code && showsCode);
  fill(byId("code"), mine.code && spaced(mine.code));
  fill(byId("leave"), say(leaving ? "page-really-leave" : "page-leave-table"));
  byId("leave").classList.toggle("wrong", leaving > 0);
  // A browser that loses its turn to another on this phone can then come back with no typing.
  if (mine.code) remember("table", `${mine.code}${mine.name}`);
}

/** @param {Connection} connection @param {() => void} draw */
export function chooseTablesBy(connection, draw) {
  /** @param {number | null} table */
  function askForCode(table) {
    const [last, name] = [recall("table") ?? "", table === null ? "" : tables[table].name];
    wanted = table;
    typedCode.value = last.slice(8) === name ? last.slice(0, 8) : "";
    draw();
    typedCode.focus();
  }

  /** @param {number} timer */
  function setLeaving(timer) {
    clearTimeout(leaving);
    leaving = timer;
    draw();
  }

  byId("tables").addEventListener("click", async ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const table = Number(button.value);
    if (tables[table].state === "taken") askForCode(table);
    else if (await confirmed(button, connection.tap({ type: "join", table }))) scrollTo(0, 0);
  });
  byId("other-table").addEventListener("click", () => askForCode(null));
  byId("joining").addEventListener("submit", (event) => {
    event.preventDefault();
    confirmed(byId("join"), connection.tap({ type: "join", table: wanted, code: typedCode.value.normalize("NFKC") }));
  });
  byId("leave").addEventListener("click", () => {
    if (leaving) confirmed(byId("leave"), connection.tap({ type: "leave" }));
    setLeaving(leaving ? 0 : setTimeout(setLeaving, CONFIRM_MS, 0));
  });
}
