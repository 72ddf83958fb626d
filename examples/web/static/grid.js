/** @import { Cell } from "./types.js" */
import { make } from "./dom.js";
import { draw } from "./ink.js";

/** How far each key moves the cursor. @type {Record<string, {down: number, across: number} | undefined>} */
const steps = {
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
  Home: { down: 0, across: -Infinity },
  End: { down: 0, across: Infinity },
};

/** @param {number} index @param {number} count */
const within = (index, count) => Math.max(0, Math.min(index, count - 1));

/**
 * @typedef {object} Selection with cells by their names
 * @property {string[]} [cells] those that are picked, or the outline of a piece
 * @property {string} [verdict] "legal", "illegal", or "sent" while the move is on its way
 * @property {string[]} [vital] of the piece
 * @property {string[]} [allowed] those that may be picked next
 * @property {string[]} [touches] those that an ability would fire at,
 * @property {boolean} [asks] or only ask about
 */

// A Grid is one board: a table for pointers, keys and screen readers, under a
// drawing. It is one tab stop, and lasts from screen to screen so as to keep the focus.
export class Grid {
  /** @type {(at: string) => void} */
  onPick = () => {};
  /** Gets nothing when the pointer or the focus leaves. @type {(at?: string) => void} */
  onPoint = () => {};
  /** @type {Cell[][]} */
  cells = [];
  /** @type {string[][]} */
  areas = [];

  /** @param {string} id @param {string[]} columns @param {string[]} rows their labels */
  constructor(id, columns, rows) {
    this.columns = columns;
    this.rows = rows;
    this.boxes = rows.map((_, row) => columns.map((_, col) => this.makeBox(row, col)));
    this.cursor = this.boxes[0][0];
    this.cursor.tabIndex = 0;
    this.title = make("h3", { id: `${id}-title` });
    this.note = make("p");
    this.zoom = make("button", { type: "button", class: "zoom" });
    this.drawing = make("svg");
    const header = make("header", {}, this.title, this.note, this.zoom);
    const sheet = make("div", { class: "sheet" }, this.makeTable(), this.drawing);
    this.pane = make("div", { class: "pane" }, sheet);
    this.element = make("section", { id, class: "grid" }, header, this.pane);
  }

  /** @returns {HTMLElement} */
  makeTable() {
    const letters = this.columns.map((letter) => make("th", { scope: "col" }, letter));
    const top = make("tr", {}, make("th", { role: "columnheader" }), ...letters);
    const rows = this.boxes.map((boxes, row) => make("tr", {}, make("th", { scope: "row" }, this.rows[row]), ...boxes));
    const table = make("table", { role: "grid", "aria-labelledby": this.title.id }, top, ...rows);
    table.onpointerleave = () => this.onPoint();
    table.addEventListener("focusout", ({ relatedTarget }) => {
      const staysInside = relatedTarget instanceof Node && table.contains(relatedTarget);
      if (!staysInside) this.onPoint();
    });
    return table;
  }

  /** @param {number} row @param {number} col */
  makeBox(row, col) {
    const box = make("td", { tabindex: -1 });
    const at = () => this.cells[row][col].at;
    box.onclick = () => this.onPick(at());
    box.onpointerenter = ({ pointerType }) => {
      if (pointerType !== "touch") this.onPoint(at());
    };
    box.onfocus = () => {
      this.cursor.tabIndex = -1;
      this.cursor = box;
      box.tabIndex = 0;
      if (box.matches(":focus-visible")) this.onPoint(at());
    };
    box.onkeydown = (event) => this.pressKey(event, row, col);
    return box;
  }

  /** @param {KeyboardEvent} event @param {number} row @param {number} col */
  pressKey(event, row, col) {
    const step = steps[event.key];
    if (step) {
      const boxes = this.boxes[within(row + step.down, this.rows.length)];
      boxes[within(col + step.across, this.columns.length)].focus();
      event.preventDefault();
    } else if (event.key === "Enter" || event.key === " ") {
      this.onPick(this.cells[row][col].at);
      event.preventDefault();
    }
  }

  /** @param {(box: HTMLElement, cell: Cell, name: string) => void} visit */
  each(visit) {
    this.boxes.forEach((boxes, row) => {
      boxes.forEach((box, col) => visit(box, this.cells[row][col], this.nameOf(row, col)));
    });
  }

  /**
   * A cell's name in the reader's letters, which come first even if they label the rows.
   * @param {number} row @param {number} col
   */
  nameOf(row, col) {
    const columnsAreNumbered = /\d/.test(this.columns[col]);
    return columnsAreNumbered ? this.rows[row] + this.columns[col] : this.columns[col] + this.rows[row];
  }

  /** @param {Cell[][]} cells @param {string[][]} areas groups of cells to draw a line around */
  show(cells, areas = this.areas) {
    this.areas = areas;
    this.cells = cells;
    this.each((box, cell, name) => {
      box.dataset.at = cell.at;
      box.dataset.mark = cell.mark;
      box.ariaLabel = `${name}, ${cell.label}`;
      box.classList.toggle("latest", Boolean(cell.latest));
      box.classList.toggle("vital", Boolean(cell.vital));
      box.classList.remove("warm");
      box.replaceChildren(cell.figure === undefined ? "" : make("span", {}, String(cell.figure)));
    });
    const drawing = draw(cells, areas);
    this.drawing.replaceWith(drawing);
    this.drawing = drawing;
  }

  /** @param {Selection} selection */
  select({ cells = [], verdict = "", vital = [], allowed = [], touches = [], asks = false }) {
    this.element.dataset.verdict = verdict;
    this.each((box, { at }) => {
      box.ariaSelected = cells.includes(at) ? "true" : null;
      box.classList.toggle("head", vital.includes(at));
      box.classList.toggle("allowed", allowed.includes(at));
      box.classList.toggle("fire", !asks && touches.includes(at));
      box.classList.toggle("ask", asks && touches.includes(at));
    });
  }

  /**
   * Makes a heat map, with each chance in figures as well as colour.
   * @param {Record<string, number>} chances @param {(percent: number) => string} describe
   */
  showChances(chances, describe) {
    const unknown = this.cells.flat().filter(({ mark }) => mark === "unknown");
    const highest = Math.max(...unknown.map(({ at }) => chances[at] ?? 0));
    this.each((box, { at }, name) => {
      if (!chances[at]) return;
      const percent = Math.max(1, Math.round(chances[at] * 100));
      box.classList.add("warm");
      box.style.setProperty("--heat", String(Math.min(1, chances[at] / highest) ** 2));
      box.replaceChildren(make("span", {}, String(percent)));
      box.ariaLabel = `${name}, ${describe(percent)}`;
    });
  }

  /** @param {string} at */
  flash(at) {
    const box = this.boxes.flat().find(({ dataset }) => dataset.at === at);
    if (!box) return;
    box.classList.add("flash");
    box.onanimationend = () => box.classList.remove("flash");
  }
}
