package main

import (
	"io"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestEveryConstantCanBeScaled(t *testing.T) {
	tuning := tactics.Tuned()
	for _, c := range allConstants() {
		if *c.in(&tuning) == 0 {
			t.Errorf("%s is zero, so no step changes it", c.name)
		}
		*c.in(&tuning) = 0
	}
	testutil.Same(t, "what the constants do not reach", tuning, tactics.Tuning{})
}

func TestOnlyAClearlyBetterSideIsTaken(t *testing.T) {
	tr := trial{step: 0.5, constants: seabattle.Must(constantsNamed([]string{"AmongHalos.Clears"}))}
	tr.tuning.AmongHalos = tactics.HaloTuning{ClearsShip: 2, Clears: 2, ClearsFree: 2}
	var games []game
	for n := range 64 {
		sides := []float64{float64(n&1*2 - 1), float64(n>>1&1*2 - 1), float64(n>>2&1*2 - 1)}
		games = append(games, game{sides, 50 - sides[0] + sides[1] + 0.01*sides[2]})
	}
	testutil.Same(t, "error", tr.improve(games, io.Discard), nil)
	testutil.Same(t, "constants", tr.tuning.AmongHalos, tactics.HaloTuning{ClearsShip: 3, Clears: 1, ClearsFree: 2})
}

func TestTheExpertPlaysWithTheTrialsConstants(t *testing.T) {
	v := seabattle.Must(practiceVariant("classic", ""))
	tr := trial{variant: v, placement: bot.Perelman, tuning: tactics.Tuned()}
	tuned := seabattle.Must(tr.playOne(t.Context(), testutil.Rand(1)))
	tr.tuning.AmongHalos.InHalo = 10 // it now seeks the halos
	spoiled := seabattle.Must(tr.playOne(t.Context(), testutil.Rand(1)))
	if spoiled.shots <= tuned.shots {
		t.Errorf("the spoiled expert needs %v shots, and the tuned one %v", spoiled.shots, tuned.shots)
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"OpenWatter":     `"OpenWatter"`,
		"-preset chess":  "chess",
		"-answers maybe": "maybe",
		"-step 1":        "-step",
	} {
		err := run(t.Context(), strings.Fields(args), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error %v does not name %s", args, err, want)
		}
	}
}
