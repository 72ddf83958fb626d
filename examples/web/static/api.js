import { write } from "./dom.js";
import { knows, language, say } from "./words.js";

// The token is the link's fragment, which a browser never passes to another site.
export const token = location.hash.slice(1);
export const game = `games/${encodeURIComponent(token)}`;

const address = (path) => `api/${path}?lang=${language}`;

// call gets, or with a body posts. It never throws: a failure has an `error` in words.
export async function call(path, body) {
  try {
    const response = await fetch(address(path), body === undefined ? {} : { method: "POST", body: JSON.stringify(body) });
    const answer = response.status === 204 ? {} : await response.json();
    const key = `error.${answer.code}`;
    return knows(key) ? { ...answer, error: say(key) } : answer;
  } catch {
    return { error: say("error.offline") };
  }
}

// follow passes on each screen that the server sends, through any loss of the connection.
export function follow(onScreen, onGone) {
  const events = new EventSource(address(`${game}/events`));
  events.onmessage = ({ data }) => {
    write("#trouble", "");
    onScreen(JSON.parse(data));
  };
  events.onerror = async () => {
    if (events.readyState !== EventSource.CLOSED) return write("#trouble", say("error.offline"));
    // It was refused, and an EventSource cannot tell why. If the game is there, the link was full.
    const { code, error = say("error.crowded") } = await call(game);
    write("#trouble", error);
    if (code === "no-game") onGone();
    else setTimeout(follow, 3000, onScreen, onGone);
  };
}
