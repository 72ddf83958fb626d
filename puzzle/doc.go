// Package puzzle solves, explains, generates and draws the solitaire Sea Battle puzzle, also known
// as Bimaru or Battleships.
//
// One fleet is hidden, and its ships do not touch, even at a corner. Each row and column has a
// tally: the number of ship cells in it. A few cells are shown as hints, and the others are open. A
// proper puzzle has exactly one solution.
//
//	Fleet: 3 2 1
//	    A B C D
//	 1  . . . .  3
//	 2  . . . .  0
//	 3  . . . o  2
//	 4  . . . .  1
//	    3 1 1 1
//
// A [Puzzle] is plain data. You can set its fields, [Parse] a text such as the one above, or decode
// it from JSON. Parse also reads seven forms that other programs use, and [ParseAll] reads a text
// with many puzzles. [Puzzle.BoatsID] writes a puzzle for the game Boats.
//
// # Solving
//
// [Solve] finds one solution, [Solutions] yields all of them, and [Count] counts them. Use Count
// with a limit of 2 to check that a puzzle is proper. Swapping two ships of the same size does not
// make a new solution.
//
// # Helping a player
//
// [Marks] holds the cells that a player has filled in. [Check] finds the marks that are wrong.
// [Next] returns the simplest [Step] that follows from the marks, with its reason.
//
// # Publishing
//
// [Generate] makes a proper puzzle of a given [Level], and [Grade] finds the level of any proper
// puzzle. [Puzzle.Text] and [Puzzle.SVG] draw a puzzle, with or without marks.
//
// # Variants and errors
//
// The board may have any size, and the fleet may have any straight ships. The error is
// [errors.ErrUnsupported] for ships that may touch, other shapes, special pieces, placement rules,
// land, vital cells and a second fleet. Invalid input returns a [*seabattle.Error] that names the
// row, column, cell or line.
//
// The puzzle is NP-complete, so a large puzzle with few hints can take a very long time. Every
// search stops when its context is cancelled.
package puzzle
