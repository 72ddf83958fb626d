import { call } from "./api.js";
import { $, make, show, write } from "./dom.js";
import { language, say } from "./words.js";

export async function openMenu() {
  const { presets, levels, error } = await call("menu");
  if (error) return write("#trouble", error);
  const form = $("#menu");
  const { bot, scheme, first, nickname } = form.elements;

  for (const preset of presets) {
    const radio = make("input", { type: "radio", name: "preset", value: preset.name });
    radio.onchange = () => offerSchemes(preset, scheme);
    $("#presets").append(make("label", {}, radio, make("b", {}, preset.title), make("small", {}, preset.size), make("span", {}, preset.about)));
  }
  form.elements.preset[0].checked = true;
  offerSchemes(presets[0], scheme);
  bot.append(...levels.map((level) => new Option(say(`bot.${level}`), level)), new Option(say("friend"), ""));
  bot.value = "hunter";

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
    if (token) return void (location.hash = token);
    $("#start").disabled = false;
    write("#trouble", error);
  };
  show("#menu", true);
}

// Some schemes have too few letters for a wide board.
function offerSchemes({ schemes }, select) {
  const wanted = [select.value, language === "ru" ? "cyrillic" : "latin"];
  select.replaceChildren(...schemes.map(({ name, letters }) => new Option(letters.join(" "), name)));
  select.value = wanted.find((name) => schemes.some((scheme) => scheme.name === name));
}
