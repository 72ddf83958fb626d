// The page's own words, in the order of `languages`. Those of the game itself
// come from the server, by package render.
export const languages = { en: "English", ru: "Русский" };

const phrases = {
  "title": ["Sea Battle", "Морской бой"],
  "language": ["Language", "Язык"],
  "sound": ["Sound", "Звук"],
  "name": ["Your name (optional)", "Ваше имя (необязательно)"],

  "menu.rules": ["Choose the rules", "Выберите правила"],
  "menu.opponent": ["Opponent", "Соперник"],
  "menu.scheme": ["Letters", "Буквы"],
  "menu.first": ["First shot", "Первый выстрел"],
  "menu.start": ["Start the game", "Начать игру"],
  "first.lot": ["By lot", "По жребию"],
  "first.me": ["Mine", "Мой"],
  "first.opponent": ["The opponent’s", "Соперника"],
  "friend": ["A friend, by link", "Друг, по ссылке"],
  "bot.random": ["Bot: random", "Бот: наугад"],
  "bot.hunter": ["Bot: hunter", "Бот: охотник"],
  "bot.diagonal": ["Bot: diagonal", "Бот: по диагоналям"],
  "bot.expert": ["Bot: expert", "Бот: мастер"],

  "invite": ["Send your friend this link. It seats one person.", "Отправьте другу эту ссылку. Место по ней одно."],
  "watch": ["Link for spectators", "Ссылка для зрителей"],
  "copy": ["Copy", "Копировать"],
  "copied": ["The link is copied.", "Ссылка скопирована."],
  "join": ["Take the seat", "Вступить в игру"],
  "status.invited": ["You are invited to a game.", "Вас приглашают сыграть."],
  "status.watching": ["The fleets are being placed.", "Игроки расставляют корабли."],
  "status.placing": ["Place your fleet.", "Расставьте корабли."],
  "status.placed": ["The fleet is placed.", "Флот расставлен."],
  "status.waiting": ["Waiting for the opponent.", "Ждём соперника."],
  "other.vacant": ["Your friend has not come yet.", "Друг ещё не пришёл."],
  "other.placing": ["The opponent is placing ships.", "Соперник расставляет корабли."],
  "other.ready": ["The opponent is ready.", "Соперник готов."],

  "dock": ["To place", "Осталось поставить"],
  "berth": ["{0}, cells: {1}, left to place: {2}", "{0}, клеток: {1}, осталось поставить: {2}"],
  "shapes": ["Shapes", "Формы"],
  "shape": ["Shape {0} of {1}", "Форма {0} из {1}"],
  "water": ["water", "вода"],
  "keys": [
    "Click a cell to place a piece, and a piece to lift it. Or move with the arrow keys, place with Enter and rotate with R.",
    "Нажмите на клетку, чтобы поставить корабль, и на корабль, чтобы снять. С клавиатуры: стрелки, Enter, поворот — R.",
  ],
  "keys.pick": [
    "Pick the ship’s cells one by one, with the pointer or with the arrow keys and Enter. Then press Place.",
    "Отметьте клетки корабля по одной: нажатием или стрелками и Enter. Затем нажмите «Поставить».",
  ],
  "rotate": ["Rotate", "Повернуть"],
  "scatter": ["At random", "Наугад"],
  "clear": ["Clear the board", "Очистить поле"],
  "ready": ["To battle!", "В бой!"],

  "own": ["Your fleet", "Ваш флот"],
  "foreign": ["Enemy waters", "Поле соперника"],
  "side.0": ["First player", "Первый игрок"],
  "side.1": ["Second player", "Второй игрок"],
  "afloat": ["afloat: {0}", "на плаву: {0}"],
  "confirm.place": ["Place {0}/{1}", "Поставить {0}/{1}"],
  "confirm.shoot": ["Fire! {0}/{1}", "Огонь! {0}/{1}"],
  "confirm.relocate": ["Move {0}/{1}", "Уйти {0}/{1}"],
  "stay": ["Stay", "Остаться"],
  "hints": ["Hints", "Подсказки"],
  "chance": ["chance of a ship {0}%", "вероятность корабля {0}%"],
  "log": ["Logbook", "Журнал боя"],
  "log.empty": ["No shots yet.", "Выстрелов ещё не было."],
  "resign": ["Resign", "Сдаться"],
  "resign.sure": ["Resign this game?", "Сдать эту партию?"],
  "rematch": ["Rematch", "Реванш"],
  "rematch.asked": ["You have offered a rematch.", "Вы предложили реванш."],
  "rematch.offered": ["The opponent offers a rematch.", "Соперник предлагает реванш."],
  "new": ["New game", "Новая игра"],

  "error.offline": ["No connection to the server.", "Нет связи с сервером."],
  "error.no-game": ["There is no such game. It may have expired.", "Такой игры нет. Возможно, её срок истёк."],
  "error.seat-taken": ["Someone has already taken that seat.", "Это место уже занято."],
  "error.fleet-fixed": ["The fleet can no longer be changed.", "Расстановку уже нельзя менять."],
  "error.crowded": ["This link is open in too many pages.", "Эта ссылка открыта слишком много раз."],
  "error.internal": ["The server failed, and nothing was changed. Try again.", "Сбой сервера, ничего не изменилось. Повторите."],
  "error.full": ["The server has no room for another game. Try later.", "На сервере нет места для новой игры. Зайдите позже."],
};

const wanted = [localStorage.getItem("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
export const language = wanted.find((tag) => tag in languages) ?? "en";

export const knows = (key) => key in phrases;

export function say(key, ...values) {
  const phrase = phrases[key]?.[Object.keys(languages).indexOf(language)] ?? key;
  return phrase.replace(/{(\d)}/g, (_, i) => values[i]);
}
