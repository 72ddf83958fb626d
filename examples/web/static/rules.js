// The rules of the variant in words, in the page's footer.
/** @import { Rules, Screen } from "./types.js" */
import { abilityTitle, describeAbility, nameOf } from "./abilities.js";
import { $, make, write } from "./dom.js";
import { knows, say } from "./words.js";

/** What sets a variant apart. Most features have a phrase, with "rule." before their name. @param {Rules} rules */
export function featuresOf(rules) {
  const answering = nameOf(rules.answering);
  const features = [
    `spacing.${rules.spacing}`,
    ...rules.fleet.map(({ shape }) => `shape.${shape}`),
    `turns.${nameOf(rules.turns)}`,
    `answering.${answering}`,
    ...rules.fleet.map(({ role }) => `role.${role}`),
  ];
  if (answering !== "blind-salvo") features.push(`answers.${rules.answers}`);
  if (rules.fleet.some(({ moves }) => moves)) features.push("moves");
  if (rules.fleet.some(({ vital }) => vital)) features.push("vital");
  if (rules.land) features.push("land");
  features.push("goal");
  if (rules.abilities) features.push("abilities", ...rules.abilities.map(({ rule }) => `ability.${nameOf(rule)}`));
  return new Set(features);
}

/** @param {Screen} screen @param {string[]} names of the sides */
export function showRules(screen, names) {
  const phrases = [...featuresOf(screen.rules)].map((feature) => `rule.${feature}`);
  const sentences = [
    ...aboutFleets(screen, names),
    ...phrases.filter(knows).map((key) => say(key)),
    ...aboutAbilities(screen),
    ...(screen.rulesInWords ?? []),
  ];
  write("#variant", say("rules", screen.title));
  $("#rules").replaceChildren(...sentences.map((text) => make("li", {}, text)));
}

/** @param {Screen} screen @param {string[]} names */
function aboutFleets({ sides }, names) {
  if (sides[0].fleet === sides[1].fleet) return [say("rule.fleet", sides[0].fleet)];
  return sides.map(({ fleet }, side) => `${names[side]}: ${fleet}.`);
}

/** @param {Screen} screen */
function aboutAbilities(screen) {
  const abilities = screen.rules.abilities ?? [];
  return abilities.map(({ name }) => `${abilityTitle(screen, name)}: ${describeAbility(screen, name)}`);
}
