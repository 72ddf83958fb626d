// The list of this browser's games, on the front page.
/** @import { KeptSeat } from "./seats.js" */
/** @import { Screen } from "./types.js" */
import { $, make, show, write } from "./dom.js";
import { ask } from "./question.js";
import { forgetSeat, goToSeat, keptSeats, lookUp } from "./seats.js";
import { language, say } from "./words.js";

/** The rest are folded away, so that the menu stays in sight on a phone. */
const rowsInSight = 3;
const codeLength = 4;

/** @typedef {KeptSeat & {screen: Screen}} Game */

/** @type {Game[]} */
let games = [];

/** @param {Screen} screen */
const awaitsReader = ({ task, can }) => Boolean(task || can.accept);

export async function listGames() {
  const found = await Promise.all(keptSeats().map(loadGame));
  games = found.filter(({ screen }) => screen.seated);
  games.sort((a, b) => Number(awaitsReader(b.screen)) - Number(awaitsReader(a.screen)));
  showGames();
}

/** @param {KeptSeat} kept */
async function loadGame(kept) {
  const screen = await lookUp(kept.seat);
  if (screen.code === "no-game" || screen.spent) forgetSeat(kept.seat);
  return { ...kept, screen };
}

function showGames() {
  const rows = games.map((game) => make("li", {}, makeLink(game), makeRemoveButton(game)));
  const folded = rows.slice(rowsInSight);
  $("#games > ul").replaceChildren(...rows.slice(0, rowsInSight));
  $("#more-games ul").replaceChildren(...folded);
  write("#more-games summary", say("games.more", folded.length));
  show("#more-games", folded.length);
  show("#games", rows.length);
}

/** @param {Game} game */
function makeLink({ seat, watch, opened, screen }) {
  const { name, bot } = screen.sides[1];
  const opponent = name ?? say(bot ? `bot.${bot}` : "friend");
  const time = new Date(opened).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const link = make(
    "a",
    { href: `#${watch}`, class: awaitsReader(screen) ? "urgent" : "" },
    make("b", {}, `${screen.title} · ${opponent}`),
    make("span", {}, screen.notice ?? screen.status),
    make("small", {}, `#${watch.slice(0, codeLength)} · ${time}`),
  );
  link.onclick = (event) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    event.preventDefault();
    goToSeat(seat); // the link alone would not tell two seats of one game apart
  };
  return link;
}

/** @param {Game} game */
function makeRemoveButton(game) {
  const button = make("button", { type: "button", "aria-label": say("forget") }, "×");
  button.onclick = async () => {
    const isSure = game.screen.phase === "over" || (await ask(say("forget.sure")));
    if (!isSure) return;
    forgetSeat(game.seat);
    games = games.filter((other) => other !== game);
    showGames();
  };
  return button;
}
