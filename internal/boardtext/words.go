package boardtext

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/classnames"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Vocabulary is the words of a list of pieces. The root's Vocabulary converts to it.
type Vocabulary struct {
	Classes               map[string][]string
	Right, Down, Left, Up []string
	Filler                []string
}

var builtIn = Vocabulary{
	Right: strings.Fields(`h r e hor horiz horizontal horizontally right rightwards across east → ➡
		г гор гориз горизонтально горизонтальный горизонтальная горизонталь горизонтали вправо направо восток
		οριζόντια οριζόντιο οριζοντίως δεξιά`),
	Down: strings.Fields(`v d s ver vert vertical vertically down downward downwards south ↓ ⬇
		в верт вертикально вертикальный вертикальная вертикаль вертикали вниз юг
		κάθετα κάθετο καθέτως κατακόρυφα κάτω`),
	Left: strings.Fields(`l w left leftwards west ← ⬅ влево налево запад αριστερά`),
	Up:   strings.Fields(`u n up upward upwards north ↑ ⬆ вверх наверх север πάνω επάνω`),
	Filler: strings.Fields(`and at on from to the my is place put start starts starting facing going heading direction dir orientation
		size length len long cell cells squares
		и от с из на по длина длиной размер клетка клетки клеток палуба палубы палуб
		και από στο προς τα μήκος`),
}

// anyShip are names that leave the class open.
var anyShip = strings.Fields("ship ships корабль корабли πλοίο πλοία")

// editions lists the classes that a name means in different editions of the
// game, the most usual first. The piece's size decides.
var editions = map[string][]string{
	"destroyer":   {"cruiser"},
	"submarine":   {"torpedo boat", "cruiser"},
	"patrol boat": {"torpedo boat", "destroyer"},
	"patrol":      {"torpedo boat", "destroyer"},
	"pt boat":     {"torpedo boat", "destroyer"},
	"frigate":     {"cruiser", "destroyer"},
}

// meaning is what a name in a list says of a piece.
type meaning struct {
	classes  []*Class   // that it may be, the likeliest first; none for any ship
	size     int        // or 0
	borrowed bool       // the name is of a class that this fleet lacks
	rival    *Class     // another class with an equal right to the name
	step     geom.Point // a direction that stands with the name
}

// lexicon is a vocabulary made ready for one fleet. Its keys are folded.
type lexicon struct {
	names      map[string]meaning
	directions map[string]geom.Point
	filler     map[string]bool
}

func newLexicon(rules *Rules, words Vocabulary) *lexicon {
	const usualNames = 96
	x := &lexicon{make(map[string]meaning, usualNames), basicWords.directions, basicWords.filler}
	if len(slices.Concat(words.Right, words.Down, words.Left, words.Up, words.Filler)) > 0 {
		x.directions, x.filler = maps.Clone(x.directions), maps.Clone(x.filler)
		x.addWords(words)
	}
	x.addNames(rules, words.Classes)
	return x
}

// basicWords has the built-in directions and filler, and no names.
var basicWords = func() *lexicon {
	x := &lexicon{directions: map[string]geom.Point{}, filler: map[string]bool{}}
	x.addWords(builtIn)
	return x
}()

func (x *lexicon) addWords(words Vocabulary) {
	for _, word := range words.Filler {
		x.filler[fold.Lower(word)] = true
		delete(x.directions, fold.Lower(word))
	}
	steps := []geom.Point{{Col: 1}, {Row: 1}, {Col: -1}, {Row: -1}}
	for i, list := range [][]string{words.Right, words.Down, words.Left, words.Up} {
		for _, word := range list {
			x.directions[fold.Lower(word)] = steps[i]
		}
	}
}

// traditionalNames gives, for a traditional class or a name of some edition,
// the keys of all its names in the built-in languages.
var traditionalNames = func() map[string][]string {
	keys := map[string][]string{}
	for _, table := range []map[string]string{classnames.English(), classnames.Russian(), classnames.Greek()} {
		for class, names := range table {
			for name := range strings.SplitSeq(names, "|") {
				keys[class] = append(keys[class], fold.Key(name))
			}
		}
	}
	for name := range editions {
		keys[name] = append(keys[name], fold.Key(name))
	}
	return keys
}()

