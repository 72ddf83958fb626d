// Shows each screen that the server sends.
import { openToken } from "./api.js";
import { offerHints, offerTask } from "./battle.js";
import { $, show, write } from "./dom.js";
import { Grid } from "./grid.js";
import { showLink } from "./links.js";
import { offerLetters, openMenu } from "./menu.js";
import { setNews, tell } from "./news.js";
import { dropDraft, preview } from "./picker.js";
import { place } from "./placing.js";
import { numberSalvos, report } from "./report.js";
import { send, settle } from "./requests.js";
import { explain } from "./rules.js";
import { enter, join, joinUnanswered } from "./seats.js";
import { recall, remember } from "./storage.js";
import { follow } from "./stream.js";
import { say } from "./words.js";
import { bringToFront, makeZoomable, zoomOut } from "./zoom.js";

let entry; // the token, and what to say about the link that was opened
let grids;
let shown;
let typed = false; // a key has been pressed
addEventListener("keydown", ({ target }) => (typed ||= !target.matches("input")));

export async function openGame() {
  entry = await enter();
  if (!entry.token) return openMenu();
  openToken(entry.token);
  $("#join input").value = recall("menu.nickname") ?? "";
  $("#join").onsubmit = (event) => {
    event.preventDefault();
    remember("menu.nickname", $("#join input").value);
    takeSeat();
  };
  for (const button of document.querySelectorAll("[data-send]")) {
    const { sure, send: route } = button.dataset;
    button.onclick = () => (!sure || confirm(say(sure))) && send(route);
  }
  follow((screen) => {
    const before = ownPart(shown);
    render(screen);
    if (ownPart(screen) !== before) settle();
    if (screen.spent && joinUnanswered()) takeSeat(); // it may have been spent on this browser
  }, () => {
    $("main").before($("#trouble"));
    show("#game", false);
    openMenu();
  });
}

// ownPart is what a reader's own request can change. News of the other player answers no request.
const ownPart = (screen) => screen && JSON.stringify([screen.sides[0], screen.can, screen.log?.length, screen.invite]);

async function takeSeat() {
  $("#join button").disabled = true;
  const error = await join($("#join input").value);
  if (!error) return;
  $("#join button").disabled = false;
  render(shown);
  tell(error, true);
}

function render(screen) {
  const { phase, seated, sides, task, can } = screen;
  const focused = document.activeElement;
  const names = sides.map(({ name, bot }, i) => name ?? say(bot ? `bot.${bot}` : seated ? ["you", "opponent"][i] : `side.${i}`));
  if (!grids) layOut(screen);
  if (phase !== shown?.phase) dropDraft();

  $("#game").dataset.phase = phase;
  write("#status", screen.invited ? say(hostName(screen) ? "status.invited-by" : "status.invited", hostName(screen)) : screen.status);
  $("#status").classList.toggle("urgent", Boolean(task));
  document.title = task ? `● ${screen.status}` : say("title");
  showControls(screen, names);
  grids.forEach((grid, i) => showGrid(grid, i, screen, names));
  const news = report(screen, grids, names);
  setNews(phase === "playing" ? news : standing(screen, names));
  explain(screen, names);
  if (can.arrange) place(screen, grids[0]);
  offerTask(screen, grids, () => render(screen));
  offerHints(screen, grids[1]);
  guideFocus(screen, focused, directEye(screen));
  shown = screen;
}

// directEye brings the grid in play to the front, but leaves the reader's own
// choice alone while nothing moves. It returns that grid.
function directEye({ phase, seated, task, can, log }) {
  const side = seated ? task?.side ?? 1 : 1 - (log?.find((line) => line.at)?.side ?? 0);
  const grid = grids[phase === "placing" ? 0 : side];
  const newPhase = phase !== shown?.phase;
  if (newPhase || log?.length !== shown.log?.length) bringToFront(grids, grid);
  if (newPhase || (can.ready && !shown.can.ready)) zoomOut(grids);
  if (newPhase) scrollTo(0, 0);
  return grid;
}

const hostName = ({ sides }) => sides.find((side) => !side.vacant).name;

