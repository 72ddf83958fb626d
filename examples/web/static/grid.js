import { make } from "./dom.js";
import { draw } from "./ink.js";
import { whenSettled } from "./requests.js";

const steps = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0], Home: [0, -Infinity], End: [0, Infinity] };
const within = (n, count) => Math.max(0, Math.min(n, count - 1));

// A Grid is one board: a table for pointers, keys and screen readers, under a
// drawing. It is one tab stop, and lasts from screen to screen so as to keep the focus.
export class Grid {
  onPick = (_row, _col) => {};
  onPoint = (_row, _col) => {}; // gets nothing when the pointer or the focus leaves

  constructor(id, columns, rows) {
    this.columns = columns;
    this.rows = rows;
    this.boxes = rows.map((_, row) => columns.map((_, col) => this.makeBox(row, col)));
    this.cursor = this.boxes[0][0];
    this.cursor.tabIndex = 0;
    this.title = make("h3", { id: `${id}-title` });
    this.note = make("p");
    this.drawing = make("svg");
    const table = make("table", { role: "grid", "aria-labelledby": this.title.id },
      make("tr", {}, make("th", { role: "columnheader" }), ...columns.map((letter) => make("th", { scope: "col" }, letter))),
      ...this.boxes.map((line, row) => make("tr", {}, make("th", { scope: "row" }, rows[row]), ...line)));
    table.onpointerleave = () => this.onPoint();
    table.addEventListener("focusout", () => this.onPoint());
    this.zoom = make("button", { type: "button", class: "zoom" });
    this.pane = make("div", { class: "pane" }, make("div", { class: "sheet" }, table, this.drawing));
    this.element = make("section", { id, class: "grid" }, make("header", {}, this.title, this.note, this.zoom), this.pane);
  }

  makeBox(row, col) {
    const box = make("td", { tabindex: -1 });
    const pick = () => whenSettled(() => this.onPick(row, col));
    box.onclick = pick;
    box.onpointerenter = ({ pointerType }) => pointerType !== "touch" && this.onPoint(row, col);
    box.onfocus = () => {
      this.cursor.tabIndex = -1;
      this.cursor = box;
      box.tabIndex = 0;
      if (box.matches(":focus-visible")) this.onPoint(row, col);
    };
    box.onkeydown = (event) => {
      const step = steps[event.key];
      if (step) this.boxes[within(row + step[0], this.boxes.length)][within(col + step[1], this.columns.length)].focus();
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) pick();
      event.preventDefault();
    };
    return box;
  }

  each(visit) {
    this.boxes.forEach((line, row) => line.forEach((box, col) => visit(box, this.cells[row][col], this.name(row, col))));
  }

  // name is a cell's name in the reader's letters, which come first even if they label the rows.
  name(row, col) {
    const [column, line] = [this.columns[col], this.rows[row]];
    return /\d/.test(column) ? line + column : column + line;
  }

  // show takes the cells, and groups of cells to draw a line around.
  show(cells, areas = this.areas) {
    this.areas = areas;
    this.cells = cells;
    this.each((box, cell, name) => {
      Object.assign(box.dataset, { at: cell.at, mark: cell.mark });
      box.ariaLabel = `${name}, ${cell.label}`;
      box.classList.toggle("allowed", Boolean(cell.allowed));
      box.classList.toggle("latest", Boolean(cell.latest));
      box.classList.toggle("vital", Boolean(cell.vital));
      box.classList.remove("warm");
      box.replaceChildren(cell.figure === undefined ? "" : make("span", {}, cell.figure));
    });
    const drawing = draw(cells, areas);
    this.drawing.replaceWith(drawing);
    this.drawing = drawing;
  }

  // select highlights cells by their names. The verdict is "legal", "illegal" or not yet known.
  // An ability would also fire at, or ask about, other cells.
  select(names, verdict = "", { fire = [], ask = [] } = {}) {
    this.element.dataset.verdict = verdict;
    this.each((box, { at }) => {
      box.ariaSelected = names.includes(at) ? "true" : null;
      box.classList.toggle("fire", fire.includes(at));
      box.classList.toggle("ask", ask.includes(at));
    });
  }

  // warm makes a heat map, with each chance in figures as well as colour.
  warm(chances, describe) {
    const hottest = Math.max(...this.cells.flat().map(({ at, mark }) => (mark === "unknown" && chances[at]) || 0));
    this.each((box, cell, name) => {
      if (!chances[cell.at]) return;
      const percent = Math.max(1, Math.round(chances[cell.at] * 100));
      box.classList.add("warm");
      box.style.setProperty("--heat", Math.min(1, chances[cell.at] / hottest) ** 2);
      box.replaceChildren(make("span", {}, percent));
      box.ariaLabel = `${name}, ${describe(percent)}`;
    });
  }

  flash(name) {
    this.each((box, { at }) => {
      if (at !== name) return;
      box.classList.add("flash");
      box.onanimationend = () => box.classList.remove("flash");
    });
  }
}
