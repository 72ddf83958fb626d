package review_test

import (
	"context"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/review"
)

func TestMain(m *testing.M) { testutil.Main(m) }

// firstOnly is a turn rule under which the second player only hides.
type firstOnly struct{ Shots int }

func (f firstOnly) NextTurn(sb.Record) (sb.Player, int) { return sb.First, f.Shots }

func reviewOf(g *sb.Game, p sb.Player) review.Review {
	return sb.Must(review.Game(context.Background(), g, p, testutil.Rand(1)))
}

func randomGame(v *sb.Variant, seed uint64) *sb.Game {
	rng := testutil.Rand(seed)
	first := sb.Must(sb.RandomBoard(v.For(sb.First), rng))
	second := sb.Must(sb.RandomBoard(v.For(sb.Second), rng))
	return sb.Must(sb.NewGame(first, second))
}

// playOn lets a computer play both seats, until the game is over or has so many moves.
func playOn(g *sb.Game, level bot.Level, moves int, seed uint64) *sb.Game {
	player := bot.New(bot.Config{Level: level}, testutil.Rand(seed))
	for g.MoveCount() < moves && g.Turn().Player != sb.Nobody {
		sb.Must(g.Play(sb.Must(player.Move(context.Background(), g.View(g.Turn().Player)))))
	}
	return g
}

// tinyRules are on 3×3, where every fleet can be listed. The first player alone moves.
func tinyRules() map[string]sb.Rules {
	sonar := sb.Ability{Name: "sonar", Stock: 9, Cells: 1, Rule: sb.MustPreset("arsenal").Abilities()[4].Rule}
	all := map[string]sb.Rules{
		"plain":       {},
		"touching":    {Spacing: sb.MayTouch, Answers: sb.SunkOnly},
		"salvo":       {Turns: firstOnly{2}},
		"near miss":   {Answering: sb.NearMiss{}},
		"blind salvo": {Turns: firstOnly{2}, Answering: sb.BlindSalvo{}, Answers: sb.NameHits},
		"sonar":       {Abilities: []sb.Ability{sonar}},
	}
	for name, rules := range all {
		rules.Width = 3
		rules.Height = 3
		rules.Fleet = sb.Ships(2, 1)
		if rules.Turns == nil {
			rules.Turns = firstOnly{1}
		}
		all[name] = rules
	}
	return all
}
