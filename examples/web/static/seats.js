// @ts-check
// Which seat this browser has. A seat's token stays out of the address bar, which
// shows the spectators' link and so is safe to share.
/** @import { Refusal, Screen } from "./types.js" */
import { call } from "./api.js";
import { write } from "./dom.js";
import { keysAfter, recall, recallInTab, remember, rememberInTab } from "./storage.js";

// The token is the link's fragment, which a browser never passes to another site.
// A chat may have added a full stop or a bracket to it.
export const link = location.hash.match(/[A-Za-z0-9]+/)?.[0] ?? "";

/** @returns {{seat: string, watch: string}[]} the one used last comes first */
export function keptSeats() {
  return keysAfter("game.")
    .map((seat) => {
      const [watch, used] = (recall(`game.${seat}`) ?? "").split(" ");
      return { seat, watch, used: Number(used) };
    })
    .sort((a, b) => b.used - a.used);
}

/** @param {string} seat */
export const forgetSeat = (seat) => remember(`game.${seat}`, null);

/** Opens a new seat from the front page. @param {string} seat */
export async function goToSeat(seat) {
  const { watch } = await lookUp(seat);
  history.pushState({ ...history.state, seat }, "", `#${watch ?? seat}`);
  location.reload();
}

/** @param {string} token @returns {Promise<Screen & Refusal>} once the server answers */
async function lookUp(token) {
  for (;;) {
    const answer = await call(`games/${token}`);
    write("#trouble", answer.error ?? "");
    if (answer.code !== "offline") return answer;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/**
 * Finds the token to play or watch by.
 * @returns {Promise<{token?: string, message?: string}>} no token if there is no such game
 */
export async function enter() {
  const { error, seated, invited, watch } = await lookUp(link);
  if (error) return {};
  /** @param {string} seat @param {string} [message] */
  const sit = (seat, message) => {
    history.replaceState({ ...history.state, seat }, "", `#${watch}`);
    remember(`key.${link}`, null); // the join has its answer
    return { token: seat, message: remember(`game.${seat}`, `${watch} ${Date.now()}`) ? message : "message.unkept" };
  };
  if (seated) return sit(link);

  const kept = keptSeats().filter((game) => game.watch === watch).map((game) => game.seat);
  let lost = false;
  for (const seat of new Set([recallInTab("seat"), recall(`seat.${link}`), ...kept])) {
    if (!seat) continue;
    const own = await lookUp(seat);
    if (own.watch !== watch) continue;
    if (own.seated) return sit(seat, invited ? "message.own" : undefined);
    forgetSeat(seat);
    lost = !invited;
  }
  return { token: link, message: lost ? "message.spent" : undefined };
}

/** Whether this browser has asked for the seat, and heard no answer. */
export const joinUnanswered = () => recall(`key.${link}`) !== null;

/**
 * Takes up the invitation. The key lets the server give the same seat again.
 * @param {string} name
 * @returns {Promise<string | undefined>} why not
 */
export async function join(name) {
  const key = recall(`key.${link}`) ?? crypto.getRandomValues(new Uint32Array(5)).join("-");
  remember(`key.${link}`, key);
  const { token, code, error } = await call(`games/${link}/join`, { name, key });
  if (code === "seat-taken" || code === "not-invited") remember(`key.${link}`, null);
  if (!token) return error;
  rememberInTab("seat", token);
  location.reload();
}
