// The buzzer. It says when it was touched, and keeps saying that it has not been.

import { byId, fill } from "../shared/dom.js";
import { confirmed } from "../shared/notices.js";

const BEAT_MS = 80; // a winner waits for the rival's next beat, which also keeps the radio awake
const STALL_MS = 40;
const BOUNCE_MS = 60;
const CLICK_MS = 1000; // a click this soon after a finger lifts is that same touch
const LABELS = { "": "", closed: "Wait", open: "Buzz", test: "Test" };

export class Buzzer {
  /** @param {import("../shared/connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.button = byId("buzzer");
    this.beating = false;
    this.ticked = this.pressed = this.lifted = -Infinity;
    this.button.addEventListener("pointerdown", (event) => this.press(event));
    this.button.addEventListener("pointerup", (event) => (this.lifted = event.timeStamp));
    this.button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A keyboard, a switch or a screen reader may send only a click.
    this.button.addEventListener("click", (event) => {
      if (event.timeStamp - this.lifted > CLICK_MS) this.press(event);
    });
    setInterval(() => this.beat(), BEAT_MS);
  }

  /** A page that has just stalled may have a touch waiting, so it misses a beat. */
  beat() {
    const stalled = performance.now() - this.ticked > BEAT_MS + STALL_MS;
    this.ticked = performance.now();
    if (this.beating && !stalled) this.connection.note({ sent: this.connection.clock.now() });
  }

  /** It is sent even while the buzzers look closed: only the console knows whether they were.
   * @param {Event} event */
  press({ timeStamp }) {
    if (timeStamp - this.pressed < BOUNCE_MS) return;
    this.pressed = timeStamp;
    const at = this.connection.clock.now(timeStamp / 1000);
    confirmed(this.button, this.connection.tap({ type: "buzz" }, 0, at));
    navigator.vibrate?.(30);
  }

  /** @param {import("./types.js").View} view */
  show({ buzzer, is_buzzer, race }) {
    this.beating = is_buzzer;
    byId("buzzing").hidden = !buzzer;
    this.button.dataset.state = buzzer;
    this.button.setAttribute("aria-label", `Buzzer: ${LABELS[buzzer]}`);
    fill(this.button, LABELS[buzzer]);
    fill(byId("race"), race);
  }
}
