package engine

// certainty is whether a cell holds a deck.
type certainty uint32

// Certainties add up with no branch: the sum has the count of each in its own half.
const (
	no    certainty = 0
	maybe certainty = 1
	yes   certainty = 1 << 16
)

// holdsTable tells by a square's low bits whether it has a deck of any ship. It
// weighs a reading in less than half the instructions that a switch takes.
type holdsTable [markMask + 1]certainty

type holdsTables struct {
	spaced   holdsTable
	touching holdsTable // for while a ship that may touch could stand on a barred cell
}

func newHoldsTables() (tables holdsTables) {
	for q := range square(markMask + 1) {
		tables.spaced[q] = q.holdsShip(shipFreeBit | barredBit)
		tables.touching[q] = q.holdsShip(shipFreeBit)
	}
	return tables
}

// holdsShip says whether the square has a deck. An open one with any of emptyBits has none.
func (q square) holdsShip(emptyBits square) certainty {
	switch q.state() {
	case open:
		if !q.has(emptyBits) {
			return maybe
		}
	case withheld:
		return maybe
	case deck, wreckedUnhit, wounded, wrecked, vacated:
		return yes
	case mine, missed, spent, land, states:
	}
	return no
}

func (k *Knowledge) holdsTable() *holdsTable {
	if k.touchingOthers == 0 {
		return &k.rules.holds.spaced
	}
	return &k.rules.holds.touching
}

// holds says whether a cell has a deck of the class or, for NoClass, of any ship.
func (k *Knowledge) holds(c Cell, class int) certainty {
	q := k.at(c)
	switch anyShip := k.holdsTable()[q&markMask]; {
	case anyShip != yes || class == NoClass || q.class() == class:
		return anyShip
	case q.class() == NoClass:
		return maybe
	}
	return no
}

// countDecks counts the cells that surely hold a deck of the class, and those that may.
func (k *Knowledge) countDecks(cells []Cell, class int) (sure, unsure int) {
	table, squares := k.holdsTable(), k.words
	var sum certainty
	for _, c := range cells {
		sum += table[squares[c]&markMask]
	}
	if class != NoClass && sum >= yes { // the class matters only on a known deck
		sum = 0
		for _, c := range cells {
			sum += k.holds(c, class)
		}
	}
	return int(sum / yes), int(sum % yes)
}
