// A page's line to the console. It comes back by itself, and answers every tap.

import { Cipher, GUEST_KEY, randomToken } from "./cipher.js";
import { ConsoleClock, pageTime } from "./clock.js";
import { deviceToken, readLink } from "./link.js";
import { Retries, sleep } from "./retrying.js";
import { hasLook, say } from "./words.js";

/**
 * @typedef {{ outcome: import("./views.js").Reply["outcome"] | "unknown", reason: string }} Reply
 * @typedef {"connecting" | "live" | "lost" | "unscanned" | "unpaired" | "full" | "crowded"
 *   | "replaced"} State
 * @typedef {object} Options
 * @property {string} role
 * @property {boolean} paired
 * @property {(view: any, topic: string) => void} onView
 * @property {(state: State) => void} [onState]
 * @property {(body: any) => void} [onNote]
 * @property {() => void} [onOtherLook] the page was loaded before this show, whose look differs
 * @property {number} [pingMs]
 */

const PAIRED_RETRY_MS = 1600;
const GUEST_RETRY_MS = 4000; // longer, since a whole room shares the air
const REFUSED_RETRY_MS = 3000;
const SILENCE_MS = 1200; // after a ping, before the socket is doubted
const SLOWEST_MS = 4000;
const TRIPS_KEPT = 10;
const HANDSHAKE_MS = 6000; // for each of its steps
const TAP_MS = 3000; // by when the console would no longer take it
const DEAD = -1; // in place of a closing code
/** @type {Record<number, State>} */
const REFUSALS = { 4001: "unpaired", 4002: "full", 4003: "replaced", 4005: "crowded" };
/** @type {Reply} */
const NOT_SENT = { outcome: "refused", reason: say("page-not-sent") };
/** @type {Reply} */
const UNCONFIRMED = { outcome: "unknown", reason: say("page-unconfirmed") };

/** @param {import("./views.js").Reply} reply @returns {Reply} */
const worded = ({ outcome, reason, phrase }) => ({ outcome, reason: phrase ? say(phrase) : reason });

export class Connection {
  /** @param {Options} options */
  constructor(options) {
    this.options = options;
    this.clock = new ConsoleClock();
    /** @type {State} */
    this.state = "connecting";
    this.retries = new Retries(options.paired ? PAIRED_RETRY_MS : GUEST_RETRY_MS);
    /** @type {number[]} */
    this.trips = [];
    this.greeted = 0;
    this.run = "";
    this.look = ""; // its mark
    this.page = randomToken();
    this.serial = 0;
    /** @type {Map<number, { tap: object, settle: (reply: Reply) => void }>} */
    this.unanswered = new Map();
    /** @type {(message: object) => void} */
    this.send = () => {};
    this.ping = () => {};
    document.addEventListener("visibilitychange", () => this.ping());
    const { role, paired } = options;
    const link = paired ? readLink(role) : { channel: role, key: GUEST_KEY };
    queueMicrotask(() => (link ? this.stayConnected(link) : this.become("unscanned")));
  }

  /** Always settles. If the line drops it is sent again, but it never counts twice or late.
   * @param {object} body
   * @param {number} [step] that the page is showing
   * @param {number} [at] on the console's clock
   * @returns {Promise<Reply>} */
  tap(body, step = 0, at = this.clock.now()) {
    if (this.state !== "live") return Promise.resolve(NOT_SENT);
    const serial = ++this.serial;
    const tap = { type: "tap", serial, run: this.run, step, at, body };
    return new Promise((resolve) => {
      const settle = (/** @type {Reply} */ reply) => {
        this.unanswered.delete(serial);
        resolve(reply);
      };
      this.unanswered.set(serial, { tap, settle });
      setTimeout(settle, TAP_MS + this.slowestMs, UNCONFIRMED);
      this.send(tap);
    });
  }

  /** For the role's server side. It may be lost. @param {object} body */
  note(body) {
    if (this.state === "live") this.send({ type: "note", body });
  }

