// Questions: the spreadsheets, and each question as it was read.

import "../shared/characters.js";
import { isolated } from "../shared/direction.js";
import { columnMatcher } from "./columns.js";
import { bring, chooser, download, endsIn, slowButton, takingDrops } from "./files.js";
import { ask, latest } from "./line.js";
import { bigScreen, listenButton, thumbnail } from "./media.js";
import { roundsOffer } from "./order.js";
import { remarkList, remarksAt, remarksUnder } from "./remarks.js";
import { askBeforeLosing, rearrange, remove, setValue, shownAt } from "./saving.js";
import { tick } from "./settings.js";
import { button, card, counted, folded, idOf, openDialog, redraw, state, tag, tell, valueAt } from "./state.js";

/** @import { Chosen } from "./files.js" */
/** @import { ListedQuestion, PackSummary, QuestionList } from "../shared/views.js" */

const PACKS = ["evening", "packs"];
const USED = ["evening", "used"];
/** What is being looked at, by the pack's name. @type {Map<string, { search: string, start: number }>} */
const browsing = new Map();
let pasted = "";
askBeforeLosing(() => pasted);

const everyEnding = () => ["pack", "picture", "sound"].flatMap((each) => state.forms.endings[each]);

/** @param {Chosen[]} chosen @param {number | null} [pack] */
async function add(chosen, pack = null) {
  const wanted = chosen.filter((each) => endsIn(each, everyEnding()) && !each.file.name.startsWith("~$"));
  const others = chosen.filter((each) => !wanted.includes(each)).map((each) => each.file.name);
  const saved = wanted.length > 0 && (await bring("Your questions", wanted, (uploads) => ({ type: "AddQuestions", uploads, pack })));
  if (others.length) {
    const skipped = `Left out: ${others.slice(0, 3).join(", ")}${others.length > 3 ? " and others" : ""}. Save questions as .xlsx, .ods, .csv or .txt.`;
    tell(saved ? `${state.news?.text ?? ""} ${skipped}` : skipped, saved);
  }
  return saved;
}

function pasteDialog() {
  const onInput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    pasted = target.value;
    redraw();
  };
  const save = async () => {
    const taken = state.view.review.packs.map((each) => each.name);
    let name = "Pasted questions.txt";
    for (let n = 2; taken.includes(name); n++) name = `Pasted questions ${n}.txt`;
    state.dialog = null;
    if (await add([{ file: new File([pasted], name), name }])) pasted = "";
  };
  const placeholder = "Round 1: Rivers\n1. Which river runs through Cairo?\nAnswer: The Nile";
  return [
    tag("label", { for: "pasted" }, "Cells copied from a spreadsheet, or a numbered list with its answers"),
    tag("textarea", { id: "pasted", rows: 12, value: pasted, placeholder, onInput, autofocus: true }),
    tag("div.buttons", {}, button("Add these questions", save, { look: "primary", disabled: !pasted.trim() })),
  ];
}

/** @param {ListedQuestion} question */
function previewQuestion({ id, text }) {
  let revealed = false;
  const set = (/** @type {boolean} */ on) => {
    revealed = on;
    redraw();
  };
  openDialog("On the big screen", () => [bigScreen(`question ${id}`, { question: id, revealed }, text), tick("With its answer", revealed, set)]);
}

/** @param {ListedQuestion} question @param {number} pack */
function questionRow(question, pack) {
  const { id, text, choices, answer, accept, fact, is_used } = question;
  const at = [...PACKS, pack, "leave-out"];
  const leftOut = /** @type {string[]} */ (shownAt(at) ?? []);
  const isOut = leftOut.includes(id);
  const set = (/** @type {boolean} */ on) => setValue(at, "Questions left out", on ? leftOut.filter((each) => each !== id) : [...leftOut, id]);
  const media = (/** @type {string} */ which) => ({ type: "GetMedia", question: id, which });
  const picture = (/** @type {string} */ digest, /** @type {string} */ which) =>
    digest && thumbnail(`picture ${digest}`, digest, media(which), which === "picture" ? "Its picture" : "Its answer’s picture");
  const choice = (/** @type {string} */ each, /** @type {number} */ n) =>
    tag(each === answer ? "li.is-right" : "li", {}, `${"ABCDEFGHIJ"[n]}: ${isolated(each)}`, each === answer && tag("span.spoken", {}, " (right)"));
  return tag(
    `li.question.${isOut || is_used ? "is-out" : ""}`,
    { key: id },
    tick(is_used ? "Used" : "Ask", !isOut && !is_used, set, { disabled: is_used, "aria-label": `${is_used ? "Used already" : "Ask"}: ${text}` }),
    tag(
      "div",
      {},
      tag("p.hint", {}, question.about.split(" · ").map(isolated).join(" · ")),
      tag("p.text", {}, isolated(text)),
      choices.length ? tag("ul.choices", {}, choices.map(choice)) : tag("p.answer", {}, isolated(answer), accept.length > 0 && tag("span.hint", {}, ` or ${accept.map(isolated).join("; ")}`)),
      fact && tag("p.hint", {}, isolated(fact)),
    ),
    tag(
      "div.buttons",
      {},
      picture(question.picture, "picture"),
      picture(question.answer_picture, "answer-picture"),
      question.has_clip && listenButton(media("clip"), `the clip for ${answer}`),
      button("Preview", () => previewQuestion(question), { look: "small", "aria-label": `Preview: ${text}` }),
    ),
  );
}

