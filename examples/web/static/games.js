// @ts-check
// The list of this browser's games, on the front page.
/** @import { Refusal, Screen } from "./types.js" */
import { call } from "./api.js";
import { $, make, show } from "./dom.js";
import { forgetSeat, goToSeat, keptSeats } from "./seats.js";
import { say } from "./words.js";

export async function listGames() {
  const rows = await Promise.all(keptSeats().map(async ({ seat, watch }) => {
    /** @type {Screen & Refusal} */
    const screen = await call(`games/${seat}`);
    if (screen.code === "no-game" || screen.spent) forgetSeat(seat);
    return screen.seated ? [row(seat, watch, screen)] : [];
  }));
  $("#games ul").replaceChildren(...rows.flat());
  show("#games", rows.flat().length);
}

/** @param {string} seat @param {string} watch @param {Screen} screen */
function row(seat, watch, { title, sides, status, task, phase }) {
  const { name, bot } = sides[1];
  const anchor = make("a", { href: `#${watch}`, class: task ? "urgent" : "" },
    make("b", {}, `${title} · ${name ?? say(bot ? `bot.${bot}` : "friend")}`), make("span", {}, status));
  anchor.addEventListener("click", (event) => {
    if (!(event instanceof MouseEvent) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goToSeat(seat); // the link alone would not tell two seats of one game apart
  });
  const item = make("li", {}, anchor);
  if (phase === "over") {
    const forget = make("button", { type: "button", "aria-label": say("forget") }, "×");
    forget.onclick = () => {
      forgetSeat(seat);
      listGames();
    };
    item.append(forget);
  }
  return item;
}
