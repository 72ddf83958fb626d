package seabattletest

import (
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// Generated variants seldom meet what withheld answers make hard: hits that are
// only partly proved, and a disclosure owed by a fleet that is nearly sunk.
func TestCheck_PassesWithheldAnswersOnACrowdedBoard(t *testing.T) {
	testutil.Long(t)
	fleet := append(seabattle.Ships(3, 1),
		seabattle.Class{Role: seabattle.Submarine, Count: 1},
		seabattle.Class{Role: seabattle.Mine, Count: 4},
	)
	for name, rule := range map[string]seabattle.AnswerRule{
		"by class": seabattle.BlindSalvo{},
		"total":    seabattle.BlindSalvo{TotalOnly: true},
		"fog":      fog{},
		"silent":   fog{Silent: true},
	} {
		t.Run(name, func(t *testing.T) {
			v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{
				Width: 4, Height: 3, Fleet: fleet, Spacing: seabattle.MayTouch,
				Turns: seabattle.Salvo{Shots: 3}, Answering: rule, Ending: firstTo{4},
			}))
			testutil.Refused(t, Check(v, &Options{Games: 8}), nil)
		})
	}
}
