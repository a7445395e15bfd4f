// A page's line to the console. It comes back by itself, and answers every tap.

import { ConsoleClock, pageTime } from "./clock.js";
import { deviceToken, readLink } from "./link.js";
import { GUEST_KEY, Seal, randomToken } from "./sealing.js";

/**
 * @typedef {{ outcome: "done" | "refused" | "stale" | "unknown", reason: string }} Reply
 * @typedef {"connecting" | "live" | "lost" | "unpaired" | "full" | "replaced"} State
 * @typedef {object} Options
 * @property {string} role
 * @property {boolean} paired
 * @property {(view: any, slot: string) => void} onView
 * @property {(state: State) => void} [onState]
 * @property {(body: any) => void} [onNote]
 * @property {number} [pingMs]
 */

const RETRY_MS = 400;
const PROBE_MS = 2000;
const REFUSED_RETRY_MS = 3000;
const SILENCE_MS = 1200; // after a ping, before the socket is given up for dead
const HANDSHAKE_MS = 5000;
const TAP_MS = 3000; // by when the console would no longer take it
/** @type {Record<number, State>} */
const REFUSALS = { 4001: "unpaired", 4002: "full", 4003: "replaced" };
/** @type {Reply} */
const NOT_SENT = { outcome: "refused", reason: "Not sent: there is no connection." };
/** @type {Reply} */
const UNCONFIRMED = { outcome: "unknown", reason: "Not confirmed. Check whether it counted." };

/** @param {number} ms */
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** Browsers put off a socket for longer each time one fails, so plain requests go first. They
 * overlap, so that one which was lost does not delay the next. */
async function serverAnswers() {
  let answered = false;
  while (!answered) {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), PROBE_MS);
    const pause = sleep(RETRY_MS);
    const probe = fetch("/alive", { cache: "no-store", signal: abort.signal }).then(
      (response) => (answered ||= response.ok) || pause,
      () => pause,
    );
    await Promise.race([probe, pause]);
  }
}

export class Connection {
  /** @param {Options} options */
  constructor(options) {
    this.options = options;
    this.clock = new ConsoleClock();
    /** @type {State} */
    this.state = "connecting";
    this.run = "";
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
    queueMicrotask(() => (link ? this.stayConnected(link) : this.become("unpaired")));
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
      setTimeout(settle, TAP_MS, UNCONFIRMED);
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
    const hello = { type: "hello", device: deviceToken(channel), page: this.page };
    while (this.state !== "replaced") {
      await serverAnswers();
      const notTooOften = sleep(RETRY_MS);
      const refusal = REFUSALS[await this.converse(channel, key, hello)];
      this.become(refusal ?? "lost");
      await (refusal ? sleep(REFUSED_RETRY_MS * (0.5 + Math.random())) : notTooOften);
    }
  }

  /** One socket, from opening to closing.
   * @param {string} channel @param {Uint8Array} key @param {object} hello
   * @returns {Promise<number>} its closing code */
  converse(channel, key, hello) {
    const { paired, pingMs = 500 } = this.options;
    const socket = new WebSocket(`ws://${location.host}/socket/${channel}`);
    const seal = new Seal(key, paired ? 1024 : 256);
    socket.binaryType = "arraybuffer";
    return new Promise((resolve) => {
      const end = (code = 0) => {
        clearTimeout(deadline);
        clearInterval(pinging);
        socket.onopen = socket.onmessage = socket.onclose = null;
        this.send = this.ping = () => {};
        socket.close();
        resolve(code);
      };
      let deadline = setTimeout(end, HANDSHAKE_MS);
      const pinging = setInterval(() => this.ping(), pingMs);
      this.ping = () => {
        if (this.state !== "live") return;
        deadline ||= setTimeout(end, SILENCE_MS);
        this.send({ type: "ping", sent: pageTime() });
      };
      this.send = (message) => socket.send(seal.close(message));
      socket.onclose = (event) => end(event.code);
      socket.onopen = () => socket.send(seal.offer());
      socket.onmessage = ({ data }) => {
        let message;
        try {
          if (!seal.shared) {
            seal.accepted(new Uint8Array(data));
            return this.send(hello);
          }
          const plain = typeof data === "string" && !paired;
          message = plain ? JSON.parse(data) : seal.open(new Uint8Array(data));
        } catch {
          return end();
        }
        clearTimeout(deadline);
        deadline = 0;
        this.hear(message);
      };
    });
  }

  /** @param {any} message */
  hear(message) {
    switch (message.type) {
      case "welcome":
        this.run = message.run;
        this.clock.reset(message.now);
        for (const { tap } of this.unanswered.values()) this.send(tap);
        this.become("live");
        return this.ping();
      case "pong":
        return this.clock.sample(message.sent, message.now);
      case "answer":
        return this.unanswered.get(message.serial)?.settle(message.reply);
      case "view":
        return this.options.onView(message.view, message.slot);
      case "note":
        return this.options.onNote?.(message.body);
    }
  }
}
