package fairplay

import (
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// Transcript is a game as [Audit] takes it: plain data, which goes to JSON and
// back. Get one from [Peer.Transcript], or write one down from a game on paper.
type Transcript struct {
	// Events is all that was said aloud, in order. On paper an answer may be
	// bare, with no Class or Wreck; without a Seq, each shot counts as a move;
	// and a game that ends with a sunk fleet needs no Ended.
	Events []seabattle.Event `json:"events"`
	// First and Second are what the players revealed: nil for a refusal.
	First  *Reveal `json:"first"`
	Second *Reveal `json:"second"`
	// Commitments has one for each player, or none for a game on paper.
	Commitments []Commitment `json:"commitments,omitempty"`
}

// Commitment is the hashes that bind a player to what they will reveal.
type Commitment struct {
	Player  seabattle.Player `json:"player"`
	ID      Token            `json:"id"` // in this game: the hash of its share of the lot
	Rules   Token            `json:"rules"`
	Board   Token            `json:"board"`
	Flights []Token          `json:"flights,omitempty"`
}

var players = [...]seabattle.Player{seabattle.First, seabattle.Second}

func seated(p seabattle.Player) bool { return p.Opponent() != seabattle.Nobody }

func isShot(e *seabattle.Event) bool {
	return e.Kind == seabattle.Fired || e.Kind == seabattle.FiredBack
}

func eventPlace(i int) string { return fmt.Sprintf("event %d", i+1) }

// readEvents returns a copy of events in which each has its Seq. It refuses
// what makes no sense whatever the boards, so that a slip of the pen is never
// taken for a lie.
func readEvents(v *seabattle.Variant, events []seabattle.Event) ([]seabattle.Event, error) {
	type target struct {
		shooter seabattle.Player
		at      seabattle.Coord
	}
	fired, seq := map[target]bool{}, 0
	events = slices.Clone(events)
	for i := range events {
		e := &events[i]
		err := checkEvent(v, e)
		switch shot := (target{e.Player, e.Shot.At}); {
		case err != nil:
		case i > 0 && events[i-1].Kind == seabattle.Ended:
			err = errOver()
		case e.Seq != 0 && e.Seq < seq:
			err = refuse(seabattle.ErrSequence, "move %d cannot follow move %d", e.Seq, seq)
		case isShot(e) && fired[shot]:
			err = refuse(seabattle.ErrAlreadyShot, "%v has already fired at %s", e.Player, v.Scheme().Format(shot.at))
		case isShot(e):
			fired[shot] = true
		}
		if err != nil {
			return nil, within(eventPlace(i), err)
		}
		switch {
		case e.Seq != 0:
			seq = e.Seq
		case e.Kind != seabattle.FiredBack && e.Kind != seabattle.MissedTurn && seated(e.Player):
			seq++
		}
		e.Seq = seq
	}
	return events, nil
}

func checkEvent(v *seabattle.Variant, e *seabattle.Event) error {
	if !seated(e.Player) && (e.Kind != seabattle.Ended || e.Player != seabattle.Nobody) {
		return refuse(seabattle.ErrArgument, "the player is %v or %v, not %v", seabattle.First, seabattle.Second, e.Player)
	}
	switch e.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		if _, known := v.Class(e.Shot.Class); !known && e.Shot.Class != "" {
			return refuse(seabattle.ErrNotInFleet, "the fleet has no %.40q", e.Shot.Class)
		}
		if !resultIsNamed(e.Shot.Result) {
			return refuse(seabattle.ErrArgument, "the shot has no answer")
		}
		return checkOnBoard(v, append(cloneCells(e.Shot.Wreck), e.Shot.At)...)
	case seabattle.Disclosed:
		if of := e.Disclosure.Of; of != seabattle.ShipCell && of != seabattle.MineCell {
			return refuse(seabattle.ErrArgument, "a disclosure is of a %v or of a %v", seabattle.ShipCell, seabattle.MineCell)
		}
		return checkOnBoard(v, e.Disclosure.At)
	case seabattle.Flew:
		if class, _ := v.Class(e.Flight.Class); !class.Moves {
			return refuse(seabattle.ErrNotInFleet, "the fleet has no %.40q that moves", e.Flight.Class)
		}
		return checkOnBoard(v, e.Flight.Voided...)
	case seabattle.Ended:
		return checkOutcome(e.Outcome)
	case seabattle.MissedTurn:
		return nil
	}
	return errUnknownEvent(e.Kind)
}

func resultIsNamed(r seabattle.Result) bool {
	name, _ := r.MarshalText()
	return len(name) > 0
}

func checkOutcome(o seabattle.Outcome) error {
	reason, _ := o.Reason.MarshalText()
	needsWinner := o.Reason == seabattle.Resigned || o.Reason == seabattle.Forfeited
	if len(reason) == 0 || !seated(o.Winner) && (needsWinner || o.Winner != seabattle.Nobody) {
		return refuse(seabattle.ErrArgument, "the outcome lacks its reason or its winner")
	}
	return nil
}

func checkOnBoard(v *seabattle.Variant, cells ...seabattle.Coord) error {
	for _, c := range cells {
		if !v.Contains(c) {
			return refuse(seabattle.ErrOffBoard, "%s is off the board", v.Scheme().Format(c))
		}
	}
	return nil
}

// commitments returns the players' commitments in the order of their seats:
// both nil for a game on paper.
func (t *Transcript) commitments(rules Token) (bySeat [2]*Commitment, err error) {
	if len(t.Commitments) == 0 {
		return bySeat, nil
	}
	for i, p := range players {
		at := slices.IndexFunc(t.Commitments, func(c Commitment) bool { return c.Player == p })
		if at < 0 || len(t.Commitments) != len(players) {
			return bySeat, refuse(seabattle.ErrArgument, "there must be one for each player, or none")
		}
		if bySeat[i] = &t.Commitments[at]; bySeat[i].Rules != rules {
			return bySeat, refuse(seabattle.ErrRules, "%v committed to other rules than those given", p)
		}
	}
	if bySeat[0].ID == bySeat[1].ID {
		return bySeat, refuse(seabattle.ErrArgument, "both have one ID, so one is a copy")
	}
	return bySeat, nil
}

// played is how the game ended by the players' own words, and at which move.
// The outcome is zero if it did not end.
func played(v *seabattle.Variant, events []seabattle.Event) (o seabattle.Outcome, move int, err error) {
	ships := seabattle.NewChart(v).ShipsLeft()
	sunk := map[seabattle.Player]int{}
	var shooter seabattle.Player
	for i, e := range events {
		switch move = e.Seq; {
		case e.Kind == seabattle.Ended && e.Outcome.Reason == seabattle.FleetSunk && o.Reason != 0 && e.Outcome.Winner != o.Winner:
			return o, move, within(eventPlace(i), refuse(seabattle.ErrContradiction, "by the answers, the winner is %v", o.Winner))
		case e.Kind == seabattle.Ended:
			return e.Outcome, move, nil
		case e.Kind == seabattle.Fired && o.Reason != 0 && e.Player != shooter: // the last salvo may go on
			return o, move, within(eventPlace(i), errOver())
		case e.Kind == seabattle.Fired:
			shooter = e.Player
		}
		if !isShot(&e) || e.Shot.Result != seabattle.Sunk {
			continue
		}
		if sunk[e.Player]++; sunk[e.Player] == ships {
			o = seabattle.Outcome{Winner: e.Player, Reason: seabattle.FleetSunk}
			if sunk[e.Player.Opponent()] >= ships {
				o.Winner = seabattle.Nobody
			}
		}
	}
	return o, move, nil
}
