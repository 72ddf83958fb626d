package speech

import (
	"errors"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render/internal/phrase"
)

func TestMain(m *testing.M) { testutil.Main(m) }

var (
	b3         = sb.MustParseCoord("B3")
	dictionary = NewDictionary([]*phrase.Book{&phrase.English, &phrase.Russian, &phrase.Greek}, true)
)

// readerOf reads the classic game, in the letters of the text's language.
func readerOf(text string) Reader {
	scheme := sb.Latin
	switch {
	case strings.ContainsAny(text, "аеиоу"):
		scheme = sb.Cyrillic
	case strings.ContainsAny(text, "αεοτ"):
		scheme = sb.Greek
	}
	v := sb.Must(sb.Classic().WithScheme(scheme))
	return Reader{Dictionary: dictionary, Variant: v, SmallTalk: errors.New("small talk")}
}

// outcome is what was read, or else the reason for the refusal.
func outcome(read string, err error) string {
	var e *sb.Error
	if errors.As(err, &e) {
		return e.Reason
	}
	return strings.TrimSpace(read)
}

func answerOf(r Reader, text string) string {
	shot, err := r.Answer(b3, text)
	return outcome(shot.Result.String()+" "+shot.Class, err)
}

func cellsOf(text string) string {
	cells, err := readerOf(text).Cells(text)
	return outcome(sb.Latin.FormatCoords(cells...), err)
}

func TestRemarkOnEarlierShotIsRefused(t *testing.T) {
	for _, text := range []string{
		"that one was already sunk", "you hit that before", "You sank it last turn", "previous shot was a hit",
		"That was sunk two turns ago", "sunk, already", "you already hit C4",
		"my cruiser had been sunk",
		"You already tried that, it was a miss", "you shot there before: hit",
		"ты туда уже стрелял, мимо", "έριξες ήδη εκεί, αστοχία",
		"этот уже убит", "его потопили раньше", "ты туда уже попадал",
		"έχει ήδη βυθιστεί", "το χτύπησες πριν",
	} {
		r := readerOf(text)
		testutil.Same(t, text, answerOf(r, text), "earlier-shot")
		_, _, err := r.Readings(nil, text)
		testutil.Same(t, text+", as sinkings", outcome("", err), "earlier-shot")
	}
	testutil.Same(t, "an answer beside a remark", answerOf(readerOf(""), "miss, you already shot there"), "miss")
	testutil.Same(t, "no news", answerOf(readerOf(""), "it is still sunk"), "no-answer")
}

func TestAnswerAboutEitherSide(t *testing.T) {
	for text, want := range map[string]string{
		"The computer hits!":                       "hit",
		"The computer scored a hit":                "hit",
		"The enemy did not hit":                    "miss",
		"The computer fires at B3 and misses":      "miss",
		"The enemy's destroyer has been destroyed": "sunk destroyer",
		"the enemy almost hit":                     "unknown-word",
		"the enemy will try to sink it":            "unknown-word",
		"Компьютер промахнулся":                    "miss",
		"Противник попал в ваш крейсер":            "hit cruiser",
		"Ο αντίπαλος αστόχησε":                     "miss",
		"Ο υπολογιστής βύθισε το καταδρομικό σου":  "sunk cruiser",
	} {
		testutil.Same(t, text, answerOf(readerOf(text), text), want)
	}
}

func TestAnswerAndShotInOneMessage(t *testing.T) {
	for _, test := range []struct{ text, answer, cells string }{
		{"B3: miss. Firing at G8", "miss", "G8"},
		{"B3 miss, my turn: G8", "miss", "G8"},
		{"B3 miss. G8", "miss", "G8"},
		{"B3 - miss, how about G8?", "miss", "G8"},
		{"Miss, now G8", "miss", "G8"},
		{"miss firing at 4 6", "miss", "D6"},
		{"you hit B3, I fire at C4", "hit", "C4"},
		{"you sank my cruiser I fire at G8", "sunk cruiser", "G8"},
		{"Sunk! Salvo: A1, A2, A3", "sunk", "A1 A2 A3"},
		{"б3 мимо, мой ход д5", "miss", "E5"},
		{"ранил стреляю в д5", "hit", "E5"},
		{"мимо, а я в д5", "miss", "E5"},
		{"Β3 αστοχία, ρίχνω στο Γ4", "miss", "C4"},
		{"αστοχία. Σειρά μου: Γ4", "miss", "C4"},

		{"C4 miss. Firing at G8", "other-cell", "G8"},
		{"miss, G8", "other-cell", "G8"},
		{"you hit B3, B4", "other-cell", "maybe-cell"},
		{"you hit B3 and then B4", "other-cell", "maybe-cell"},
		{"you hit the target at C4", "other-cell", "maybe-cell"},
		{"you missed shooting at G8", "other-cell", "maybe-cell"},
		{"miss, you should try G8", "other-cell", "maybe-cell"},
		{"miss, don't fire at G8", "other-cell", "correction"},
		{"B3 a miss? Then fire at B4", "other-cell", "maybe-cell"},
		{"B3 hit. Firing at G8. Just kidding", "other-cell", "maybe-cell"},
	} {
		got := []string{answerOf(readerOf(test.text), test.text), cellsOf(test.text)}
		testutil.Same(t, test.text, got, []string{test.answer, test.cells})
	}
}

