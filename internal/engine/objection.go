package engine

// Objection is why an event cannot be true. The zero Objection is none.
type Objection struct {
	Reason Reason
	Cells  []Cell // those in conflict with the event
}

// Reason names an objection. The names reach users, in Error.Reason.
type Reason string

// reasons is a list and not a map, which would be built at start-up.
var reasons = []struct {
	name    Reason
	english string
}{
	{"mine-there", "a mine was disclosed there"},
	{"ship-there", "a ship was disclosed there"},
	{"other-there", "earlier answers show another piece there"},
	{"sunk-already", "the ship there has sunk already"},
	{"ship-free", "a reading showed no ship there"},
	{"spacing", "the spacing keeps such a piece away from there"},
	{"needs-class", "the answer must say which piece it is"},
	{"no-such-piece", "no such piece is left that is not a ship"},
	{"all-disclosed", "all that is left was disclosed elsewhere"},
	{"deck-count", "the fleet's decks would not add up"},
	{"no-ship-fits", "no ship that is left fits the hits and misses around it"},
	{"nothing-there", "no such piece can be there"},
	{"not-disclosed", "no ship stands disclosed there"},
	{"no-such-sinking", "no such ship is left that a withheld shot could have sunk"},
	{"no-such-miss", "it comes with a miss that is not on the chart"},
	{"fewer-decks", "the fleet has fewer such decks"},
	{"reading-misfits", "it does not fit what is known of those cells"},
	{"earlier-reading", "an earlier reading says otherwise"},
	{"no-room-left", "a ship would be left with no room"},
	{"unknown-kind", "it is not about a board"},
}

// English is the reason as a phrase.
func (r Reason) English() string {
	for _, reason := range reasons {
		if reason.name == r {
			return reason.english
		}
	}
	return ""
}

// EnglishReasons returns every reason with its phrase.
func EnglishReasons() map[Reason]string {
	phrases := make(map[Reason]string, len(reasons))
	for _, reason := range reasons {
		phrases[reason.name] = reason.english
	}
	return phrases
}