function layOut(screen) {
  const { columns, rows } = screen;
  grids = ["left", "right"].map((id) => new Grid(id, columns, rows));
  $("#sea").prepend(...grids.map((grid) => grid.element));
  $("#words").prepend($("#trouble")); // where it stays in sight and covers nothing
  $("#page").style.setProperty("--columns", columns.length + 1);
  makeZoomable(grids);
  offerLetters(screen.rules.name);
}

function showControls(screen, names) {
  const { phase, seated, sides, can, away, invited, spent } = screen;
  const absent = away.findIndex(Boolean);
  const notice = screen.notice ?? (absent >= 0 && phase !== "over" ? say("away", names[absent]) : "");
  if (shown && phase !== shown.phase && seated) entry.message = undefined;
  const message = spent && !joinUnanswered() ? "message.spent" : entry.message;
  write("#notice p", notice);
  write("#message", message ? say(message) : "");
  if (message === "message.unkept") $("#seat").open = true;
  for (const button of document.querySelectorAll("[data-can]")) button.hidden = !can[button.dataset.can];
  $("#accept").classList.toggle("main", !can.claim); // a win is the better choice
  const visible = {
    "#game": true,
    "#watching": !seated && !invited,
    "#message": message,
    "#notice": notice,
    "#join": invited,
    "#sea": !invited,
    "#dock": can.arrange,
    "#right": !can.arrange,
    "#logbook": phase !== "placing",
    "#leave": can.cancel && (away[1] || can.claim),
    "#draw": can.offerDraw && !sides[1].bot,
    "#reopen": can.reopen && !sides[1].bot,
    "#rotate, #confirm, #stay": false, // until a task needs them
  };
  for (const [selectors, on] of Object.entries(visible)) selectors.split(", ").forEach((selector) => show(selector, on));
  showLink("#invite", screen.invite);
  showLink("#watch", screen.watch);
  showLink("#seat", seated && entry.token);
}

// standing is the news before and after a game.
function standing({ phase, seated, sides, title, about, learnt }, names) {
  if (phase === "over") return say("score", sides[0].wins, sides[1].wins, seated ? "" : `(${names.join(" – ")})`);
  if (!seated) return `${title}. ${about}`;
  if (sides[1].bot && learnt) return say("learnt", learnt);
  return say(sides[1].vacant ? "other.vacant" : sides[1].ready ? "other.ready" : "other.placing");
}

function showGrid(grid, i, screen, names) {
  const { phase, seated, sides, task, away, log = [] } = screen;
  const { name, bot, vacant, afloat, cells } = sides[i];
  const own = seated && i === 0;
  grid.title.textContent = own ? say("own") : seated && !name && !bot ? say("foreign") : names[i];
  grid.title.dataset.presence = own || bot || vacant ? "" : away[i] ? "away" : "here";
  grid.note.textContent = screen.log || phase === "playing" ? say("afloat", afloat) : "";
  grid.element.classList.toggle("active", task?.side === i);
  grid.onPoint = () => {};
  grid.onPick = () => tell(say(whyNot(screen)), true);

  const atThis = log.filter(({ side }) => side === 1 - i);
  const salvos = numberSalvos(log);
  const salvoAt = new Map(atThis.map(({ at, seq }) => [at, salvos.get(seq)]));
  const figure = ({ at, mark, counted, count }) => (counted ? count ?? 0 : mark === "answer-withheld" ? salvoAt.get(at) : undefined);
  const echoes = atThis.filter(({ reading, seq }) => reading?.count && !reading.miss && !salvos.has(seq)).map(({ reading }) => reading.cells);
  grid.show(cells.map((line) => line.map((cell) => ({ ...plain(cell, i, screen), figure: figure(cell) }))), echoes);
  preview(grid, []);
}

// whyNot explains a pick on a grid that takes none.
function whyNot({ phase, seated, task }) {
  if (!seated) return "why.watching";
  if (task) return task.side === 1 ? "why.own" : "why.foreign";
  return `why.${phase}`;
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
  const byFinger = matchMedia("(pointer: coarse)").matches && !typed;
  if (!seated || byFinger) return;
  const lost = document.activeElement === document.body || !document.activeElement.checkVisibility() || document.activeElement.disabled;
  const elsewhere = task && focused.matches("td") && !grid.element.contains(focused);
  if (phase === "over" && shown?.phase === "playing") $("#status").focus();
  else if (lost || elsewhere) grid.cursor.focus({ preventScroll: true });
}
