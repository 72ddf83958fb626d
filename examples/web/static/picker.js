import { call, game } from "./api.js";
import { $, show, write } from "./dom.js";
import { say } from "./words.js";

export function tell(text, wrong = false) {
  write("#news", text);
  $("#news").classList.toggle("wrong", wrong);
}

// send asks for a change. If it is made, the next screen shows it.
export async function send(route, body = {}) {
  const { error } = await call(`${game}/${route}`, body);
  if (error) tell(error, true);
}

let previews = 0;

// preview highlights cells, and asks the server whether it would take them.
// It reports whether it would, unless a later preview has overtaken it.
export async function preview(grid, cells, route, body) {
  const mine = ++previews;
  grid.select(cells);
  if ($("#news").classList.contains("wrong")) tell("");
  if (!route) return false;
  const { error } = await call(`${game}/${route}/preview`, { ...body, cells });
  if (mine !== previews) return false;
  grid.select(cells, error ? "illegal" : "legal");
  if (error) tell(error, true);
  return !error;
}

let draft = {}; // outlives a screen, since one may come in the middle of picking

export const dropDraft = () => (draft = {});

// pickCells lets the player pick so many cells one by one, and then send them
// together: a salvo, a flight, or a ship of any shape. It returns what to call with each.
export function pickCells(grid, count, label, route, body) {
  const purpose = JSON.stringify(body);
  let picked = draft.purpose === purpose ? draft.picked : [];
  const confirm = $("#confirm");
  async function update() {
    confirm.textContent = say(label, picked.length, count);
    confirm.disabled = true;
    if (await preview(grid, picked, picked.length === count && route, body)) {
      confirm.disabled = false;
      confirm.focus();
    }
  }
  confirm.onclick = () => {
    dropDraft();
    send(route, { ...body, cells: picked });
  };
  show("#confirm", true);
  update();
  return (at) => {
    picked = picked.includes(at) ? picked.filter((other) => other !== at) : [...picked, at].slice(-count);
    draft = { purpose, picked };
    update();
  };
}
