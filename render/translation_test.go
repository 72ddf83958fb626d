package render_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

// decks words a number of decks, which shows the language's plurals.
func decks(l render.Language, n int) string {
	return strings.Trim(l.Fleet(sb.Fleet{{Name: "*", Size: n, Count: 1}}), "*( )")
}

func throughJSON(t testutil.T, l render.Language) render.Language {
	var back render.Language
	if err := json.Unmarshal(sb.Must(json.Marshal(l)), &back); err != nil {
		t.Fatalf("%v", err)
	}
	return back
}

func TestLanguage_DeriveKeepsPluralsAndPhrases(t *testing.T) {
	informal := sb.Must(render.Russian.Derive("ru-x-ty", map[string]string{"player.you": "Ты"}))
	ukrainian := sb.Must(informal.Derive("uk", map[string]string{"decks": "{n} палуба|{n} палуби|{n} палуб"}))
	for _, l := range []render.Language{ukrainian, throughJSON(t, ukrainian)} {
		w := render.Wording{Language: l, Reader: sb.First}
		testutil.Same(t, "words", []string{decks(l, 21), decks(l, 3), decks(l, 12), w.Player(sb.First),
			w.Player(sb.Second), l.String(), l.Name()},
			[]string{"21 палуба", "3 палуби", "12 палуб", "Ты", "Соперник", "uk", "uk"})
	}
	testutil.Same(t, "the parent", decks(informal, 3), "3 палубы")
	testutil.Same(t, "a copy of the table", decks(sb.Must(render.NewLanguage("ru", render.Russian.Phrases(), nil)),
		5), "5 палуб")
	testutil.Refused(t, testutil.ErrorOf(render.Greek.Derive("el", map[string]string{"decks": "{m}"})),
		sb.ErrArgument, "{m}", "[{n}]")
}

func TestLanguage_JSON(t *testing.T) {
	for _, l := range render.Languages() {
		if text := string(sb.Must(json.Marshal(l))); text != `"`+l.String()+`"` || throughJSON(t, l) != l {
			t.Errorf("%v is written as %s", l, text)
		}
	}
	amended := sb.Must(render.Russian.Derive("ru", map[string]string{"answer.miss": "промах"}))
	if back := throughJSON(t, amended); !back.Equal(amended) || back.Equal(render.Russian) {
		t.Errorf("an amended language came back as %v", back.Phrases()["answer.miss"])
	}
	if err := json.Unmarshal([]byte("null"), &amended); err != nil || amended.String() != "ru" {
		t.Errorf("null gave %v, %v", amended, err)
	}
}

func TestLanguage_JSONKeepsAnyPluralRule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		period, small := rapid.SampledFrom([]int{1, 3, 10, 100}).Draw(t, "period"), rapid.IntRange(0, 120).Draw(t,
			"small")
		forms := rapid.SliceOfN(rapid.IntRange(-1, 4), period, period).Draw(t, "forms")
		l := sb.Must(render.NewLanguage("xx", map[string]string{"decks": "a|b|c|d"}, func(n int) int {
			if n == small {
				return 3
			}
			return forms[n%period]
		}))
		back, n := throughJSON(t, l), rapid.IntRange(0, sb.MaxSide*sb.MaxSide).Draw(t, "n")
		testutil.Same(t, "forms", []string{decks(back, n), decks(back, small)}, []string{decks(l, n), decks(l, small)})
	})
}

func TestLoadLanguage(t *testing.T) {
	file := sb.Must(os.ReadFile("testdata/language-v1.json"))
	l := sb.Must(render.LoadLanguage(bytes.NewReader(append([]byte("\ufeff"), file...))))
	testutil.Same(t, "words", []string{l.Name(), decks(l, 1), decks(l, 22), decks(l, 12), decks(l, 21)},
		[]string{"Polski", "1 maszt", "22 maszty", "12 masztów", "21 masztów"})
	var want, got map[string]any
	sb.Must(0, json.Unmarshal(file, &want))
	sb.Must(0, json.Unmarshal(sb.Must(json.Marshal(l)), &got))
	testutil.Same(t, "written again", got, want)

	for _, test := range []struct {
		old, new string
		sentinel error
		words    string
	}{
		{`"version": 1`, `"version": 2, "more": 0`, sb.ErrVersion, "newer"},
		{"seabattle-language", "seabattle-game", sb.ErrSyntax, "seabattle-game"},
		{`"tag"`, `"tg"`, sb.ErrSyntax, "line 4"},
		{`"pl"`, `"pl", "base": "xx"`, sb.ErrArgument, `"xx"`},
		{`"*12"`, `"*112"`, sb.ErrArgument, "*112"},
		{`"answer.miss"`, `"answer.mis"`, sb.ErrArgument, "answer.mis"},
		{`"answer.miss"`, `"language"`, sb.ErrSyntax, "language"},
		{"2=dwa", "dwa", sb.ErrArgument, `"dwa"`},
		{"Polski", strings.Repeat("x", sb.MaxTextBytes), sb.ErrLimit, "1 MiB"},
	} {
		_, err := render.LoadLanguage(strings.NewReader(strings.Replace(string(file), test.old, test.new, 1)))
		testutil.Refused(t, err, test.sentinel, test.words)
	}
	testutil.Refused(t, testutil.ErrorOf(render.LoadLanguage(nil)), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(render.LoadLanguage(strings.NewReader("null"))), sb.ErrSyntax)
	testutil.Refused(t, (*render.Language)(nil).UnmarshalJSON(file), sb.ErrArgument)
}

