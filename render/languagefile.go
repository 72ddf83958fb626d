package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
	"github.com/seabattle/seabattle/render/internal/phrase"
)

const (
	languageFormat  = "seabattle-language"
	languageVersion = 1
)

type languageDoc struct {
	strictjson.Header
	Tag     string             `json:"tag"`
	Base    string             `json:"base,omitzero"`
	Plural  phrase.PluralTable `json:"plural,omitempty"`
	Phrases map[string]string  `json:"phrases"`
}

// MarshalJSON writes a built-in language as its tag. It writes any other language with its
// phrases and its plural rule, in the format that [LoadLanguage] reads.
func (l Language) MarshalJSON() ([]byte, error) {
	book := l.book()
	if book.Base() == nil {
		return json.Marshal(book.Tag())
	}
	doc := languageDoc{
		Header:  strictjson.Header{Format: languageFormat, Version: languageVersion},
		Tag:     book.Tag(),
		Plural:  phrase.Tabulate(book.Plural()),
		Phrases: book.Own(),
	}
	if book.Base() != &phrase.English {
		doc.Base = book.Base().Tag()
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

// LoadLanguage reads a translation from a JSON file. The fields "base" and "plural" are
// optional:
//
//	{"format": "seabattle-language", "version": 1, "tag": "uk", "base": "ru",
//	 "phrases": {"answer.miss": "повз"}}
//
// If the file is only a JSON string, such as "ru", it returns the built-in language with that
// tag.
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

var languageFile = strictjson.Format{
	Name:    languageFormat,
	Version: languageVersion,
	Limit:   seabattle.MaxTextBytes,
	Refuse:  refuseFile,
}

func refuseFile(sentinel error, field string, line int, text string) error {
	return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
}

func decodeLanguage(data []byte) (Language, error) {
	var doc languageDoc
	if err := strictjson.DecodeSave(data, languageFile, &doc, &doc.Header); err != nil {
		return Language{}, err
	}
	var plural func(n int) int
	if len(doc.Plural) > 0 {
		if err := doc.Plural.Check(); err != nil {
			return Language{}, err
		}
		plural = doc.Plural.Form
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
