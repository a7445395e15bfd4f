// The host's tablet.

import { Connection } from "../shared/connection.js";
import { byId, el, fill } from "../shared/dom.js";
import { confirmed, showState } from "../shared/notices.js";

let step = 0;
const connection = new Connection({ role: "host", paired: true, onView: draw, onState: showState });

/** @param {{ host: { step: number, heading: string, say: string, keys: any[] } }} view */
function draw({ host }) {
  step = host.step;
  fill(byId("heading"), host.heading);
  fill(byId("say"), host.say);
  fill(byId("keys"), ...host.keys.map(({ key, label }) => el("button", { value: key }, label)));
}

byId("keys").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const touch = { type: "key", key: target.value, label: target.textContent };
  confirmed(target, connection.tap(touch, step));
});
