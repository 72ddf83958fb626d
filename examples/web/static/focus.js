// Leads the eye and the keyboard to the grid that needs them.
/** @import { Grid } from "./grid.js" */
/** @import { Screen } from "./types.js" */
import { $ } from "./dom.js";
import { isAsking } from "./question.js";
import { bringToFront, zoomOut } from "./zoom.js";

let usesKeys = false;
addEventListener("keydown", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) usesKeys = true;
});

/**
 * Leaves the reader's own choice of grid alone while no move is made.
 * @param {Screen} screen @param {Screen | undefined} before
 * @param {Grid[]} grids @param {Element | null} focused before the screen was shown
 */
export function guideAttention(screen, before, grids, focused) {
  const grid = grids[sideInPlay(screen)];
  const isNewPhase = screen.phase !== before?.phase;
  const isNewMove = screen.log?.length !== before?.log?.length || screen.task?.seq !== before?.task?.seq;
  const fleetIsJustComplete = screen.can.ready && !before?.can.ready;
  if (isNewPhase || isNewMove) bringToFront(grids, grid);
  if (isNewPhase || fleetIsJustComplete) zoomOut(grids);
  if (isNewPhase) scrollTo(0, 0);

  const usesFinger = matchMedia("(pointer: coarse)").matches && !usesKeys;
  if (!screen.seated || usesFinger || isAsking()) return;
  const isOnOtherGrid = screen.task && focused?.matches("td") && !grid.element.contains(focused);
  if (screen.phase === "over" && before?.phase === "playing") $("#status").focus();
  else if (isFocusLost() || isOnOtherGrid) grid.cursor.focus({ preventScroll: true });
}

/** @param {Screen} screen */
function sideInPlay({ phase, seated, task, log = [] }) {
  if (phase === "placing") return 0;
  if (seated) return task?.side ?? 1;
  const lastShooter = log.find((line) => line.at)?.side ?? 0;
  return 1 - lastShooter;
}

function isFocusLost() {
  const focused = document.activeElement;
  return !focused?.checkVisibility() || focused.matches("body, :disabled");
}
