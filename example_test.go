package seabattle_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// One loop plays every variant. Here a random move stands in for the player.
func Example() {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, v := range seabattle.Presets()[5:9] {
		first, _ := seabattle.RandomBoard(v, rng)
		second, _ := seabattle.RandomBoard(v, rng)
		game, err := seabattle.NewGame(first, second)
		if err != nil {
			panic(err)
		}
		for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
			move, _ := game.View(turn.Player).RandomMove(rng)
			if _, err := game.Play(move); err != nil {
				panic(err)
			}
		}
		outcome, _ := game.Outcome()
		fmt.Println(v.Name(), outcome.Reason)
	}
	// Output:
	// mines fleet-sunk
	// minefield fleet-sunk
	// submarine fleet-sunk
	// flying-dutchman fleet-sunk
}

func ExampleNewVariant() {
	rules := seabattle.Classic().Rules()
	rules.Name = "three-gun"
	rules.Width, rules.Height = 18, 18
	rules.Turns = seabattle.Salvo{Shots: 3}
	rules.Fleet = append(rules.Fleet, seabattle.Class{Role: seabattle.Mine, Count: 2, MayTouch: true})
	v, err := seabattle.NewVariant(rules)
	fmt.Println(v, err)

	rules.Scheme = seabattle.Respublika
	_, err = seabattle.NewVariant(rules)
	fmt.Println(err)
	// Output:
	// three-gun 18×18 <nil>
	// Scheme: the scheme respublika has ten columns, and the board has 18
}

func ExampleLoadVariant() {
	v, err := seabattle.LoadVariant(strings.NewReader(`{
		"name": "harbour", "width": 8, "height": 8, "turns": "one-shot-each",
		"fleet": [{"size": 3, "count": 2, "shape": "bent"}, {"role": "mine", "count": 1}]
	}`))
	if err != nil {
		panic(err)
	}
	fmt.Println(v, v.Fleet()[0].Name)
	// Output: harbour 8×8 cruiser
}

func ExampleScheme_Parse() {
	at, _ := seabattle.Cyrillic.Parse("ж-7")
	fmt.Println(at, seabattle.Respublika.Format(at))
	_, err := seabattle.Cyrillic.Parse("B3")
	fmt.Println(errors.Is(err, seabattle.ErrSyntax))
	// Output:
	// G7 Л7
	// true
}

func ExampleBoard_Place() {
	board := seabattle.NewBoard(seabattle.Classic())
	cells, _ := seabattle.Line(seabattle.Coord{Col: 2, Row: 2}, seabattle.Coord{Col: 3, Row: 2})
	fmt.Println(board.Place("destroyer", cells...))

	err := board.Place("", seabattle.Coord{Col: 4, Row: 3})
	var fault *seabattle.Error
	if errors.As(err, &fault) {
		fmt.Println(err)
		fmt.Println(fault.Cells, fault.Other.Cells) // to highlight
	}

	fmt.Println(board.Fill(nil), len(board.Missing()))
	// Output:
	// <nil>
	// E4 touches the "destroyer" at C3-D3
	// [E4] [C3 D3]
	// <nil> 0
}

func smallGame() *seabattle.Game {
	v, _ := seabattle.NewVariant(seabattle.Rules{Width: 4, Height: 4, Fleet: seabattle.Ships(2, 1)})
	board, _ := seabattle.ParseBoard(v, "A1-B1, D4")
	game, _ := seabattle.NewGame(board, board)
	return game
}

func ExampleGame_Fire() {
	game := smallGame()
	for _, typed := range []string{"a1", "a1", "b 1", "e9", "3c", "d4"} {
		at, err := game.Variant().ParseCoord(typed)
		if err != nil {
			fmt.Println(err)
			continue
		}
		report, err := game.Fire(seabattle.First, at)
		if err != nil {
			fmt.Println(err)
			continue
		}
		for shot := range report.Shots() {
			fmt.Println(shot.At, shot.Result, shot.Wreck)
		}
	}
	// Output:
	// A1 hit []
	// A1 has already been fired at
	// B1 sunk [A1 B1]
	// E9 is off the board, which runs from A1 to D4
	// C3 miss []
	// it is not your turn: second is to shoot
}

