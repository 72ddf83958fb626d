// Puts the two boards of a screen on their grids.
/** @import { Cell, Screen } from "./types.js" */
import { $ } from "./dom.js";
import { Grid } from "./grid.js";
import { numberSalvos } from "./history.js";
import { warn } from "./news.js";
import { say } from "./words.js";
import { makeZoomable } from "./zoom.js";

/** @param {Screen} screen */
export function makeGrids({ columns, rows }) {
  const grids = ["left", "right"].map((id) => new Grid(id, columns, rows));
  $("#sea").prepend(...grids.map((grid) => grid.element));
  $("#page").style.setProperty("--columns", String(columns.length + 1));
  makeZoomable(grids);
  return grids;
}

/**
 * Leaves both grids taking no picks. A task, or placing, then takes one over.
 * @param {Screen} screen @param {Grid[]} grids @param {string[]} names of the sides
 */
export function showGrids(screen, grids, names) {
  grids.forEach((grid, side) => {
    showHeader(grid, side, screen, names);
    grid.show(cellsOf(screen, side), areasWithShips(screen, side));
    grid.select({});
    grid.onPoint = () => {};
    grid.onPick = () => warn(say(whyNoPick(screen)));
  });
}

/** @param {Grid} grid @param {number} side @param {Screen} screen @param {string[]} names */
function showHeader(grid, side, { phase, seated, sides, task, away }, names) {
  const { name, bot, vacant, afloat } = sides[side];
  const isOwn = seated && side === 0;
  const isNameless = seated && !name && !bot;
  const title = isNameless ? say("foreign") : names[side];
  const presence = away[side] ? "away" : "here";
  grid.title.textContent = isOwn ? say("own") : title;
  grid.title.dataset.presence = isOwn || bot || vacant ? "" : presence;
  grid.note.textContent = phase === "placing" ? "" : say("afloat", afloat);
  grid.element.classList.toggle("active", task?.side === side);
}

/** @param {Screen} screen @param {number} side */
function cellsOf(screen, side) {
  const log = screen.log ?? [];
  const salvos = numberSalvos(log);
  const shots = log.filter((line) => line.side === 1 - side);
  const salvoAt = new Map(shots.map(({ at, seq }) => [at, salvos.get(seq)]));

  /** @param {Cell} cell */
  function figureIn({ at, mark, counted, count }) {
    if (counted) return count ?? 0;
    return mark === "answer-withheld" ? salvoAt.get(at) : undefined;
  }
  /** @param {Cell} cell */
  const convert = (cell) => ({ ...asSeen(cell, side, screen), figure: figureIn(cell) });
  return screen.sides[side].cells.map((row) => row.map(convert));
}

/**
 * Where the ships are in plain sight, empty cells are just water.
 * @param {Cell} cell @param {number} side @param {Screen} screen
 */
function asSeen(cell, side, { phase, seated, can }) {
  const isInSight = phase === "over" || (seated && side === 0);
  const isEmpty = cell.mark === "unknown" || (cell.mark === "clear" && !can.arrange);
  return isInSight && isEmpty ? { ...cell, mark: "unknown", label: say("water") } : cell;
}

/** The groups of cells in which a sonar has found a ship. @param {Screen} screen @param {number} side */
function areasWithShips({ log = [] }, side) {
  const salvos = numberSalvos(log);
  const asked = log.filter((line) => line.side === 1 - side && !salvos.has(line.seq));
  return asked.flatMap(({ reading }) => (reading?.count && !reading.miss ? [reading.cells] : []));
}

/** @param {Screen} screen */
function whyNoPick({ phase, seated, task }) {
  if (!seated) return "why.watching";
  if (task) return task.side === 1 ? "why.own" : "why.foreign";
  return `why.${phase}`;
}
