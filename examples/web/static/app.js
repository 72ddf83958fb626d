import { token } from "./api.js";
import { $ } from "./dom.js";
import { openGame } from "./game.js";
import { openMenu } from "./menu.js";
import { language, languages, say } from "./words.js";

document.documentElement.lang = language;
document.title = say("title");
for (const element of document.querySelectorAll("[data-say]")) element.textContent = say(element.dataset.say);

$("#language").ariaLabel = say("language");
$("#language").append(...Object.entries(languages).map(([tag, name]) => new Option(name, tag, false, tag === language)));
$("#language").onchange = ({ target }) => {
  localStorage.setItem("language", target.value);
  location.reload();
};

// A double click on a cell or an action is one click.
addEventListener("click", (event) => event.detail > 1 && event.target.closest("td, #actions :not(#rotate, #scatter)") && event.stopPropagation(), true);

// All state is on the server, so a reload is the only navigation needed.
window.onhashchange = () => location.reload();
if (token) openGame();
else openMenu();
