package seabattle_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// Scripted games, in which most rules are tested.

// scene is a scripted game on 6×6. Each line of its script is a move, "=>", and
// what is said, then after "|" who owes what. A refused move has the error's
// text after "=> refused: ". A line that does not begin with a player's number
// continues the one before it.
type scene struct {
	rules         sb.Rules
	first, second string
	script        string
}

func (s scene) play(t testing.TB) *sb.Game {
	t.Helper()
	if s.rules.Width == 0 {
		s.rules.Width, s.rules.Height = 6, 6
	}
	v := variant(s.rules)
	if s.second == "" {
		s.second = s.first
	}
	g := sb.Must(sb.NewGame(board(v, s.first), board(v.For(sb.Second), s.second)))
	for _, step := range s.steps() {
		move, want, _ := strings.Cut(step, " => ")
		before := g.Clone()
		report, err := g.Play(scriptedMove(move))
		got := fmt.Sprintf("%v | %s", report, owed(g.Turn()))
		if err != nil {
			got = "refused: " + err.Error()
			testutil.Same(t, "game after a refusal", g, before)
		}
		testutil.Same(t, move, strings.ReplaceAll(got, `"`, ""), want)
	}
	return g
}

func (s scene) steps() (steps []string) {
	for line := range strings.Lines(strings.TrimSpace(s.script)) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "1 ") || strings.HasPrefix(line, "2 ") {
			steps = append(steps, line)
		} else {
			steps[len(steps)-1] += " " + line
		}
	}
	return steps
}

func scriptedMove(text string) sb.Move {
	words := strings.Fields(text)
	m := sb.Move{Player: map[string]sb.Player{"1": sb.First, "2": sb.Second}[words[0]], Action: sb.Shoot}
	words = words[1:]
	if m.Action.UnmarshalText([]byte(words[0])) == nil {
		words = words[1:]
	}
	if m.Action == sb.Use {
		m.Ability, words = words[0], words[1:]
	}
	if m.Action == sb.Forfeit {
		m.Why = strings.Join(words, " ")
	} else {
		m.Cells = cells(strings.Join(words, " "))
	}
	return m
}

func owed(turn sb.Turn) string {
	switch turn.Action {
	case sb.Shoot:
		return fmt.Sprintf("%d shoots %d", turn.Player, turn.Shots)
	case sb.Disclose:
		return fmt.Sprintf("%d discloses %v", turn.Player, turn.Secret)
	case sb.Relocate:
		return fmt.Sprintf("%d flies %d", turn.Player, turn.Decks)
	case 0:
		return "over"
	default:
		return turn.Action.String()
	}
}

// allScenes is the scenes of traditional and of house rules, to seed the fuzzers.
func allScenes() []scene {
	return slices.AppendSeq(slices.Collect(maps.Values(scenes)), maps.Values(houseScenes))
}
