// The placing of a fleet. The server's pick.Hand holds the piece, turns it and
// judges each place, so there is no rule here.
/** @import { Grid } from "./grid.js" */
/** @import { Hand, Refusal, Screen } from "./types.js" */
import { callUntilAnswered, game } from "./api.js";
import { showDock } from "./dock.js";
import { $, enable, show } from "./dom.js";
import { tell, warn } from "./news.js";
import { Queue, send } from "./requests.js";
import { say } from "./words.js";

const steps = new Queue();

/** @type {{screen: Screen, grid: Grid}} */
let shown;
/** @type {Hand | undefined} */
let hand;
/** The cell under the pointer or the cursor. @type {string | undefined} */
let pointed;
let isRefreshQueued = false;

/** @param {Screen} screen @param {Grid} grid the reader's own */
export function offerPlacing(screen, grid) {
  const isNewBoard = !hand || boardOf(screen) !== boardOf(shown.screen);
  shown = { screen, grid };
  for (const button of ["#rotate", "#undo", "#scatter", "#ready"]) show(button, screen.can.arrange);
  if (!screen.can.arrange) {
    hand = undefined;
    pointed = undefined;
    return;
  }
  enable(
    "#clear",
    grid.cells.flat().some((cell) => cell.piece),
  );
  enable("#undo", screen.can.undo);
  enable("#ready", screen.can.ready);
  grid.onPick = (at) => step({ click: at });
  grid.onPoint = (at) => {
    if (at === pointed) return;
    pointed = at;
    refresh();
  };
  showHand();
  if (isNewBoard) refresh();
}

/** @param {Screen} screen */
const boardOf = ({ sides }) => JSON.stringify(sides[0].cells);

const isPlacing = () => Boolean(shown.screen.can.arrange);

/** @typedef {{take?: string, turn?: boolean, shape?: number, click?: string}} Change */

/** @param {Change} change */
const step = (change) => steps.add(() => changeHand(change));

/** Asks for the hand and its outline. One request serves many moves of the pointer. */
function refresh() {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  steps.add(() => {
    isRefreshQueued = false;
    return changeHand({});
  });
}

/** @param {Change} change */
async function changeHand(change) {
  if (!isPlacing()) return;
  if (!hand && Object.keys(change).length) await changeHand({});
  const wasEmpty = hand?.class === "";
  const body = { state: hand?.state ?? "", point: pointed, ...change };
  /** @type {Hand & Refusal} */
  const answer = await callUntilAnswered(`${game}/hand`, body, isPlacing);
  if (!isPlacing() || answer.code === "fleet-fixed") return;
  if (answer.error) return warn(answer.error);
  hand = answer;
  showHand();
  if (change.click && wasEmpty && !hand.class) warn(say("why.placed"));
}

function showHand() {
  if (!hand) return;
  const { screen, grid } = shown;
  const { outline, drawn } = hand;
  const held = screen.dock?.find((each) => each.class === hand?.class);
  showDock(screen, hand, held, step);
  if (outline) grid.select({ ...outline, verdict: outline.refusal ? "illegal" : "legal" });
  else grid.select({ cells: drawn });

  const other = screen.sides[1];
  const isAwaited = other.ready && !other.bot;
  if (outline?.refusal) return warn(outline.refusal);
  if (!held) return tell("");
  const inHand = held.shapes.length ? say("hand", held.title) : say("hand.joined", held.size);
  tell(isAwaited ? `${inHand} ${say("other.ready")}` : inHand);
}

// These wait for the taps before them, and the hand then follows the new board.
for (const route of ["undo", "scatter", "clear", "ready"]) {
  $(`#${route}`).onclick = () => {
    steps.add(() => send(route));
    if (route !== "ready") step({});
  };
}

$("#rotate").onclick = () => step({ turn: true });

addEventListener("keydown", ({ code, ctrlKey, metaKey, target }) => {
  const isTyping = target instanceof Element && target.matches("input, select");
  const isPlainR = code === "KeyR" && !ctrlKey && !metaKey;
  if (isPlainR && !isTyping && $("#rotate").checkVisibility()) $("#rotate").click();
});
