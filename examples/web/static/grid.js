import { make } from "./dom.js";
import { draw } from "./ink.js";

const steps = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0], Home: [0, -Infinity], End: [0, Infinity] };
const within = (n, count) => Math.max(0, Math.min(n, count - 1));

// A Grid is one board: a table for pointers, keys and screen readers, under a
// drawing. It is one tab stop, and lasts from screen to screen so as to keep the focus.
export class Grid {
  onPick = () => {}; // both get a row and a column
  onPoint = () => {}; // or nothing, when the pointer or the focus leaves

  constructor(id, columns, height) {
    this.columns = columns;
    this.boxes = Array.from({ length: height }, (_, row) => columns.map((_, col) => this.makeBox(row, col)));
    this.cursor = this.boxes[0][0];
    this.cursor.tabIndex = 0;
    this.title = make("h3", { id: `${id}-title` });
    this.note = make("p");
    this.drawing = make("svg");
    const table = make("table", { role: "grid", "aria-labelledby": this.title.id },
      make("tr", {}, make("th", { role: "columnheader" }), ...columns.map((letter) => make("th", { scope: "col" }, letter))),
      ...this.boxes.map((line, row) => make("tr", {}, make("th", { scope: "row" }, row + 1), ...line)));
    table.onpointerleave = () => this.onPoint();
    table.addEventListener("focusout", () => this.onPoint());
    this.element = make("section", { id, class: "grid" }, make("header", {}, this.title, this.note), table, this.drawing);
  }

  makeBox(row, col) {
    const box = make("td", { tabindex: -1 });
    box.onclick = () => this.onPick(row, col);
    box.onpointerenter = () => this.onPoint(row, col);
    box.onfocus = () => {
      this.cursor.tabIndex = -1;
      this.cursor = box;
      box.tabIndex = 0;
      this.onPoint(row, col);
    };
    box.onkeydown = (event) => {
      const step = steps[event.key];
      if (step) this.boxes[within(row + step[0], this.boxes.length)][within(col + step[1], this.columns.length)].focus();
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) this.onPick(row, col);
      event.preventDefault();
    };
    return box;
  }

  each(visit) {
    this.boxes.forEach((line, row) => line.forEach((box, col) => visit(box, this.cells[row][col], `${this.columns[col]}${row + 1}`)));
  }

  show(cells) {
    this.cells = cells;
    this.each((box, cell, name) => {
      Object.assign(box.dataset, { at: cell.at, mark: cell.mark });
      box.ariaLabel = `${name}, ${cell.label}`;
      box.classList.toggle("allowed", Boolean(cell.allowed));
      box.classList.toggle("latest", Boolean(cell.latest));
      box.classList.remove("warm");
      box.textContent = "";
    });
    const drawing = draw(cells);
    this.drawing.replaceWith(drawing);
    this.drawing = drawing;
  }

  // select highlights cells by their names. The verdict is "legal", "illegal" or not yet known.
  select(names, verdict = "") {
    this.element.dataset.verdict = verdict;
    this.each((box, { at }) => (box.ariaSelected = names.includes(at) ? "true" : null));
  }

  // warm makes a heat map, with each chance in figures as well as colour.
  warm(chances, describe) {
    const hottest = Math.max(...Object.values(chances));
    this.each((box, cell, name) => {
      if (!chances[cell.at]) return;
      const percent = Math.max(1, Math.round(chances[cell.at] * 100));
      box.classList.add("warm");
      box.style.setProperty("--heat", (chances[cell.at] / hottest) ** 2);
      box.textContent = percent;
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
