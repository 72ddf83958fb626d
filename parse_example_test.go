package seabattle_test

import (
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
)

func ExampleParseBoard() {
	board, err := seabattle.ParseBoard(seabattle.Classic(), "Battleship: a1-d1\nF1-H1, J1-J3")
	if errors.Is(err, seabattle.ErrIncomplete) {
		fmt.Println(err)
	}
	fmt.Print(board)
	// Output:
	// still to place: 3 × "destroyer", 4 × "torpedo boat"
	// battleship: A1-D1
	// cruiser: F1-H1
	// cruiser: J1-J3
}

func ExampleVocabulary_ParseBoard() {
	german := seabattle.Vocabulary{
		Classes: map[string][]string{"cruiser": {"Kreuzer"}},
		Right:   []string{"waagerecht"},
		Down:    []string{"senkrecht"},
	}
	board, _ := german.ParseBoard(seabattle.Classic(), "Kreuzer B2 senkrecht")
	fmt.Print(board)
	// Output:
	// cruiser: B2-B4
}

func ExampleScheme_WithLetteredRows() {
	cell, _ := seabattle.Latin.WithLetteredRows().Parse("B7")
	fmt.Println("column", cell.Col, "row", cell.Row)
	// Output:
	// column 6 row 1
}

func ExampleForm() {
	form := seabattle.Form{Fields: "class x y direction", Upward: true}
	board, _ := form.ParseBoard(seabattle.MustPreset("milton-bradley"), "Carrier 5 8 West\nDestroyer 9 8 North")
	fmt.Print(board)
	// Output:
	// carrier: B2-F2
	// destroyer: J1-J2
}
