// What the marks on the grids mean, in the page's footer.
/** @import { Cell, Screen } from "./types.js" */
import { $, make } from "./dom.js";
import { draw } from "./ink.js";
import { featuresOf } from "./rules.js";
import { say } from "./words.js";

/**
 * Each mark, and the feature of the rules that it needs.
 * @type {{name: string, cell: Partial<Cell>, needs?: string}[]}
 */
const marks = [
  { name: "ship", cell: { mark: "intact", piece: 1 } },
  { name: "missed", cell: { mark: "missed" } },
  { name: "wounded", cell: { mark: "wounded" } },
  { name: "wrecked", cell: { mark: "wrecked", piece: 1 } },
  { name: "clear", cell: { mark: "clear" } },
  { name: "latest", cell: {} },
  { name: "mine", cell: { mark: "intact", role: "mine" }, needs: "role.mine" },
  { name: "disclosed", cell: { mark: "intact", disclosed: true }, needs: "role.mine" },
  { name: "minesweeper", cell: { mark: "intact", role: "minesweeper" }, needs: "role.minesweeper" },
  { name: "submarine", cell: { mark: "intact", role: "submarine" }, needs: "role.submarine" },
  { name: "vacated", cell: { mark: "vacated" }, needs: "moves" },
  { name: "land", cell: { mark: "land" }, needs: "land" },
  { name: "vital", cell: { mark: "intact", piece: 1, vital: true }, needs: "vital" },
  { name: "wrecked-unhit", cell: { mark: "wrecked-unhit", piece: 1 }, needs: "vital" },
  { name: "answer-withheld", cell: { mark: "answer-withheld", figure: 1 }, needs: "answering.blind-salvo" },
  { name: "counted", cell: { mark: "missed", figure: 2 }, needs: "answering.near-miss" },
  { name: "area", cell: { at: "area" }, needs: "ability.scan" },
];

/** @param {Screen} screen */
export function showLegend({ rules }) {
  const features = featuresOf(rules);
  const inUse = marks.filter(({ needs }) => !needs || features.has(needs));
  const items = inUse.map(({ name, cell }) => {
    const figure = make("span", {}, String(cell.figure ?? ""));
    const picture = make("i", { class: name }, draw([[cell]], [["area"]]), figure);
    return make("li", {}, picture, say(`legend.${name}`));
  });
  $("#legend").replaceChildren(...items);
}
