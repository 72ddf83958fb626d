// Package solver counts, weighs and samples the layouts that fit a chart.
//
// # The problem
//
// An answer depends only on one piece and on the order of the shots. So a chart
// can be reduced to a [Problem], which has three parts:
//
//   - the spots that each class may still take. A [Spot] is a class and its cells;
//   - the needed cells, which were hit or disclosed, so some piece must cover them;
//   - the clues, which are sums over the pieces that readings and announced
//     sinkings limit.
//
// A class with too many shapes to list has no spots. Its pieces are grown cell by
// cell when they are wanted.
//
//	fleet.go      what is worked out once for a variant
//	problem.go    the problem, and what it knows of each cell
//	read.go       from a chart's events to a problem
//	answers.go    would this piece have given the answers on its cells?
//	clue.go       clues, and what each spot adds to them
//	narrow*.go    deductions that remove spots before any method runs
//	habit*.go     the weight that a prior gives to a layout
//
// # The methods
//
// Start at choose.go. It holds Count, Exact, Estimate and Draw, and is the only
// place that chooses a method. Each method is a different algorithm, and each
// solves charts that the others cannot:
//
//	files         method                        result    suits
//	sweep*.go     dynamic programming by cell   exact     many pieces, no clues
//	search*.go    backtracking                  exact     few pieces or few layouts
//	sampler*.go   importance sampling           estimate  most charts
//	chain*.go     a Markov chain                estimate  crowded boards
//
// The search runs on the sampler's sets of spots and its code for placing a piece.
//
// Count and Exact first make a symmetric problem smaller, for either exact method:
//
//	symmetry.go        the ways to turn or mirror the board that change nothing
//	symmetry_fold.go   the smaller problem, and the way back from its results
//
// # The sweep
//
//	sweep_parts.go     one sweep or two, in which direction, and on how many cores
//	sweep_lines.go     rows and columns
//	sweep.go           the plan of one sweep, and its memory budget
//	sweep_link.go      the frontiers that a step leads to
//	sweep_layer.go     the ways to reach them
//	sweep_count.go     the number of layouts
//	sweep_rewind.go    the layers again, from the last to the first
//	sweep_chances.go   each spot's chance, on that way back
//	sweep_draw.go      random layouts, on that way back
//
// # The rest
//
//	chances.go    the result of Exact and Estimate
//	history*.go   where a layout's ships stood before they moved
//	grow.go       shapes for grown pieces
//	cells.go      numbers of cells, and distances
//	budget.go     limits on memory, work and time
//	bitset.go     sets of spots
//	errors.go     the errors that several methods return
package solver
