// Package boardtext reads a board from text. There are only two readers, for a
// list of pieces and for a picture. A program's data, such as JSON, is first
// written as one of those two.
//
// Start at read.go: its table says which form a text has. From there:
//
//	unwrap.go, census.go  take off fences and quotes; count the lines of each kind
//	list*.go              lines → entries → groups of cells → pieces
//	grid*.go              lines → the cells of a picture, without labels and titles
//	picture*.go           cells → water and decks
//	split*.go             decks → pieces
//	data*.go              a value from package literal → a list or a picture
//	form*.go              a text whose [Form] the caller declares
//
// Where a text has several meanings, each is a reading, and is tried against the
// [Rules]. A whole fleet is better than part of one, and two different boards
// that are equally good are an error. Add no new meaning: a text that cannot
// say what it means needs a [Form].
package boardtext
