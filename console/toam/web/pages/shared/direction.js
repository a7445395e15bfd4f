// Keeps a text that runs one way from reordering what stands beside it, as rules/direction.py does.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const [RIGHT_TO_LEFT_MARK, ISOLATE, END_OF_ISOLATE] = "\u200f\u2068\u2069";

const isMirrored = () => document.dir === "rtl";

/** Sets a name or other value apart, in its own direction, if the two directions could meet.
 * @param {string} text */
export const isolated = (text) =>
  isMirrored() || RIGHT_TO_LEFT.test(text) ? text.replace(/.+/g, `${ISOLATE}$&${END_OF_ISOLATE}`) : text;

/** Gives the page's direction to a line that may have no letters outside its isolates.
 * @param {string} line */
export const led = (line) => (line && isMirrored() ? RIGHT_TO_LEFT_MARK + line : line);

/** Parts that are empty are left out.
 * @param {string} between @param {...(string | null | undefined | false)} parts */
export function joined(between, ...parts) {
  const kept = parts.flatMap((each) => (each ? [each] : []));
  return kept.length > 1 ? led(kept.map(isolated).join(between)) : (kept[0] ?? "");
}
