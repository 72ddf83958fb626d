// The placing of a fleet. The server lists the shapes and judges each spot.
import { $, make, show, write } from "./dom.js";
import { drawShape, extent } from "./ink.js";
import { setNews, tell } from "./news.js";
import { dropDraft, pickCells, preview } from "./picker.js";
import { send } from "./requests.js";
import { say } from "./words.js";

let held; // the class in hand
let turns = 0; // which of its shapes
let pointed = []; // the row and column under the pointer or the cursor

export function place(screen, grid) {
  const { dock, can } = screen;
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
  // Every button keeps its place, so that none slides under a finger.
  const freeForm = dock.some((b) => !b.shapes.length);
  show("#rotate", !freeForm);
  show("#confirm", freeForm);
  Object.assign($("#confirm"), { disabled: true, textContent: say("confirm.placed") });
  $("#clear").disabled = !grid.cells.flat().some((cell) => cell.piece);
  $("#undo").disabled = !can.undo;
  $("#ready").disabled = !can.ready;
  $("#hand").replaceChildren(shapes.length ? drawShape(shapes[turns % shapes.length], berth.role) : "");
  const waited = screen.sides[1].ready && !screen.sides[1].bot ? say("other.ready") : "";
  if (berth) setNews(`${say(shapes.length ? "hand" : "hand.joined", berth.title, berth.size)} ${waited}`);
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

  // A lifted piece comes into the hand just as it lay.
  function lift({ at, piece: number, class: name }) {
    const places = grid.cells.flatMap((line, row) => line.flatMap((cell, col) => (cell.piece === number ? [[col, row]] : [])));
    const [left, top] = [0, 1].map((axis) => Math.min(...places.map((p) => p[axis])));
    const lying = String(places.map(([col, row]) => [col - left, row - top]));
    held = name;
    turns = Math.max(0, dock.find((b) => b.class === name).shapes.findIndex((shape) => String(shape) === lying));
    send("lift", { at });
  }

  const picker = berth && !shapes.length && pickCells(grid, berth.size, "confirm.place", "place", piece);
  if (!picker) dropDraft();
  write("#keys", say(freeForm ? "keys.pick" : "keys"));
  grid.onPoint = (row, col) => {
    pointed = [row, col];
    if (picker) return;
    if (berth && row !== undefined && !grid.cells[row][col].piece) return preview(grid, cellsAt(row, col), "place", piece);
    if (grid.element.dataset.verdict === "illegal") tell("");
    preview(grid, []);
  };
  grid.onPick = (row, col) => {
    const cell = grid.cells[row][col];
    if (cell.piece) lift(cell);
    else if (picker) picker.pick(cell.at);
    else if (berth) send("place", { ...piece, cells: cellsAt(row, col) });
    else tell(say("why.placed"), true);
  };
  grid.onPoint(...pointed);
}

addEventListener("keydown", ({ code, ctrlKey, metaKey, target }) => {
  if (code === "KeyR" && !ctrlKey && !metaKey && !target.matches("input, select") && $("#rotate").checkVisibility()) $("#rotate").click();
});
