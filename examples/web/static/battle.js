// The reader's move. The server's pick.Choice says which cells may be picked and
// when they make a move, so there is no rule here.
/** @import { Grid } from "./grid.js" */
/** @import { Choice, Move, Refusal, Screen, Task } from "./types.js" */
import { describeAbility, showAbilities } from "./abilities.js";
import { call, callUntilAnswered, game } from "./api.js";
import { $, enable, show, write } from "./dom.js";
import { setNews, tell, warn } from "./news.js";
import { Queue } from "./requests.js";
import { say } from "./words.js";

const noticeableWait = 700; // milliseconds

/** It outlives a screen, since one may come in the middle of picking. @type {Turn | undefined} */
let current;

/** @param {Screen} screen @param {Grid[]} grids */
export function offerTask(screen, grids) {
  const { task, choice, round } = screen;
  if (!task || !choice) {
    current = undefined;
    for (const button of ["#restart", "#stay", "#confirm"]) show(button, false);
    showAbilities(screen);
    return;
  }
  if (current?.task.seq !== task.seq || current.screen.round !== round) {
    current = new Turn(screen, task, choice, grids[task.side]);
  }
  current.show();
}

class Turn {
  steps = new Queue();
  /** The move that is on its way. @type {Move | undefined} */
  sent;
  /** @type {string | undefined} */
  pointed;

  /** @param {Screen} screen @param {Task} task @param {Choice} choice @param {Grid} grid */
  constructor(screen, task, choice, grid) {
    this.screen = screen;
    this.task = task;
    this.start = choice;
    this.choice = choice;
    this.grid = grid;
  }

  isCurrent = () => current === this;

  /** A plain shot or a disclosure is made by one click, with nothing to confirm. */
  takesOneClick() {
    return !this.choice.ability && this.task.cells === 1 && this.task.action !== "relocate";
  }

  show() {
    const { screen, choice, grid } = this;
    grid.onPick = (at) => this.click(at);
    grid.onPoint = (at) => this.point(at);
    if (this.sent) grid.select({ cells: this.sent.cells ?? [], verdict: "sent" });
    else this.showCells(choice);
    this.showButtons();
    showAbilities(screen, this.sent ? undefined : choice, (use) => this.step({ use }));
    setNews(this.instruction());
  }

  /** @param {Choice} aim the choice, or what it would be after a click */
  showCells(aim) {
    const verdict = aim.move ? "legal" : "";
    this.grid.select({ cells: aim.picked, verdict, allowed: this.choice.next, touches: aim.touches, asks: aim.asks });
  }

  showButtons() {
    const { task, start, choice } = this;
    const isRelocation = task.action === "relocate";
    const hasChosen = Boolean(choice.ability || choice.picked);
    const isIdle = !this.sent && this.steps.length === 0;

    show("#confirm", !this.takesOneClick() || start.usable);
    write("#confirm", this.confirmLabel());
    enable("#confirm", isIdle && hasChosen && choice.move);
    $("#confirm").onclick = () => this.play(choice.move);

    show("#stay", start.move); // the move of no cells
    write("#stay", say(isRelocation ? "stay" : "pass"));
    $("#stay").onclick = () => this.play(start.move);

    show("#restart", isRelocation);
    enable("#restart", hasChosen);
    $("#restart").onclick = () => this.step({ use: "" });
  }

  confirmLabel() {
    const { ability, picked = [], done } = this.choice;
    const chosen = this.screen.rules.abilities?.find(({ name }) => name === ability);
    const most = done && chosen ? picked.length : (chosen ?? this.task).cells;
    const verb = say(chosen ? "confirm.use" : `confirm.${this.task.action}`);
    return most === 0 || this.takesOneClick() ? verb : `${verb} ${picked.length}/${most}`;
  }

  instruction() {
    const { ability, picked } = this.choice;
    if (ability) return describeAbility(this.screen, ability);
    if (this.task.action !== "relocate") return "";
    if (this.task.cells > 0) return say("flight", this.task.cells);
    return say(picked ? "move.where" : "move.which");
  }

  /** @param {string} at */
  click(at) {
    const { action, seq } = this.task;
    if (this.sent) tell(say("sending"));
    else if (this.takesOneClick() && this.steps.length === 0) this.play({ action, seq, cells: [at] });
    else this.step({ click: at });
  }

  /** Shows what an ability would touch, were this cell picked. @param {string} [at] */
  async point(at) {
    const { choice } = this;
    this.pointed = at;
    if (!choice.ability || this.sent) return;
    if (!at || !choice.next?.includes(at)) return this.showCells(choice);
    /** @type {Choice & Refusal} */
    const aim = await call(`${game}/pick`, { state: choice.state, click: at });
    const isUpToDate = this.isCurrent() && this.choice === choice && this.pointed === at;
    if (isUpToDate && !this.sent && !aim.error) this.showCells(aim);
  }

  /** @param {{use?: string, click?: string}} change */
  async step(change) {
    if (this.sent) return;
    enable("#confirm", false);
    let refusal = "";
    await this.steps.add(async () => {
      /** @type {Choice & Refusal} */
      const answer = await callUntilAnswered(`${game}/pick`, { state: this.choice.state, ...change }, this.isCurrent);
      const isFull = this.choice.done && change.click;
      if (answer.error) refusal = isFull ? say("why.full") : answer.error;
      else this.choice = answer;
    });
    if (!this.isCurrent()) return;
    this.show();
    if (change.use) this.point(this.pointed); // the pointer may have reached the grid before this answer
    if (refusal) warn(refusal);
    else if (this.choice.done) $("#confirm").focus({ preventScroll: true });
  }

  /**
   * Sends the move until it is answered. Its `seq` makes it count only once.
   * @param {Move | undefined} move
   */
  async play(move) {
    if (this.sent || !move) return;
    this.sent = move;
    this.show();
    const reminder = setTimeout(() => this.isCurrent() && tell(say("sending")), noticeableWait);
    const { error } = await callUntilAnswered(`${game}/move`, move, this.isCurrent);
    if (!error || !this.isCurrent()) return;
    clearTimeout(reminder);
    this.sent = undefined;
    this.show();
    warn(error);
  }
}
