// @ts-check
// What the server sends, for the type checker. No page loads this file.

/**
 * @typedef {object} Cell
 * @property {string} at its name in Latin, as routes take it
 * @property {string} mark
 * @property {string} label
 * @property {string} [class]
 * @property {string} [role]
 * @property {number} [piece]
 * @property {boolean} [disclosed]
 * @property {boolean} [vital]
 * @property {boolean} [counted]
 * @property {number} [count]
 * @property {boolean} [allowed]
 * @property {boolean} [latest]
 *
 * @typedef {{name: string, title: string, about: string, cells: number, stock: number}} Ability
 * @typedef {{name?: string, bot?: string, vacant?: boolean, ready?: boolean, wins: number, fleet: string,
 *   afloat: number, cells: Cell[][], abilities?: Ability[]}} Side
 * @typedef {{action: string, seq: number, side: number, cells: number}} Task
 * @typedef {{cells: string[], class?: string, count?: number, miss?: string}} Reading
 * @typedef {{n: number, seq: number, kind: string, text: string, side: number, at?: string, result?: string,
 *   answer?: string, reading?: Reading}} Line
 * @typedef {string | {name: string}} Hook
 * @typedef {{role?: string, shape?: string, moves?: boolean, vital?: string[]}} Class
 * @typedef {{name: string, spacing: string, answers: string, turns: Hook, answering?: Hook, fleet: Class[],
 *   land?: string[], abilities?: {name: string}[]}} Rules
 *
 * @typedef {object} Screen
 * @property {"placing" | "playing" | "over"} phase
 * @property {number} round
 * @property {string} title
 * @property {string} about
 * @property {Rules} rules
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {Side[]} sides
 * @property {boolean[]} away
 * @property {boolean} seated
 * @property {Record<string, boolean | undefined>} can
 * @property {string} status
 * @property {string} watch
 * @property {string} [notice]
 * @property {string} [invite]
 * @property {boolean} [invited]
 * @property {boolean} [spent]
 * @property {number} [learnt]
 * @property {Task} [task]
 * @property {Line[]} [log] newest first
 *
 * @typedef {{error?: string, code?: string}} Refusal
 */

export {};