  /** @param {State} state */
  become(state) {
    if (state === this.state) return;
    this.state = state;
    this.options.onState?.(state);
  }

  /** @param {{ channel: string, key: Uint8Array }} link */
  async stayConnected({ channel, key }) {
    const hello = { type: "hello", device: deviceToken(channel), page: this.page, back: false };
    for (;;) {
      const notTooOften = this.retries.pause();
      const code = await this.converse(channel, key, hello);
      this.become(REFUSALS[code] ?? "lost");
      if (this.state === "replaced") return;
      hello.back = true;
      await (code in REFUSALS ? sleep(REFUSED_RETRY_MS * (0.5 + Math.random())) : notTooOften);
      if (code !== DEAD) await this.retries.serverAnswers();
    }
  }

  /** One socket, from opening to closing.
   * @param {string} channel @param {Uint8Array} key @param {object} hello
   * @returns {Promise<number>} its closing code */
  converse(channel, key, hello) {
    const { paired, pingMs = 500 } = this.options;
    const socket = new WebSocket(`ws://${location.host}/socket/${channel}`);
    const cipher = new Cipher(key, paired ? 1024 : 256);
    socket.binaryType = "arraybuffer";
    return new Promise((resolve) => {
      const end = (code = 0) => {
        heard();
        clearInterval(pinging);
        socket.onopen = socket.onmessage = socket.onclose = null;
        this.send = this.ping = () => {};
        socket.close();
        resolve(code);
      };
      let deadline = setTimeout(end, HANDSHAKE_MS);
      const heard = () => {
        clearTimeout(deadline);
        deadline = 0;
      };
      const shakeHands = (/** @type {Uint8Array} */ message) => {
        heard();
        deadline = setTimeout(end, HANDSHAKE_MS);
        this.greeted = pageTime();
        socket.send(message);
      };
      // A silent socket may only be slow. It is dead if a new request gets there and back first.
      const doubt = async () => {
        const missed = deadline;
        this.become("lost");
        await this.retries.serverAnswers(() => deadline === missed);
        if (deadline === missed) end(DEAD);
      };
      const pinging = setInterval(() => this.ping(), pingMs);
      this.ping = () => {
        if (this.state !== "live") return;
        deadline ||= setTimeout(doubt, SILENCE_MS + this.slowestMs);
        this.send({ type: "ping", sent: pageTime() });
      };
      this.send = (message) => socket.send(cipher.encrypt(message));
      socket.onclose = (event) => end(event.code);
      socket.onopen = () => shakeHands(cipher.offer());
      socket.onmessage = ({ data }) => {
        let message;
        try {
          if (!cipher.shared) {
            cipher.accepted(new Uint8Array(data));
            return shakeHands(cipher.encrypt(hello));
          }
          const plain = typeof data === "string" && !paired;
          message = plain ? JSON.parse(data) : cipher.decrypt(new Uint8Array(data));
        } catch {
          return end();
        }
        heard();
        this.retries.reset();
        this.hear(message);
        this.become("live");
      };
    });
  }

  /** The longest recent round trip, which every wait for the console allows for. */
  get slowestMs() {
    return Math.min(SLOWEST_MS, 1000 * Math.max(0, ...this.trips));
  }

  /** @param {any} message */
  hear(message) {
    switch (message.type) {
      case "welcome":
        [this.run, this.look] = [message.run, message.look];
        if (!hasLook(this.look)) this.options.onOtherLook?.();
        this.trips = [pageTime() - this.greeted];
        this.clock.reset(message.now);
        for (const { tap } of this.unanswered.values()) this.send(tap);
        this.become("live");
        return this.ping();
      case "pong":
        this.trips = [...this.trips.slice(1 - TRIPS_KEPT), pageTime() - message.sent];
        return this.clock.sample(message.sent, message.now);
      case "replied":
        return this.unanswered.get(message.serial)?.settle(worded(message.reply));
      case "view":
        return this.options.onView(message.view, message.topic);
      case "note":
        return this.options.onNote?.(message.body);
    }
  }
}
