package seabattle

import "iter"

// PlacementRule is the hook that limits where pieces may stand. It judges one
// piece alone, after its shape and spacing have passed, and flights too.
//
// Like every hook, it must be plain data whose fields are all exported, and its
// method must depend on nothing but those fields and its arguments. A variant
// keeps its own copy of a hook, and stores it as the name of its type and its
// fields in JSON. To keep a stored name when you rename the type, give it a
// method HookName() string.
type PlacementRule interface {
	// CheckPlacement returns nil, or why the piece may not stand there.
	CheckPlacement(v *Variant, p Piece) error
}

// TurnRule is the hook that says who fires next. It is asked at the start,
// after each move that leaves nothing else owed, and after a missed turn. See
// [PlacementRule] for what every hook must be.
type TurnRule interface {
	// NextTurn returns First or Second and at least one shot; anything else
	// ends the game as Void. Shots shrink to the cells not yet fired at.
	NextTurn(r Record) (p Player, shots int)
}

// Effect is the hook that says what a piece does when hit. See [PlacementRule]
// for what every hook must be.
type Effect interface {
	// React is asked once the hit is on the record. When return fire hits a
	// ship, only FireBack counts; any other piece is spent and not asked.
	React(r Record, shooter Player, hit Shot) Reaction
}

// Reaction is what a hit piece does to the shooter. The zero Reaction is nothing.
type Reaction struct {
	// EndsTurn tells the TurnRule that the shooter has earned no further shot.
	EndsTurn bool
	// MissTurns is how many turns the shooter must sit out, from 0 to 100. Any
	// above 0 also ends the turn.
	MissTurns int
	// Disclose is what the shooter must give away, if any is left.
	Disclose Secret
	// FireBack is cells of the shooter's grid to fire at, once the move's own
	// shots are answered. Those off the board or fired at before are dropped.
	FireBack []Coord
}

// EndRule is the hook that ends a game early. It is asked after each move's
// shots and return fire, if both fleets are still afloat. See [PlacementRule]
// for what every hook must be.
type EndRule interface {
	Judge(r Record) Verdict
}

// Verdict is an EndRule's decision. The zero Verdict lets the game go on.
type Verdict struct {
	Over   bool
	Winner Player // Nobody for a draw
	Why    string // for Outcome.Why
}

// Record is what hooks decide by: all that was said aloud, and nothing else.
// It is good only during the call that it was passed to.
type Record struct{ rec *record }

// Volley sums up one turn's shots. Return fire is not counted.
type Volley struct {
	Player   Player // Nobody before the first move
	Hits     int    // on ships, sinkings included
	Sunk     int
	EndsTurn bool // an Effect ended the turn, or it was missed
}

func (r Record) get() *record {
	if r.rec == nil {
		return &noTable.record
	}
	return r.rec
}

// Variant is the rules being played.
func (r Record) Variant() *Variant { return r.get().v }

// LastVolley is the latest turn to shoot, taken or missed.
func (r Record) LastVolley() Volley { return r.get().last }

// ShipsLeft is the number of owner's ships afloat.
func (r Record) ShipsLeft(owner Player) int { return r.get().shipsLeft(owner) }

// PiecesLeft is [Chart.PiecesLeft] for owner's board.
func (r Record) PiecesLeft(owner Player, class string) int {
	rec := r.get()
	if !rec.seats(owner) {
		return 0
	}
	return rec.sheet(owner).piecesLeftNamed(class)
}

// ShotsFired is the number of shots that p has fired, without return fire.
func (r Record) ShotsFired(p Player) int {
	if rec := r.get(); rec.seats(p) {
		return int(rec.fired[p.index()])
	}
	return 0
}

// Hits is the number of enemy decks that p has hit, by return fire too.
func (r Record) Hits(p Player) int {
	if rec := r.get(); rec.seats(p) {
		return int(rec.v.blank.decks - rec.sheet(p.Opponent()).decks)
	}
	return 0
}

// ChartOf returns a copy of what is known of owner's board.
func (r Record) ChartOf(owner Player) *Chart { return r.get().chart(owner).Clone() }

// Events is the history so far.
func (r Record) Events() iter.Seq[Event] { return r.get().since(0, 1).Events() }
