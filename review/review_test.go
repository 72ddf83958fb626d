package review_test

import (
	"context"
	"encoding/json"
	"maps"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/review"
)

func TestGamesThatLookTheSameGetTheSameReview(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	ctx := t.Context()
	all := tinyRules()
	differing := 0
	rapid.Check(t, func(t *rapid.T) {
		rules := all[rapid.SampledFrom(slices.Sorted(maps.Keys(all))).Draw(t, "rules")]
		rules.Width = rapid.IntRange(3, 5).Draw(t, "width")
		rules.Turns = sb.Salvo{Shots: rules.Turns.(firstOnly).Shots}
		p := rapid.SampledFrom([]sb.Player{sb.First, sb.Second}).Draw(t, "player")
		seed := rapid.Uint64().Draw(t, "seed")
		moves := rapid.IntRange(2, 6).Draw(t, "moves")
		g := playOn(randomGame(sb.Must(sb.NewVariant(rules)), seed), bot.Random, moves, seed)

		layout := sb.Must(odds.Draw(ctx, g.View(p).Chart(), 1, nil, testutil.Rand(seed)))[0]
		twin := sb.Must(sb.Suppose(g.View(p), sb.Must(layout.Board())))
		if !twin.Equal(g) {
			differing++
		}
		runtime.GOMAXPROCS(1)
		want := reviewOf(g, p)
		runtime.GOMAXPROCS(4)
		testutil.Same(t, "the review", reviewOf(twin, p), want)
	})
	if differing == 0 {
		t.Error("no twin had another fleet")
	}
}

func TestEveryVariantIsReviewed(t *testing.T) {
	testutil.Long(t)
	variants := slices.Concat(sb.Presets(), sb.HousePresets())
	for _, path := range sb.Must(filepath.Glob("../examples/rules/*.json")) {
		file := sb.Must(os.Open(path))
		variants = append(variants, sb.Must(sb.LoadVariant(file)))
		file.Close()
	}
	for _, v := range variants {
		t.Run(v.Name(), func(t *testing.T) {
			g := playOn(randomGame(v, 1), bot.Random, 5, 1)
			r := reviewOf(g, sb.Second)
			var moves []sb.Move
			for _, verdict := range r.Moves {
				moves = append(moves, verdict.Move)
				checkWords(t, verdict)
			}
			ofFirst := func(m sb.Move) bool { return m.Player == sb.First }
			testutil.Same(t, "the moves", moves, slices.DeleteFunc(g.Moves(), ofFirst))
			first := r.Moves[0]
			testutil.Same(t, "the expert's player", first.Expert.Player, sb.Second)
			if v.Name() != "flying-dutchman" {
				testutil.Same(t, "judged", first.Grade != review.NotJudged, true)
				testutil.Same(t, "luck is measured", first.HasLuck, true)
			}
		})
	}
}

func checkWords(t *testing.T, v review.MoveReview) {
	t.Helper()
	for _, l := range render.Languages() {
		w := render.Wording{Language: l}
		if v.Describe(w) == "" || v.Explain(w) == "" || v.Grade.Name(l) == "" {
			t.Errorf("%v lacks words for %v: %v, %v", l, v.Move, v.Grade, v.Reason)
		}
	}
}

func TestLuckAloneIsThatOfTheReview(t *testing.T) {
	for _, preset := range []string{"classic", "arsenal"} {
		g := playOn(randomGame(sb.MustPreset(preset), 2), bot.Expert, 6, 2)
		luck := sb.Must(review.Luck(t.Context(), g, sb.First, testutil.Rand(1)))
		testutil.Same(t, preset, luck, reviewOf(g, sb.First).Luck)
	}
}

