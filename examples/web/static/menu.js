// The front page, where a new game is chosen.
/** @import { Menu, Preset, Refusal, Scheme } from "./types.js" */
import { call, callUntilAnswered } from "./api.js";
import { $, enable, field, make, show, write } from "./dom.js";
import { listGames } from "./games.js";
import { goToSeat } from "./seats.js";
import { recall, remember } from "./storage.js";
import { language, say } from "./words.js";

/** @type {Record<string, string>} */
const usualSchemes = { en: "latin", ru: "cyrillic", el: "greek" };

/** @returns {Promise<Menu & Refusal>} */
const loadMenu = () => callUntilAnswered("menu");

/** @param {Menu} menu */
const allPresets = ({ presets, house, custom = [] }) => [...custom, ...presets, ...house];

/** @param {Scheme} scheme */
const schemeOption = ({ name, letters }) => new Option(letters.join(" "), name);

/** @param {string} name */
const setting = (name) => field(`#settings [name=${name}]`);

/** Selects the first of the values that is on offer. @param {Element} select @param {...(string | null)} values */
function selectFirstOf(select, ...values) {
  if (!(select instanceof HTMLSelectElement)) return;
  const offered = [...select.options].map((option) => option.value);
  select.value = values.find((value) => value !== null && offered.includes(value)) ?? "";
}

/** @param {string} [refusal] why the page is here, and not in a game */
export async function openMenu(refusal = "") {
  const menu = await loadMenu();
  write("#refusal", menu.error ?? refusal);
  if (menu.error) return;
  offerPresets(menu);
  offerOpponents(menu);
  selectFirstOf(setting("first"), recall("menu.first"), "");
  setting("nickname").value = recall("menu.nickname") ?? "";
  $("#menu").oninput = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    remember(`menu.${name}`, value);
  };
  $("#menu").onsubmit = (event) => {
    event.preventDefault();
    startGame();
  };
  await listGames();
  show("#menu", true);
}

/** @param {Menu} menu */
function offerPresets(menu) {
  const { presets, house, custom = [] } = menu;
  const all = allPresets(menu);
  const chosen = all.find(({ name }) => name === recall("menu.preset")) ?? all[0];
  /** @param {Preset[]} group */
  const labels = (group) => group.map((preset) => makePreset(preset, preset === chosen));
  $("#custom").append(...labels(custom));
  $("#traditional").append(...labels(presets));
  $("#house").append(...labels(house));
  show("#custom", custom.length);
  offerSchemes(chosen);
}

/** @param {Preset} preset @param {boolean} isChosen */
function makePreset(preset, isChosen) {
  const { name, title, size, about } = preset;
  const radio = make("input", { type: "radio", name: "preset", value: name });
  radio.toggleAttribute("checked", isChosen);
  radio.onchange = () => offerSchemes(preset);
  return make("label", {}, radio, make("b", {}, title), make("small", {}, size), make("span", {}, about));
}

/** Some schemes have too few letters for a wide board. The choice outlasts that. @param {Preset} preset */
function offerSchemes({ schemes }) {
  setting("scheme").replaceChildren(...schemes.map(schemeOption));
  selectFirstOf(setting("scheme"), recall("menu.scheme"), usualSchemes[language], "latin");
}

/** @param {Menu} menu */
function offerOpponents({ levels }) {
  const bots = levels.map((level) => new Option(say(`bot.${level}`), level));
  setting("bot").append(...bots, new Option(say("friend"), ""));
  selectFirstOf(setting("bot"), recall("menu.bot"), "hunter");
}

async function startGame() {
  enable("#start", false);
  /** @type {{token?: string} & Refusal} */
  const { token, error = "" } = await call("games", {
    preset: field("#presets :checked").value,
    scheme: setting("scheme").value,
    bot: setting("bot").value || undefined,
    first: setting("first").value,
    name: setting("nickname").value,
  });
  if (token) {
    remember("letters", null); // the ones just chosen are the ones to see
    return goToSeat(token);
  }
  enable("#start", true);
  scrollTo(0, 0);
  if ($("#trouble").textContent)
    await loadMenu(); // "No connection" stays until this gets through
  else write("#refusal", error);
}

/** Lets the reader of a game see it in letters of their own. @param {string} presetName */
export async function offerLetters(presetName) {
  const menu = await loadMenu();
  if (menu.error) return;
  const schemes = allPresets(menu).find(({ name }) => name === presetName)?.schemes ?? [];
  const select = field("#letters");
  select.append(...schemes.map(schemeOption));
  selectFirstOf(select, recall("letters"), "");
  select.onchange = () => {
    remember("letters", select.value);
    location.reload();
  };
}
