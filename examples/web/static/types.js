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
 * @property {boolean} [latest]
 * @property {number} [figure] the page's own: a number to write in the cell
 */

/**
 * @typedef {object} Side
 * @property {string} [name]
 * @property {string} [bot]
 * @property {boolean} [vacant]
 * @property {boolean} [ready]
 * @property {number} wins
 * @property {string} fleet in words
 * @property {number} afloat
 * @property {Cell[][]} cells
 * @property {{name: string, stock: number}[]} [abilities] those still in stock
 */

/**
 * @typedef {object} Ships what remains of one class
 * @property {string} class
 * @property {string} title
 * @property {number} size
 * @property {number} total
 * @property {number} minAfloat
 * @property {number} maxAfloat
 * @property {number[]} [hits]
 * @property {string[]} [abilities]
 */

/**
 * @typedef {[number, number][]} Shape as columns and rows
 * @typedef {{class: string, title: string, role: string, size: number, left: number, shapes: Shape[]}} ClassToPlace
 * @typedef {{cells?: string[], vital?: string[], refusal?: string}} Outline
 * @typedef {{state: string, class: string, shape: number, vital?: number[], drawn?: string[], outline?: Outline}} Hand
 */

/**
 * @typedef {{action: string, seq: number, side: number, cells: number}} Task
 * @typedef {{action: string, seq: number, cells: string[] | null, ability?: string}} Move
 *
 * @typedef {object} Choice
 * @property {string} state
 * @property {string} ability
 * @property {string[]} [usable]
 * @property {string[]} [picked]
 * @property {string[]} [next]
 * @property {string[]} [touches]
 * @property {boolean} [asks]
 * @property {Move} [move] if it is legal as it stands
 * @property {boolean} [done]
 */

/**
 * @typedef {{cells: string[], class?: string, count?: number, miss?: string}} Reading
 * @typedef {{n: number, seq: number, side: number, at?: string, result?: string, reading?: Reading}} Line
 * @typedef {{firstSeq: number, side: number, text: string}} TurnEntry
 * @typedef {{name: string, title: string, about?: string}} Weapon
 */

/**
 * @typedef {string | {name: string}} Hook
 * @typedef {{name: string, role?: string, shape?: string, moves?: boolean, vital?: string[]}} Class
 *
 * @typedef {object} Ability
 * @property {string} name
 * @property {Hook} rule
 * @property {number} cells
 * @property {number} stock
 * @property {string} [needs]
 * @property {number} [minCells]
 * @property {number} [cost]
 * @property {number} [cellCost]
 *
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} spacing
 * @property {string} answers
 * @property {Hook} turns
 * @property {Hook} [answering]
 * @property {Class[]} fleet
 * @property {string[]} [land]
 * @property {Ability[]} [abilities]
 * @property {{start: number, perTurn: number, shot: number}} [supply]
 */

/**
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
 * @property {ClassToPlace[]} [dock]
 * @property {Task} [task]
 * @property {Choice} [choice]
 * @property {Ships[][]} [fleets]
 * @property {Weapon[]} [weapons]
 * @property {Line[]} [log] newest first
 * @property {TurnEntry[]} [history] newest first
 * @property {string[]} [recent] each side's last turn, newest first
 * @property {string} [scoreLine]
 * @property {string[]} [rulesInWords]
 */

/**
 * @typedef {{name: string, letters: string[]}} Scheme
 * @typedef {{name: string, title: string, about: string, size: string, schemes: Scheme[]}} Preset
 * @typedef {{presets: Preset[], house: Preset[], custom?: Preset[], levels: string[]}} Menu
 * @typedef {{error?: string, code?: string}} Refusal
 */

/**
 * @typedef {{seq: number, text: string, grade: string, explanation: string, luck: number}} ReviewedMove
 * @typedef {{sides: Side[], chances: Record<string, number>, aim?: string[]}} Position
 *
 * @typedef {object} Review
 * @property {Record<string, string>} labels
 * @property {string} summary
 * @property {ReviewedMove[]} [moves]
 * @property {number[]} [keyMoves] by their seq
 * @property {string} notation
 */

export {};
