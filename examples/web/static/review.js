// The review after a game: each of the reader's moves on the grids, and the rest in the footer.
/** @import { Grid } from "./grid.js" */
/** @import { Position, Refusal, Review, ReviewedMove, Screen } from "./types.js" */
import { callUntilAnswered, game } from "./api.js";
import { showGrids } from "./boards.js";
import { $, $$, enable, field, make, show, write } from "./dom.js";
import { copy } from "./links.js";
import { tell, warn } from "./news.js";
import { say } from "./words.js";

/** @type {{screen: Screen, grids: Grid[], names: string[]}} */
let shown;
/** The moves of the review that is open, and which of them is on the grids. @type {ReviewedMove[]} */
let moves = [];
let index = 0;

/** @param {Screen} screen @param {Grid[]} grids @param {string[]} names of the sides */
export function offerReview(screen, grids, names) {
  shown = { screen, grids, names };
  const hasMoved = screen.log?.some(({ side, at }) => side === 0 && at);
  const isOffered = screen.phase === "over" && screen.seated && hasMoved;
  for (const button of ["#open-review", "#previous", "#next"]) show(button, isOffered);
  if (!isOffered) moves = [];
  show("#review", moves.length);
  goTo(index);
}

async function openReview() {
  const { round } = shown.screen;
  enable("#open-review", false);
  /** @type {Review & Refusal} */
  const review = await callUntilAnswered(`${game}/review`);
  enable("#open-review", true);
  if (shown.screen.round !== round) return;
  if (review.error) return warn(review.error);
  moves = review.moves ?? [];
  for (const element of $$("[data-review]")) element.textContent = review.labels[element.dataset.review ?? ""];
  write("#review-summary", review.summary);
  field("#notation").value = review.notation;
  $("#luck").replaceChildren(plotLuck());
  $("#key-moves").replaceChildren(...(review.keyMoves ?? []).map(makeKeyMove));
  show("#review", true);
  goTo(0);
}

/** @param {number} i */
const describe = (i) => `${i + 1}/${moves.length} · ${moves[i].text}: ${moves[i].grade}. ${moves[i].explanation}`;

/** @param {number} seq */
function makeKeyMove(seq) {
  const i = moves.findIndex((move) => move.seq === seq);
  const button = make("button", { type: "button" }, describe(i));
  button.onclick = () => {
    scrollTo(0, 0);
    goTo(i);
  };
  return make("li", {}, button);
}

/** The running sum of luck. Above the line is lucky. */
function plotLuck() {
  const sums = [0];
  for (const { luck } of moves) sums.push(sums[sums.length - 1] + luck);
  const reach = Math.ceil(Math.max(1, ...sums.map(Math.abs)));
  const line = `M${sums.map((sum, i) => `${i} ${-sum}`).join("L")}`;
  const frame = { viewBox: `0 ${-reach} ${moves.length} ${2 * reach}`, preserveAspectRatio: "none" };
  write("#luck-range", `−${reach} … +${reach}`);
  return make("svg", frame, make("path", { class: "zero", d: `M0 0H${moves.length}` }), make("path", { d: line }));
}

/** Shows the position before a move. @param {number} i */
async function goTo(i) {
  index = i;
  enable("#previous", moves[i - 1]);
  enable("#next", moves[i + 1]);
  const move = moves[i];
  if (!move) return;
  const isStillWanted = () => moves[index] === move;
  /** @type {Position & Refusal} */
  const position = await callUntilAnswered(`${game}/review/${move.seq}`, undefined, isStillWanted);
  if (!isStillWanted()) return;
  if (position.error) return warn(position.error);
  const { screen, grids, names } = shown;
  const log = screen.log?.filter(({ seq }) => seq < move.seq);
  showGrids({ ...screen, sides: position.sides, log }, grids, names);
  grids[1].showChances(position.chances, (percent) => say("chance", percent));
  grids[1].select({ cells: position.aim });
  tell(describe(i));
}

$("#open-review").onclick = openReview;
$("#previous").onclick = () => goTo(index - 1);
$("#next").onclick = () => goTo(index + 1);
$("#copy-notation").onclick = async () => {
  const isCopied = await copy(/** @type {HTMLTextAreaElement} */ ($("#notation")));
  write("#copy-notation", say(isCopied ? "copied" : "copy.selected"));
};
