// Text as a reader sees it: whole characters, typed in any script. rules/characters.py is the same.
//
// An input with `data-longest` takes that many. `maxlength` would count an emoji as two or more,
// and could cut one in half.

const SEGMENTER = Intl.Segmenter && new Intl.Segmenter(); // Firefox has had it only since 2024
const IME_KEY = 229; // Safari's only sign that a key has just ended a composition

/** A letter keeps its marks, and a flag or a family stays one emoji. @param {string} text */
export const characters = (text) => (SEGMENTER ? Array.from(SEGMENTER.segment(text), (each) => each.segment) : [...text]);

/** @param {string} text */
export const lengthOf = (text) => characters(text).length;

/** Whatever is too much goes from just before the caret, where it was typed or pasted.
 * @param {EventTarget | null} input @returns {boolean} whether anything went */
function keepShort(input) {
  if (!(input instanceof HTMLInputElement && input.dataset.longest)) return false;
  const { value, selectionEnd } = input;
  const excess = lengthOf(value) - Number(input.dataset.longest);
  if (excess <= 0) return false;
  const caret = selectionEnd ?? value.length;
  const before = characters(value.slice(0, caret)).slice(0, -excess).join("");
  input.value = before + value.slice(caret);
  input.setSelectionRange(before.length, before.length);
  return true;
}

/** @type {EventTarget | null} */
let composer = null;

/** Says whether a word is half made in there, as Chinese, Japanese and Korean are typed.
 * @param {Element} holder */
export const isComposingIn = (holder) => composer instanceof Node && holder.contains(composer);

// These come before any page's own listeners. Nothing is cut until the word has been chosen,
// and the key that chooses it does nothing else.
addEventListener("compositionstart", ({ target }) => (composer = target), true);
addEventListener("input", ({ target }) => target === composer || keepShort(target), true);
addEventListener(
  "compositionend",
  ({ target }) => {
    composer = null;
    if (keepShort(target)) target?.dispatchEvent(new Event("input", { bubbles: true }));
  },
  true,
);
addEventListener("keydown", (key) => (key.isComposing || key.keyCode === IME_KEY) && key.stopPropagation(), true);