// With -v, this prints the figures of the manual.
func TestLevelsRankInOrder(t *testing.T) {
	testutil.Soak(t)
	const games, firstSeed = 20, 1000
	weaker := math.Inf(1)
	for _, level := range bot.Levels() {
		var counts []int
		for seed := range uint64(games) {
			g := playOn(randomGame(sb.Classic(), firstSeed+seed), level, math.MaxInt, 2*firstSeed+seed)
			counts = append(counts, reviewOf(g, sb.First).Mistakes)
		}
		mean := bot.Mean(counts)
		t.Logf("%v: %.2f ± %.2f mistakes a game", level, mean.Value, mean.High-mean.Value)
		if mean.Value >= weaker || level == bot.Expert && mean.Value >= 1 {
			t.Errorf("%v makes too many mistakes", level)
		}
		weaker = mean.Value
	}
}

func TestKeyMoves(t *testing.T) {
	r := review.Review{Moves: []review.MoveReview{{Luck: 1}, {}, {Luck: -2}, {Luck: 0.5, Cost: 1}}}
	want := []review.MoveReview{r.Moves[2], r.Moves[3], r.Moves[0]}
	testutil.Same(t, "all", r.KeyMoves(9), want)
	testutil.Same(t, "one", r.KeyMoves(1), want[:1])
	testutil.Same(t, "none", len(r.KeyMoves(-1)), 0)
}

func TestAReviewGoesToJSONAndBack(t *testing.T) {
	r := reviewOf(scripted(t, "classic", "A1", "B1", "B2"), sb.First)
	var back review.Review
	if err := json.Unmarshal(sb.Must(json.Marshal(r)), &back); err != nil {
		t.Fatal(err)
	}
	testutil.Same(t, "the review", back, r, cmpopts.IgnoreFields(review.MoveReview{}, "Heat"))
	testutil.Same(t, "a move with no heat", back.Moves[0].Describe(render.Wording{}), "A1")
}

// cancelling is a context that ends once it has been asked so many times.
type cancelling struct {
	context.Context
	asksLeft int
}

func (c *cancelling) Err() error {
	c.asksLeft--
	if c.asksLeft < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnEndedContextGivesNoReview(t *testing.T) {
	g := scripted(t, "classic", "A1", "B1", "J9")
	counter := &cancelling{context.Background(), math.MaxInt}
	sb.Must(review.Game(counter, g, sb.First, testutil.Rand(1)))
	asks := math.MaxInt - counter.asksLeft
	for _, after := range []int{0, 1, asks / 3, asks / 2, asks - 1} {
		_, err := review.Game(&cancelling{context.Background(), after}, g, sb.First, testutil.Rand(1))
		testutil.Refused(t, err, context.Canceled)
	}
	_, err := review.Luck(testutil.PastDeadline(), g, sb.First, nil)
	testutil.Refused(t, err, context.DeadlineExceeded)
}

func TestBadArgumentsAreNamed(t *testing.T) {
	g := scripted(t, "classic")
	for word, call := range map[string]struct {
		ctx    context.Context
		game   *sb.Game
		player sb.Player
	}{
		"context": {nil, g, sb.First},
		"nil":     {t.Context(), nil, sb.First},
		"zero":    {t.Context(), new(sb.Game), sb.First},
		"player":  {t.Context(), g, sb.Nobody},
	} {
		testutil.Refused(t, testutil.ErrorOf(review.Game(call.ctx, call.game, call.player, nil)), sb.ErrArgument, word)
		testutil.Refused(t, testutil.ErrorOf(review.Luck(call.ctx, call.game, call.player, nil)), sb.ErrArgument, word)
	}
}

func BenchmarkClassic(b *testing.B) {
	g := playOn(randomGame(sb.Classic(), 1), bot.Hunter, math.MaxInt, 1)
	b.Run("Game", func(b *testing.B) {
		for b.Loop() {
			reviewOf(g, sb.First)
		}
	})
	b.Run("Luck", func(b *testing.B) {
		for b.Loop() {
			sb.Must(review.Luck(b.Context(), g, sb.First, testutil.Rand(1)))
		}
	})
}
