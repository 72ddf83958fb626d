package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

func Example() {
	ctx := context.Background()
	p, err := puzzle.Parse(nil, `
		Fleet: 3 2 1
		. . . .  3
		. . . .  0
		. . . o  2
		. . . .  1
		3 1 1 1`)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(ctx, p)
	if err != nil {
		log.Fatal(err)
	}
	picture, _ := p.Text(puzzle.Reveal(solution))
	fmt.Print(picture)
	// Output:
	// Fleet: 3 2 1
	//     A B C D
	//  1  ⊂ □ ⊃ ~  3
	//  2  ~ ~ ~ ~  0
	//  3  ∩ ~ ~ ○  2
	//  4  ∪ ~ ~ ~  1
	//     3 1 1 1
}

func ExampleCount() {
	p := puzzle.Puzzle{
		Variant: seabattle.Classic(),
		Rows:    []int{8, 1, 4, 1, 1, 1, 1, 0, 0, 3},
		Cols:    []int{4, 1, 2, 3, 0, 2, 1, 2, 1, 4},
	}
	fmt.Println(puzzle.Count(context.Background(), p, 0))
	// Output: 98 <nil>
}

func ExampleNext() {
	ctx := context.Background()
	p, _ := puzzle.Parse(nil, "Fleet: 3 2 1\n....3\n....0\n...o2\n....1\n3111")
	marks := puzzle.Marks{}
	for {
		step, err := puzzle.Next(ctx, p, marks)
		if err != nil {
			fmt.Println(err)
			break
		}
		fmt.Println(step.Text)
		for _, c := range step.Cells {
			marks[c] = step.Mark
		}
	}
	// Output:
	// D2, C3 and D4 are water: that follows from the shape at D3
	// C2 and C4 are water: nothing may touch the ship at D3
	// A2 and B2 are water: row 2 has met its tally of 0
	// D1 is water: column D has met its tally of 1
	// A1-C1 are ship cells: row 1 has no other way to reach its tally of 3
	// B3 and B4 are water: column B has met its tally of 1
	// A3 is a ship cell: row 3 has no other way to reach its tally of 2
	// A4 is a ship cell: row 4 has no other way to reach its tally of 1
	// every cell is filled in
}

func ExampleCheck() {
	ctx := context.Background()
	p, _ := puzzle.Parse(nil, "Fleet: 3 2 1\n....3\n....0\n...o2\n....1\n3111")
	marks := puzzle.Marks{{Col: 1, Row: 0}: puzzle.Ship, {Col: 1, Row: 3}: puzzle.Ship}
	var mistake *puzzle.Mistake
	if errors.As(puzzle.Check(ctx, p, marks), &mistake) {
		fmt.Println(mistake.Wrong, mistake.Breach.Fault)
		fmt.Println(mistake)
	}
	// Output:
	// [B4] over-tally
	// B4 is wrong: column B has more ship cells than its tally of 1
}

func ExampleGenerate() {
	ctx := context.Background()
	rng := rand.New(rand.NewPCG(1, 2))
	p, solution, err := puzzle.Generate(ctx, seabattle.Classic(), puzzle.Config{Level: puzzle.Hard}, rng)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Grade(ctx, p))
	fmt.Println(puzzle.Check(ctx, p, puzzle.Reveal(solution)))
	// Output:
	// hard <nil>
	// <nil>
}
