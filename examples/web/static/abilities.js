// @ts-check
// The choice between a plain shot and an ability.
/** @import { Ability, Screen } from "./types.js" */
import { $, make, show } from "./dom.js";
import { say } from "./words.js";

let chosen = { turn: "", name: "" };

/**
 * @param {Screen} screen
 * @param {() => void} redraw is called when the choice changes
 * @returns {Ability | undefined} the one chosen for this turn
 */
export function offerAbilities({ phase, round, rules, seated, sides, task }, redraw) {
  const turn = `${round} ${task?.seq}`;
  const own = sides[0].abilities ?? [];
  const ability = own.find(({ name }) => chosen.turn === turn && chosen.name === name);
  const focused = document.activeElement?.id ?? "";

  /** @param {string} name @param {...(string | Element)} content */
  function button(name, ...content) {
    const element = make("button", { id: `ability-${name}`, type: "button", "aria-pressed": name === (ability?.name ?? "") }, ...content);
    element.toggleAttribute("disabled", task?.action !== "shoot");
    element.onclick = () => {
      chosen = { turn, name };
      redraw();
    };
    return element;
  }
  show("#abilities", seated && phase === "playing" && rules.abilities);
  $("#abilities").ariaLabel = say("abilities");
  $("#abilities").replaceChildren(button("", say("ability.none")), ...own.map(({ name, title, stock }) => button(name, `${title} `, make("b", {}, `×${stock}`))));
  if (focused.startsWith("ability-")) document.getElementById(focused)?.focus();
  return ability;
}
