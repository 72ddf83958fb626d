// Package arrange finds room for pieces on a board. It knows geometry alone:
// a board is one machine word a row, whatever its size.
//
// [Job.Solve] chooses among three searches, from the quickest:
//
//	small.go   random.go's draw in two machine words, for up to 128 cells
//	random.go  puts pieces down at random, then moves them toward a uniform draw
//	pack.go    tries every layout, for a board too crowded for chance
//
// The last is a different algorithm: only it can prove that there is no room.
// Shapes that are too many to list are grown instead, in grow.go.
package arrange
