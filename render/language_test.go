package render_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

func TestEveryPresetAndClassIsTranslated(t *testing.T) {
	for _, v := range append(seabattle.Presets(), seabattle.HousePresets()...) {
		for _, l := range render.Languages() {
			if l.Preset(v.Name()) == v.Name() || l.About(v.Name()) == "" {
				t.Errorf("%v has no title or no line about %v", l, v)
			}
		}
		for _, ability := range v.Abilities() {
			if render.Russian.Ability(ability.Name) == ability.Name || render.Greek.AboutAbility(ability.Name) == "" {
				t.Errorf("%s has no name or no line about it", ability.Name)
			}
		}
		if fleet := render.Russian.Fleet(v.Fleet()); strings.ContainsAny(fleet, "aeiou|") {
			t.Errorf("the fleet of %v in Russian is %q", v, fleet)
		}
	}
}

func TestLanguage_Names(t *testing.T) {
	for got, want := range map[string]string{
		render.Russian.Class(seabattle.Ships(7)[0].Name):          "7-палубный корабль",
		render.Russian.Class("007-deck ship"):                     "007-deck ship",
		render.Russian.Class("biplane|{n}"):                       "biplane|{n}",
		render.Russian.Preset("house rules"):                      "house rules",
		render.Russian.About("house rules"):                       "",
		render.Russian.Name():                                     "Русский",
		render.Language{}.Name():                                  "English",
		seabattle.Must(render.NewLanguage("de", nil, nil)).Name(): "de",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRussianPlurals(t *testing.T) {
	for decks, want := range map[int]string{
		1: "палуба", 2: "палубы", 4: "палубы", 5: "палуб", 10: "палуб",
		11: "палуб", 14: "палуб", 21: "палуба", 22: "палубы", 112: "палуб",
	} {
		if got := render.Russian.Fleet(seabattle.Fleet{{Name: "x", Size: decks, Count: 1}}); !strings.HasSuffix(got,
			want+")") {
			t.Errorf("%d decks: got %q, want %q", decks, got, want)
		}
	}
}

func TestLanguage_UnmarshalText(t *testing.T) {
	for text, want := range map[string]render.Language{"ru": render.Russian, " RU ": render.Russian,
		"ru_RU.UTF-8": render.Russian, "en-GB": render.English} {
		got := seabattle.Must(render.NewLanguage("de", nil, nil))
		if err := got.UnmarshalText([]byte(text)); err != nil || !got.Equal(want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	l := render.Russian
	if err := l.UnmarshalText([]byte("rue")); !errors.Is(err, seabattle.ErrArgument) ||
		string(seabattle.Must(l.MarshalText())) != "ru" {
		t.Errorf("an unknown tag gave %v, and left %v", err, l)
	}
	if err := (*render.Language)(nil).UnmarshalText([]byte("ru")); err == nil {
		t.Error("read into nil")
	}
}

func TestNewLanguageNamesTheFault(t *testing.T) {
	for _, test := range []struct{ tag, key, phrase, want string }{
		{"", "answer.hit", "Treffer", "language tag"},
		{`de"`, "answer.hit", "Treffer", "language tag"},
		{"de", "anser.hit", "Treffer", `"anser.hit"`},
		{"de", "event.fired", "{spieler} schießt", `"{spieler}"`},
		{"de", "event.fired", "{player schießt", `"{player schießt"`},
	} {
		_, err := render.NewLanguage(test.tag, map[string]string{test.key: test.phrase}, nil)
		if !errors.Is(err, seabattle.ErrArgument) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}

func TestNewLanguage_CopiesItsPhrases(t *testing.T) {
	phrases := render.Russian.Phrases()
	phrases["class.biplane"], phrases["why.out of fuel"] = "биплан|кукурузник", "кончилось топливо"
	l := seabattle.Must(render.NewLanguage("ru", phrases, func(int) int { return 99 }))
	phrases["class.biplane"] = "changed later"
	if got, want := l.Fleet(seabattle.Fleet{{Name: "biplane", Size: 2, Count: 1}}), "биплан (2 палуб)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := (render.Wording{Language: l}).Outcome(seabattle.Outcome{Reason: seabattle.ByRule,
		Why: "out of fuel"}); !strings.Contains(got, "топливо") {
		t.Errorf("the reason is not translated: %q", got)
	}
	if got := render.Russian.Class("biplane"); got != "biplane" {
		t.Errorf("Russian itself changed: %q", got)
	}
	// A phrase left in English keeps the English plural.
	sparse := seabattle.Must(render.NewLanguage("ja", nil, func(int) int { return 0 }))
	if got, want := sparse.Fleet(seabattle.Ships(2)), "destroyer (2 decks)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
