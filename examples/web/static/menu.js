import { call } from "./api.js";
import { $, make, show, write } from "./dom.js";
import { listGames } from "./games.js";
import { goToSeat } from "./seats.js";
import { recall, remember } from "./storage.js";
import { language, say } from "./words.js";

const usualScheme = { ru: "cyrillic", el: "greek" }[language] ?? "latin";

const schemeOption = ({ name, letters }) => new Option(letters.join(" "), name);

// choose selects the first of the values that is on offer.
function choose(select, ...values) {
  select.value = values.find((value) => [...select.options].some((option) => option.value === value));
}

export async function openMenu() {
  const { presets, house = [], levels, error } = await call("menu");
  if (error) return write("#trouble", error);
  const form = $("#menu");
  const { bot, scheme, first, nickname } = form.elements;

  // Some schemes have too few letters for a wide board. The choice outlasts that.
  function offerSchemes({ schemes }) {
    scheme.replaceChildren(...schemes.map(schemeOption));
    choose(scheme, recall("menu.scheme"), usualScheme, "latin");
  }
  const chosen = [...presets, ...house].find(({ name }) => name === recall("menu.preset")) ?? presets[0];
  for (const preset of [...presets, ...house]) {
    const radio = make("input", { type: "radio", name: "preset", value: preset.name });
    radio.checked = preset === chosen;
    radio.onchange = () => offerSchemes(preset);
    $(house.includes(preset) ? "#house" : "#traditional")
      .append(make("label", {}, radio, make("b", {}, preset.title), make("small", {}, preset.size), make("span", {}, preset.about)));
  }
  offerSchemes(chosen);
  bot.append(...levels.map((level) => new Option(say(`bot.${level}`), level)), new Option(say("friend"), ""));
  choose(bot, recall("menu.bot"), "hunter");
  choose(first, recall("menu.first"), "");
  nickname.value = recall("menu.nickname") ?? "";
  form.oninput = ({ target }) => remember(`menu.${target.name}`, target.value);

  form.onsubmit = async (event) => {
    event.preventDefault();
    $("#start").disabled = true;
    const { token, error } = await call("games", {
      preset: form.elements.preset.value,
      scheme: scheme.value,
      bot: bot.value || undefined,
      first: first.value,
      name: nickname.value,
    });
    if (token) {
      remember("letters", null); // the ones just chosen are the ones to see
      return goToSeat(token);
    }
    $("#start").disabled = false;
    write("#trouble", error);
    scrollTo(0, 0);
  };
  await listGames();
  show("#menu", true);
}

// offerLetters lets the reader of a game see it in letters of their own.
export async function offerLetters(name) {
  const { presets = [], house = [] } = await call("menu");
  const schemes = [...presets, ...house].find((preset) => preset.name === name)?.schemes ?? [];
  $("#letters").append(...schemes.map(schemeOption));
  choose($("#letters"), recall("letters"), "");
  $("#letters").onchange = ({ target }) => {
    remember("letters", target.value);
    location.reload();
  };
}