// addNames goes from the weakest claim on a name to the strongest: any ship,
// a traditional name, the caller's, and a class's own.
func (x *lexicon) addNames(rules *Rules, given map[string][]string) {
	for _, name := range anyShip {
		x.names[fold.Key(name)] = meaning{}
	}
	byName := map[string]*Class{}
	for k := range rules.Classes {
		byName[strings.ToLower(rules.Classes[k].Name)] = &rules.Classes[k]
	}
	meaningOf := func(name string) meaning {
		m := meaning{borrowed: byName[name] == nil}
		if !m.borrowed {
			m.classes = []*Class{byName[name]}
		}
		for _, class := range editions[name] {
			// A special piece is never taken for a plain ship, nor the reverse.
			if c := byName[class]; c != nil && !c.Special && (m.borrowed || !m.classes[0].Special && c.Size != m.classes[0].Size && name != submarine) {
				m.classes = append(m.classes, c)
			}
		}
		return m
	}
	for name, keys := range traditionalNames {
		if m := meaningOf(name); len(m.classes) > 0 {
			for _, key := range keys {
				x.names[key] = m
			}
		}
	}
	for _, namesOf := range []func(Class) []string{
		func(c Class) []string { return given[c.Name] },
		func(c Class) []string { return []string{c.Name} },
	} {
		claimed := map[string]meaning{}
		for _, c := range rules.Classes {
			for _, name := range namesOf(c) {
				m := meaningOf(strings.ToLower(c.Name))
				if first, taken := claimed[fold.Key(name)]; taken && first.classes[0] != m.classes[0] {
					m = meaning{classes: first.classes, rival: m.classes[0]}
				}
				claimed[fold.Key(name)] = m
			}
		}
		maps.Copy(x.names, claimed)
	}
}

// lookUp finds a name, which may be a plural or have a number beside it.
func (x *lexicon) lookUp(name string) (meaning, bool) {
	key := fold.Key(name)
	bare := strings.Trim(key, "0123456789")
	for _, key := range []string{key, strings.TrimSuffix(key, "s"), bare, strings.TrimSuffix(bare, "s")} {
		if m, ok := x.names[key]; ok {
			return m, true
		}
	}
	for _, key := range []string{key, strings.TrimRightFunc(key, textscan.IsDigit), bare} {
		if size := sizeNamed(key); size > 0 {
			return meaning{size: size}, true
		}
	}
	return meaning{}, false
}

var (
	// bySize matches the key of a name such as "two-decker" or "3-х трубный".
	bySize = regexp.MustCompile(`^(?:(\d\d?)[еу]?|(\pL+?))(?:(?:deck(?:er)?|master|cell)s?(?:ships?)?|[хx]?(?:палуб|труб|клеточ)н\pL*)$`)
	// sizeAhead matches a text that starts with such a name, whose "4х" is no cell.
	sizeAhead   = regexp.MustCompile(`(?i)^\d\d?-?[еёу]?[хx]?[ -]{0,3}(?:палуб|труб|клеточ)н`)
	numberWords = [][]string{
		{"one", "single", "одно"}, {"two", "double", "дву"}, {"three", "triple", "тре"}, {"four", "четыре"},
		{"five", "пяти"}, {"six", "шести"}, {"seven", "семи"}, {"eight", "восьми"},
	}
)

// sizeNamed gives 0 unless the key names a ship by its size.
func sizeNamed(key string) int {
	parts := bySize.FindStringSubmatch(key)
	if parts == nil {
		return 0
	}
	if size, err := strconv.Atoi(parts[1]); err == nil {
		return size
	}
	return 1 + slices.IndexFunc(numberWords, func(words []string) bool { return slices.Contains(words, parts[2]) })
}
