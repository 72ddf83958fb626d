// Where the page starts.
import { $, $$, field } from "./dom.js";
import { ignoreSecondTaps } from "./doubletap.js";
import { openGame } from "./game.js";
import { openMenu } from "./menu.js";
import { link } from "./seats.js";
import { remember } from "./storage.js";
import { language, languages, say } from "./words.js";

function translate() {
  document.documentElement.lang = language;
  document.title = say("title");
  for (const element of $$("[data-say]")) element.textContent = say(element.dataset.say ?? "");
  for (const element of $$("[data-label]")) element.ariaLabel = say(element.dataset.label ?? "");
}

function offerLanguages() {
  const select = field("#language");
  for (const [tag, name] of Object.entries(languages)) select.append(new Option(name, tag, false, tag === language));
  $("#language").onchange = () => {
    remember("language", select.value);
    location.reload();
  };
}

translate();
offerLanguages();
ignoreSecondTaps();
// All state is on the server, so a reload is the only navigation needed.
window.onhashchange = () => location.reload();
if (link) openGame();
else openMenu();
