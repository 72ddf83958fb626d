package render

import (
	"strings"

	"github.com/seabattle/seabattle/internal/classnames"
	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/textscan"
)

var englishPhrases = merged(
	englishSentences, englishWords, prefixed("class.", englishClasses()), prefixed(reasonKey, readersReasons()),
	objections("that contradicts what is known", " of {cells}", engine.EnglishReasons()),
)

// englishClasses adds a name on which editions disagree. It is read where a fleet
// has only one of the two classes.
func englishClasses() map[string]string {
	names := classnames.English()
	names["torpedo boat"] += "|patrol boat"
	names["destroyer"] += "|patrol boat"
	return names
}

// readersReasons gives the causes for which a typed cell or board is refused.
func readersReasons() map[string]string {
	reasons := map[string]string{}
	for key, phrase := range textscan.Reasons {
		reasons[key] = strings.ReplaceAll(phrase, "{input}", `"{input}"`)
	}
	delete(reasons, "not-in-line") // "error.shape.cells" says it
	return reasons
}

func englishPlural(n int) int {
	if n == 1 {
		return 0
	}
	return 1
}

// A key that ends in ".you" is said to the player whom it is about.
var englishSentences = map[string]string{
	"language": "English",

	"player.you":      "You",
	"player.opponent": "The opponent",
	"player.first":    "The first player",
	"player.second":   "The second player",

	"answer.miss":     "miss",
	"answer.hit":      "hit",
	"answer.sunk":     "sunk",
	"answer.withheld": "not told",
	"answer.named":    "{answer} ({class})",

	"event.fired":              "{player} fires at {cell}: {answer}.",
	"event.fired.you":          "You fire at {cell}: {answer}.",
	"event.fired-back":         "{player} fires back ({class}) at {cell}: {answer}.",
	"event.fired-back.you":     "Your {class} fires back at {cell}: {answer}.",
	"event.disclosed-ship":     "{player} discloses a ship at {cell}.",
	"event.disclosed-ship.you": "You disclose a ship at {cell}.",
	"event.disclosed-mine":     "{player} discloses a mine at {cell}.",
	"event.disclosed-mine.you": "You disclose a mine at {cell}.",
	"event.flew":               "{player} may have moved the {class}.",
	"event.flew.you":           "Your {class} has had its chance to move.",
	"event.flew-to":            "The {class} moves to {cells}.",
	"event.voided":             "What was disclosed at {cells} no longer holds.",
	"event.missed-turn":        "{player} misses a turn.",
	"event.missed-turn.you":    "You miss a turn.",
	"event.fired-blind":        "{player} fires at {cells}.",
	"event.fired-blind.you":    "You fire at {cells}.",
	"event.sank":               "{player} sinks the {class}.",
	"event.sank.you":           "You sink the {class}.",
	"event.used":               "{player} uses the {ability}.",
	"event.used.you":           "You use the {ability}.",
	"event.used-at":            "{player} uses the {ability} at {cells}.",
	"event.used-at.you":        "You use the {ability} at {cells}.",
	"event.passed":             "{player} passes.",
	"event.passed.you":         "You pass.",

	"reading.yes":           "There is a ship in {cells}.",
	"reading.yes.class":     "The {class} is in {cells}.",
	"reading.no":            "There is no ship in {cells}.",
	"reading.no.class":      "There is no {class} in {cells}.",
	"reading.count":         "Ship cells in {cells}: {n}.",
	"reading.count.class":   "Cells of the {class} in {cells}: {n}.",
	"reading.near":          "Ship cells next to {cell}: {n}.",
	"reading.hits":          "Hits: {n}.",
	"reading.hits.class":    "Hits on the {class}: {n}.",
	"reading.totals":        "Hits: {totals}.",
	"reading.no-hits":       "No hits.",
	"question.yes-no":       "Is there a ship in {cells}?",
	"question.yes-no.class": "Is the {class} in {cells}?",
	"question.count":        "How many ship cells are in {cells}?",
	"question.count.class":  "How many cells of the {class} are in {cells}?",
	"question.hits":         "How many of {cells} hit?",
	"question.hits.class":   "How many of {cells} hit the {class}?",

	"turn.shoot":             "{player} is to fire.",
	"turn.shoot.you":         "Your shot.",
	"turn.salvo":             "{player} is to fire a salvo of {n} shots.",
	"turn.salvo.you":         "Fire a salvo of {n} shots.",
	"turn.disclose-ship":     "{player} must disclose a cell of a ship.",
	"turn.disclose-ship.you": "Disclose an unhit cell of one of your ships.",
	"turn.disclose-mine":     "{player} must disclose a mine.",
	"turn.disclose-mine.you": "Disclose one of your live mines.",
	"turn.relocate":          "{player} may move the {class}.",
	"turn.relocate.you":      "Move your {class} ({n} deck left), or stay.|Move your {class} ({n} decks left), or stay.",
	"turn.answer":            "{player} is to answer.",
	"turn.answer.you":        "You are to answer.",
	"turn.over":              "The game is over.",

	"outcome.wins":          "{player} wins.",
	"outcome.wins.you":      "You win!",
	"outcome.draw":          "It is a draw.",
	"outcome.void":          "The game is void.",
	"outcome.sunk":          "{player} has no ships left.",
	"outcome.sunk.you":      "You have no ships left.",
	"outcome.both-sunk":     "Both fleets are sunk.",
	"outcome.both-resigned": "Both players resign.",
	"outcome.resigned":      "{player} resigns.",
	"outcome.resigned.you":  "You resign.",
	"outcome.forfeited":     "{player} forfeits the game.",
	"outcome.forfeited.you": "You forfeit the game.",
	"outcome.why":           "Reason: {why}.",

	"why.peeking":      "peeking",
	"why.skipped turn": "a skipped turn",
	"why.false answer": "a false answer",

	"long-ship": "{n}-deck ship",
	"decks":     "{n} deck|{n} decks",

	"preset.classic":         "Classic",
	"preset.corners":         "Touching corners",
	"preset.bent":            "Bent ships",
	"preset.torpedo-boats":   "Torpedo boats",
	"preset.carrier":         "Carrier",
	"preset.mines":           "Mines",
	"preset.minefield":       "Minefield",
	"preset.submarine":       "Submarine",
	"preset.flying-dutchman": "Flying Dutchman",
	"preset.milton-bradley":  "Milton Bradley",
	"preset.salvo":           "Salvo",
	"preset.blind-salvo":     "Blind salvo",
	"preset.near-miss":       "Near miss",
	"preset.arsenal":         "Arsenal",
	"preset.planes":          "Planes",
	"preset.archipelago":     "Archipelago",
	"preset.handicap":        "Handicap",

	"about.classic":         "Ten straight ships that do not touch. A hit earns another shot.",
	"about.corners":         "Ships may touch by their corners.",
	"about.bent":            "Ships of three and four decks may bend.",
	"about.torpedo-boats":   "Ten boats of one deck each.",
	"about.carrier":         "A large board and fifteen ships, led by a carrier.",
	"about.mines":           "Whoever hits the mine gives away a cell of a ship.",
	"about.minefield":       "A mine costs you a cell of a ship, and the minesweeper costs you a mine.",
	"about.submarine":       "The submarine may touch anything, and fires back as it sinks.",
	"about.flying-dutchman": "One ship of any shape, which may move each time it is hit.",
	"about.milton-bradley":  "Five ships that may touch. One shot each, and a hit names the ship.",
	"about.salvo":           "Five ships that may touch. Each turn, one shot for every ship you have afloat.",
	"about.blind-salvo":     "One shot for every ship you have afloat. You hear how many hit each ship, but not which.",
	"about.near-miss":       "Five ships that may touch. A miss tells how many of the eight cells around it hold a ship.",
	"about.arsenal":         "In place of a shot, use a cross, a bomb, a strafe, a torpedo or a sonar, while its ship is afloat.",
	"about.planes":          "Three planes that may touch. One shot each, and only a hit on the head brings a plane down.",
	"about.archipelago":     "The classic fleet on a larger board with islands, where nobody stands or fires.",
	"about.handicap":        "The classic game, but the first player has only two torpedo boats to hide.",

	"ability.cross":         "cross|cross shot|cross fire|crossfire",
	"ability.bomb":          "bomb|bombs|bombing",
	"ability.strafe":        "strafe|strafing",
	"ability.torpedo":       "torpedo",
	"ability.sonar":         "sonar|scan|ping",
	"ability.pass":          "pass|skip my turn|skip turn|pass the turn|pass my turn",
	"about-ability.cross":   "Name a cell: it and its four side neighbours are fired at.",
	"about-ability.bomb":    "Name a cell: the 3×3 square around it is fired at.",
	"about-ability.strafe":  "Name the two ends of three cells in a row or a column: all three are fired at.",
	"about-ability.torpedo": "Name a cell at the edge and the next on the way: it runs until it hits something or meets land.",
	"about-ability.sonar":   "Name a cell: you hear whether any ship lies in the 3×3 square around it.",
	"about-ability.pass":    "Your turn passes.",

	"title.game":      "Sea Battle",
	"title.own":       "Your fleet",
	"title.foreign":   "Enemy waters",
	"title.afloat":    "{n} ship afloat|{n} ships afloat",
	"sheet.player":    "Player",
	"sheet.enemy":     "Opponent",
	"sheet.abilities": "Abilities",

	"mark.unknown":       "not fired at",
	"mark.clear":         "known empty",
	"mark.missed":        "miss",
	"mark.ship":          "ship",
	"mark.wounded":       "hit",
	"mark.wrecked":       "sunk",
	"mark.vacated":       "deck shot off",
	"mark.spent":         "{class}, spent",
	"mark.sunk":          "{class}, sunk",
	"mark.disclosed":     "{class}, disclosed",
	"mark.aimed":         "aimed at",
	"mark.land":          "land",
	"mark.withheld":      "fired at, answer not told",
	"mark.wrecked-unhit": "{class}, sunk by its vital cell",
	"mark.counted":       "miss, with the number {n}",
	"mark.vital":         "vital cell",
	"mark.near":          "miss, with the number told",
	"mark.area-found":    "a ship is in this area",
	"mark.area-empty":    "no ship in this area",
	"mark.area-count":    "ship cells in this area",
	"mark.latest":        "latest shot",
	"mark.chance":        "chance of a ship",

	"paper.fire":      "I fire at {cells}.",
	"paper.fire-back": "I fire back at {cells}.",
	"paper.answer":    "Your answer for {cells}?",
	"paper.special":   "Is there a special piece at {cells}? Name it, or say no.",
	"paper.sinkings":  "Name any ship that sank.",
	"paper.relocate":  "Move your {class} on paper if you like, and then say yes.",
	"paper.voided":    "If any of {cells} was a cell of that ship, name those cells instead.",

	"error.line":                "Line {n}: {error}",
	"error.syntax":              "{detail}.",
	"error.syntax.input":        "{detail}.",
	"error.syntax.cell":         "{detail}.",
	"error.syntax.answer":       "“{input}” is not an answer. Say miss, hit or sunk, or name the piece.",
	"error.off-board":           "That is off the board.",
	"error.off-board.range":     "{input} is off the board, which runs from {first} to {last}.",
	"error.shape":               "A ship cannot take that shape.",
	"error.shape.cells":         "{cells}: a ship cannot lie that way.",
	"error.shape.class":         "The {class} cannot take the shape {cells}.",
	"error.shape.size":          "The {class} takes {n} cell.|The {class} takes {n} cells.",
	"error.overlap":             "Pieces may not overlap.",
	"error.overlap.other":       "{cells} would overlap the {class} at {other}.",
	"error.touching":            "Pieces may not touch.",
	"error.touching.other":      "{cells} would touch the {class} at {other}.",
	"error.forbidden":           "The rules allow no piece there.",
	"error.forbidden.why":       "The rules allow no piece there: {why}.",
	"error.not-in-fleet":        "There is no such piece.",
	"error.not-in-fleet.cells":  "There is no piece at {cells}.",
	"error.not-in-fleet.class":  "No {class} is left to place.",
	"error.not-in-fleet.name":   "The fleet has no “{class}”.",
	"error.incomplete":          "The fleet is not all placed.",
	"error.incomplete.class":    "{detail}.",
	"error.no-room":             "There is no room for the rest of the fleet.",
	"error.gave-up":             "The board is too crowded to find room for the fleet.",
	"error.not-your-turn":       "It is not your turn.",
	"error.already-shot":        "No cell may be fired at twice.",
	"error.already-shot.cells":  "{cells} has already been fired at.",
	"error.no-undo":             "There is nothing to undo.",
	"error.game-over":           "The game is over.",
	"error.not-over":            "The game is not over yet.",
	"error.wrong-action":        "Another kind of move is owed.",
	"error.cell-count":          "Another number of cells is needed.",
	"error.cell-count.cells":    "The answer for {cells} is missing.",
	"error.disclosure":          "That cell cannot be disclosed.",
	"error.disclosure.cells":    "{cells} cannot be disclosed.",
	"error.sequence":            "That move is repeated or out of order.",
	"error.contradiction":       "That contradicts what is known.",
	"error.contradiction.cells": "That contradicts what is known of {cells}.",
	"error.land":                "That is land.",
	"error.land.cells":          "There is land at {cells}.",
	"error.no-ability":          "That ability is not available.",
	"error.no-ability.ability":  "The ability “{ability}” is not available.",
	"error.aim":                 "The ability cannot be aimed that way.",
	"error.aim.why":             "The ability cannot be aimed that way: {why}.",
	"error.aim.cells":           "The ability cannot be aimed at {cells}.",

	"error.reason.none-left":       "{cells}: no {n}-deck ship is left to place",
	"error.reason.cell-count":      "this move takes {n} cell|this move takes {n} cells",
	"error.reason.named-twice":     "{cells} is named twice in one salvo",
	"error.reason.disclose-fired":  "{cells} cannot be disclosed: it has been fired at",
	"error.reason.disclose-again":  "{cells} is disclosed already",
	"error.reason.disclose-false":  "{cells} cannot be disclosed: you have no such piece there",
	"error.reason.ability-unknown": "these rules have no ability “{ability}”",
	"error.reason.ability-lost":    "the {ability} needs a {class}, and none is afloat",
	"error.reason.ability-used-up": "the {ability} is used up",
	"error.reason.aim-strafe":      "name the two ends of {n} cells in a row or a column",
	"error.reason.aim-torpedo":     "name a cell on the edge, and the next one away from that edge",
	"error.reason.aim-nothing":     "the {ability} would reach no cell that is left",

	"error.reason.small-talk":    "there is no cell in “{part}”: name one by a letter and a number, such as {first}",
	"error.reason.maybe-cell":    "“{part}” may or may not mean a cell: send the cell alone, such as {first}",
	"error.reason.correction":    "“{part}” may be a correction or a choice: send only the cells that you mean",
	"error.reason.stray":         "“{part}” may hold half of a cell: give each cell its own letter and number",
	"error.reason.two-ways":      "“{part}” fits two letters of this board: write the letter itself",
	"error.reason.crooked-run":   "the ends of “{part}” share neither a row nor a column",
	"error.reason.two-answers":   "“{part}” could be more than one answer: say miss, hit or sunk",
	"error.reason.unknown-word":  "the word “{part}” may change the answer: say miss, hit or sunk",
	"error.reason.question":      "“{part}” is a question, not an answer",
	"error.reason.other-cell":    "“{part}” is not the cell that awaits an answer",
	"error.reason.no-result":     "“{part}” does not say whether the ship is hit or sunk",
	"error.reason.no-class":      "the fleet has no piece that fits “{part}”",
	"error.reason.two-classes":   "more than one class fits “{part}”: say its name",
	"error.reason.maybe-ability": "“{part}” may or may not use an ability: send just one, with its cells",
	"error.reason.want-yes-no":   "“{part}” does not settle it: say yes or no",
	"error.reason.want-number":   "“{part}” does not say how many: give one number",
	"error.reason.want-classes":  "“{part}” does not say how many shots hit each ship: name each ship with its number, or say “no hits”",
	"error.reason.want-sunk":     "“{part}” does not say which ships sank: name them, or say “none”",

	"term.column":   "column",
	"term.row":      "row",
	"term.Latin":    "Latin",
	"term.Cyrillic": "Cyrillic",
	"term.Greek":    "Greek",
}

