// People and prizes.

import { bring, chooser } from "./files.js";
import { items } from "./order.js";
import { remarkList, remarksAt, remarksUnder } from "./remarks.js";
import { askBeforeLosing, rearrange, remove } from "./saving.js";
import { control, field, fields } from "./settings.js";
import { button, card, idOf, redraw, state, tag, tell, valueAt } from "./state.js";

const PLAYERS = ["evening", "players"];
const PRIZES = ["evening", "prizes"];
// A Latin accent is often missing from a file's name, but a vowel sign makes another name.
const NO_PART_OF_A_NAME = /[^\p{L}\p{N}\p{M}\p{So}]|[\u0300-\u036f\ufe0f]/gu;
let pasted = "";
askBeforeLosing(() => pasted);

const players = () => /** @type {{ name?: string }[]} */ (valueAt(PLAYERS) ?? []);

async function addNames() {
  const parted = pasted.split(pasted.trim().includes("\n") ? "\n" : /[,،，、\t]/);
  const names = parted.map((each) => each.replace(/\s+/g, " ").replace(/^ ?(\d+[.)]|[-•*]) /, "").trim()).filter(Boolean);
  if (await rearrange("Add names", { type: "Insert", at: PLAYERS, place: players().length, value: names })) pasted = "";
  redraw(idOf(PLAYERS));
}

/** Everything else is saved as it is typed, so the button is easily missed. @param {Element | null} box */
const addOnLeaving = (box) => void (!box && pasted.trim() && addNames());

/** @param {import("./files.js").Chosen[]} chosen */
async function addPhotographs(chosen) {
  const gist = (name = "") => name.normalize("NFKD").toLowerCase().replace(NO_PART_OF_A_NAME, "");
  const owner = (/** @type {typeof chosen[0]} */ { name }) => players().findIndex((each) => gist(each.name) === gist(name.replace(/\.\w+$/, "")));
  const known = chosen.filter((each) => owner(each) >= 0);
  const places = known.map((each) => [...PLAYERS, owner(each), "photo"]);
  const strangers = chosen.filter((each) => !known.includes(each)).map((each) => each.name);
  const steps = (/** @type {object[]} */ uploads) => uploads.map((upload, n) => ({ type: "Attach", at: places[n], upload }));
  if (known.length) await bring("Photographs", known, (uploads) => ({ type: "Edit", label: "Add photographs", steps: steps(uploads) }));
  if (strangers.length) tell(`Nobody has the name of ${strangers.join(", ")}. Choose each beside its contestant.`);
}

/** @param {{ name?: string }} player @param {number} n */
function playerRow({ name }, n) {
  const [at, called] = [[...PLAYERS, n], name || `contestant ${n + 1}`];
  return tag(
    "li.player",
    {},
    control([...at, "name"], { "aria-label": `Name ${n + 1}` }),
    control([...at, "about"], { "aria-label": `About ${called}` }),
    control([...at, "photo"], { "aria-label": `Photograph of ${called}` }),
    button("✕", () => remove(at, called), { look: "icon", "aria-label": `Remove ${called}`, title: "Remove" }),
    remarkList(remarksUnder(at), at),
  );
}

export function people() {
  const onInput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    pasted = target.value;
    redraw();
  };
  const { cost } = state.view.review;
  const has = (/** @type {string} */ shade) => items().some((each) => each.shade === shade);
  // What the running order has no use for is left off, unless it has been filled in.
  const isUsed = (/** @type {string} */ shade, /** @type {string[]} */ at) => has(shade) || valueAt(at)?.length > 0 || remarksUnder(at).length > 0;
  const prizeIsUsed = (/** @type {{ key: string }} */ { key }) => key === "currency" || isUsed(key === "room" ? "room" : "stage", [...PRIZES, key]);
  return [
    isUsed("stage", PLAYERS) && card(
      "Contestants on the stage",
      "A team is a name too. If a quiz round sends the best tables up to the stage, you need no names here.",
      players().length > 0 && tag("ol.players", {}, players().map(playerRow)),
      remarkList(remarksAt(PLAYERS), PLAYERS),
      tag("label", { for: idOf(PLAYERS) }, "Type or paste names, one on each line"),
      tag("textarea", { id: idOf(PLAYERS), rows: 3, value: pasted, onInput, ref: addOnLeaving }),
      tag(
        "div.buttons",
        {},
        button("Add these names", addNames, { look: pasted.trim() ? "primary" : "", disabled: !pasted.trim() }),
        players().length > 0 && chooser("Add photographs named after them…", state.forms.endings.picture, addPhotographs, { several: true, look: "quiet" }),
      ),
    ),
    isUsed("room", ["evening", "tables"]) && card("Tables in the room", "", tag("div.fields", {}, field(["evening", "tables"]))),
    card(
      "Prizes",
      "Write an amount, a thing, or both: 50, A hamper, or £20 + a trophy.",
      cost && tag("p.cost", { role: "status" }, cost),
      remarkList(remarksAt(PRIZES), PRIZES),
      fields(PRIZES, prizeIsUsed, "Pay for each point instead"),
      isUsed("stage", ["evening", "currency"]) && tag("div.fields", {}, field(["evening", "currency"])),
    ),
  ];
}
