package phrase

import (
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/plain"
)

// Say fills in a phrase from pairs of a placeholder's name and its value. It is ""
// for an unknown key.
func (b *Book) Say(key string, pairs ...string) string {
	phrase, _ := b.lookup(key)
	return fill(phrase, pairs)
}

// SayCount is Say for a phrase with a number {n}, which picks among its plural forms.
func (b *Book) SayCount(key string, n int, pairs ...string) string {
	phrase, source := b.lookup(key)
	forms := strings.Split(phrase, "|")
	form := max(0, min(source.plural(n), len(forms)-1))
	return fill(forms[form], append([]string{"n", strconv.Itoa(n)}, pairs...))
}

// CompletePairs prepares a program's pairs for the phrase with this key. It removes any
// braces around a name, and gives each placeholder that has no value itself as its value.
func (b *Book) CompletePairs(key string, pairs []string) []string {
	var complete []string
	for i := 0; i+1 < len(pairs); i += 2 {
		complete = append(complete, strings.Trim(pairs[i], "{}"), pairs[i+1])
	}
	phrase, _ := b.lookup(key)
	for _, placeholder := range placeholdersIn(phrase) {
		complete = append(complete, strings.Trim(placeholder, "{}"), placeholder) // an earlier pair wins
	}
	return complete
}

// fill goes through the phrase once, so braces in a value stay as they are.
func fill(phrase string, pairs []string) string {
	var out strings.Builder
	for phrase != "" {
		text, rest, _ := strings.Cut(phrase, "{")
		out.WriteString(text)
		name, rest, _ := strings.Cut(rest, "}")
		out.WriteString(valueOf(name, pairs))
		phrase = rest
	}
	return plain.Text(out.String())
}

func valueOf(name string, pairs []string) string {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == name {
			return pairs[i+1]
		}
	}
	return ""
}
