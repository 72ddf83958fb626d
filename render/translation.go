package render

import "github.com/seabattle/seabattle/render/internal/phrase"

// NewLanguage makes a language of your own, with a tag such as "de". [Language.Phrases] lists
// the keys. A phrase that you leave out stays in English. You may also add these keys:
//
//   - "class.NAME", "ability.NAME" and "about-ability.NAME", for your own classes and abilities
//   - "preset.NAME" and "about.NAME", for your own variants
//   - "why.TEXT", for your own reasons why a game ended
//   - "app.NAME", for your program's own phrases, which [Language.Say] returns
//
// A phrase may use its [Placeholders], and an "app." phrase may use any placeholder. In a
// phrase with {n}, "|" separates the plural forms, and plural returns the index of the form
// for n. If plural is nil, the rule of the built-in language with that tag is used, or else
// the English rule. In "class.", "ability." and "words." phrases, "|" separates the spellings
// that a [Wording] accepts.
func NewLanguage(tag string, phrases map[string]string, plural func(n int) int) (Language, error) {
	if plural == nil {
		same, _ := builtIn(tag)
		plural = same.book().Plural()
	}
	return English.derive(tag, phrases, plural)
}

// Derive returns a language that differs from l in its tag and in some phrases,
// which are as for [NewLanguage]. It keeps l's plural rule and other phrases.
func (l Language) Derive(tag string, phrases map[string]string) (Language, error) {
	return l.derive(tag, phrases, l.book().Plural())
}

func (l Language) derive(tag string, phrases map[string]string, plural func(n int) int) (Language, error) {
	book, err := l.book().Derive(tag, phrases, plural)
	if err != nil {
		return Language{}, err
	}
	return Language{&languageData{book: book}}, nil
}

// Placeholders lists the placeholders that the phrase with this key may use, such as
// "{player}" and "{cell}". Those of the English phrase come first. For an error's phrase, the
// list also has the placeholders that all errors share.
func Placeholders(key string) []string { return phrase.Placeholders(key) }

// Phrases returns a copy of the whole table of phrases, to translate or to edit.
func (l Language) Phrases() map[string]string { return l.book().All() }

// Untranslated lists the keys for which the language has no phrase of its own, and so uses the
// English one. For a language with an English tag it returns nil.
func (l Language) Untranslated() []string {
	if l.hasEnglishTag() {
		return nil
	}
	return l.book().Untranslated()
}
