// @ts-check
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
  const action = isThumbnail(grid) ? "zoom.front" : isZoomed(grid) ? "zoom.out" : "zoom.in";
  grid.zoom.toggleAttribute("hidden", !isZoomed(grid) && !isCramped(grid) && !isThumbnail(grid));
  grid.zoom.ariaLabel = say(action);
  grid.zoom.textContent = isThumbnail(grid) ? "↕" : say(action);
}

/** @param {Grid} grid @param {Element} around the cell to bring to the middle */
function toggleZoom(grid, around) {
  grid.element.classList.toggle("zoomed");
  const [pane, cell] = [grid.pane.getBoundingClientRect(), around.getBoundingClientRect()];
  grid.pane.scrollBy(cell.x - pane.x + (cell.width - pane.width) / 2, cell.y - pane.y + (cell.height - pane.height) / 2);
  label(grid);
  tell(isZoomed(grid) && grid.element.classList.contains("active") ? say("zoom.done") : "");
}

/** @param {Grid[]} grids */
export function makeZoomable(grids) {
  let touch = false;
  addEventListener("pointerdown", ({ pointerType }) => (touch = pointerType === "touch"));
  for (const grid of grids) {
    new ResizeObserver(() => requestAnimationFrame(() => label(grid))).observe(grid.pane);
    grid.zoom.onclick = () => (isThumbnail(grid) ? bringToFront(grids, grid) : toggleZoom(grid, grid.cursor));
    // A finger's first tap on cells that are too small only comes closer.
    grid.pane.addEventListener("click", (event) => {
      if (isThumbnail(grid)) bringToFront(grids, grid);
      else if (touch && isCramped(grid) && !isZoomed(grid) && event.target instanceof Element) toggleZoom(grid, event.target);
      else return;
      event.stopPropagation();
    }, true);
  }
}
