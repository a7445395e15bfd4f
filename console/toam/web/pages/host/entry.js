// A name or a number. It is sent whole, since a message for each key would give away its length.

import "../shared/characters.js";
import { byId, el, fill } from "../shared/dom.js";
import { Drafts } from "../shared/drafts.js";
import { confirmed } from "../shared/notices.js";

/** @import { FieldView, TabletView } from "../shared/views.js" */

const RUB_OUT = "Rub out";
const ALL_IN = "All in";
const input = /** @type {HTMLInputElement} */ (byId("field"));

export class Entry {
  /** @param {(touch: object) => Promise<import("../shared/connection.js").Reply>} send */
  constructor(send) {
    this.send = send;
    this.drafts = new Drafts("host");
    /** @type {FieldView | null} */
    this.filling = null;
    this.entering = this.beginning = false;
    input.addEventListener("input", () => this.type(input.value));
    byId("entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.enter();
    });
    byId("pad").addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement) || !this.filling) return;
      if (target.textContent === RUB_OUT) this.type(input.value.slice(0, -1));
      else if (target.textContent === ALL_IN) this.type(String(this.filling.field.most));
      else this.type(input.value + target.textContent);
    });
  }

  /** @param {TabletView} view */
  draw({ filling, open_forms, host, private: isPrivate }) {
    const changed = filling?.about !== this.filling?.about;
    this.filling = filling;
    this.drafts.keepOnly(open_forms);
    byId("entry").hidden = !filling;
    if (changed) input.value = filling ? this.drafts.get(filling.about) : "";
    if (!filling) return;
    const { field, about, secret } = filling;
    const isNumber = field.kind !== "text";
    const [point, ...minus] = field.kind === "decimal" ? [field.point, "-"] : [""];
    const pad = isNumber ? [..."123456789", field.all_in ? ALL_IN : point, "0", RUB_OUT, ...minus] : [];
    fill(byId("ask"), (host.entry ?? "").replace(/: $/, ""));
    fill(byId("pad"), ...pad.map((words) => padKey(words, about)));
    input.inputMode = isNumber ? "none" : "text";
    input.placeholder = field.default;
    // Not a password field, which a browser would offer to save.
    input.classList.toggle("masked", secret && !isPrivate);
    if (changed) input.focus({ preventScroll: true });
    if (changed) this.begin();
  }

  /** @param {string} text */
  type(text) {
    if (!this.filling) return;
    if (input.value !== text) input.value = text;
    this.drafts.set(this.filling.about, text);
    this.begin();
  }

  /** Once the console knows that typing has begun, no contestant's phone can take the field away. */
  async begin() {
    if (!input.value || !this.filling || this.filling.begun || this.entering || this.beginning) return;
    this.beginning = true;
    await this.send({ type: "begin", label: this.filling.field.label });
    this.beginning = false;
  }

  async enter() {
    if (!this.filling || this.entering) return;
    const [{ about, field }, text] = [this.filling, input.value];
    this.entering = true;
    const sent = this.send({ type: "enter", text, label: field.label });
    if (await confirmed(document.querySelector("[form=entry]"), sent)) {
      if (this.drafts.get(about) === text) this.drafts.set(about, "");
      if (this.filling?.about === about) input.value = this.drafts.get(about);
    }
    this.entering = false;
    this.begin();
  }
}

/** @param {string} words @param {string} about */
function padKey(words, about) {
  const attributes = { type: "button", "data-repeats": true, "data-means": `${about} ${words}` };
  return words ? el("button", attributes, words) : el("div");
}
