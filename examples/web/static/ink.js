// Draws cells with the traditional marks, as one SVG path for each pen.
/** @import { Cell, Shape } from "./types.js" */
import { make } from "./dom.js";

/** @typedef {[pen: string, path: string]} Stroke */
/** @typedef {(down: number, across: number) => Partial<Cell> | undefined} Around gives the cells near one cell */

const unit = 24;

/** The classes in grid.css, in the order of drawing. */
const pens = [
  ...["land", "hill", "hull", "deck", "wreck", "outline", "pencil", "ring"],
  ...["dot", "dot counted", "red", "chalk", "amber", "vital", "area"],
];

// Paths start at the centre of a cell.
const deck = "m-6-6h12v12h-12z";
const dot = "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0";
const circle = "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
const cross = "m-5-5l10 10m0-10l-10 10";
const smallCross = "m-3-3l6 6m0-6l-6 6";
const target = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0m4 0h.1";
const exclamation = "m0-4.5v4.5m0 4.4v.1";

/** By role. @type {Record<string, string | undefined>} */
const outlines = {
  mine: circle,
  minesweeper: "m0-9l9 16h-18z",
  submarine: "m0-9.5l9.5 9.5l-9.5 9.5l-9.5-9.5z",
};

/** @type {Record<string, Stroke[] | undefined>} */
const marks = {
  clear: [["pencil", "m-4 0q2-3 4 0t4 0"]],
  missed: [["dot", dot]],
  spent: [["dot", dot]],
  wounded: [["red", cross]],
  wrecked: [["chalk", cross]],
  "answer-withheld": [["ring", circle]],
  land: [
    ["land", "m-12-12h24v24h-24z"],
    ["hill", "m-7 4l4-7l4 7m-1-2l2-3l3 5"],
  ],
  vacated: [
    ["pencil", "m-9-5v-4h4m10 0h4v4m0 10v4h-4m-10 0h-4v-4"],
    ["red", smallCross],
  ],
};

/** @param {Partial<Cell>} cell @returns {Stroke[]} */
function markStrokes({ mark = "", role = "", disclosed, vital, figure }) {
  if (mark === "missed" && figure !== undefined) return [["dot counted", dot]];
  if (mark === "wrecked" && outlines[role]) return [["red", smallCross]];
  const strokes = [...(marks[mark] ?? [])];
  if (vital && mark === "intact") strokes.push(["vital", target]);
  else if (disclosed) strokes.push(["amber", exclamation]);
  return strokes;
}

/**
 * A hull is drawn wide in ink and then narrower in its fill, which leaves one
 * outline around all its decks. Ships that touch stay two figures.
 * @param {Partial<Cell>} cell @param {Around} around @returns {Stroke[]}
 */
function pieceStrokes({ mark, role = "", piece }, around) {
  const outline = outlines[role];
  if (outline) return [["outline", outline]];
  const isSunk = mark === "wrecked" || mark === "wrecked-unhit";
  const isDamaged = piece && (mark === "wounded" || mark === "answer-withheld");
  if (mark !== "intact" && !isSunk && !isDamaged) return [];
  const paths = piece ? hullPaths(piece, around) : [deck];
  const hullPens = isSunk ? ["wreck"] : ["hull", "deck"];
  return hullPens.flatMap((pen) => paths.map((path) => /** @type {Stroke} */ ([pen, path])));
}

/** One deck, and its links to those of the same piece. @param {number} piece @param {Around} around */
function hullPaths(piece, around) {
  /** @param {number} down @param {number} across */
  const isJoined = (down, across) => around(down, across)?.piece === piece;
  const left = isJoined(0, -1);
  const right = isJoined(0, 1);
  const below = isJoined(1, 0);
  const paths = [deck];
  if (right) paths.push("m-6-6h36v12h-36z");
  if (below) paths.push("m-6-6h12v36h-12z");
  if (right && below && isJoined(1, 1)) paths.push("h24v24h-24z");
  if (!right && !below && isJoined(1, 1)) paths.push("l24 24");
  if (!left && !below && isJoined(1, -1)) paths.push("l-24 24");
  return paths;
}

/** The sides of a cell that lie on the edge of an area. @param {string[]} area @param {Around} around */
function borderStrokes(area, around) {
  /** @param {number} down @param {number} across */
  const isInside = (down, across) => area.includes(around(down, across)?.at ?? "");
  /** @type {Stroke[]} */
  const strokes = [];
  if (!isInside(0, 0)) return strokes;
  if (!isInside(-1, 0)) strokes.push(["area", "m-12-12h24"]);
  if (!isInside(1, 0)) strokes.push(["area", "m-12 12h24"]);
  if (!isInside(0, -1)) strokes.push(["area", "m-12-12v24"]);
  if (!isInside(0, 1)) strokes.push(["area", "m12-12v24"]);
  return strokes;
}

/** @param {Partial<Cell>[][]} cells @param {string[][]} areas groups of cells to draw a line around */
export function draw(cells, areas = []) {
  const byPen = Object.fromEntries(pens.map((pen) => [pen, ""]));
  for (const [row, line] of cells.entries()) {
    for (const [col, cell] of line.entries()) {
      /** @type {Around} */
      const around = (down, across) => cells[row + down]?.[col + across];
      const borders = areas.flatMap((area) => borderStrokes(area, around));
      const centre = `M${(col + 0.5) * unit} ${(row + 0.5) * unit}`;
      for (const [pen, path] of [...pieceStrokes(cell, around), ...markStrokes(cell), ...borders]) {
        byPen[pen] += centre + path;
      }
    }
  }
  const width = cells[0].length * unit;
  const height = cells.length * unit;
  const paths = pens.filter((pen) => byPen[pen]).map((pen) => make("path", { class: pen, d: byPen[pen] }));
  return make("svg", { class: "ink", viewBox: `0 0 ${width} ${height}`, width, height, "aria-hidden": true }, ...paths);
}

/** @param {number} size @returns {Shape} */
export const straight = (size) => Array.from({ length: size }, (_, col) => [col, 0]);

/** @param {Shape} shape @param {string} [role] @param {number} [vital] which of its cells is */
export function drawShape(shape, role, vital) {
  const width = Math.max(...shape.map(([col]) => col)) + 1;
  const height = Math.max(...shape.map(([, row]) => row)) + 1;
  /** @type {Partial<Cell>[][]} */
  const cells = Array.from({ length: height }, () => Array(width).fill({}));
  shape.forEach(([col, row], i) => {
    cells[row][col] = { mark: "intact", piece: 1, role, vital: i === vital };
  });
  return draw(cells);
}
