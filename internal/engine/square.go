package engine

// square is what is known of one cell. It is packed so that a view copies a
// 10×10 board in 400 bytes, and so that its low six bits, which decide its
// mark, can index a table:
//
//	bits 0-3  state     4  barred    5  shipFree    6  disclosed    7  vital
//	     8-18 class + 1
//	     19-31 on a wreck, its number; on a miss, the count told with it + 1
type square uint32

// state is what a square holds. Four more fit.
type state uint8

// The states. Those from missed on are not open to fire.
const (
	open         state = iota
	deck               // of a ship, not fired at
	mine               // live
	wreckedUnhit       // a deck, not fired at, of a ship that has sunk

	missed
	withheld // water or a plain ship's deck
	wounded  // a hit deck that is not known to be part of a sunk ship
	wrecked  // a hit deck of a sunk ship
	vacated  // where a moving ship lost a deck
	spent    // a piece that is no ship, and was hit
	land

	states
)

const (
	stateBits  = 4
	classBits  = 11
	numberBits = 13

	barredBit    square = 1 << 4 // the spacing keeps pieces away
	shipFreeBit  square = 1 << 5 // a reading showed that no ship is here
	disclosedBit square = 1 << 6
	vitalBit     square = 1 << 7

	stateMask         = 1<<stateBits - 1
	markMask          = 1<<6 - 1
	classMask         = 1<<classBits - 1
	squareClassShift  = 8
	squareNumberShift = squareClassShift + classBits
)

// These fail to compile if a value outgrows its field.
const (
	_ = uint(1<<stateBits - states)
	_ = uint(1<<classBits - 1 - (MaxPieces + 1))
	_ = uint(1<<numberBits - 1 - (MaxCells + 1))
	_ = uint(32 - squareNumberShift - numberBits)
)

func (q square) state() state        { return state(q & stateMask) }
func (q square) has(bit square) bool { return q&bit != 0 }
func (q square) class() int          { return int(q>>squareClassShift&classMask) - 1 }
func (q square) number() int         { return int(q >> squareNumberShift) }
func (q square) unfired() bool       { return q.state() < missed }

// isDisclosedDeck reports whether the square is a disclosed deck that is not fired at.
func (q square) isDisclosedDeck() bool { return q.state() == deck && q.has(disclosedBit) }

// needsShip reports whether the square is a known deck that is not part of a known wreck.
func (q square) needsShip() bool { return q.state() == wounded || q.state() == deck }

// mayBeOf reports whether what is known of the square's class allows this one.
func (q square) mayBeOf(class int) bool { return q.class() == class || q.class() == NoClass }
