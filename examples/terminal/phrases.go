package main

import "github.com/seabattle/seabattle/render"

var phrasebooks = map[render.Language]*phrases{render.Russian: &russian, render.Greek: &greek}

// phrases are the program's own words. Package render has those of the game.
type phrases struct {
	houseRules, typeHelp, notUnderstood, nothingToUndo string

	toPlace, placeNext, fleetReady, atRandom string
	placingHelp                              []string

	howToPlay, howToFly, likeliest, noHint            string
	nameFile, fileExists, saved, notSaved, resumeWith string
	again, rematchKept, previewHelp                   string
	lot, playingHelp                                  []string

	sheetIntro, sheetOver, conflict   string
	fleetShown, fleetHidden           string
	noAnswerAt, tooLateToUndo         string
	said, truth, allTrue, untilFlight string
	sheetHelp                         []string

	paperIntro, paperSalvo, fireAt, fireSalvo, needsSheet string
	addAnswer, nameShots, fleetSunk, nothingFits          string
	paperHelp                                             []string
}

var english = phrases{
	houseRules:    "House rules",
	typeHelp:      "Type help to see what you can say.",
	notUnderstood: "“%.40s” means nothing here.",
	nothingToUndo: "There is nothing to take back.",

	toPlace:    "To place:",
	placeNext:  "Type a piece's cells, such as %s, or random, or help.",
	fleetReady: "Press Enter to start, or type random, remove or undo.",
	atRandom:   "Placed at random: %s.",
	placingHelp: []string{
		"  A1-D1        a straight ship, by its ends",
		"  A1 A2 B2     any shape, cell by cell",
		"  mine A5      a piece by its name",
		"  random       place the rest at random; again for another try",
		"  remove A1    take a piece off the board",
		"  undo         take back the last step",
		"  quit         leave",
	},

	howToPlay:   "Type a cell, such as %s, or hint, or help.",
	howToFly:    "Type its new cells, or stay, or auto.",
	likeliest:   "Likeliest: %s.",
	noHint:      "The odds of this grid cannot be worked out.",
	nameFile:    "Name a file: save game.json",
	fileExists:  "that file exists: choose another name, or go on from it with -resume",
	saved:       "Saved. The game is kept in %s from now on.",
	notSaved:    "The game is not saved (%s). Try save with another file.",
	resumeWith:  "To go on, run again with -resume %s",
	again:       "Type again for a rematch, or press Enter to leave.",
	rematchKept: "The rematch will be kept in %s.",
	previewHelp: "  preview bomb E5: show the cells that an ability would touch",
	lot:         []string{"The lot gives you the first move.", "The lot gives the computer the first move."},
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

	sheetIntro:    "Draw your fleet on paper: %s. Answer each shot: miss, hit or sunk.",
	fleetShown:    "That was the computer's fleet.",
	fleetHidden:   "Type undo if an answer was wrong, or board to see the computer's fleet.",
	noAnswerAt:    "You have given no answer for %s.",
	tooLateToUndo: "You have seen the computer's fleet, so nothing can be taken back.",
	sheetOver:     "To have your answers checked, type check and your fleet: check A1-D1, F1-H1, …",
	conflict:      "No fleet fits your answers. Look at %s, and type undo with the wrong cell.",
	said:          "False:",
	truth:         "True:",
	allTrue:       "All your answers were true.",
	untilFlight:   "Answers after your ship's first chance to move cannot be checked here.",
	sheetHelp: []string{
		"  miss, hit, sunk      answer a shot; name a mine or another special piece",
		"  B3                   fire at a cell, or disclose one of your own",
		"  undo                 take back the last thing that you said",
		"  undo B3              go back to your answer at that cell",
		"  check A1-D1, F1, …   list your false answers, given your fleet",
		"  hint, board, save FILE, resign, quit",
	},

	needsSheet:  "-paper cannot note the answers of these rules: play them with -sheet",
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
	atRandom:   "Поставлены наугад: %s.",
	placingHelp: []string{
		"  А1-А4        прямой корабль, по его концам",
		"  А1 А2 А3     корабль любой формы, по клеткам",
		"  мина А6      фигура по названию",
		"  случайно     расставить остальное наугад; ещё раз — по-другому",
		"  убрать А1    снять фигуру с поля",
		"  отмена       отменить последний шаг",
		"  выход        выйти",
	},

	howToPlay:   "Введите клетку, например %s, либо «подсказка» или «помощь».",
	howToFly:    "Введите новые клетки, «стоять» или «авто».",
	likeliest:   "Вероятнее всего: %s.",
	noHint:      "Для этого поля посчитать вероятности не удалось.",
	nameFile:    "Назовите файл: сохранить игра.json",
	fileExists:  "такой файл уже есть: выберите другое имя или продолжите партию с -resume",
	saved:       "Сохранено. Дальше партия записывается в %s.",
	notSaved:    "Партия не сохранена (%s). Попробуйте «сохранить» с другим файлом.",
	resumeWith:  "Чтобы продолжить, запустите снова с -resume %s",
	again:       "Введите «реванш», чтобы сыграть ещё, или нажмите Enter, чтобы выйти.",
	rematchKept: "Реванш будет записываться в %s.",
	previewHelp: "  прицел бомба Е5: показать клетки, которые заденет оружие",
	lot:         []string{"По жребию первый ход ваш.", "По жребию первым ходит компьютер."},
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

	sheetIntro:    "Нарисуйте свой флот на бумаге: %s. Отвечайте на выстрелы: мимо, ранил или убил.",
	fleetShown:    "Это был флот компьютера.",
	fleetHidden:   "Введите «отмена», если ошиблись в ответе, или «поле», чтобы увидеть флот компьютера.",
	noAnswerAt:    "Вы не давали ответа для %s.",
	tooLateToUndo: "Вы уже видели флот компьютера, поэтому отменить ничего нельзя.",
	sheetOver:     "Чтобы проверить свои ответы, введите свой флот: проверить А1-А4, Е1-Е3, …",
	conflict:      "Ни один флот не подходит под ваши ответы. Посмотрите на %s и введите «отмена» с неверной клеткой.",
	said:          "Неверно:",
	truth:         "Верно:",
	allTrue:       "Все ваши ответы верны.",
	untilFlight:   "Ответы после того, как ваш корабль мог переместиться, здесь проверить нельзя.",
	sheetHelp: []string{
		"  мимо, ранил, убил       ответ; мину и другую особую фигуру назовите",
		"  А3                      выстрелить в клетку или выдать свою",
		"  отмена                  отменить последнее, что вы сказали",
		"  отмена А3               вернуться к ответу для этой клетки",
		"  проверить А1-А4, Е1, …  найти неверные ответы по вашему флоту",
		"  подсказка, поле, сохранить ФАЙЛ, сдаюсь, выход",
	},

	needsSheet:  "-paper не записывает ответы по этим правилам: сыграйте с -sheet",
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

var greek = phrases{
	houseRules:    "Δικοί σας κανόνες",
	typeHelp:      "Γράψτε «βοήθεια» για να δείτε τις εντολές.",
	notUnderstood: "Το «%.40s» δεν σημαίνει κάτι εδώ.",
	nothingToUndo: "Δεν υπάρχει κάτι για αναίρεση.",

	toPlace:    "Απομένουν:",
	placeNext:  "Γράψτε τα τετράγωνα ενός κομματιού, π.χ. %s, ή «τυχαία» ή «βοήθεια».",
	fleetReady: "Πατήστε Enter για να αρχίσετε, ή γράψτε «τυχαία», «αφαίρεση» ή «αναίρεση».",
	atRandom:   "Τοποθετήθηκαν τυχαία: %s.",
	placingHelp: []string{
		"  Α1-Α4          ίσιο πλοίο, από τις άκρες του",
		"  Α1 Α2 Β2       οποιοδήποτε σχήμα, ένα ένα",
		"  νάρκη Α6       κομμάτι με το όνομά του",
		"  τυχαία         τα υπόλοιπα στην τύχη· ξανά για άλλη διάταξη",
		"  αφαίρεση Α1    βγάζει ένα κομμάτι",
		"  αναίρεση       παίρνει πίσω το τελευταίο βήμα",
		"  έξοδος         κλείνει το πρόγραμμα",
	},

	howToPlay:   "Γράψτε ένα τετράγωνο, π.χ. %s, ή «υπόδειξη» ή «βοήθεια».",
	howToFly:    "Γράψτε τα νέα τετράγωνα του, «μένω» ή «αυτόματα».",
	likeliest:   "Πιθανότερα: %s.",
	noHint:      "Οι πιθανότητες αυτού του πλέγματος δεν υπολογίζονται.",
	nameFile:    "Δώστε ένα αρχείο: αποθήκευση game.json",
	fileExists:  "το αρχείο υπάρχει: διαλέξτε άλλο όνομα, ή συνεχίστε το με -resume",
	saved:       "Αποθηκεύτηκε. Το παιχνίδι φυλάσσεται στο εξής στο %s.",
	notSaved:    "Το παιχνίδι δεν αποθηκεύτηκε (%s). Δοκιμάστε «αποθήκευση» με άλλο αρχείο.",
	resumeWith:  "Για να συνεχίσετε, ξεκινήστε πάλι με -resume %s",
	again:       "Γράψτε «ξανά» για ρεβάνς, ή πατήστε Enter για έξοδο.",
	rematchKept: "Η ρεβάνς θα φυλάσσεται στο %s.",
	previewHelp: "  προβολή βόμβα Ε5: δείχνει τα τετράγωνα που θα αγγίξει ένα όπλο",
	lot:         []string{"Ο κλήρος δίνει την πρώτη κίνηση σε εσάς.", "Ο κλήρος δίνει την πρώτη κίνηση στον υπολογιστή."},
	playingHelp: []string{
		"  Β3                   βολή σε τετράγωνο, ή αποκάλυψη δικού σας",
		"  Β3 Α7 Ε5             ομοβροντία, ή μετακίνηση πλοίου εκεί",
		"  μένω                 το πλοίο μένει στη θέση του",
		"  υπόδειξη             η πιθανότητα πλοίου σε κάθε τετράγωνο",
		"  αυτόματα             ο υπολογιστής κάνει αυτή την κίνηση για εσάς",
		"  πλέγμα               δείχνει πάλι τα πλέγματα",
		"  αποθήκευση ΑΡΧΕΙΟ    φυλάει το παιχνίδι σε αρχείο",
		"  παραιτούμαι          παραίτηση· δείχνει τον άλλο στόλο",
		"  έξοδος               κλείνει το πρόγραμμα",
	},

	sheetIntro:    "Σχεδιάστε τον στόλο σας στο χαρτί: %s. Απαντάτε: αστοχία, χτυπήθηκε ή βυθίστηκε.",
	fleetShown:    "Αυτός ήταν ο στόλος του υπολογιστή.",
	fleetHidden:   "Γράψτε «αναίρεση» αν κάποια απάντηση ήταν λάθος, ή «πλέγμα» για να δείτε τον στόλο του υπολογιστή.",
	noAnswerAt:    "Δεν έχετε δώσει απάντηση για το %s.",
	tooLateToUndo: "Είδατε τον στόλο του υπολογιστή, οπότε δεν γίνεται πια αναίρεση.",
	sheetOver:     "Για έλεγχο των απαντήσεων, γράψτε τον στόλο σας: έλεγχος Α1-Α4, Ε1-Ε3, …",
	conflict:      "Κανένας στόλος δεν ταιριάζει. Δείτε τα %s, και γράψτε «αναίρεση» με το λάθος τετράγωνο.",
	said:          "Λάθος:",
	truth:         "Σωστό:",
	allTrue:       "Όλες οι απαντήσεις σας ήταν σωστές.",
	untilFlight:   "Οι απαντήσεις αφότου το πλοίο σας μπορούσε να μετακινηθεί δεν ελέγχονται εδώ.",
	sheetHelp: []string{
		"  αστοχία, χτυπήθηκε, βυθίστηκε η απάντηση· μια νάρκη λέγεται με το όνομά της",
		"  Β3                            βολή σε τετράγωνο, ή αποκάλυψη δικού σας",
		"  αναίρεση                      παίρνει πίσω ό,τι είπατε τελευταίο",
		"  αναίρεση Β3                   γυρίζει στην απάντηση για αυτό το τετράγωνο",
		"  έλεγχος Α1-Α4, Ε1, …          βρίσκει τις λάθος απαντήσεις από τον στόλο σας",
		"  υπόδειξη, πλέγμα, αποθήκευση ΑΡΧΕΙΟ, παραιτούμαι, έξοδος",
	},

	needsSheet:  "το -paper δεν σημειώνει τις απαντήσεις αυτών των κανόνων: παίξτε με -sheet",
	paperIntro:  "Λέτε κάθε βολή στον αντίπαλο και γράφετε την απάντηση. Για λάθος: «αναίρεση».",
	paperSalvo:  "Όταν χάνετε πλοίο, πείτε πόσες βολές σάς μένουν: βολές 4",
	fireAt:      "Ρίξτε στο %s. Αστοχία, χτυπήθηκε ή βυθίστηκε;",
	fireSalvo:   "Ρίξτε στα %s. Η απάντηση για το %s;",
	addAnswer:   "Προσθέστε την απάντηση: %s αστοχία",
	nameShots:   "Δώστε αριθμό από το 1 και πάνω: βολές 3",
	fleetSunk:   "Ο στόλος βυθίστηκε! Βολές: %d. Πατήστε Enter για έξοδο, ή γράψτε «αναίρεση».",
	nothingFits: "Κανένας στόλος δεν ταιριάζει, άρα μία απάντηση είναι λάθος. Γράψτε «αναίρεση».",
	paperHelp: []string{
		"  αστοχία, χτυπήθηκε, βυθίστηκε η απάντηση· πείτε και το κομμάτι, αν το μάθατε",
		"  Ε5 αστοχία                    η απάντηση σε άλλη βολή από την προτεινόμενη",
		"  αποκάλυψε Β3                  ο αντίπαλος αποκάλυψε τετράγωνο πλοίου",
		"  αποκάλυψε νάρκη Β3            ή νάρκη",
		"  βολές 3                       τόσες βολές έχει στο εξής η ομοβροντία σας",
		"  αναίρεση                      παίρνει πίσω το τελευταίο από αυτά",
		"  υπόδειξη                      η πιθανότητα πλοίου σε κάθε τετράγωνο",
		"  πλέγμα                        δείχνει πάλι το πλέγμα",
		"  έξοδος                        κλείνει το πρόγραμμα",
	},
}
