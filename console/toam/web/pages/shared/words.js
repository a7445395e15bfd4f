// A page's own phrases and amounts. Whatever comes in a view has been worded by the console.
// A page with <html data-words="show"> is in the show's language, and any other is the crew's.

import { isolated, led } from "./direction.js";
import { fill } from "./dom.js";
import * as loaded from "./phrases.js";

const PLACEHOLDER = /\{([a-z]+)\}/g;
const DIGIT = /\p{Nd}/u;
const root = document.documentElement;
let look = loaded;

const ownWords = () => (root.dataset.words === "show" ? look.SHOWS : look.CREWS);

/** Says whether the page has the words of the look with this mark. @param {string} mark */
export const hasLook = (mark) => mark === look.MARK;

/** Takes another show's words, on a page that cannot be reloaded. @param {string} mark */
export async function fetchWords(mark) {
  look = await import(`./phrases.js?${mark}`);
  wordThePage();
}

/** @param {number} size a whole number */
export const number = (size) => size.toLocaleString("en-US").replaceAll(",", ownWords().amounts.thousands);

/** Returns the phrase that has this key in the words file.
 * A `count` picks its plural form, and a `place` its ordinal one.
 * @param {string} key @param {Record<string, string | number>} [values] */
export function say(key, values = {}) {
  const { language, phrases, in_english } = ownWords();
  const forms = phrases[key];
  const { count, place } = values;
  const size = Number(place ?? count);
  const rules = new Intl.PluralRules(in_english.includes(key) ? "en" : language, {
    type: place ? "ordinal" : "cardinal",
  });
  const form = forms[size] ?? forms[rules.select(size)] ?? forms.other;
  const filled = form.replace(PLACEHOLDER, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "string" ? isolated(value) : name === "count" ? number(value) : String(value);
  });
  return /\p{L}/u.test(form.replace(PLACEHOLDER, "")) ? filled : led(filled);
}

/** A currency that begins with a space is a word, and follows the number.
 * @param {number} amount @param {string} currency */
export function money(amount, currency) {
  const [minus, size] = [amount < 0 ? "−" : "", Math.abs(amount)];
  if (currency === " points") return minus + say("score-in-points", { count: size });
  if (currency.startsWith(" ")) return minus + number(size) + currency;
  const signed = ownWords().amounts.pattern.replace("{number}", number(size)).replace("{sign}", () => currency);
  return minus + signed.trim();
}

/** Unicode has each script's digits in a run, from 0 to 9. @param {string} digit */
function plainDigit(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** Reads a whole number in any script's digits, with or without the mark for thousands.
 * No stray character is dropped, since 12.50 is not 1250. @param {string} typed */
export function wholeNumber(typed) {
  const mark = ownWords().amounts.thousands.trim();
  const plain = typed.replace(/\p{Nd}/gu, plainDigit).replace(/\p{Cf}/gu, "").replaceAll("\u066c", mark || " ");
  const groups = plain.trim().split(mark || /\s/);
  const whole = /^(\d{1,12}|\d{1,3}(\|\d{3})+)$/.test(groups.join("|")) && !typed.includes("|");
  return whole ? Number(groups.join("")) : NaN;
}

/** The page's own markup names its phrases in data-say and data-label. */
function wordThePage() {
  root.lang = ownWords().language;
  root.dir = ownWords().direction;
  for (const each of document.querySelectorAll("[data-say], [data-label]")) {
    if (!(each instanceof HTMLElement)) continue;
    const { say: text, label } = each.dataset;
    if (text) fill(each, say(text));
    if (label) each.setAttribute("aria-label", say(label));
  }
}

wordThePage();
