package main

import (
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// namesFile has, by language, the titles of the files in examples/rules and of their
// abilities. A name that it lacks is shown as it stands in its rules file.
//
//go:embed names.json
var namesFile []byte

var languagesWithNames = sync.OnceValue(func() map[render.Language]render.Language {
	var phrases map[string]map[string]string
	seabattle.Must(0, json.Unmarshal(namesFile, &phrases))
	derived := map[render.Language]render.Language{}
	for _, l := range render.Languages() {
		derived[l] = seabattle.Must(l.Derive(l.String(), phrases[l.String()]))
	}
	return derived
})

// withExampleNames takes a built-in language.
func withExampleNames(l render.Language) render.Language { return languagesWithNames()[l] }
