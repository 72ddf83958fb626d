// Package engine is the machinery under one board: the log of events, what is
// known of a board, what follows from that, and the secret fleet that answers.
// It knows no turns, no hooks and no text. The root package checks what comes
// from outside before it gets here.
//
// The files, by job:
//
//	rules.go       the rules of one board
//	event.go       one thing said aloud
//	log.go         all that was said, packed
//	hiddenhits.go  how many withheld shots hit, from the log alone
//
//	placement.go   where the pieces are
//	fleet.go       a secret placement answers shots and questions
//	flight.go      a ship of that placement moves
//
//	knowledge.go   what is known of a board: a square.go for each cell, and a tally.go
//	mark.go        that knowledge as a player sees it
//	apply.go       an event changes it, with sink.go, spacing.go and clues.go
//	holds.go       whether a cell holds a deck, as far as is known
//	afloat.go      how many ships of each class may be afloat
//	locate.go      which ship an answer can be about, with search.go for one class
//
//	check.go       can this event be true? A refusal is an objection.go
//	room.go        the stricter check, for new answers only
package engine
