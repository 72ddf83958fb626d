// The turns in the library's own words: all of them in the logbook, and each
// side's last one under the status.
/** @import { Line, Screen, TurnEntry } from "./types.js" */
import { $, make, write } from "./dom.js";

/**
 * Numbers each side's salvos with withheld answers, as players do on paper.
 * @param {Line[]} log
 * @returns {Map<number, number>} the number, by move
 */
export function numberSalvos(log) {
  const numbers = new Map();
  const counts = [0, 0];
  for (const { seq, side, result } of log.toReversed()) {
    if (result !== "withheld" || numbers.has(seq)) continue;
    counts[side]++;
    numbers.set(seq, counts[side]);
  }
  return numbers;
}

/** @param {Screen} screen */
export function showHistory({ history = [], recent = [], log = [] }) {
  const salvos = numberSalvos(log);
  /** @param {TurnEntry} turn */
  const numbered = ({ firstSeq, text }) => (salvos.has(firstSeq) ? `(${salvos.get(firstSeq)}) ${text}` : text);
  /** @param {TurnEntry} turn */
  const entry = (turn) => make("li", { class: turn.side === 1 ? "side-1" : "side-0" }, numbered(turn));
  $("#log").replaceChildren(...history.map(entry));
  write("#latest", recent[0] ?? "");
  write("#earlier", recent[1] ?? "");
}
