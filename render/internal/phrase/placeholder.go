package phrase

import (
	"slices"
	"strings"
)

// errorFacts are what the phrase of every error may use.
const errorFacts = "{detail} {input} {why} {other} {class} {cells} {columns} {first} {last} {ability}"

// Placeholders lists what the phrase with this key may use, those of the English phrase first.
func Placeholders(key string) []string {
	model := English.Own()[key]
	isError := model != "" && strings.HasPrefix(key, "error.") && key != "error.line"
	if isError {
		model += errorFacts
	}
	if strings.HasPrefix(key, ReasonPrefix) {
		model = strings.ReplaceAll(model, "{detail}", "") // which is this very phrase
	}
	var all []string
	for _, name := range placeholdersIn(model) {
		if !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return all
}

// placeholdersIn lists each "{name}" of a phrase, and each "{name" that is not closed.
func placeholdersIn(phrase string) []string {
	var all []string
	for _, part := range strings.Split(phrase, "{")[1:] {
		if end := strings.IndexByte(part, '}'); end >= 0 {
			part = part[:end+1]
		}
		all = append(all, "{"+part)
	}
	return all
}
