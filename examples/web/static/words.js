// The page's own words. Those of the game itself come from the server.
import { recall } from "./storage.js";
import el from "./words-el.js";
import en from "./words-en.js";
import ru from "./words-ru.js";

export const languages = { en: "English", ru: "Русский", el: "Ελληνικά" };

const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
export const language = wanted.find((tag) => Object.hasOwn(languages, tag)) ?? "en";

const phrases = { en, ru, el }[language];

export const knows = (key) => key in phrases;

export const say = (key, ...values) => (phrases[key] ?? key).replace(/{(\d)}/g, (_, i) => values[i]);