func TestErrorInOnePartHoldsWholeMessage(t *testing.T) {
	const text = "B3 miss. Firing at A1-B2"
	_, err := readerOf(text).Cells(text)
	var e *sb.Error
	if !errors.As(err, &e) || e.Reason != "crooked-run" || e.Input != text {
		t.Errorf("got %#v", err)
	}
}

func TestEveryReaderRefusesLongText(t *testing.T) {
	r := readerOf("")
	text := "miss" + strings.Repeat(" ", sb.MaxTextBytes)
	_, _, readingsErr := r.Readings(nil, text)
	for _, err := range []error{
		testutil.ErrorOf(r.Answer(b3, text)),
		testutil.ErrorOf(r.Cells(text)),
		testutil.ErrorOf(r.Move(sb.Turn{}, text)),
		readingsErr,
	} {
		testutil.Refused(t, err, sb.ErrLimit, "1 MiB")
	}
	testutil.Same(t, "at the limit", answerOf(r, text[:sb.MaxTextBytes]), "miss")
}

func TestAnswerIsAboutSpeakersFleet(t *testing.T) {
	r := readerOf("")
	r.Variant = sb.Must(sb.NewVariant(sb.Rules{
		Fleet:       sb.Fleet{{Name: "flagship", Size: 1, Count: 1}, {Name: "scout", Size: 3, Count: 1}},
		SecondFleet: sb.Fleet{{Name: "flagship", Size: 3, Count: 2}},
		Spacing:     sb.MustPreset("blind-salvo").Rules().Spacing,
		Turns:       sb.MustPreset("blind-salvo").Rules().Turns,
		Answering:   sb.MustPreset("blind-salvo").Rules().Answering,
	}))
	for _, test := range []struct {
		speaker              sb.Player
		named, bySize, twice string
	}{
		{sb.First, "sunk flagship", "sunk scout", "want-sunk"},
		{sb.Second, "hit flagship", "sunk flagship", "flagship flagship"},
	} {
		r.Player = test.speaker
		testutil.Same(t, "by name", answerOf(r, "hit (flagship)"), test.named)
		testutil.Same(t, "by size", answerOf(r, "sunk, 3-deck"), test.bySize)
		_, sunk, err := r.Readings(nil, "sunk two flagship")
		testutil.Same(t, "two of a class", outcome(strings.Join(sunk, " "), err), test.twice)
	}

	// A sinking tells its one hit only where the ship has one deck.
	asked := []sb.Question{{Class: "FLAGSHIP"}}
	r.Player = sb.First
	readings, _, _ := r.Readings(asked, "flagship sunk")
	testutil.Same(t, "one deck", readings, []sb.Reading{{Question: asked[0], Count: 1}})
	r.Player = sb.Second
	_, _, err := r.Readings(asked, "flagship sunk")
	testutil.Same(t, "three decks", outcome("", err), "want-classes")
}

func TestTokenize(t *testing.T) {
	var got []string
	for _, token := range tokenize("It's B7, Ёрш!") {
		got = append(got, token.key)
	}
	testutil.Same(t, "keys", got, []string{"its", "b", "7", "ерш"})
}

func TestIsQuestion(t *testing.T) {
	for text, want := range map[string]bool{"hit?": true, "hit?!": false, "νερό ;": true, "hit;": false, "": false} {
		testutil.Same(t, text, isQuestion(text), want)
	}
}
