package main

import (
	"bytes"
	"embed"
	"errors"
	"strconv"

	"github.com/seabattle/seabattle/render"
)

// The program's own phrases. Package render has those of the game.
//
//go:embed phrases/*.json
var phraseFiles embed.FS

// loadLanguages gives each built-in language with the program's phrases added.
func loadLanguages() (map[render.Language]render.Language, error) {
	languages := map[render.Language]render.Language{}
	for _, builtIn := range render.Languages() {
		text, err := phraseFiles.ReadFile("phrases/" + builtIn.String() + ".json")
		if err != nil {
			return nil, err
		}
		languages[builtIn], err = render.LoadLanguage(bytes.NewReader(text))
		if err != nil {
			return nil, err
		}
	}
	return languages, nil
}

func (c *console) phrase(key string, pairs ...string) string {
	return c.words.Language.Say("app."+key, pairs...)
}

func (c *console) tell(key string, pairs ...string) { c.say(c.phrase(key, pairs...)) }

func (c *console) refusal(key string, pairs ...string) error {
	return errors.New(c.phrase(key, pairs...))
}

// help gives the numbered lines of a topic.
func (c *console) help(topic string) (lines []string) {
	for n := 1; ; n++ {
		line := c.phrase("help." + topic + "." + strconv.Itoa(n))
		if line == "" {
			return lines
		}
		lines = append(lines, "  "+line)
	}
}
