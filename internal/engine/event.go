package engine

import "slices"

// Kind is the root's EventKind.
type Kind uint8

// The kinds of event.
const (
	Fired Kind = iota + 1
	FiredBack
	Disclosed
	Flew
	MissedTurn
	Ended
	Used
	Counted
	Sank
)

// Result is the root's Result.
type Result uint8

// The results.
const (
	Miss Result = iota + 1
	Hit
	Sunk
	Triggered
	Withheld
)

// Secret is the root's Secret.
type Secret uint8

// The secrets.
const (
	ShipCell Secret = iota + 1
	MineCell
)

// Event is one thing said aloud, with cells and classes as numbers.
type Event struct {
	Kind   Kind
	Player uint8 // the root's Player
	Opens  bool  // the first event of its move

	Result Result // of a shot
	Secret Secret // of a disclosure
	YesNo  bool   // of a reading: Count is 0 or 1
	OfMiss bool   // of a reading: it came with the miss at At

	At    Cell // fired at or disclosed
	Count int  // of a reading
	Class int  // hit, counted, sunk or flown; for Used, the ability
	Cause int  // the class that fired back, or forced a disclosure
	// Cells are a wreck, a reading's cells or those that a flight voids, in
	// reading order; for Used, those named. They never change.
	Cells []Cell

	// sunk is the ship that a shot sank, if the fleet is at hand and the answers
	// so far have given all its cells away. It only saves a search.
	sunk []Cell
}

// NewEvent returns an event that names no class yet.
func NewEvent(kind Kind, player uint8) Event {
	return Event{Kind: kind, Player: player, Class: NoClass, Cause: NoClass}
}

// sameAnswer reports whether two events give the same answer to one shot.
func (e *Event) sameAnswer(other *Event) bool {
	return e.Result == other.Result && e.Class == other.Class && slices.Equal(e.Cells, other.Cells)
}

func (e *Event) onShip() bool { return e.Result == Hit || e.Result == Sunk }
