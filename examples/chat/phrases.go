package main

import (
	_ "embed"
	"encoding/json"
	"strings"

	"github.com/seabattle/seabattle/render"
)

//go:embed phrases.json
var phrasesFile []byte

// phrasebooks are the bot's own words. Those for errors replace the room's, to name a way out.
type phrasebooks map[render.Language]map[string]string

func readPhrases() (phrasebooks, error) {
	var books phrasebooks
	err := json.Unmarshal(phrasesFile, &books)
	return books, err
}

// phrase words one of them for the user. Each pair is a placeholder and its value.
func (s *session) phrase(key string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(s.phrases[s.Language][key])
}
