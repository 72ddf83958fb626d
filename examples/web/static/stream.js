// @ts-check
// Keeps the screens coming. A browser opens only six connections to a server, so
// only the tab that was used last holds a stream, and the others ask now and then.
/** @import { Refusal, Screen } from "./types.js" */
import { address, call, game } from "./api.js";
import { write } from "./dom.js";
import { say } from "./words.js";

const pause = 1000; // milliseconds between two tries, or two polls
const missedBeats = 3;

/**
 * @param {(screen: Screen) => void} onScreen
 * @param {() => void} onGone
 */
export function follow(onScreen, onGone) {
  const tabs = new BroadcastChannel("stream");
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let attempt = 0; // so that a slow poll cannot bring back an old screen
  let beat = 5000;
  let leading = false;
  let gone = false;
  let last = "";

  /** @param {Screen} screen */
  function receive(screen) {
    write("#trouble", "");
    const text = JSON.stringify(screen);
    if (text === last) return;
    last = text;
    onScreen(screen);
  }

  function stop() {
    source?.close();
    clearTimeout(timer);
    return ++attempt;
  }

  function expectBeat() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      write("#trouble", say("error.offline"));
      poll();
    }, missedBeats * beat);
  }

  function listen() {
    stop();
    expectBeat();
    source = new EventSource(`${address(`${game}/events`)}&beats`);
    source.onmessage = ({ data }) => receive(JSON.parse(data));
    source.onerror = poll; // which, unlike an EventSource, can tell why
    source.addEventListener("beat", ({ data }) => {
      beat = Number(data);
      expectBeat();
      call(`${game}/here`, {});
    });
  }

  async function poll() {
    const mine = stop();
    /** @type {Screen & Refusal} */
    const answer = await call(game);
    if (mine !== attempt) return;
    if (answer.error) write("#trouble", answer.error);
    else receive(answer);
    gone = answer.code === "no-game";
    if (gone) onGone();
    else timer = setTimeout(leading && !answer.error ? listen : poll, Math.min(pause, beat));
  }

  function lead() {
    if (leading || gone) return;
    leading = true;
    tabs.postMessage("mine");
    listen();
  }

  tabs.onmessage = () => {
    if (!leading || gone) return;
    leading = false;
    poll();
  };
  for (const use of ["focus", "pointerdown", "keydown", "pageshow"]) addEventListener(use, lead);
  document.addEventListener("visibilitychange", () => document.hidden || lead());
  addEventListener("pagehide", () => {
    leading = false;
    stop();
  });
  lead();
}
