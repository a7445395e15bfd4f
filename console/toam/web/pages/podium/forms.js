// The forms that are put to this podium: one, or several with a tab for each.

import { isComposingIn, lengthOf } from "../shared/characters.js";
import { drawChoices, onChoice } from "../shared/choices.js";
import { el, fill } from "../shared/dom.js";
import { Drafts } from "../shared/drafts.js";
import { redraw } from "../shared/guard.js";
import { showPicture } from "../shared/picture.js";
import { clipSign } from "../shared/question.js";
import { say } from "../shared/words.js";
import { covered } from "./cover.js";
import { answerTo, button, drawField, pickField } from "./fields.js";

/** @import { Form, Move } from "../shared/views.js" */

const LONG_TEXT = 110; // characters

/** A new name changes only a form's moves and the crew's labels. @param {Form[]} forms */
const looksOf = (forms) =>
  JSON.stringify(forms, (key, value) => (key === "move" || key === "label" ? undefined : value));

export class Forms {
  /** @param {HTMLElement} holder @param {number} who
   * @param {(control: Element, move: Move) => Promise<boolean>} play says whether it counted */
  constructor(holder, who, play) {
    this.holder = holder;
    this.play = play;
    this.drafts = new Drafts(`podium.${who}`);
    /** @type {Form[]} */
    this.forms = [];
    this.picture = /** @type {HTMLImageElement} */ (el("img.question-picture", { alt: "" }));
    /** The question that the big screen has up in full, and its picture. */
    this.onScreen = { id: "", address: "" };
    /** What the form that is up is about, and how all of them looked when it was drawn. */
    this.drawn = { about: "", looks: looksOf([]) };
    holder.addEventListener("compositionend", () => setTimeout(() => redraw(() => this.show(this.forms))));
  }

  /** A picture that comes late disturbs no typing. @param {string | undefined} id @param {string} address */
  illustrate(id, address) {
    this.onScreen = { id: id ?? "", address };
    showPicture(this.picture, this.picture.dataset.question === id ? address : "");
  }

  /** They are left alone until they look different, so that a rival's move never disturbs them.
   * Even then they wait for a word that is half composed, unless its form has gone.
   * @param {Form[]} forms */
  show(forms) {
    this.forms = forms;
    if (forms.length) this.drafts.keepOnly(forms.map((each) => each.about));
    const staysUp = forms.some((each) => each.about === this.drawn.about && !each.answered);
    if (looksOf(forms) !== this.drawn.looks && !(staysUp && isComposingIn(this.holder))) this.draw();
  }

  draw() {
    const { holder, forms } = this;
    const turnedTo = (/** @type {Form} */ each) => Number(this.drafts.get(`${each.about}/turned`));
    const [form] = forms.filter((each) => !each.answered).sort((a, b) => turnedTo(b) - turnedTo(a));
    const focused = holder.contains(document.activeElement) ? document.activeElement : null;
    this.drawn = { about: form?.about ?? "", looks: looksOf(forms) };
    if (!form) return holder.replaceChildren();
    holder.replaceChildren(
      ...(form.number ? this.sheet(form) : []),
      ...(form.fields.length ? this.fillIn(form) : this.choose(form)),
    );
    const place = holder.querySelector(focused?.id ? `#${focused.id}` : "[aria-pressed=true], .question");
    if (focused && place instanceof HTMLElement) place.focus({ preventScroll: true });
  }

  /** @param {Form} up */
  sheet(up) {
    const tabs = this.forms.map(({ about, number, answered }) => {
      const turn = () => {
        this.drafts.set(`${about}/turned`, String(Date.now()));
        this.draw();
      };
      const spoken = say(answered ? "page-question-locked" : "page-question", { number });
      const tab = button(answered ? "✓" : String(number), turn, spoken);
      tab.toggleAttribute("disabled", answered);
      tab.setAttribute("aria-current", String(about === up.about));
      return tab;
    });
    const { id, address } = this.onScreen;
    this.picture.dataset.question = up.question?.id ?? "";
    this.illustrate(id, address);
    const question = el(
      `div.question.panel.${lengthOf(up.text) > LONG_TEXT ? "long" : ""}`,
      { tabindex: -1, "aria-live": "polite" },
      this.picture,
      el("p", {}, up.text),
      !up.note && clipSign(up.question),
      up.note && el("span.note", {}, up.note),
    );
    return tabs.length > 1 ? [el("nav.row", { "aria-label": say("page-questions") }, ...tabs), question] : [question];
  }

