// The moves of a game. The server says what is owed, and on which cells.
import { offerAbilities } from "./abilities.js";
import { call, game } from "./api.js";
import { $, show, toggle } from "./dom.js";
import { setNews, tell } from "./news.js";
import { pickCells, preview } from "./picker.js";
import { send } from "./requests.js";
import { say } from "./words.js";

export function offerTask(screen, grids, redraw) {
  const { task } = screen;
  const ability = offerAbilities(screen, redraw);
  if (!task) return;
  const grid = grids[task.side];
  const move = { action: task.action, seq: task.seq };
  if (ability) {
    const picker = pickCells(grid, ability.cells, "confirm.use", "move", { action: "use", ability: ability.name, seq: task.seq });
    grid.onPick = (row, col) => picker.pick(grid.cells[row][col].at);
    grid.onPoint = (row, col) => picker.point(grid.cells[row]?.[col].at);
    setNews(ability.about);
  } else if (task.cells > 1 || task.action === "relocate") {
    const picker = pickCells(grid, task.cells, `confirm.${task.action}`, "move", move);
    grid.onPick = (row, col) => {
      const { at, allowed, label } = grid.cells[row][col];
      if (allowed) picker.pick(at);
      else tell(say("why.cell", grid.name(row, col), label), true);
    };
  } else {
    // Of a single cell, the server says what is wrong.
    grid.onPick = (row, col) => send("move", { ...move, cells: [grid.cells[row][col].at] });
    preview(grid, []);
  }
  if (task.action === "relocate") setNews(say("flight", task.cells));
  show("#stay", task.action === "relocate");
  $("#stay").onclick = () => send("move", move);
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