/** @param {PackSummary} pack */
function questionList({ name, place }) {
  const where = browsing.get(name) ?? { search: "", start: 0 };
  const go = (/** @type {Partial<typeof where>} */ to, /** @type {string[]} */ ...focus) => {
    browsing.set(name, { ...where, ...to });
    redraw(...focus);
  };
  const request = { type: "ListQuestions", pack: place, ...where };
  const found = latest(`questions ${name}`, [state.view.review.edition, request], () => /** @type {Promise<QuestionList>} */ (ask(request)));
  if (!found.value) return tag("p.hint", {}, found.trouble || "Reading…");
  const { questions, start, total, page_size } = found.value;
  const id = `search ${place}`;
  const onInput = (/** @type {{ target: HTMLInputElement }} */ { target }) => go({ search: target.value, start: 0 });
  return [
    tag("input", { id, type: "search", value: where.search, "data-longest": 200, placeholder: "Find a question, answer or category", "aria-label": `Find in ${name}`, onInput }),
    tag("ul.questions", {}, questions.map((each) => questionRow(each, place))),
    tag(
      "div.buttons",
      {},
      tag("p.hint", { role: "status" }, total ? `${start + 1} to ${start + questions.length} of ${total.toLocaleString("en")}` : "None found"),
      start > 0 && button("Earlier", () => go({ start: Math.max(0, start - page_size) }, id), { look: "small" }),
      start + page_size < total && button("Later", () => go({ start: start + page_size }, id), { look: "small" }),
    ),
  ];
}

/** @param {PackSummary} pack */
function packCard(pack) {
  const { name, place, count, is_starter, needs_columns } = pack;
  const at = [...PACKS, place];
  const take = (/** @type {Chosen[]} */ chosen) => add(chosen, place);
  const { pack: sheets, picture, sound } = state.forms.endings;
  const sooner = () => rearrange(`Use ${name} sooner`, { type: "Move", at: PACKS, source: place, target: place - 1 });
  const isAlone = state.view.review.packs.length === 1;
  const hasBadRows = !is_starter && !needs_columns && remarksUnder(at).some((each) => each.is_error && each.where);
  const actions = [
    !is_starter && chooser("Newer copy…", sheets, take, { look: "small", "aria-label": `Newer copy of ${name}` }),
    !is_starter && chooser("Add pictures and clips…", [...picture, ...sound], take, { look: "small", several: true }),
    place > 0 && button("Use sooner", sooner, { look: "small.quiet", "aria-label": `Use ${name} sooner` }),
    !(is_starter && isAlone) && button("Remove", () => remove(at, name), { look: "small.quiet", "aria-label": `Remove ${name}` }),
  ];
  return tag(
    "div",
    { key: name, ...(is_starter ? {} : takingDrops(take)) },
    card(
      name,
      pack.about,
      tag("div.buttons", {}, actions),
      pack.has_columns && folded(`columns ${name}`, "Which column is which", () => columnMatcher(pack), needs_columns),
      remarkList(needs_columns ? [] : remarksUnder(at), at),
      hasBadRows && tag("p.hint", {}, "To mend a row, change it in your own spreadsheet and save that. Then choose “Newer copy…”."),
      roundsOffer(pack),
      count > 0 && folded(`questions ${name}`, `See the ${counted(count, "question")}`, () => questionList(pack)),
    ),
  );
}

function usedCard() {
  const files = /** @type {string[]} */ (valueAt(USED) ?? []);
  const row = (/** @type {string} */ file, /** @type {number} */ n) => {
    const name = file.split("/").pop() ?? file;
    return tag("li", {}, tag("div", {}, name), button("Remove", () => remove([...USED, n], name), { look: "small.quiet", "aria-label": `Remove ${name}` }));
  };
  const take = (/** @type {Chosen[]} */ chosen) => bring("Earlier nights", chosen, (shows) => ({ type: "MarkUsed", shows }));
  return card(
    "Asked before",
    "Each show leaves a .toam file on its stick. Add it here, and nothing that was asked that night is asked again.",
    tag("ul.rows", {}, files.map(row)),
    remarkList(remarksUnder(USED), USED),
    chooser("Add an earlier night…", state.forms.endings.show, take, { look: "small", several: true }),
  );
}

export function questions() {
  const { packs, supplies } = state.view.review;
  const isReading = state.view.review.edition < state.view.edition && packs.length !== valueAt(PACKS)?.length;
  const addStarter = () => rearrange("Add the starter questions", { type: "Insert", at: PACKS, place: packs.length, value: "starter" });
  return [
    tag(
      "div.drop",
      { id: idOf(PACKS), ...takingDrops(add) },
      tag("p.title", {}, "Drop your spreadsheet here"),
      tag("p.hint", {}, "Bring its pictures and clips too, or the whole folder that they are in."),
      tag(
        "div.buttons",
        {},
        chooser("Choose files…", everyEnding(), add, { look: "primary", several: true }),
        button("Paste text", () => openDialog("Paste questions", pasteDialog)),
        slowButton("Get a blank workbook", () => download("workbook")),
      ),
    ),
    remarkList(remarksAt(PACKS), PACKS),
    tag("div", { role: "status" }, isReading && tag("p.notice", {}, "Reading the questions…")),
    packs.map(packCard),
    packs.length > 0 && !packs.some((each) => each.is_starter) && tag("div", {}, button("Fill up with the starter questions", addStarter)),
    supplies.length > 0 && card("What the evening needs", "", tag("ul", {}, supplies.map((each) => tag("li", {}, each)))),
    usedCard(),
  ];
}
