// The views that this page is sent. web/room/messages.py is the other end.

/**
 * @typedef {{ label: string, points: number, colour: string }} Choice
 *
 * @typedef {object} Poll
 * @property {string} key
 * @property {string} heading
 * @property {string} text
 * @property {Choice[]} choices
 * @property {boolean} open
 * @property {boolean} waiting
 * @property {boolean} timed
 * @property {number[]} split
 * @property {number | null} answer
 *
 * @typedef {object} Public
 * @property {string} title
 * @property {Poll[]} polls
 * @property {{ left: number, ends: number | null } | null} clock
 * @property {boolean} paused
 * @property {boolean} over
 *
 * @typedef {object} Mine
 * @property {string} name
 * @property {number} points
 * @property {number | null} place
 * @property {Record<string, number>} picks
 * @property {string} [waiting]
 * @property {boolean} [refused]
 * @property {boolean} [in_line]
 * @property {string} [podium]
 *
 * @typedef {{ leaders: { place: number, name: string, amount: number }[], people: number }} Board
 */

export {};
