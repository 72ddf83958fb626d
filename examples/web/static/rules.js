// @ts-check
// The rules of the variant and the legend, in the page's footer.
/** @import { Cell, Hook, Screen } from "./types.js" */
import { $, make, write } from "./dom.js";
import { draw } from "./ink.js";
import { knows, say } from "./words.js";

/** @param {Hook | undefined} hook */
const nameOf = (hook) => (typeof hook === "object" ? hook.name : hook);

/** The phrases that describe a variant, without their "rule." @param {Screen} screen */
function features({ rules }) {
  return new Set([
    `spacing.${rules.spacing}`,
    ...rules.fleet.map(({ shape }) => `shape.${shape}`),
    `turns.${nameOf(rules.turns)}`,
    rules.answering ? `answering.${nameOf(rules.answering)}` : "",
    nameOf(rules.answering) === "blind-salvo" ? "" : `answers.${rules.answers}`,
    ...rules.fleet.flatMap(({ role, moves, vital }) => [`role.${role}`, moves ? "moves" : "", vital ? "vital" : ""]),
    rules.land ? "land" : "",
    rules.abilities ? "abilities" : "",
    "goal",
  ]);
}

/** Each mark, and the feature that it needs. @type {[string, Partial<Cell> & {figure?: number}, string][]} */
const marks = [
  ["ship", { mark: "intact", piece: 1 }, "goal"],
  ["missed", { mark: "missed" }, "goal"],
  ["wounded", { mark: "wounded" }, "goal"],
  ["wrecked", { mark: "wrecked", piece: 1 }, "goal"],
  ["clear", { mark: "clear" }, "goal"],
  ["latest", { latest: true }, "goal"],
  ["mine", { mark: "intact", role: "mine" }, "role.mine"],
  ["disclosed", { mark: "intact", disclosed: true }, "role.mine"],
  ["minesweeper", { mark: "intact", role: "minesweeper" }, "role.minesweeper"],
  ["submarine", { mark: "intact", role: "submarine" }, "role.submarine"],
  ["vacated", { mark: "vacated" }, "moves"],
  ["land", { mark: "land" }, "land"],
  ["vital", { mark: "intact", piece: 1, vital: true }, "vital"],
  ["wrecked-unhit", { mark: "wrecked-unhit", piece: 1 }, "vital"],
  ["answer-withheld", { mark: "answer-withheld", figure: 1 }, "answering.blind-salvo"],
  ["counted", { mark: "missed", figure: 2 }, "answering.near-miss"],
  ["area", { at: "area" }, "abilities"],
];

/** @param {Screen} screen @param {string[]} names of the sides */
export function explain(screen, names) {
  const { title, sides } = screen;
  const present = features(screen);
  const fleets = sides[0].fleet === sides[1].fleet ? [say("rule.fleet", sides[0].fleet)] : sides.map(({ fleet }, i) => `${names[i]}: ${fleet}.`);
  const stocks = sides.flatMap(({ abilities }, i) =>
    (abilities ? [`${names[i]}: ${abilities.map((ability) => `${ability.title} ×${ability.stock}`).join(", ")}.`] : []));
  const sentences = [...present].map((feature) => `rule.${feature}`).filter(knows).map((key) => say(key));
  write("#variant", say("rules", title));
  $("#rules").replaceChildren(...[...fleets, ...sentences, ...stocks].map((text) => make("li", {}, text)));
  $("#legend").replaceChildren(...marks.filter(([, , feature]) => present.has(feature)).map(([name, cell]) =>
    make("li", {}, make("i", { class: name }, draw([[cell]], [["area"]]), make("span", {}, cell.figure ?? "")), say(`legend.${name}`))));
}
