package main

// phrases are the program's own words. Package render has those of the game.
type phrases struct {
	houseRules, typeHelp, notUnderstood, nothingToUndo string

	toPlace, placeNext, fleetReady string
	placingHelp                    []string

	howToPlay, howToFly, likeliest, noHint            string
	nameFile, fileExists, saved, notSaved, resumeWith string
	playingHelp                                       []string

	paperIntro, paperSalvo, fireAt, fireSalvo    string
	addAnswer, nameShots, fleetSunk, nothingFits string
	paperHelp                                    []string
}

var english = phrases{
	houseRules:    "House rules",
	typeHelp:      "Type help to see what you can say.",
	notUnderstood: "“%.40s” means nothing here.",
	nothingToUndo: "There is nothing to take back.",

	toPlace:    "To place:",
	placeNext:  "Type a piece's cells, such as %s, or random, or help.",
	fleetReady: "Press Enter to start, or type random, remove or undo.",
	placingHelp: []string{
		"  A1-D1        a straight ship, by its ends",
		"  A1 A2 B2     any shape, cell by cell",
		"  mine A5      a piece by its name",
		"  random       place the rest at random; again for another try",
		"  remove A1    take a piece off the board",
		"  undo         take back the last step",
		"  quit         leave",
	},

	howToPlay:  "Type a cell, such as %s, or hint, or help.",
	howToFly:   "Type its new cells, or stay, or auto.",
	likeliest:  "Likeliest: %s.",
	noHint:     "The odds of this grid cannot be worked out.",
	nameFile:   "Name a file: save game.json",
	fileExists: "that file exists: choose another name, or go on from it with -resume",
	saved:      "Saved. The game is kept in %s from now on.",
	notSaved:   "The game is not saved (%s). Try save with another file.",
	resumeWith: "To go on, run again with -resume %s",
	playingHelp: []string{
		"  B3           fire at a cell, or disclose one of your own",
		"  B3 C7 E5     fire a salvo, or move a ship to those cells",
		"  stay         leave a ship that may move where it is",
		"  hint         show each cell's chance of a ship",
		"  auto         let the computer make this move for you",
		"  board        show the grids again",
		"  save FILE    keep the game in a file",
		"  resign       give up, and see the other fleet",
		"  quit         leave",
	},

	paperIntro:  "Say each shot to your opponent, and type the answer. Undo takes one back.",
	paperSalvo:  "When you lose a ship, say how many shots you have left: shots 4",
	fireAt:      "Fire at %s. Miss, hit or sunk?",
	fireSalvo:   "Fire at %s. The answer for %s?",
	addAnswer:   "Add the answer: %s miss",
	nameShots:   "Give a number from 1 up: shots 3",
	fleetSunk:   "The fleet is sunk! Shots fired: %d. Press Enter to leave, or type undo.",
	nothingFits: "No fleet fits these answers, so one of them is wrong. Undo takes one back.",
	paperHelp: []string{
		"  miss, hit, sunk      the answer; name the piece if you were told it",
		"  C5 miss              the answer to another shot than the one advised",
		"  disclosed B3         your opponent gave away a cell of a ship",
		"  disclosed mine B3    or a mine",
		"  shots 3              your salvos have so many shots from now on",
		"  undo                 take back the last of these",
		"  hint                 show each cell's chance of a ship",
		"  board                show the grid again",
		"  quit                 leave",
	},
}

var russian = phrases{
	houseRules:    "Свои правила",
	typeHelp:      "Введите «помощь», чтобы увидеть команды.",
	notUnderstood: "Непонятно: «%.40s».",
	nothingToUndo: "Отменять нечего.",

	toPlace:    "Осталось поставить:",
	placeNext:  "Введите клетки фигуры, например %s, либо «случайно» или «помощь».",
	fleetReady: "Нажмите Enter, чтобы начать, либо введите «случайно», «убрать» или «отмена».",
	placingHelp: []string{
		"  А1-А4        прямой корабль, по его концам",
		"  А1 А2 А3     корабль любой формы, по клеткам",
		"  мина А6      фигура по названию",
		"  случайно     расставить остальное наугад; ещё раз — по-другому",
		"  убрать А1    снять фигуру с поля",
		"  отмена       отменить последний шаг",
		"  выход        выйти",
	},

	howToPlay:  "Введите клетку, например %s, либо «подсказка» или «помощь».",
	howToFly:   "Введите новые клетки, «стоять» или «авто».",
	likeliest:  "Вероятнее всего: %s.",
	noHint:     "Для этого поля посчитать вероятности не удалось.",
	nameFile:   "Назовите файл: сохранить игра.json",
	fileExists: "такой файл уже есть: выберите другое имя или продолжите партию с -resume",
	saved:      "Сохранено. Дальше партия записывается в %s.",
	notSaved:   "Партия не сохранена (%s). Попробуйте «сохранить» с другим файлом.",
	resumeWith: "Чтобы продолжить, запустите снова с -resume %s",
	playingHelp: []string{
		"  А3                выстрелить в клетку или выдать свою",
		"  А3 А7 Е5          дать залп или переставить корабль на эти клетки",
		"  стоять            оставить корабль на месте",
		"  подсказка         показать вероятность корабля в каждой клетке",
		"  авто              поручить этот ход компьютеру",
		"  поле              показать поля ещё раз",
		"  сохранить ФАЙЛ    записывать партию в файл",
		"  сдаюсь            сдаться и увидеть флот соперника",
		"  выход             выйти",
	},

	paperIntro:  "Называйте сопернику выстрел и вводите ответ. Ошиблись — введите «отмена».",
	paperSalvo:  "Потеряв корабль, укажите, сколько выстрелов у вас осталось: залп 4",
	fireAt:      "Стреляйте: %s. Мимо, ранил или убил?",
	fireSalvo:   "Стреляйте: %s. Ответ для %s?",
	addAnswer:   "Добавьте ответ: %s мимо",
	nameShots:   "Укажите число от 1: залп 3",
	fleetSunk:   "Флот потоплен! Выстрелов: %d. Нажмите Enter, чтобы выйти, или введите «отмена».",
	nothingFits: "Ни один флот не подходит под эти ответы: где-то ошибка. Введите «отмена».",
	paperHelp: []string{
		"  мимо, ранил, убил    ответ; если фигуру назвали, назовите и вы",
		"  Е5 мимо              ответ на выстрел не по совету",
		"  выдал А3             соперник выдал клетку корабля",
		"  выдал мину А3        или мину",
		"  залп 3               теперь в вашем залпе столько выстрелов",
		"  отмена               отменить последнюю из этих записей",
		"  подсказка            показать вероятность корабля в каждой клетке",
		"  поле                 показать поле ещё раз",
		"  выход                выйти",
	},
}