  /** @param {Form} drawn @param {Element} control @param {(form: Form) => Move | null} moveOf */
  async send({ about }, control, moveOf) {
    const form = this.forms.find((each) => each.about === about);
    const move = form && moveOf(form);
    // One of several keeps its draft, in case the host undoes it.
    if (move && (await this.play(control, move)) && !form.number) this.drafts.forget(about);
  }

  /** A final choice takes a second tap, so that a slip of the thumb costs nothing. @param {Form} form */
  choose(form) {
    const group = el(form.choices.length > 2 ? "div.choices.many" : "div.choices");
    const lock = el("button.lock.gold", { type: "button", "data-means": form.about }, say("page-lock"));
    const draft = `${form.about}/picked`;
    const picked = () =>
      form.final ? Number(this.drafts.get(draft) || -1) : form.choices.findIndex((each) => each.chosen);
    const draw = () => {
      drawChoices(group, form, picked());
      lock.toggleAttribute("disabled", picked() < 0);
    };
    onChoice(group, (place, tapped) => {
      if (form.final) this.drafts.set(draft, String(place));
      else if (place !== picked()) this.send(form, tapped, ({ choices }) => choices[place].move);
      draw();
    });
    lock.addEventListener("click", () => this.send(form, lock, ({ choices }) => choices[picked()].move));
    draw();
    return form.final ? [form.secret ? covered([group], picked() >= 0) : group, lock] : [group];
  }

  /** @param {Form} form */
  fillIn(form) {
    const drawn = form.fields.map((field, place) =>
      field.kind === "text" && form.question?.choices.length ? pickField(form.question) : drawField(field, place),
    );
    const lock = el("button.lock.gold", { type: "button", "data-means": form.about });
    const answers = () => form.fields.map((field, place) => answerTo(field, drawn[place].input.value));
    const check = () => {
      const given = answers();
      const blank = !given.includes(null) && given.some((each) => String(each).trim() === "");
      lock.toggleAttribute("disabled", given.includes(null));
      const key = blank ? "page-lock-blank" : form.number ? "page-lock-answer" : "page-lock";
      fill(lock, say(key, { number: form.number }));
      drawn.forEach(({ input }, n) => input.setAttribute("aria-invalid", String(given[n] === null && input.value !== "")));
    };
    // Words come before numbers, and the keyboard's Enter goes on to the next or puts itself away.
    const inOrder = ["text", "number"].flatMap((kind) => drawn.filter((_, n) => form.fields[n].kind === kind));
    inOrder.forEach(({ input }, n) =>
      input.addEventListener("keydown", ({ key }) => {
        if (key === "Enter") inOrder[n + 1]?.input.focus();
        if (key === "Enter") input.blur();
      }),
    );
    drawn.forEach(({ input }, place) => {
      input.value = this.drafts.get(`${form.about}/${place}`);
      input.dispatchEvent(new Event("change"));
      input.addEventListener("input", () => {
        this.drafts.set(`${form.about}/${place}`, input.value);
        check();
      });
    });
    lock.addEventListener("click", () =>
      this.send(form, lock, ({ move }) => move && [move[0], [...move[1], ...answers().map((e) => e ?? "")]]),
    );
    check();
    const parts = inOrder.flatMap((each) => each.parts);
    const begun = drawn.some(({ input }) => input.value);
    return [form.secret ? covered(parts, begun) : el("div.fields", {}, ...parts), lock];
  }
}