// docs/languages.md says what each list is for.
var englishWords = map[string]string{
	"words.miss": "miss|missed|misses|water|splash|empty|nothing there|no hit|no hits|no shots hit|no luck|no damage|not even close|" +
		"hit water|hit the water|hit nothing|nothing hit|nothing was hit|nothing is hit",
	"words.hit":  "hit|wounded|damaged|struck|got me",
	"words.sunk": "sunk|sank|sink|sinks|sinking|sunken|killed|kill|destroyed|dead|went down|goes down|going down|shot down|there goes",
	"words.filler": "a|an|the|my|our|your|their|his|her|me|us|you|youve|youre|u|he|she|they|it|its|is|was|are|were|has|have|had|been|did|" +
		"got|that|thats|this|there|theres|here|one|all|shots|of|ship|ships|shot|but|only|just|yet|still|even|also|too|again|now|so|well|time|" +
		"another|last|first|second|finally|already|afloat|alive|direct|clean|clear|complete|completely|total|totally|definitely|really|" +
		"near|close|wide|big|little|small|poor|nice|good|great|lucky|bad|oh|ah|aw|ha|haha|lol|argh|ugh|ouch|ow|wow|boom|damn|darn|dang|" +
		"alas|sadly|unfortunately|afraid|ok|okay|man|mate|dude|bro|xd|buddy|friend|sir|captain|im|ive|answer|any|anything|barely|narrowly|" +
		"be|see|sea|eye|hotel|golf|echo|india|mike|november|oscar|victor|uniform|whiskey|beta",
	"words.idioms": "last shot|your shot|my ship|nice shot|good shot|great shot|lucky shot|oh no|i am|i got|i have|i was|i say|there is|there are|at all|by a mile|go again|my turn|your turn|not bad|no way|miss you|missed you|no miss|hit it off|i see|oh gee|" +
		"that one|this one|another one|last one|first one|second one|nice one|good one|great one|bad one|close one|near one|lucky one|big one|little one|small one",
	"words.lead": "i|ill|id|we|will|would|would like|id like|want|do|take|lets|let me|going to|gonna|my|a|an|the|is|be|ok|okay|alright|right|well|so|now|then|next|first|" +
		"finally|lastly|last|also|please|pls|think|reckon|say|how about|how bout|what about|why not|not sure|no idea|dont know|hmm|hm|um|uh|er|" +
		"for|with|from|it|that|this time|again|here|cell|cells|square|squares|position|coordinate|coordinates|sir|captain|looks|sounds|" +
		"can i|can i have|may i|can you|could you|would you|thank you|thanks|gimme|lemme|bet|feeling|hey|alexa|siri|google|bot|" +
		"do you have|have you got|here goes|here comes|hows|fine",
	"words.fire": "fire|fires|firing|shoot|shoots|shooting|shot|shots|salvo|attack*|target*|aim|aiming|strike|try|trying|guess|guessing|" +
		"pick|choose|call|play|move|go|going|launch*|use|using|drop|hit|check|select|send|blast|bombard*|" +
		"choosing|picking|thinking|mark|put|sink|attack you|shoot you",
	"words.then": "so|now|then|next|but|my turn|my go",
	"words.remark": "you|u|youve|youre|he|she|they|was|were|had|have you|has it|did|did i|did you|did it|did that|are you|were you|why|what|whats|when|who|" +
		"i have|i got|i was|your shot|last shot|i meant to|" +
		"if i|should have|could have|already|i shot|said|earlier|ago|yesterday|today|tonight|tomorrow|my ship|nice shot|good shot|great shot|lucky shot",
	"words.at":         "at|on|in|into|onto",
	"words.all":        "all",
	"words.and":        "and|plus",
	"words.through":    "to|through|thru|till",
	"words.row":        "row",
	"words.column":     "column|col",
	"words.not":        "not|never|dont|didnt|doesnt|isnt|wasnt|arent|hasnt|havent|aint|wont|cant|cannot|neither|nor|except|anything but|anywhere but|instead of|rather than|cancel|stop|scratch|forget|undo|avoid|skip|nevermind|change",
	"words.no":         "no|nope|nah|negative|nothing|none|no one|clear|empty",
	"words.yes":        "yes|yeah|yep|yup|aye|affirmative|positive|contact",
	"words.doubt":      "or|either|maybe|perhaps|probably|possibly|might|if|kidding|joking|jk",
	"words.correction": "sorry|actually|mean|meant|i mean|i meant|wait|oops|rather|instead|correction|make that|make it",
	"words.deck":       "deck|decks|decker|decked|cell|cells|square|squares|hole|holes|long|peg|size|length",
	"words.found":      "hits|times|my ship|ship|ships|something|there is|theres|there are|found|contact|detected|near|nearby|around|adjacent|next to|neighbo*",
	"words.stay":       "stay|stays|staying|stay put|remain|hold position|dont move|no move",
	"words.resign":     "resign|surrender|give up|concede",
	"words.sizes":      "1=single decker,single deck|2=double decker,double deck|3=triple decker,triple deck",
	"words.numbers": "0=zero|1=one,once|2=two,twice|3=three|4=four|5=five,fife|6=six|7=seven|8=eight|9=nine,niner|10=ten|11=eleven|12=twelve|" +
		"13=thirteen|14=fourteen|15=fifteen|16=sixteen|17=seventeen|18=eighteen|19=nineteen|20=twenty|30=thirty|40=forty|50=fifty|60=sixty|100=hundred",
	"words.letters": "A=alpha,alfa,ay|B=bravo,bee,be|C=charlie,cee,see,sea|D=delta,dee|E=echo,ee|F=foxtrot,ef,eff|G=golf,gee|" +
		"H=hotel,aitch,haitch|I=india,eye|J=juliett,juliet,juliette,jay|K=kilo,kay|L=lima,el,ell|M=mike|N=november,en|O=oscar|P=papa,pee|" +
		"Q=quebec,cue|R=romeo,ar|S=sierra,ess|T=tango,tee|U=uniform|V=victor,vee|W=whiskey,whisky|X=xray,x-ray|Y=yankee|Z=zulu,zed,zee|" +
		"Α=alpha|Β=beta|Γ=gamma|Δ=delta|Ε=epsilon|Ζ=zeta|Η=eta|Θ=theta|Ι=iota|Κ=kappa",
	"words.right": "right|rightwards|east|horizontal|across",
	"words.down":  "down|downwards|south|vertical",
	"words.left":  "left|leftwards|west",
	"words.up":    "up|upwards|north",
}