func ExampleView_Grid() {
	game := smallGame()
	_, _ = game.Fire(seabattle.First, seabattle.Coord{Col: 3, Row: 3})
	for _, row := range game.View(seabattle.First).Grid(seabattle.Second)[2:] {
		fmt.Println(row[1].Mark, row[2].Mark, row[3].Mark)
	}
	// Output:
	// unknown clear clear
	// unknown clear wrecked
}

func ExampleChart() {
	chart := seabattle.NewChart(seabattle.Classic())
	_ = chart.Note(seabattle.Shot{At: seabattle.Coord{Col: 0, Row: 0}, Result: seabattle.Hit})
	_ = chart.Note(seabattle.Shot{At: seabattle.Coord{Col: 1, Row: 0}, Result: seabattle.Sunk})
	for at := range chart.Cells(seabattle.Clear) {
		fmt.Print(at, " ")
	}
	fmt.Println(chart.PiecesLeft("destroyer"))
	fmt.Println(chart.Note(seabattle.Shot{At: seabattle.Coord{Col: 2, Row: 1}, Result: seabattle.Hit}))
	// Output:
	// C1 A2 B2 C2 2
	// C2 cannot be "hit": the spacing keeps such a piece away from there: see B1
}

func ExampleGame_Save() {
	game := smallGame()
	_, _ = game.Fire(seabattle.First, seabattle.Coord{Col: 2, Row: 2})
	_, _ = game.Fire(seabattle.Second, seabattle.Coord{Col: 3, Row: 3})

	var stored bytes.Buffer
	if err := game.Save(&stored); err != nil {
		panic(err)
	}
	loaded, err := seabattle.Load(&stored)
	if err != nil {
		panic(err)
	}
	for report, then := range loaded.Steps() {
		fmt.Println(then.MoveCount(), report)
	}
	// Output:
	// 1 first fired C3 miss
	// 2 second fired D4 sunk "torpedo boat"
}

func ExampleSuppose() {
	game := smallGame()
	_, _ = game.Fire(seabattle.First, seabattle.Coord{Col: 0, Row: 0})
	for _, guess := range []string{"A1-A2, D1", "C1-D1, A4"} {
		enemy, _ := seabattle.ParseBoard(game.Variant(), guess)
		_, err := seabattle.Suppose(game.View(seabattle.First), enemy)
		fmt.Println(err)
	}
	// Output:
	// <nil>
	// move 1: the supposed board does not fit what was said
}

func ExampleView_Preview() {
	board := seabattle.Must(seabattle.ParseBoard(seabattle.MustPreset("arsenal"), "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"))
	game := seabattle.Must(seabattle.NewGame(board, board))
	turn := game.Turn()
	bomb := turn.Use("bomb", seabattle.MustParseCoord("A1"))
	plan, err := game.View(turn.Player).Preview(bomb)
	fmt.Println(plan.Fire, err)

	fmt.Println(seabattle.Must(game.Play(turn.Use("sonar", seabattle.MustParseCoord("J10")))))
	// Output:
	// [A1 B1 A2 B2] <nil>
	// first used "sonar" J10; first counted no in I9 J9 I10 J10
}

func ExampleTarget_AppendMarks() {
	variant := seabattle.MustPreset("milton-bradley")
	board := seabattle.Must(seabattle.ParseBoard(variant, "A1-E1, A2-D2, A3-C3, A4-C4, A5-B5"))
	target := seabattle.Must(seabattle.NewTarget(board))
	var marks []seabattle.Mark
	shots := 0
	for target.ShipsLeft() > 0 {
		marks = target.AppendMarks(marks[:0]) // row by row: what a learner sees
		next := slices.Index(marks, seabattle.Unknown)
		seabattle.Must(target.Fire(seabattle.Coord{Col: next % 10, Row: next / 10}))
		shots++
	}
	fmt.Println(shots)
	// Output: 42
}

func ExampleChart_NoteReading() {
	chart := seabattle.NewChart(seabattle.MustPreset("arsenal"))
	corner := seabattle.Must(chart.Variant().ParseCoords("A1 B1 A2 B2"))
	err := chart.NoteReading(seabattle.Reading{Question: seabattle.Question{Cells: corner}, Count: 0})
	fmt.Println(slices.Collect(chart.Cells(seabattle.Clear)), err)
	// Output: [A1 B1 A2 B2] <nil>
}
