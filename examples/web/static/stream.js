// Keeps the screens coming. A browser opens only six connections to a server, so
// only the tab that was used last holds a stream, and the others ask now and then.
/** @import { Refusal, Screen } from "./types.js" */
import { address, call, connection, game, showConnection } from "./api.js";

const pause = 1000; // milliseconds between two tries, or two polls
const missedBeats = 3;

/** @param {(screen: Screen) => void} onScreen @param {() => void} onGone */
export function follow(onScreen, onGone) {
  const feed = new Feed(onScreen, onGone);
  for (const use of ["focus", "pointerdown", "keydown", "pageshow"]) addEventListener(use, () => feed.lead());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) feed.lead();
  });
  addEventListener("pagehide", () => feed.suspend());
  connection.addEventListener("lost", () => feed.checkConnection());
  feed.lead();
}

class Feed {
  tabs = new BroadcastChannel("stream");
  /** @type {EventSource | undefined} */
  source;
  timer = 0;
  attempt = 0; // so that a slow poll cannot bring back an old screen
  beat = 5000; // milliseconds, until the server tells
  isLeading = false;
  isGone = false;
  lastScreen = "";

  /** @param {(screen: Screen) => void} onScreen @param {() => void} onGone */
  constructor(onScreen, onGone) {
    this.onScreen = onScreen;
    this.onGone = onGone;
    this.tabs.onmessage = () => this.giveWay();
  }

  /** Makes this the tab that holds the stream. */
  lead() {
    if (this.isLeading || this.isGone) return;
    this.isLeading = true;
    this.tabs.postMessage("mine");
    this.listen();
  }

  giveWay() {
    if (!this.isLeading || this.isGone) return;
    this.isLeading = false;
    this.poll();
  }

  suspend() {
    this.isLeading = false;
    this.stop();
  }

  /** After a lost call the stream may be dead too. Polling finds out when the server is back. */
  checkConnection() {
    if (this.source) this.poll();
  }

  stop() {
    this.source?.close();
    this.source = undefined;
    clearTimeout(this.timer);
    this.attempt++;
  }

  listen() {
    this.stop();
    this.expectBeat();
    this.source = new EventSource(`${address(`${game}/events`)}&beats`);
    this.source.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.source.onerror = () => this.poll(); // which, unlike an EventSource, can tell why
    this.source.addEventListener("beat", ({ data }) => {
      this.beat = Number(data);
      this.expectBeat();
      call(`${game}/here`, {});
    });
  }

  expectBeat() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      showConnection(false);
      this.poll();
    }, missedBeats * this.beat);
  }

  async poll() {
    this.stop();
    const { attempt } = this;
    /** @type {Screen & Refusal} */
    const answer = await call(game);
    if (attempt !== this.attempt) return;
    if (answer.code === "no-game") {
      this.isGone = true;
      this.onGone();
      return;
    }
    if (!answer.error) this.receive(answer);
    const mayListen = this.isLeading && !answer.error;
    this.timer = setTimeout(() => (mayListen ? this.listen() : this.poll()), Math.min(pause, this.beat));
  }

  /** @param {Screen} screen */
  receive(screen) {
    const text = JSON.stringify(screen);
    if (text === this.lastScreen) return;
    this.lastScreen = text;
    this.onScreen(screen);
  }
}
