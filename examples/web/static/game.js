// Shows each screen that the server sends.
import { call, follow, game, token } from "./api.js";
import { announce, offerHints, offerTask } from "./battle.js";
import { $, show, write } from "./dom.js";
import { Grid } from "./grid.js";
import { openMenu } from "./menu.js";
import { dropDraft, preview, tell } from "./picker.js";
import { place } from "./placing.js";
import { say } from "./words.js";

let grids;
let shown;

export function openGame() {
  // An invitation that this browser has taken up leads back to its seat.
  const seat = localStorage.getItem(`seat.${token}`);
  if (seat) return location.replace(`#${seat}`);
  $("#join").onsubmit = join;
  for (const link of document.querySelectorAll(".link")) link.querySelector("button").onclick = () => copy(link.querySelector("input"));
  follow(render, () => {
    show("#game", false);
    openMenu();
  });
}

async function join(event) {
  event.preventDefault();
  const button = $("#join button");
  button.disabled = true;
  const { token: seat, error } = await call(`${game}/join`, { name: event.target.elements.nickname.value });
  if (seat) {
    localStorage.setItem(`seat.${token}`, seat);
    return location.replace(`#${seat}`);
  }
  button.disabled = false;
  tell(error, true);
}

// Over plain HTTP there is no clipboard to write to, and the link is only selected.
function copy(input) {
  input.select();
  navigator.clipboard?.writeText(input.value).then(() => tell(say("copied")), () => {});
}

function render(screen) {
  const { phase, seated, sides, task } = screen;
  const placing = phase === "placing";
  const arranging = placing && seated && !sides[0].ready;
  const focused = document.activeElement;
  if (!grids) layOut(screen);
  if (phase !== shown?.phase) dropDraft();

  $("#game").dataset.phase = phase;
  write("#status", screen.status ?? say(placingStatus(screen)));
  $("#status").classList.toggle("urgent", Boolean(task));
  $("#invite input").value = new URL(`#${screen.invite}`, location);
  const visible = {
    "#game": true,
    "#join": screen.invited,
    "#invite": screen.invite,
    "#dock, #scatter": arranging,
    "#right": !arranging,
    "#logbook": !placing,
    "#resign": seated && phase === "playing",
    "#rematch": seated && phase === "over" && !sides[0].rematch,
    "#rotate, #ready, #confirm, #stay": false, // until a task needs them
  };
  for (const [selectors, on] of Object.entries(visible)) selectors.split(", ").forEach((selector) => show(selector, on));

  grids.forEach((grid, i) => {
    const { name, bot, afloat, cells } = sides[i];
    const who = name ?? (bot && say(`bot.${bot}`));
    grid.title.textContent = seated && i === 0 ? say("own") : who ?? say(seated ? "foreign" : `side.${i}`);
    grid.note.textContent = placing ? "" : say("afloat", afloat);
    grid.element.classList.toggle("active", task?.side === i);
    grid.onPick = grid.onPoint = () => {};
    grid.show(cells.map((line) => line.map((cell) => plain(cell, i, screen))));
    preview(grid, []);
  });
  announce(screen, grids);
  if (!seated && placing) tell(`${screen.title}. ${screen.about}`);
  if (seated && placing) tell(say(sides[1].vacant ? "other.vacant" : sides[1].ready ? "other.ready" : "other.placing"));
  if (seated && sides.some((side) => side.rematch)) tell(say(sides[0].rematch ? "rematch.asked" : "rematch.offered"));
  if (arranging) place(screen, grids[0]);
  offerTask(screen, grids);
  offerHints(screen, grids[1]);
  guideFocus(screen, focused, arranging ? grids[0] : grids[task?.side ?? 1]);
  shown = screen;
}

function layOut({ columns, sides, title, about, watch, seated }) {
  grids = ["left", "right"].map((id) => new Grid(id, columns, sides[0].cells.length));
  $("#sea").prepend(...grids.map((grid) => grid.element));
  $("#page").style.setProperty("--columns", columns.length + 1);
  $("#game").classList.toggle("seated", seated);
  $("#watch input").value = new URL(`#${watch}`, location);
  write("#variant", title);
  write("#about", about);
}

function placingStatus({ invited, seated, sides, dock }) {
  if (!seated) return invited ? "status.invited" : "status.watching";
  if (sides[0].ready) return "status.waiting";
  return dock.some((berth) => berth.left) ? "status.placing" : "status.placed";
}

// Where the ships are in plain sight, empty cells are just water.
function plain(cell, side, { phase, seated, sides }) {
  const inSight = phase === "over" || (seated && side === 0);
  const marksHalo = phase === "placing" && !sides[0].ready;
  const empty = cell.mark === "unknown" || (cell.mark === "clear" && !marksHalo);
  return inSight && empty ? { ...cell, mark: "unknown", label: say("water") } : cell;
}

// guideFocus takes the keyboard to the grid that needs it, and never leaves it on a button that has gone.
function guideFocus({ phase, task, seated }, focused, grid) {
  if (!seated) return;
  const lost = !focused.offsetParent || focused.disabled;
  const elsewhere = task && focused.matches("td") && !grid.element.contains(focused);
  if (phase === "over" && shown?.phase === "playing") $("#status").focus();
  else if (lost || elsewhere) grid.cursor.focus({ preventScroll: true });
  if (task && (elsewhere || lost)) grid.element.scrollIntoView({ block: "nearest" });
}
