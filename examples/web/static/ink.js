// Draws cells with the traditional marks, as one SVG path for each pen.
import { make } from "./dom.js";

const unit = 24;

// Shapes start at the centre of a cell.
const deck = "m-6-6h12v12h-12z";
const dot = "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0";
const cross = "m-5-5l10 10m0-10l-10 10";
const smallCross = "m-3-3l6 6m0-6l-6 6";
const target = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0m4 0h.1";
const outlines = {
  mine: "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  minesweeper: "m0-9l9 16h-18z",
  submarine: "m0-9.5l9.5 9.5l-9.5 9.5l-9.5-9.5z",
};
const marks = {
  clear: [["pencil", "m-4 0q2-3 4 0t4 0"]],
  missed: [["dot", dot]],
  spent: [["dot", dot]],
  wounded: [["red", cross]],
  wrecked: [["chalk", cross]],
  "answer-withheld": [["ring", "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0"]],
  land: [["land", "m-12-12h24v24h-24z"], ["hill", "m-7 4l4-7l4 7m-1-2l2-3l3 5"]],
  vacated: [["pencil", "m-9-5v-4h4m10 0h4v4m0 10v4h-4m-10 0h-4v-4"], ["red", smallCross]],
};

// A hull is drawn wide in ink and then narrower in its fill, which leaves one
// outline around all its decks. Ships that touch stay two figures.
function hull(cells, row, col) {
  const joined = (down, across) => cells[row + down]?.[col + across]?.piece === cells[row][col].piece;
  const [left, right, below] = [joined(0, -1), joined(0, 1), joined(1, 0)];
  return [
    deck,
    right && "m-6-6h36v12h-36z",
    below && "m-6-6h12v36h-12z",
    right && below && joined(1, 1) && "h24v24h-24z",
    !below && !right && joined(1, 1) && "l24 24",
    !below && !left && joined(1, -1) && "l-24 24",
  ].filter(Boolean);
}

function strokes(cells, row, col) {
  const { mark, role, piece, disclosed, vital, figure } = cells[row][col];
  const all = mark === "missed" && figure !== undefined ? [["dot counted", dot]] : [...(marks[mark] ?? [])];
  if (vital && mark === "intact") all.push(["vital", target]);
  else if (disclosed) all.push(["amber", "m0-4.5v4.5m0 4.4v.1"]);
  const sunk = mark === "wrecked" || mark === "wrecked-unhit";
  if (outlines[role]) return [["outline", outlines[role]], ...(mark === "wrecked" ? [["red", smallCross]] : all)];
  if (mark === "intact" || sunk || (piece && (mark === "wounded" || mark === "answer-withheld"))) {
    const hullPens = sunk ? ["wreck"] : ["hull", "deck"];
    for (const shape of piece ? hull(cells, row, col) : [deck]) all.push(...hullPens.map((pen) => [pen, shape]));
  }
  return all;
}

// border is the sides of a cell that lie on the edge of an area.
function border(area, cells, row, col) {
  const inside = (down, across) => area.includes(cells[row + down]?.[col + across]?.at);
  const sides = [[-1, 0, "m-12-12h24"], [1, 0, "m-12 12h24"], [0, -1, "m-12-12v24"], [0, 1, "m12-12v24"]];
  return inside(0, 0) ? sides.filter(([down, across]) => !inside(down, across)).map((side) => ["area", side[2]]) : [];
}

const pens = ["land", "hill", "hull", "deck", "wreck", "outline", "pencil", "ring", "dot", "dot counted", "red", "chalk", "amber", "vital", "area"];

export function draw(cells, areas = []) {
  const paths = Object.fromEntries(pens.map((pen) => [pen, ""]));
  cells.forEach((line, row) => line.forEach((_, col) => {
    const borders = areas.flatMap((area) => border(area, cells, row, col));
    for (const [pen, shape] of [...strokes(cells, row, col), ...borders]) paths[pen] += `M${(col + 0.5) * unit} ${(row + 0.5) * unit}${shape}`;
  }));
  const [width, height] = [cells[0].length * unit, cells.length * unit];
  return make("svg", { class: "ink", viewBox: `0 0 ${width} ${height}`, width, height, "aria-hidden": true },
    ...Object.entries(paths).filter(([, d]) => d).map(([pen, d]) => make("path", { class: pen, d })));
}

// extent is the columns and rows that a shape of [column, row] pairs spans.
export const extent = (shape) => [0, 1].map((axis) => Math.max(...shape.map((offset) => offset[axis])) + 1);

export function drawShape(shape, role) {
  const [width, height] = extent(shape);
  const cells = Array.from({ length: height }, () => Array(width).fill({}));
  for (const [col, row] of shape) cells[row][col] = { mark: "intact", piece: 1, role };
  return draw(cells);
}
