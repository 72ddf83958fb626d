// @ts-check
// Tells what has happened: the logbook, each side's last turn, sounds and flashes.
/** @import { Grid } from "./grid.js" */
/** @import { Line, Screen } from "./types.js" */
import { $, make, show } from "./dom.js";
import { sound } from "./sound.js";
import { say } from "./words.js";

/** @param {Line} line */
const struck = ({ result }) => result === "hit" || result === "sunk" || result === "triggered";

/**
 * The lines of a side's last turn at shooting, oldest first. A flight or a
 * disclosure by the other side does not end a turn.
 * @param {Line[]} log @param {number} side
 */
function lastTurn(log, side) {
  const lines = log.filter(({ kind }) => ["fired", "fired-back", "used", "counted", "sank"].includes(kind));
  const from = lines.findIndex((line) => line.side === side);
  if (from < 0) return [];
  const before = lines.slice(from).find((line) => line.side !== side && line.kind !== "fired-back")?.n ?? 0;
  return lines.filter((line) => line.side === side && line.n > before).reverse();
}

/**
 * Numbers each side's salvos with withheld answers, as players do on paper.
 * @param {Line[]} log
 * @returns {Map<number, number>} the number, by move
 */
export function numberSalvos(log) {
  const numbers = new Map();
  const counts = [0, 0];
  for (const { seq, side, result } of [...log].reverse()) {
    if (result === "withheld" && !numbers.has(seq)) numbers.set(seq, ++counts[side]);
  }
  return numbers;
}

/**
 * Leaves out the classes that a salvo did not hit, or says once that it hit none.
 * @param {Line[]} log
 */
function condense(log) {
  const told = new Set(log.filter(({ reading }) => reading?.class && reading.count).map(({ seq }) => seq));
  return log.flatMap((line) => {
    if (!line.reading?.class || line.reading.count) return [line];
    if (told.has(line.seq)) return [];
    told.add(line.seq);
    return [{ ...line, text: say("report.none") }];
  });
}

/** @type {number | undefined} */
let heard; // how many lines have been announced

/**
 * @param {Screen} screen @param {Grid[]} grids @param {string[]} names of the sides
 * @returns {string} the news in a sentence or two
 */
export function report({ log: whole = [], phase, seated, sides, status }, grids, names) {
  const log = condense(whole);
  /** @type {Map<string | undefined, string>} */
  const cellNames = new Map(sides[0].cells.flatMap((line, row) => line.map(({ at }, col) => [at, grids[0].name(row, col)])));
  const salvos = numberSalvos(log);
  $("#log").replaceChildren(...log.map(({ n, seq, text, side, result }) =>
    make("li", { value: n, class: `side-${side} ${result ?? ""}` }, salvos.has(seq) ? `(${salvos.get(seq)}) ${text}` : text)));

  const turns = [lastTurn(log, 0), lastTurn(log, 1)];
  /** @param {number} side */
  const heading = (side) => (seated && side === 0 ? say("report.own") : say("report.other", names[side]));
  show("#report", phase !== "placing");
  $("#report").replaceChildren(...[1, 0].map((side) => make("section", { class: `side-${side}` },
    make("h4", {}, heading(side)),
    make("ul", {}, ...turns[side].map(({ at, answer, result, text }) =>
      at ? make("li", { class: `shot ${result}` }, make("b", {}, cellNames.get(at)), result === "withheld" ? "" : ` ${answer}`) : make("li", {}, text))))));

  const fresh = log.filter(({ n }) => heard !== undefined && n > heard).reverse();
  fresh.filter(({ result }) => result).slice(-9).forEach((line, i) => {
    sound(line.result, i * 0.15);
    if (struck(line)) grids[1 - line.side].flash(line.at);
  });
  heard = log[0]?.n ?? 0;

  // Hits on the own fleet stay in the news until the reader has fired again.
  const damaged = sides[0].cells.flat().filter(({ mark }) => ["wounded", "wrecked", "vacated"].includes(mark)).map(({ at }) => at);
  const wounds = seated && (turns[1].at(-1)?.seq ?? 0) >= (turns[0].at(-1)?.seq ?? 0) ? turns[1].filter(({ at = "" }) => damaged.includes(at)) : [];
  if (wounds.length) return say("report.struck", wounds.map(({ at }) => cellNames.get(at)).join(", "));
  const move = log.filter(({ seq, text }) => seq === log[0].seq && text !== status).reverse();
  const notable = move.filter((line) => struck(line) || line.reading?.count);
  const lines = move.some(({ result }) => result === "withheld") ? move.filter(({ at }) => !at) : (notable.length ? notable : move).slice(-1);
  const news = lines.map(({ text }) => text).join(" ");
  const asked = lines.find(({ reading }) => reading); // its words name no player
  return asked ? `${heading(asked.side)}: ${news}` : news;
}
