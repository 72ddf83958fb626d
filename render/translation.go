package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
)

var (
	tagPattern         = regexp.MustCompile(`^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*$`)
	placeholderPattern = regexp.MustCompile(`\{[^{}]*\}?`)
)

// openFamilies are the first parts of keys that may end in a user's own name.
var openFamilies = []string{"class", "ability", "about-ability", "preset", "about", "why"}

// NewLanguage makes a language of your own, with a tag such as "de".
// [Language.Phrases] shows the keys; a phrase left out stays English. The keys
// "class.NAME", "ability.NAME", "about-ability.NAME", "preset.NAME", "about.NAME" and
// "why.TEXT" may also be added for your own classes, abilities, variants and reasons.
//
// A phrase may use its [Placeholders]. With an {n}, it may list plural forms
// between bars, and plural says which to take, from 0. Nil is the rule of the
// built-in language with that tag, or else the English one. Under "class.",
// "ability." and "words.", bars part the spellings that a [Wording] reads.
func NewLanguage(tag string, phrases map[string]string, plural func(n int) int) (Language, error) {
	if plural == nil {
		same, _ := builtIn(tag)
		plural = same.orEnglish().plural
	}
	return English.derive(tag, phrases, plural)
}

// Derive returns a language that differs from l in its tag and in some phrases,
// which are as for [NewLanguage]. It keeps l's plural rule and other phrases.
func (l Language) Derive(tag string, phrases map[string]string) (Language, error) {
	return l.derive(tag, phrases, l.orEnglish().plural)
}

func (l Language) derive(tag string, phrases map[string]string, plural func(n int) int) (Language, error) {
	if !tagPattern.MatchString(tag) {
		return Language{}, refuse("%.40q is not a language tag, such as de or pt-BR", tag)
	}
	book := &phrasebook{tag: tag, phrases: map[string]string{}, plural: plural, base: l.orEnglish()}
	if parent := l.orEnglish(); parent.base != nil {
		book.base, book.phrases = parent.base, maps.Clone(parent.phrases)
	}
	for _, key := range slices.Sorted(maps.Keys(phrases)) {
		if err := checkPhrase(key, phrases[key]); err != nil {
			return Language{}, err
		}
		if phrases[key] != "" {
			book.phrases[key] = phrases[key]
		}
	}
	return Language{book}, nil
}

func checkPhrase(key, phrase string) error {
	family, _, _ := strings.Cut(key, ".")
	if englishPhrases[key] == "" && !slices.Contains(openFamilies, family) {
		return refuse("there is no phrase %.60q", key)
	}
	allowed := Placeholders(key)
	for _, used := range placeholderPattern.FindAllString(phrase, -1) {
		if !slices.Contains(allowed, used) {
			return refuse("the phrase %.60q cannot use %.40q: its placeholders are %v", key, used, allowed)
		}
	}
	return checkValueList(key, phrase)
}

// Placeholders lists what the phrase with this key may use, such as "{player}"
// and "{cell}". Those of the English phrase come first. The phrase of an error
// may also use the facts that all errors have.
func Placeholders(key string) []string {
	model := englishPhrases[key]
	if family, _, _ := strings.Cut(key, "."); model != "" && family == "error" && key != "error.line" {
		if model += errorFacts; strings.HasPrefix(key, reasonKey) {
			model = strings.ReplaceAll(model, "{detail}", "") // which is this very phrase
		}
	}
	var all []string
	for _, name := range placeholderPattern.FindAllString(model, -1) {
		if !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return all
}

// Phrases returns a copy of the whole table, to translate or to amend.
func (l Language) Phrases() map[string]string {
	all := map[string]string{}
	for _, book := range slices.Backward(l.books()) {
		maps.Copy(all, book.phrases)
	}
	return all
}

// Untranslated lists the keys that the language has no phrase for, and so
// says in English. A language with an English tag misses none.
func (l Language) Untranslated() []string {
	if same, ok := builtIn(l.String()); ok && same == English {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(englishPhrases)), l.translates)
}

const (
	languageFormat  = "seabattle-language"
	languageVersion = 1
)

type languageDoc struct {
	strictjson.Header
	Tag     string            `json:"tag"`
	Base    string            `json:"base,omitzero"`
	Plural  pluralTable       `json:"plural,omitempty"`
	Phrases map[string]string `json:"phrases"`
}

// MarshalJSON writes a built-in language as its tag. Any other is written whole,
// with its phrases and its plural rule, as [LoadLanguage] reads it.
func (l Language) MarshalJSON() ([]byte, error) {
	book := l.orEnglish()
	if book.base == nil {
		return json.Marshal(book.tag)
	}
	doc := languageDoc{Tag: book.tag, Plural: tabulate(book.plural), Phrases: book.phrases}
	doc.Format, doc.Version = languageFormat, languageVersion
	if book.base != englishBook {
		doc.Base = book.base.tag
	}
	return json.Marshal(doc)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (l *Language) UnmarshalJSON(data []byte) error {
	if l == nil {
		return refuse("the Language is nil")
	}
	var tag *string
	if json.Unmarshal(data, &tag) == nil {
		if tag == nil {
			return nil
		}
		return l.UnmarshalText([]byte(*tag))
	}
	read, err := decodeLanguage(data)
	if err == nil {
		*l = read
	}
	return err
}

// LoadLanguage reads a translation from a file of JSON, in which "base" and
// "plural" may be left out:
//
//	{"format": "seabattle-language", "version": 1, "tag": "uk", "base": "ru",
//	 "phrases": {"answer.miss": "повз"}}
//
// A tag alone, such as "ru" in its quotes, gives that built-in language.
func LoadLanguage(r io.Reader) (Language, error) {
	if r == nil {
		return Language{}, refuse("the reader is nil")
	}
	data, err := io.ReadAll(io.LimitReader(r, seabattle.MaxTextBytes+1))
	if err != nil {
		return Language{}, fmt.Errorf("reading: %w", err)
	}
	var l Language
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte(`"`)) && json.Valid(data) {
		err := l.UnmarshalJSON(data)
		return l, err
	}
	return decodeLanguage(data)
}

// Save writes the language as a file that [LoadLanguage] reads, indented for a
// translator to edit. A built-in language is written as its tag alone.
func (l Language) Save(w io.Writer) error {
	if w == nil {
		return refuse("the writer is nil")
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", " ")
	return encoder.Encode(l)
}

var languageFile = strictjson.Format{Name: languageFormat, Version: languageVersion, Limit: seabattle.MaxTextBytes, Refuse: func(sentinel error, field string, line int, text string) error {
	return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
}}

func decodeLanguage(data []byte) (Language, error) {
	var doc languageDoc
	if err := strictjson.DecodeSave(data, languageFile, &doc, &doc.Header); err != nil {
		return Language{}, err
	}
	var plural func(n int) int
	if len(doc.Plural) > 0 {
		if err := doc.Plural.check(); err != nil {
			return Language{}, err
		}
		plural = doc.Plural.form
	}
	if doc.Base == "" {
		return NewLanguage(doc.Tag, doc.Phrases, plural)
	}
	var base Language
	if err := base.UnmarshalText([]byte(doc.Base)); err != nil {
		return Language{}, err
	}
	if plural == nil {
		return base.Derive(doc.Tag, doc.Phrases)
	}
	return base.derive(doc.Tag, doc.Phrases, plural)
}
