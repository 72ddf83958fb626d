// Shows each screen that the server sends.
/** @import { Grid } from "./grid.js" */
/** @import { Screen } from "./types.js" */
import { openToken } from "./api.js";
import { offerTask } from "./battle.js";
import { makeGrids, showGrids } from "./boards.js";
import { connectButtons, showControls } from "./controls.js";
import { $, enable, field, show, write } from "./dom.js";
import { announce } from "./effects.js";
import { showFleets } from "./fleets.js";
import { guideAttention } from "./focus.js";
import { offerHints } from "./hints.js";
import { showHistory } from "./history.js";
import { showLegend } from "./legend.js";
import { showLink } from "./links.js";
import { offerLetters, openMenu } from "./menu.js";
import { setNews, warn } from "./news.js";
import { offerPlacing } from "./placing.js";
import { dropQuestion } from "./question.js";
import { offerReview } from "./review.js";
import { showRules } from "./rules.js";
import { enter, join, joinUnanswered } from "./seats.js";
import { recall, remember } from "./storage.js";
import { follow } from "./stream.js";
import { say } from "./words.js";

/** The token, and what to say about the link that was opened. @type {{token?: string, message?: string}} */
let entry;
/** @type {Grid[]} */
let grids;
/** @type {Screen | undefined} */
let shown;

export async function openGame() {
  entry = await enter();
  if (!entry.token) return leaveGame();
  openToken(entry.token);
  connectButtons();
  field("#join input").value = recall("menu.nickname") ?? "";
  $("#join").onsubmit = (event) => {
    event.preventDefault();
    remember("menu.nickname", field("#join input").value);
    takeSeat();
  };
  follow(render, leaveGame);
}

function leaveGame() {
  $("main").before($("#trouble"));
  show("#game", false);
  openMenu(say("error.no-game"));
}

async function takeSeat() {
  if ($("#join button").matches(":disabled")) return;
  enable("#join button", false);
  const error = await join(field("#join input").value);
  if (!error) return;
  enable("#join button", true);
  if (shown) render(shown);
  warn(error);
}

/** @param {Screen} screen */
function render(screen) {
  const focused = document.activeElement;
  const names = screen.sides.map((_, side) => nameOf(screen, side));
  if (!shown) layOut(screen);
  if (shown && screen.phase !== shown.phase) {
    dropQuestion();
    if (screen.seated) entry.message = undefined;
  }
  $("#game").dataset.phase = screen.phase;
  showStatus(screen);
  showMessage(screen);
  setNews(newsOutsideBattle(screen, names));
  showControls(screen, names);
  showLink("#seat", screen.seated ? entry.token : undefined);
  showGrids(screen, grids, names);
  showFleets(screen, names);
  showHistory(screen);
  showRules(screen, names);
  showLegend(screen);
  announce(screen, grids);
  offerPlacing(screen, grids[0]);
  offerTask(screen, grids);
  offerHints(screen, grids[1]);
  offerReview(screen, grids, names);
  guideAttention(screen, shown, grids, focused);
  shown = screen;
  if (screen.spent && joinUnanswered()) takeSeat(); // it may have been spent on this browser
}

/** @param {Screen} screen */
function layOut(screen) {
  grids = makeGrids(screen);
  $("#words").prepend($("#trouble")); // where it stays in sight and moves nothing
  show("#game", true);
  offerLetters(screen.rules.name);
}

/** @param {Screen} screen @param {number} side */
function nameOf({ sides, seated }, side) {
  const { name, bot } = sides[side];
  if (name) return name;
  if (bot) return say(`bot.${bot}`);
  if (!seated) return say(`side.${side}`);
  return say(side === 0 ? "you" : "opponent");
}

/** @param {Screen} screen */
function showStatus({ status, scoreLine = "", invited, sides, task }) {
  const host = sides.find((side) => !side.vacant)?.name;
  const invitation = host ? say("status.invited-by", host) : say("status.invited");
  write("#status", invited ? invitation : status);
  write("#counters", scoreLine);
  $("#status").classList.toggle("urgent", Boolean(task));
  document.title = task ? `● ${status}` : say("title");
}

/** @param {Screen} screen */
function showMessage({ spent }) {
  const message = spent && !joinUnanswered() ? "message.spent" : entry.message;
  write("#message", message ? say(message) : "");
  if (message === "message.unkept") $("#seat").toggleAttribute("open", true);
}

/** @param {Screen} screen @param {string[]} names of the sides */
function newsOutsideBattle({ phase, seated, sides, title, about, learnt }, names) {
  const [own, other] = sides;
  if (phase === "playing") return "";
  if (phase === "over") return say("wins", own.wins, other.wins, seated ? "" : `(${names.join(" – ")})`);
  if (!seated) return `${title}. ${about}`;
  if (other.bot && learnt) return say("learnt", learnt);
  if (other.vacant) return say("other.vacant");
  return say(other.ready ? "other.ready" : "other.placing");
}
