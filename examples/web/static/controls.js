// The buttons and notices around the grids. Within a phase every button keeps its
// place, so that none slides under a finger.
/** @import { Screen } from "./types.js" */
import { $, $$, enable, show, write } from "./dom.js";
import { showLink } from "./links.js";
import { ask } from "./question.js";
import { send } from "./requests.js";
import { say } from "./words.js";

export function connectButtons() {
  for (const button of $$("[data-send]")) {
    const { send: route = "", sure } = button.dataset;
    button.onclick = async () => {
      if (!sure || (await ask(say(sure)))) send(route);
    };
  }
  $("#resign").onclick = async () => {
    if (await ask(say("resign.sure"))) send("move", { action: "resign" });
  };
}

/** @param {Screen} screen @param {string[]} names of the sides */
export function showControls(screen, names) {
  const { phase, seated, can, invited } = screen;
  show("#watching", !seated && !invited);
  show("#join", invited);
  show("#sea", !invited);
  show("#dock", can.arrange);
  show("#right", !can.arrange);
  show("#logbook", phase !== "placing");
  show("#rematch", phase === "over" && seated);
  enable("#rematch", can.offerRematch);
  showNotice(screen, names);
  showTools(screen);
  showLink("#invite", screen.invite);
  showLink("#watch", screen.watch);
}

/** @param {Screen} screen @param {string[]} names */
function showNotice({ notice, phase, seated, can, away }, names) {
  const firstOther = seated ? 1 : 0; // of the reader's own connection the page tells by itself
  const absent = phase === "over" ? -1 : away.indexOf(true, firstOther);
  const text = notice ?? (absent < 0 ? "" : say("away", names[absent]));
  write("#notice p", text);
  show("#notice", text);
  show("#accept", can.accept);
  show("#decline", can.accept);
  show("#withdraw", can.withdraw);
  show("#claim", can.claim);
  show("#leave", can.cancel && (away[1] || can.claim));
  $("#accept").classList.toggle("main", !can.claim); // a win is the better choice
}

/** @param {Screen} screen */
function showTools({ seated, sides, can }) {
  const withFriend = seated && !sides[1].bot;
  show("#resign", seated);
  show("#draw", withFriend);
  show("#call-off", seated);
  show("#reopen", withFriend && can.reopen);
  enable("#resign", can.resign);
  enable("#draw", can.offerDraw);
  enable("#call-off", can.cancel);
}
