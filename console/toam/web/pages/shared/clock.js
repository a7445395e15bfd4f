// The console's clock, estimated from the quickest recent round trip. All times are in seconds.

const SAMPLES = 50;

export const pageTime = () => performance.now() / 1000;

export class ConsoleClock {
  constructor() {
    /** @type {{ trip: number, offset: number }[]} */
    this.samples = [];
    this.best = { trip: Infinity, offset: 0 };
  }

  /** Start afresh: the console may be another, or this page's clock may have slept.
   * @param {number} now on the console */
  reset(now) {
    this.samples = [];
    this.best = { trip: Infinity, offset: now - pageTime() };
  }

  /** @param {number} sent on this page @param {number} now on the console */
  sample(sent, now) {
    const trip = pageTime() - sent;
    const offset = now - sent - trip / 2;
    // Two true samples cannot differ by more than their trips allow, unless this page slept.
    if (Math.abs(offset - this.best.offset) > trip + this.best.trip) this.samples = [];
    this.samples = [...this.samples.slice(1 - SAMPLES), { trip, offset }];
    this.best = this.samples.reduce((best, each) => (each.trip < best.trip ? each : best));
  }

  /** @param {number} [time] on this page, such as an event's timeStamp / 1000 */
  now(time = pageTime()) {
    return time + this.best.offset;
  }

  /** @param {{ left: number, ends: number | null }} face */
  remaining(face) {
    return face.ends === null ? face.left : Math.max(0, face.ends - this.now());
  }
}
