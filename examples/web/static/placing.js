// The placing of a fleet. The server lists the shapes and judges each spot.
import { $, make, show, write } from "./dom.js";
import { drawShape, extent } from "./ink.js";
import { dropDraft, pickCells, preview, send } from "./picker.js";
import { say } from "./words.js";

let held; // the class in hand
let turns = 0; // which of its shapes
let pointed = []; // the row and column under the pointer or the cursor

export function place(screen, grid) {
  const { dock } = screen;
  const berth = dock.find((b) => b.class === held && b.left) ?? dock.find((b) => b.left);
  const shapes = berth?.shapes ?? [];
  const piece = { class: berth?.class };
  held = berth?.class;

  const refresh = (change) => () => {
    const focused = document.activeElement.id;
    change();
    place(screen, grid);
    document.getElementById(focused)?.focus();
  };
  const choice = (id, label, chosen, choose, ...content) =>
    Object.assign(make("button", { id, type: "button", "aria-label": label, "aria-pressed": chosen }, ...content), { onclick: refresh(choose) });

  $("#berths").replaceChildren(...dock.map((b, i) => {
    const picture = drawShape(b.shapes[0] ?? Array.from({ length: b.size }, (_, col) => [col, 0]), b.role);
    const button = choice(`berth-${i}`, say("berth", b.title, b.size, b.left), b === berth, () => (held = b.class),
      picture, make("span", {}, b.title), make("b", {}, b.left ? `×${b.left}` : "✓"));
    return Object.assign(button, { disabled: !b.left });
  }));
  $("#shapes").ariaLabel = say("shapes");
  $("#shapes").replaceChildren(...shapes.map((shape, i) =>
    choice(`shape-${i}`, say("shape", i + 1, shapes.length), i === turns % shapes.length, () => (turns = i), drawShape(shape, berth.role))));
  show("#shapes", shapes.length > 1);
  show("#rotate", shapes.length > 0);
  show("#ready", !berth);
  show("#confirm", false);
  $("#rotate").disabled = shapes.length < 2;
  $("#rotate").onclick = refresh(() => turns++);

  // The shape starts at the cell, and slides back where it would cross the edge.
  function cellsAt(row, col) {
    const shape = shapes[turns % shapes.length];
    const [width, height] = extent(shape);
    const top = Math.min(row, grid.cells.length - height);
    const left = Math.max(0, Math.min(col - shape[0][0], grid.columns.length - width));
    return shape.map(([across, down]) => grid.cells[top + down][left + across].at);
  }

  const pick = berth && !shapes.length && pickCells(grid, berth.size, "confirm.place", "place", piece);
  if (!pick) dropDraft();
  write("#keys", say(dock.every((b) => b.shapes.length) ? "keys" : "keys.pick"));
  grid.onPoint = (row, col) => {
    pointed = [row, col];
    if (pick) return;
    if (berth && row !== undefined && !grid.cells[row][col].piece) preview(grid, cellsAt(row, col), "place", piece);
    else preview(grid, []);
  };
  grid.onPick = (row, col) => {
    const cell = grid.cells[row][col];
    if (cell.piece) {
      held = cell.class;
      send("lift", { at: cell.at });
    } else if (pick) pick(cell.at);
    else if (berth) send("place", { ...piece, cells: cellsAt(row, col) });
  };
  grid.onPoint(...pointed);
}

$("#scatter").onclick = () => send("scatter");
$("#clear").onclick = () => send("clear");
$("#ready").onclick = () => send("ready");
addEventListener("keydown", ({ code, ctrlKey, metaKey, target }) => {
  if (code === "KeyR" && !ctrlKey && !metaKey && !target.matches("input, select") && $("#rotate").offsetParent) $("#rotate").click();
});
