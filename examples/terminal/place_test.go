package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
)

// placed types some lines, starts the game, and returns the player's board.
func placed(t *testing.T, args string, lines ...string) (*seabattle.Board, string) {
	t.Helper()
	inFolder(t, map[string]string{
		"part.txt":  "A1-D1\nJ10",
		"whole.csv": "A1-D1;F1-H1;J1-J3;A3-B3;D3-E3;G3-H3;A5;C5;E5;G5",
	})
	out := typed(t, args+" -seed 1 -save game.json", lines...)
	return refereed("game.json").View(you).Board(you), out
}

func TestPlacingByHand(t *testing.T) {
	got, out := placed(t, "-preset mines",
		"undo", "", "a1 - d1", "B2-B4", "F1-G2", "cruiser F1 G1", "J1-J5", "f1, h1", "J1–J3", "A3+B3",
		"d 3 e 3", "G3-H3",
		"J10", "remove E7", "remove J10", "J9", "undo", "A-5", "5C", "torpedo boat: E5", "G6", "F6", "J5", "")
	const fleet = "A1-D1, F1-H1, J1-J3, A3-B3, D3-E3, G3-H3, A5, C5, E5, G6\nmine: J5"
	want := seabattle.Must(seabattle.ParseBoard(got.Variant(), fleet))
	if diff := cmp.Diff(want.String(), got.String()); diff != "" {
		t.Error(diff)
	}
	checkSays(t, out, "such as A1-D1", "nothing to take back", "such as F1-H1",
		"B2 would touch the battleship", "neither a row nor a column",
		"The cruiser takes 3 cells", "no 5-deck ship", "no piece at E7", "To place: mine",
		"F6 would touch", "Press Enter")
}

func TestRandomPlacingKeepsWhatWasPlaced(t *testing.T) {
	var boards []string
	for _, c := range []struct {
		args  string
		lines []string
	}{
		{"", []string{"A1-D1", "J10", "random", ""}},
		{"", []string{"A1-D1", "J10", "random", "random", ""}},
		{"-board part.txt", []string{"random", "random", "undo", ""}},
		{"-board part.txt -random", nil},
	} {
		board, _ := placed(t, c.args, c.lines...)
		for _, cell := range []string{"A1", "D1", "J10"} {
			if _, ok := board.PieceAt(seabattle.Must(seabattle.Latin.Parse(cell))); !ok {
				t.Errorf("%v: %s is empty", c, cell)
			}
		}
		boards = append(boards, board.String())
	}
	same := []bool{boards[0] == boards[1], boards[0] == boards[2], boards[0] == boards[3]}
	if !slices.Equal(same, []bool{false, true, true}) {
		t.Errorf("only a second try must give another board: %v", same)
	}
}

func TestAWholeBoardFileStartsTheGame(t *testing.T) {
	got, _ := placed(t, "-board whole.csv")
	want := seabattle.Must(loadBoard(got.Variant(), "whole.csv", nil))
	if !got.Equal(want) || len(want.Pieces()) != 10 {
		t.Errorf("the board is\n%v", got)
	}
}

func TestPiecesPlacedAtRandomAreNamed(t *testing.T) {
	for args, lines := range map[string][]string{"-board part.txt -random": nil, "-board part.txt": {"random", ""}} {
		board, out := placed(t, args, lines...)
		cruiser := board.Pieces()[1]
		checkSays(t, out, "Placed at random: cruiser "+board.Variant().Scheme().FormatCoords(cruiser.Cells...)+",")
		_, list, _ := strings.Cut(out, "Placed at random")
		if strings.Contains(strings.Split(list, ".")[0], "battleship") {
			t.Errorf("the battleship is from the file:\n%s", out)
		}
	}
}

func TestAWordStartsTheGameOnceTheFleetIsPlaced(t *testing.T) {
	for _, word := range []string{"ready", "Start", "готов", "начать", "έναρξη"} {
		shown := screens(typed(t, "-seed 1", word, "random", word))
		checkSays(t, shown[1], "The fleet is not all placed.")
		checkSays(t, shown[3], "Your shot.")
	}
}
