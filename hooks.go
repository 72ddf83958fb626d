package seabattle

// The hooks: rules as code. Those that come with the library are in builtin.go,
// ability.go, moveship.go and score.go.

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
	// ends the game as Void. Shots shrink to the cells not yet fired at, and to
	// what the Supply pays for. If the player named has just missed a turn for lack
	// of supply, or has sunk the enemy's fleet in a round, the other gets the shots.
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
// shots and return fire, if both fleets are still afloat; with Rules.Rounds, only at
// the end of a round. With rounds, a Supply or a TurnLimit, it is also asked after a
// missed turn. See [PlacementRule] for what every hook must be.
type EndRule interface {
	Judge(r Record) Verdict
}

// Verdict is an EndRule's decision. The zero Verdict lets the game go on.
type Verdict struct {
	Over   bool
	Winner Player // Nobody for a draw
	Why    string // for Outcome.Why
}

// ScoreRule is the hook that gives each player a score, which both can see. The
// scores decide a game that a [TurnLimit] or the [Supply] ends, and a round in which
// both fleets sink. See [PlacementRule] for what every hook must be.
type ScoreRule interface {
	// Score is all that p has earned so far. It is asked whenever a score is needed.
	Score(r Record, p Player) int
}

// MoveRule is the hook that says what the use of an [Ability] does. See
// [PlacementRule] for what every hook must be.
type MoveRule interface {
	// Plan gets a move with as many cells as the ability takes, all on the board. An
	// error refuses the move, which then costs nothing.
	Plan(r Record, m Move) (Plan, error)
}

// Plan is what a use does. The zero Plan is a pass.
type Plan struct {
	// Fire is the cells to fire at, in order. Land, cells off the board and
	// cells fired at before are left out; if none is left, the move is refused.
	Fire []Coord `json:"fire,omitempty"`
	// UntilHit stops at the first shot that is no miss. Where it stops shows
	// that shot, so of an AnswerRule's Telling only IfMiss counts.
	UntilHit bool `json:"untilHit,omitzero"`
	// Ask is answered after the shots. A move that would only ask, and about no
	// cell of water, is refused.
	Ask []Question `json:"ask,omitempty"`
	// MoveShip then lets the player move one ship of their own: see [MoveShip].
	MoveShip bool `json:"moveShip,omitzero"`
}

// AnswerRule is the hook that says what is told of shots, beside or instead of
// their own answers. Return fire is always answered plainly. See
// [PlacementRule] for what every hook must be.
type AnswerRule interface {
	// Tell is asked before the shots of a move are answered.
	Tell(r Record, targets []Coord) Telling
}

// Telling is an AnswerRule's decision. The zero Telling gives each shot its answer.
type Telling struct {
	// Withhold gives the shots the result Withheld, but for one that hits a
	// special piece. Sinkings are still announced, by class and with no cell.
	Withhold bool
	// Ask is answered after the shots.
	Ask []Question
	// IfMiss[i] is answered if targets[i] is told to be a miss.
	IfMiss []Question
}
