package phrase

import (
	_ "embed" // for the tables
	"encoding/json"
	"strings"

	"github.com/seabattle/seabattle/internal/classnames"
	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/textscan"
)

// The first parts of keys that the code treats apart.
const (
	classPrefix = "class."
	roomPrefix  = "room."

	// ReasonPrefix starts the key of the phrase for an Error's Reason. Such a phrase
	// is a clause, with no full stop.
	ReasonPrefix = "error.reason."
)

var (
	//go:embed en.json
	englishFile string
	//go:embed ru.json
	russianFile string
	//go:embed el.json
	greekFile string
)

// The built-in books.
var (
	English = Book{tag: "en", plural: oneOrMany, load: loadEnglish}
	Russian = Book{tag: "ru", plural: russianPlural, load: loadRussian}
	Greek   = Book{tag: "el", plural: oneOrMany, load: loadGreek}
)

func loadRussian() map[string]string { return loadTable(russianFile, classnames.Russian()) }

func loadGreek() map[string]string { return loadTable(greekFile, classnames.Greek()) }

// loadEnglish adds what other packages already say in English, so that it is written once.
func loadEnglish() map[string]string {
	table := loadTable(englishFile, classnames.English())

	// Editions disagree on this name. It is read where a fleet has only one of the two.
	table["class.torpedo boat"] += "|patrol boat"
	table["class.destroyer"] += "|patrol boat"

	for reason, phrase := range textscan.Reasons {
		if reason != "not-in-line" { // "error.shape.cells" says it
			table[ReasonPrefix+reason] = strings.ReplaceAll(phrase, "{input}", `"{input}"`)
		}
	}
	for reason, why := range engine.EnglishReasons() {
		place := " of {cells}"
		if reason == "no-such-sinking" { // which has no cell
			place = ""
		}
		table[ReasonPrefix+string(reason)] = "that contradicts what is known" + place + ": " + why
	}
	return table
}

// loadTable reads an embedded file, and adds the class names that the board reader also uses.
func loadTable(file string, classes map[string]string) map[string]string {
	var table map[string]string
	if err := json.Unmarshal([]byte(file), &table); err != nil {
		panic("phrase: an embedded table is not JSON: " + err.Error())
	}
	for name, spellings := range classes {
		table[classPrefix+name] = spellings
	}
	return table
}
