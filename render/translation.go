package render

import "github.com/seabattle/seabattle/render/internal/phrase"

// NewLanguage makes a language of your own, with a tag such as "de".
// [Language.Phrases] shows the keys; a phrase left out stays English. The keys
// "class.NAME", "ability.NAME", "about-ability.NAME", "preset.NAME", "about.NAME" and
// "why.TEXT" may also be added for your own classes, abilities, variants and reasons,
// and "app.NAME" for your program's own phrases, which [Language.Say] gives.
//
// A phrase may use its [Placeholders], and one under "app." any that you name. With
// an {n}, it may list plural forms between bars, and plural says which to take,
// from 0. Nil is the rule of the built-in language with that tag, or else the
// English one. Under "class.", "ability." and "words.", bars part the spellings
// that a [Wording] reads.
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

// Placeholders lists what the phrase with this key may use, such as "{player}"
// and "{cell}". Those of the English phrase come first. The phrase of an error
// may also use the facts that all errors have.
func Placeholders(key string) []string { return phrase.Placeholders(key) }

// Phrases returns a copy of the whole table, to translate or to amend.
func (l Language) Phrases() map[string]string { return l.book().All() }

// Untranslated lists the keys that the language has no phrase for, and so
// says in English. A language with an English tag misses none.
func (l Language) Untranslated() []string {
	if l.hasEnglishTag() {
		return nil
	}
	return l.book().Untranslated()
}
