// Each cell's chance of a ship, in a game against a bot.
/** @import { Grid } from "./grid.js" */
/** @import { Refusal, Screen } from "./types.js" */
import { callUntilAnswered, game } from "./api.js";
import { $, makeSwitch, show } from "./dom.js";
import { warn } from "./news.js";
import { say } from "./words.js";

let refresh = () => {};
const isOn = makeSwitch($("#hints"), false, () => refresh());

/** @param {Screen} screen @param {Grid} grid the enemy's */
export function offerHints({ phase, seated, sides, task }, grid) {
  const isOffered = phase === "playing" && seated && sides[1].bot;
  show("#hints", isOffered);
  refresh = isOffered && task?.action === "shoot" ? () => showHints(grid) : () => {};
  refresh();
}

/** @param {Grid} grid */
async function showHints(grid) {
  const { cells } = grid;
  if (!isOn()) return grid.show(cells);
  const isStillWanted = () => grid.cells === cells && isOn();
  /** @type {Record<string, number> & Refusal} */
  const chances = await callUntilAnswered(`${game}/hint`, undefined, isStillWanted);
  if (!isStillWanted()) return;
  if (chances.error) warn(chances.error);
  else grid.showChances(chances, (percent) => say("chance", percent));
}
