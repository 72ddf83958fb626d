// The page's own words. Those of the game itself come from the server.
import { recall } from "./storage.js";
import el from "./words-el.js";
import en from "./words-en.js";
import ru from "./words-ru.js";

export const languages = { en: "English", ru: "Русский", el: "Ελληνικά" };

const wanted = [recall("language") ?? "", ...navigator.languages.map((tag) => tag.slice(0, 2))];
export const language = wanted.find((tag) => Object.hasOwn(languages, tag)) ?? "en";

/** @type {Record<string, Record<string, string>>} */
const tables = { en, ru, el };
const phrases = tables[language];

/** @param {string} key */
export const knows = (key) => key in phrases;

/** @param {string} key @param {...(string | number)} values for {0}, {1} and so on */
export const say = (key, ...values) => (phrases[key] ?? key).replace(/{(\d)}/g, (_, i) => String(values[i]));
