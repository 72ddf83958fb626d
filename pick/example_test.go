package pick_test

import (
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/room"
)

func ExampleChoice_Keyboard() {
	game := newGame(seabattle.MustPreset("milton-bradley"))
	view := game.View(seabattle.First)
	choice := pick.NewChoice(view)
	for !choice.Done() {
		rows := choice.Keyboard(pick.KeyboardOptions{PerRow: 8, Rows: 12})
		for _, row := range rows {
			var labels []string
			for _, key := range row {
				labels = append(labels, key.Label)
			}
			fmt.Println(labels)
		}
		pressed := rows[0][2].Data // all that a messenger sends back
		choice = pick.NewChoice(view)
		if err := choice.Apply(pressed); err != nil {
			panic(err)
		}
	}
	move, _ := choice.Move()
	fmt.Println(move)
	// Output:
	// [A B C D E]
	// [F G H I J]
	// [C1 C2 C3 C4 C5]
	// [C6 C7 C8 C9 C10]
	// [←]
	// first C3
}

func ExampleHand() {
	board := seabattle.NewBoard(seabattle.Classic())
	hand := pick.NewHand(board)
	cursor := seabattle.MustParseCoord("H2")
	fmt.Println(hand.Class(), hand.Outline(cursor).Cells, hand.Outline(cursor).Err)
	hand.Rotate()
	fmt.Println(hand.Put(cursor), board.Pieces(), hand.Class())
	// Output:
	// battleship [H2 I2 J2] K2 is off the board, which runs from A1 to J10
	// <nil> [{battleship [H2 H3 H4 H5]}] cruiser
}

func ExampleHand_room() {
	ann := room.Request{User: "id-1"}
	r := seabattle.Must(room.New(ann, room.Config{}))
	cell := seabattle.MustParseCoord("A1")

	board := r.Snapshot(room.Reader{User: ann.User}).Board // a copy
	err := pick.NewHand(board).Put(cell)
	if err == nil {
		err = r.SetPieces(ann, board.Pieces()...)
	}

	fmt.Println(err, r.Snapshot(room.Reader{User: ann.User}).Board.Pieces())
	// Output: <nil> [{battleship [A1 B1 C1 D1]}]
}
