import { call, game } from "./api.js";
import { $, show } from "./dom.js";
import { tell } from "./news.js";
import { send } from "./requests.js";
import { say } from "./words.js";

let previews = 0;

// preview highlights cells, and asks the server whether it would take them.
// It reports whether it would, unless a later preview has overtaken it.
export async function preview(grid, cells, route, body) {
  const mine = ++previews;
  grid.select(cells);
  if (!route) return false;
  const { error, fire, ask } = await call(`${game}/${route}/preview`, { ...body, cells });
  if (mine !== previews) return false;
  grid.select(cells, error ? "illegal" : "legal", { fire, ask: ask?.flatMap((question) => question.cells) });
  tell(error ?? "", Boolean(error));
  return !error;
}

let draft = {}; // outlives a screen, since one may come in the middle of picking

export const dropDraft = () => (draft = {});

// pickCells lets the player pick so many cells one by one, and then send them together:
// a salvo, a flight, a ship of any shape, or where to use an ability. It returns
// what to call with a cell that is picked, and with one that is only pointed at.
export function pickCells(grid, count, label, route, body) {
  const purpose = JSON.stringify(body);
  let picked = draft.purpose === purpose ? draft.picked : [];
  const confirm = $("#confirm");
  async function update() {
    confirm.textContent = say(label, picked.length, count);
    confirm.disabled = true;
    if (await preview(grid, picked, picked.length === count && route, body)) {
      confirm.disabled = false;
      confirm.focus({ preventScroll: true });
    }
  }
  confirm.onclick = () => {
    dropDraft();
    send(route, { ...body, cells: picked });
  };
  show("#confirm", true);
  update();
  return {
    pick(at) {
      if (picked.includes(at)) picked = picked.filter((other) => other !== at);
      else if (picked.length < count) picked = [...picked, at];
      else if (count <= 2 && body.ability) picked = [at];
      else return tell(say("why.full", count), true);
      draft = { purpose, picked };
      tell("");
      update();
    },
    point(at) {
      if (picked.length !== count - 1) return;
      if (at && !picked.includes(at)) preview(grid, [...picked, at], route, body);
      else preview(grid, picked);
    },
  };
}
