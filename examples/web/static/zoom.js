// Makes grids large enough for a finger. On a small screen one grid is in front,
// and the other is a thumbnail. A wide board can be magnified and panned.
/** @import { Grid } from "./grid.js" */
import { tell } from "./news.js";
import { say } from "./words.js";

const smallestTarget = 24; // pixels, as WCAG has it

/** @param {Grid} grid */
const isThumbnail = ({ element }) => getComputedStyle(element).getPropertyValue("--thumbnail") !== "";

/** @param {Grid} grid */
const isZoomed = ({ element }) => element.classList.contains("zoomed");

/** @param {Grid} grid */
const isCramped = ({ element, columns }) => element.clientWidth / (columns.length + 1) < smallestTarget;

/** @param {Grid[]} grids */
export function zoomOut(grids) {
  for (const grid of grids) grid.element.classList.remove("zoomed");
  grids.forEach(label);
}

/** @param {Grid[]} grids @param {Grid} front */
export function bringToFront(grids, front) {
  if (!front.element.classList.contains("front")) zoomOut(grids);
  for (const grid of grids) grid.element.classList.toggle("front", grid === front);
  grids.forEach(label);
}

/** @param {Grid} grid */
function label(grid) {
  const zoomAction = say(isZoomed(grid) ? "zoom.out" : "zoom.in");
  grid.zoom.hidden = !isZoomed(grid) && !isCramped(grid) && !isThumbnail(grid);
  grid.zoom.ariaLabel = isThumbnail(grid) ? say("zoom.front") : zoomAction;
  grid.zoom.textContent = isThumbnail(grid) ? "↕" : zoomAction;
}

/** @param {Grid} grid @param {Element} around the cell to bring to the middle */
function toggleZoom(grid, around) {
  grid.element.classList.toggle("zoomed");
  const pane = grid.pane.getBoundingClientRect();
  const cell = around.getBoundingClientRect();
  const across = cell.x - pane.x + (cell.width - pane.width) / 2;
  const down = cell.y - pane.y + (cell.height - pane.height) / 2;
  grid.pane.scrollBy(across, down);
  label(grid);
  const awaitsPick = isZoomed(grid) && grid.element.classList.contains("active");
  tell(awaitsPick ? say("zoom.done") : "");
}

let isTouch = false;
addEventListener("pointerdown", ({ pointerType }) => {
  isTouch = pointerType === "touch";
});

/**
 * A first tap on cells that are too small only comes closer, and picks nothing.
 * @param {Event} tap @param {Grid[]} grids @param {Grid} grid
 */
function comeCloser(tap, grids, grid) {
  const isTooSmall = isTouch && isCramped(grid) && !isZoomed(grid);
  if (isThumbnail(grid)) {
    tap.stopPropagation();
    bringToFront(grids, grid);
  } else if (isTooSmall && tap.target instanceof Element) {
    tap.stopPropagation();
    toggleZoom(grid, tap.target);
  }
}

/** @param {Grid[]} grids */
export function makeZoomable(grids) {
  for (const grid of grids) {
    new ResizeObserver(() => requestAnimationFrame(() => label(grid))).observe(grid.pane);
    grid.zoom.onclick = () => (isThumbnail(grid) ? bringToFront(grids, grid) : toggleZoom(grid, grid.cursor));
    grid.pane.addEventListener("click", (tap) => comeCloser(tap, grids, grid), true);
  }
}
