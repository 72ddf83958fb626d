// Which seat this browser has. A seat's token stays out of the address bar, which
// shows the spectators' link and so is safe to share.
/** @import { Refusal, Screen } from "./types.js" */
import { callUntilAnswered } from "./api.js";
import { keysAfter, recall, recallInTab, remember, rememberInTab } from "./storage.js";

// The token is the link's fragment, which a browser never passes to another site.
// A chat may have added a full stop or a bracket to it.
export const link = location.hash.match(/[A-Za-z0-9]+/)?.[0] ?? "";

/** @typedef {{seat: string, watch: string, opened: number}} KeptSeat */

/** @returns {KeptSeat[]} the one opened last comes first */
export function keptSeats() {
  const seats = keysAfter("game.").map((seat) => {
    const [watch, opened] = (recall(`game.${seat}`) ?? "").split(" ");
    return { seat, watch, opened: Number(opened) };
  });
  return seats.sort((a, b) => b.opened - a.opened);
}

/** @param {string} seat */
export const forgetSeat = (seat) => remember(`game.${seat}`, null);

/** @param {string} token @returns {Promise<Screen & Refusal>} */
export const lookUp = (token) => callUntilAnswered(`games/${token}`);

/** Opens a seat from the front page. @param {string} seat */
export async function goToSeat(seat) {
  const { watch } = await lookUp(seat);
  history.pushState({ ...history.state, seat }, "", `#${watch ?? seat}`);
  location.reload();
}

/**
 * Finds the token to play or watch by.
 * @returns {Promise<{token?: string, message?: string}>} no token if there is no such game
 */
export async function enter() {
  const { error, seated, invited, watch } = await lookUp(link);
  if (error) return {};
  if (seated) return sit(link, watch);
  let message;
  for (const seat of possibleSeats(watch)) {
    const own = await lookUp(seat);
    if (own.watch !== watch) continue;
    if (own.seated) return sit(seat, watch, invited ? "message.own" : undefined);
    forgetSeat(seat);
    if (!invited) message = "message.spent";
  }
  return { token: link, message };
}

/** The seats that this browser may have in a game. @param {string} watch */
function possibleSeats(watch) {
  const keptByFirstRelease = recall(`seat.${link}`);
  const kept = keptSeats().filter((game) => game.watch === watch);
  const seats = [recallInTab("seat"), keptByFirstRelease, ...kept.map((game) => game.seat)];
  return new Set(seats.filter((seat) => seat !== null));
}

/** @param {string} seat @param {string} watch @param {string} [message] */
function sit(seat, watch, message) {
  history.replaceState({ ...history.state, seat }, "", `#${watch}`);
  remember(`key.${link}`, null); // the join has its answer
  const isKept = remember(`game.${seat}`, `${watch} ${Date.now()}`);
  return { token: seat, message: isKept ? message : "message.unkept" };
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
  /** @type {{token?: string} & Refusal} */
  const { token, error } = await callUntilAnswered(`games/${link}/join`, { name, key });
  if (!token) {
    remember(`key.${link}`, null);
    return error;
  }
  rememberInTab("seat", token);
  location.reload();
}
