import { $ } from "./dom.js";
import { openGame } from "./game.js";
import { openMenu } from "./menu.js";
import { link } from "./seats.js";
import { remember } from "./storage.js";
import { language, languages, say } from "./words.js";

document.documentElement.lang = language;
document.title = say("title");
for (const element of document.querySelectorAll("[data-say]")) element.textContent = say(element.dataset.say);

$("#sound").ariaLabel = say("sound");
$("#language").ariaLabel = say("language");
$("#language").append(...Object.entries(languages).map(([tag, name]) => new Option(name, tag, false, tag === language)));
$("#language").onchange = ({ target }) => {
  remember("language", target.value);
  location.reload();
};

// A double click on one cell or action is one click. Quick taps on two cells are two.
let clicked;
addEventListener("click", (event) => {
  const target = event.target.closest("td, #actions button:not(#rotate, #scatter, #undo)");
  const sameButtonPlace = target?.matches("button") && clicked?.matches("button");
  if (event.detail > 1 && target && (target === clicked || sameButtonPlace)) event.stopPropagation();
  clicked = target;
}, true);

// All state is on the server, so a reload is the only navigation needed.
window.onhashchange = () => location.reload();
if (link) openGame();
else openMenu();