func FuzzLoadLanguage(f *testing.F) {
	f.Add(sb.Must(os.ReadFile("testdata/language-v1.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := render.LoadLanguage(bytes.NewReader(data))
		if err != nil {
			return
		}
		w := render.Wording{Language: l, Variant: sb.Classic()}
		checkHarmless(t, w.Error(testutil.ErrorOf(w.ParseCells("b trzy"))))
		testutil.Same(t, "the language", throughJSON(t, l), l)
	})
}

func TestLanguage_Untranslated(t *testing.T) {
	phrases := render.Greek.Phrases()
	delete(phrases, "turn.over")
	phrases["decks"] = ""
	testutil.Same(t, "missing", sb.Must(render.NewLanguage("el", phrases, nil)).Untranslated(),
		[]string{"decks", "turn.over"})
	testutil.Same(t, "missing when derived", sb.Must(render.Russian.Derive("uk", nil)).Untranslated(), []string{})
	testutil.Same(t, "missing at first", len(sb.Must(render.NewLanguage("de", nil, nil)).Untranslated()),
		len(render.English.Phrases()))
}

func TestPlaceholders(t *testing.T) {
	testutil.Same(t, "of an event", render.Placeholders("event.fired"), []string{"{player}", "{cell}", "{answer}"})
	testutil.Same(t, "of plural forms", render.Placeholders("decks"), []string{"{n}"})
	testutil.Same(t, "of no phrase", render.Placeholders("error.nothing"), nil)
	for key := range render.English.Phrases() {
		if all := strings.Join(render.Placeholders(key), " "); all != "" {
			sb.Must(render.NewLanguage("xx", map[string]string{key: all}, nil))
		}
	}
	if !slices.Contains(render.Placeholders("error.touching"), "{cells}") {
		t.Error("an error cannot use the facts of all errors")
	}
}

func TestOwnLanguageSuppliesItsOwnWords(t *testing.T) {
	german := sb.Must(render.NewLanguage("de", map[string]string{
		"words.numbers": "3=drei|7=sieben", "words.letters": "B=berta", "words.not": "nicht|" +
			"kein", "words.hit": "treffer|getroffen",
		"words.sunk": "versenk*", "words.sizes": "3=dreier",
		"words.filler": "du hast meinen ten", "words.right": "rechts",
		"class.cruiser": "Kreuzer",
	}, nil))
	w := render.Wording{Language: german, Variant: sb.Classic()}
	for text, want := range map[string]string{"Berta sieben": "B7", "ich nehme B3 bitte": "B3",
		"nicht B3": "correction", "bravo seven": "B7", "B ten": "small-talk"} {
		found, err := w.ParseCells(text)
		testutil.Same(t, text, outcomeOf(w.FormatCells(found...), err), want)
	}
	for text, want := range map[string]string{"kein Treffer": "A1 miss",
		"du hast meinen Dreier versenkt": `A1 sunk "cruiser"`} {
		shot, err := w.ParseAnswer(sb.Coord{}, text)
		testutil.Same(t, text, outcomeOf(shot.String(), err), want)
	}
	board, err := w.ParseBoard("Kreuzer A1 rechts")
	testutil.Refused(t, err, sb.ErrIncomplete)
	testutil.Same(t, "the board", board.String(), "cruiser: A1-C1\n")
}

func TestLanguage_Save(t *testing.T) {
	for _, l := range append(render.Languages(), sb.Must(render.Russian.Derive("uk",
		map[string]string{"answer.miss": "повз"}))) {
		var file strings.Builder
		err := l.Save(&file)
		if back, loadErr := render.LoadLanguage(strings.NewReader(file.String())); err != nil || loadErr != nil ||
			!back.Equal(l) {
			t.Errorf("%v: %v, and then %v, %v from %s", l, err, back, loadErr, &file)
		}
	}
	if _, err := render.LoadLanguage(strings.NewReader(`"xx"`)); err == nil || render.English.Save(nil) == nil {
		t.Error("an unknown tag or a nil writer was accepted")
	}
}
