// Package puzzle solves, explains, makes and draws the solitaire Sea Battle
// puzzle, also known as Bimaru or Battleships.
//
// One fleet is hidden, and its ships touch neither by a side nor by a corner.
// Beside each row and column stands its tally, the number of ship cells in it,
// and a few cells are shown as hints. A proper puzzle has exactly one solution.
//
//	Fleet: 3 2 1
//	    A B C D
//	 1  . . . .  3
//	 2  . . . .  0
//	 3  . . . o  2
//	 4  . . . .  1
//	    3 1 1 1
//
// A [Puzzle] is plain data: fill it in, [Parse] text such as the above, or
// decode it from JSON. Parse also reads the files of seven other programs, and
// [ParseAll] those that hold many puzzles. [Puzzle.BoatsID] writes a puzzle for
// the game Boats.
//
// # Solving
//
// [Solve] finds a solution, [Solutions] yields them all, and [Count] counts
// them: with a limit of 2, it tells whether a puzzle is proper. A solution is a
// picture, so ships of one size never count as swapped.
//
// # Helping a player
//
// What a player has filled in is a [Marks]. [Check] points at the marks that
// are wrong, and [Next] gives the plainest [Step] that logic forces, with its reason.
//
// # Publishing
//
// [Generate] makes a proper puzzle at a [Level], and [Grade] finds the level of
// any. [Puzzle.Text] and [Puzzle.SVG] draw a puzzle, bare or filled in.
//
// # Variants and errors
//
// The board may have any size, and the fleet any straight ships. Other spacings,
// other shapes, special pieces, placement rules, land, vital cells and a second
// fleet get [errors.ErrUnsupported].
// Bad input gets a [*seabattle.Error] that names the row, column, cell or line.
// The puzzle is NP-complete, and large ones with few hints can take very long:
// every search ends with its context.
package puzzle
