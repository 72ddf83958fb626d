// The moves of a game. The server says what is owed, and on which cells.
import { call, game } from "./api.js";
import { $, make, show, toggle } from "./dom.js";
import { pickCells, send, tell } from "./picker.js";
import { sound } from "./sound.js";
import { say } from "./words.js";

export function offerTask({ task }, grids) {
  if (!task) return;
  const grid = grids[task.side];
  const move = { action: task.action, seq: task.seq };
  const several = task.cells > 1 || task.action === "relocate";
  const pick = several
    ? pickCells(grid, task.cells, `confirm.${task.action}`, "move", move)
    : (at) => send("move", { ...move, cells: [at] });
  grid.onPick = (row, col) => {
    const { at, allowed } = grid.cells[row][col];
    if (allowed || !several) pick(at); // of a single cell, the server says what is wrong
  };
  show("#stay", task.action === "relocate");
  $("#stay").onclick = () => send("move", move);
}

let heard; // how many lines of the log have been announced

// announce writes the log, and flashes and sounds what is new in it.
export function announce({ log = [], status }, grids) {
  $("#log").replaceChildren(...log.map(({ n, text, side, result }) => make("li", { value: n, class: `side-${side} ${result ?? ""}` }, text)));
  const fresh = log.filter(({ n }) => n > heard).reverse();
  const news = fresh.length ? fresh : log.slice(0, 1);
  tell(news.map(({ text }) => text).filter((text) => text !== status).join(" "));
  fresh.filter(({ result }) => result).slice(-8).forEach(({ result, side, at }, i) => {
    sound(result, i * 0.15);
    if (result !== "miss") grids[1 - side].flash(at);
  });
  heard = log[0]?.n ?? 0;
}

let refreshHints = () => {};
const hinting = toggle($("#hints"), false, () => refreshHints());

export function offerHints({ phase, seated, sides, task }, grid) {
  const offered = phase === "playing" && seated && sides[1].bot;
  const { cells } = grid;
  show("#hints", offered);
  refreshHints = async () => {
    if (!offered || task?.action !== "shoot") return;
    if (!hinting()) return grid.show(cells);
    const chances = await call(`${game}/hint`);
    if (grid.cells !== cells || !hinting()) return; // it came too late
    if (chances.error) tell(chances.error, true);
    else grid.warm(chances, (percent) => say("chance", percent));
  };
  refreshHints();
}

$("#resign").onclick = () => confirm(say("resign.sure")) && send("move", { action: "resign" });
$("#rematch").onclick = () => send("rematch");
