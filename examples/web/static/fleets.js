// The ships that each side has left, by class.
/** @import { Screen, Ships } from "./types.js" */
import { $, make, show } from "./dom.js";
import { say } from "./words.js";

/** @param {Screen} screen @param {string} name */
export function classTitle({ fleets = [], dock = [] }, name) {
  const classes = [...dock, ...fleets.flat()];
  return classes.find((each) => each.class === name)?.title ?? name;
}

/** @param {Screen} screen @param {string[]} names of the sides */
export function showFleets(screen, names) {
  const lists = (screen.fleets ?? []).map((fleet, side) => {
    const rows = fleet.map((ships) => makeRow(screen, ships));
    return make("section", { class: `side-${side}` }, make("h4", {}, names[side]), make("ul", {}, ...rows));
  });
  $("#fleets").replaceChildren(...lists);
  show("#fleets", lists.length);
}

/** @param {Screen} screen @param {Ships} ships */
function makeRow({ weapons = [] }, ships) {
  const { title, total, minAfloat, maxAfloat, hits = [], abilities = [] } = ships;
  const afloat = minAfloat === maxAfloat ? `${maxAfloat}` : `${minAfloat}–${maxAfloat}`;
  const damage = hits.length ? say("ships.hits", hits.join(", ")) : "";
  const pictures = Array.from({ length: total }, (_, i) => drawShip(ships, i));
  const carried = weapons.filter(({ name }) => abilities.includes(name)).map((weapon) => weapon.title);
  return make(
    "li",
    { class: maxAfloat ? "" : "sunk", "data-class": ships.class },
    make("span", {}, title, make("small", {}, carried.length ? ` (${carried.join(", ")})` : "")),
    make("span", { role: "img", "aria-label": `${say("ships.afloat", afloat, total)} ${damage}`.trim() }, ...pictures),
  );
}

/** A ship is afloat, sunk, or "unsure" where the answers do not tell. @param {Ships} ships @param {number} i */
function drawShip({ size, minAfloat, maxAfloat, hits = [] }, i) {
  let state = "sunk";
  if (i < maxAfloat) state = i < minAfloat ? "afloat" : "unsure";
  const decksHit = hits[i] ?? 0;
  const decks = Array.from({ length: size }, (_, deck) => make("b", { class: deck < decksHit ? "hit" : "" }));
  return make("i", { class: state }, ...decks);
}
