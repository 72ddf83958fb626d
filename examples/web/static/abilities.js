// The choice between a plain shot and an ability. One that is used up keeps its button.
/** @import { Ability, Choice, Hook, Screen } from "./types.js" */
import { $, make, show } from "./dom.js";
import { classTitle } from "./fleets.js";
import { knows, say } from "./words.js";

/** In the rules, a hook is its name alone, or its name with parameters. @param {Hook | undefined} hook */
export const nameOf = (hook) => (typeof hook === "object" ? hook.name : hook);

/** A larger stock is as good as endless, and only the cost is shown. */
const largestStockShown = 20;

/**
 * @param {Screen} screen
 * @param {Choice} [choice] if the reader may choose now
 * @param {(name: string) => void} [choose] gets "" for a plain shot
 */
export function showAbilities(screen, choice, choose = () => {}) {
  const { phase, seated, rules, task } = screen;
  const abilities = seated && phase === "playing" ? (rules.abilities ?? []) : [];
  show("#abilities", abilities.length);
  if (!abilities.length) return;
  if (!$("#abilities button")) {
    $("#abilities").append(makeButton("", say("ability.none"), ""));
    for (const { name, needs } of abilities) {
      $("#abilities").append(makeButton(name, abilityTitle(screen, name), needs ? classTitle(screen, needs) : ""));
    }
  }
  const shotCost = rules.supply?.shot ? `−${rules.supply.shot}` : "";
  [undefined, ...abilities].forEach((ability, i) => {
    const name = ability?.name ?? "";
    const button = /** @type {HTMLElement} */ ($("#abilities").children[i]);
    const isUsable = ability ? choice?.usable?.includes(name) : choice && task?.action === "shoot";
    button.toggleAttribute("disabled", !isUsable);
    button.ariaPressed = String(name === (choice?.ability ?? ""));
    button.children[1].textContent = ability ? stockAndCost(screen, ability) : shotCost;
    button.onclick = () => choose(name);
  });
}

/** @param {string} name @param {string} title @param {string} ship */
function makeButton(name, title, ship) {
  const content = [make("span", {}, title), make("b"), make("small", {}, ship)];
  return make("button", { type: "button", "data-ability": name }, ...content);
}

/** @param {Screen} screen @param {Ability} ability */
function stockAndCost({ sides }, { name, cost = 0, cellCost = 0, cells, minCells = cells }) {
  const stock = sides[0].abilities?.find((left) => left.name === name)?.stock ?? 0;
  const least = cost + cellCost * minCells;
  const most = cost + cellCost * cells;
  if (most === 0 || stock === 0) return `×${stock}`;
  const price = least === most ? `−${most}` : `−${least}…${most}`;
  return stock > largestStockShown ? price : `×${stock} ${price}`;
}

/** @param {Screen} screen @param {string} name */
export const abilityTitle = ({ weapons = [] }, name) => weapons.find((weapon) => weapon.name === name)?.title ?? name;

/** How to use an ability, what it costs, and with which ship it is lost. @param {Screen} screen @param {string} name */
export function describeAbility(screen, name) {
  const ability = screen.rules.abilities?.find((each) => each.name === name);
  if (!ability) return "";
  const sentences = [screen.weapons?.find((weapon) => weapon.name === name)?.about || howToAim(ability)];
  if (ability.cost) sentences.push(say("ability.cost", ability.cost));
  if (ability.cellCost) sentences.push(say("ability.cell-cost", ability.cellCost));
  if (ability.needs) sentences.push(say("ability.ship", classTitle(screen, ability.needs)));
  return sentences.join(" ");
}

/** For an ability that the library has no words about. @param {Ability} ability */
function howToAim({ rule, cells, minCells }) {
  if (minCells) return say("aim.some", minCells, cells);
  const key = `aim.${nameOf(rule)}`;
  return say(knows(key) ? key : "aim.cells", cells);
}
