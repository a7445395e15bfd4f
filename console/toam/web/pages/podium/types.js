// The console's PodiumView, and the parts of its PhonePage.

/**
 * @typedef {[string, (string | number)[]]} Move
 * @typedef {(control: Element, move: Move, ...words: (string | number)[]) => Promise<boolean>} Play
 *
 * @typedef {{ label: string, move: Move, detail: string, slots: number[], chosen: boolean }} Choice
 * @typedef {{ type: "choose", choices: Choice[], final: boolean, secret: boolean }} Choose
 * @typedef {{ type: "wager", move: Move, least: number, most: number, step: number,
 *   all_in: boolean, currency: string }} Wager
 * @typedef {{ number: number, text: string, exact: boolean, sent: boolean }} Question
 * @typedef {{ type: "write", move: Move, questions: Question[], highest_code: number,
 *   longest: number }} Write
 * @typedef {Choose | Wager | Write} Form
 *
 * @typedef {{ text: string, colour: string, face_up: boolean }} Tile
 * @typedef {{ heading: string, say: string, note: string, form: Form | null, tone: string,
 *   sketch: Tile[][] }} Page
 * @typedef {{ name: string, figures: string, score: string, turn: string }} Seat
 * @typedef {{ length: number, left: number, ends: number | null }} ClockFace
 * @typedef {{ step: number, who: number, title: string, name: string, score: string,
 *   place: string, page: Page, seats: Seat[], buzzer: "" | "closed" | "open" | "test",
 *   is_buzzer: boolean, race: string, clock: ClockFace | null }} View
 */

export {};
