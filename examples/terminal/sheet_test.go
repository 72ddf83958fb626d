package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
)

// bareWords is what a player with a sheet types for one move of a refereed game.
func bareWords(move seabattle.Move, report seabattle.Report, player seabattle.Player) (lines []string) {
	if move.Player == player && move.Action == seabattle.Relocate {
		return []string{"yes"}
	} else if move.Player == player {
		lines = append(lines, move.Ability+" "+seabattle.Latin.FormatCoords(move.Cells...))
	}
	var totals []string
	for e := range report.Events() {
		switch {
		case e.Owner() != player || e.Shot.Result == seabattle.Withheld:
		case e.Shot.Result == seabattle.Triggered || e.Shot.Class == "submarine":
			lines = append(lines, e.Shot.Class+" "+strings.ReplaceAll(e.Shot.Result.String(), "triggered", ""))
		case e.Shot.Result != 0:
			lines = append(lines, e.Shot.Result.String())
		case e.Kind == seabattle.Sank:
			totals = append(totals, e.Class+" sunk")
		case e.Reading.Class != "":
			totals = append(totals, fmt.Sprint(e.Reading.Count, " on the ", e.Reading.Class))
		case e.Kind == seabattle.Counted:
			lines = append(lines, fmt.Sprint(e.Reading.Count))
		}
	}
	if totals != nil {
		lines = append(lines, strings.Join(totals, "; "))
	}
	return lines
}

// The random level aims the same whatever it is told, so a refereed game is the rehearsal.
func TestSheet_AWholeGameInBareWords(t *testing.T) {
	for i, preset := range []string{"blind-salvo", "mines", "near-miss", "handicap"} {
		if testing.Short() && i > 0 {
			break
		}
		first := []string{"you", "computer"}[i%2]
		args := fmt.Sprintf("-sheet -seed 2 -level random -preset %s -first %s", preset, first)
		o := parsed(args)
		player, rng := o.seat(), o.chance(ownFleet, 0)
		theirs := seabattle.Must(o.computer(enemyFleet, 0).Place(t.Context(), o.preset.For(player.Opponent())))
		boards := map[seabattle.Player]*seabattle.Board{
			player:            seabattle.Must(seabattle.RandomBoard(o.preset.For(player), rng)),
			player.Opponent(): theirs,
		}
		game := seabattle.Must(seabattle.NewGame(boards[seabattle.First], boards[seabattle.Second]))
		var lines []string
		for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
			move := seabattle.Must(o.computer(aiming, turn.Seq).Move(t.Context(), game.View(turn.Player)))
			lines = append(lines, bareWords(move, seabattle.Must(game.Play(move)), player)...)
		}
		out := typed(t, args, append(lines, "check "+strings.ReplaceAll(boards[player].String(), "\n", "; "), "")...)
		ending := "The opponent wins."
		if outcome, _ := game.Outcome(); outcome.Winner == player {
			ending = "You win!"
		}
		checkSays(t, out, "Draw your fleet on paper", ending,
			"the computer's fleet", "All your answers were true.")
		if strings.Contains(out, "No fleet fits") {
			t.Errorf("%s: true answers were doubted", preset)
		}
	}
}

var strait = map[string]string{
	"strait.json": `{"width": 5, "height": 1, "turns": "one-shot-each", "fleet": [{"size": 2, "count": 2}]}`,
}

func TestSheet_AMistakeIsPointedAtListedAndUndone(t *testing.T) {
	inFolder(t, strait)
	const args = "-sheet -rules strait.json -first computer -seed 1"
	aimed := lastCell.FindStringSubmatch(typed(t, args))[1]
	out := typed(t, args, "undo", "miss", "check A1-B1, D1-E1", "C1", "undo J1", "undo "+aimed, "hit", "help")
	checkSays(t, out, "nothing to take back", "> miss", "No fleet fits your answers. Look at "+aimed,
		"False: The opponent fires at "+aimed+": miss. True: The opponent fires at "+aimed+": hit.", "off the board",
		"Your answer for "+aimed, "> hit", "Your shot.", "list your false answers")
	if _, mended, _ := strings.Cut(out, "> hit"); strings.Contains(mended, "No fleet fits") {
		t.Errorf("the warning stays:\n%s", mended)
	}
}

func TestSheet_HidesTheComputersFleetAndResumes(t *testing.T) {
	inFolder(t, nil)
	lines := []string{"miss", "A1", "board"}
	whole := screens(typed(t, "-sheet -first computer -seed 1", lines...))
	if decksDrawn(strings.Join(whole, "\n")) > 0 {
		t.Errorf("a ship is drawn:\n%s", whole)
	}
	typed(t, "-sheet -first computer -seed 1 -save game.json")
	resumed := screens(typed(t, "-seed 1 -resume game.json", lines...))
	if !slices.Equal(resumed[1:3], whole[1:3]) {
		t.Errorf("resumed:\n%s\nnever left:\n%s", resumed, whole)
	}
}

func TestSheet_UndoEndsWhenTheComputersFleetIsShown(t *testing.T) {
	inFolder(t, map[string]string{"pond.json": `{"width": 3, "height": 3, "fleet": [{"size": 1, "count": 1}]}`})
	const args, refusal = "-sheet -rules pond.json -first computer -seed 1", "nothing can be taken back"
	aimed := lastCell.FindStringSubmatch(typed(t, args))[1]
	checkSays(t, typed(t, args, "miss", "resign", "undo", "undo "+aimed),
		"That was the computer's fleet", "> undo", refusal,
		"> undo "+aimed, refusal)

	out := typed(t, args+" -save game.json", "sunk", "undo", "sunk", "board", "undo")
	checkSays(t, out, "> sunk", "Type undo if an answer was wrong", "> undo", "Your answer for "+aimed,
		"> board", "> undo", refusal)
	if before, after, _ := strings.Cut(out, "> board"); decksDrawn(before) > 0 || decksDrawn(after) == 0 {
		t.Errorf("the fleet must be shown only when asked for:\n%s", before)
	}
	checkSays(t, typed(t, "-resume game.json", "undo"), "That was the computer's fleet", refusal)
}

func TestSheet_ABlindSalvoIsPointedAtAndUndone(t *testing.T) {
	out := typed(t, "-sheet -preset blind-salvo -first computer -seed 1", "no hits", "A1 A2 A3 A4 A5",
		"2 on the destroyer", "undo J10", "undo A5", "no hits")
	checkSays(t, out, "Look at A5 B6 A7 H7 H9, and", "no answer for J10.", "> undo A5",
		"How many of A5 B6 A7 H7 H9", "> no hits", "no hits. Fire a salvo")
}

func TestSheet_TakesTheWordThatAShipHasMoved(t *testing.T) {
	for _, line := range []string{"yes", "moved", "I moved", "переставил", "το μετακίνησα"} {
		out := typed(t, "-sheet -preset flying-dutchman -first computer -seed 1", "hit", line)
		if strings.Count(out, "Move your") != 1 {
			t.Errorf("%q is refused:\n%s", line, out)
		}
	}
}
