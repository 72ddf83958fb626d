package fairplay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// Transcript is a game as [Audit] takes it: plain data, which goes to JSON and
// back. Get one from [Peer.Transcript], or write one down from a game on paper.
type Transcript struct {
	// Events is all that was said aloud, in order. On paper an answer may be
	// bare, with no Class or Wreck; without a Seq, each shot counts as a move,
	// and so does a blind salvo; and a game that ends with a sunk fleet needs no Ended.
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

func movePlace(seq int) string { return fmt.Sprintf("move %d", seq) }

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
		case opensMove(e, events[:i]):
			seq++
		}
		e.Seq = seq
	}
	return events, nil
}

// opensMove numbers the moves of notes that have no Seq. Each shot is a move,
// unless it is of a salvo that is answered as a whole.
func opensMove(e *seabattle.Event, before []seabattle.Event) bool {
	for _, earlier := range slices.Backward(before) {
		if e.Kind != seabattle.Fired || earlier.Kind != seabattle.Fired || earlier.Player != e.Player || earlier.Seq != before[len(before)-1].Seq {
			break
		}
		if e.Shot.Result == seabattle.Withheld || earlier.Shot.Result == seabattle.Withheld {
			return false
		}
	}
	follows := []seabattle.EventKind{seabattle.FiredBack, seabattle.MissedTurn, seabattle.Counted, seabattle.Sank}
	return seated(e.Player) && !slices.Contains(follows, e.Kind)
}

func checkEvent(v *seabattle.Variant, e *seabattle.Event) error {
	if !seated(e.Player) && (e.Kind != seabattle.Ended || e.Player != seabattle.Nobody) {
		return errNoSeat(e.Player)
	}
	switch v = v.For(e.Owner()); e.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		return checkShot(v, e.Shot)
	case seabattle.Counted:
		return cmp.Or(checkClass(v, e.Reading.Class), checkOnBoard(v, e.Reading.Cells...))
	case seabattle.Sank:
		if e.Class == "" {
			return refuse(seabattle.ErrArgument, "the sinking has no class")
		}
		return checkClass(v, e.Class)
	case seabattle.Used:
		return checkOnBoard(v, e.Cells...)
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
		return checkOutcome(e)
	case seabattle.MissedTurn:
		return nil
	default:
		return errUnknownEvent(e.Kind)
	}
}

func checkShot(v *seabattle.Variant, s seabattle.Shot) error {
	switch {
	case !resultIsNamed(s.Result):
		return refuse(seabattle.ErrArgument, "the shot has no answer")
	case v.IsLand(s.At):
		return refuse(seabattle.ErrLand, "%s is land", v.Scheme().Format(s.At))
	}
	return cmp.Or(checkClass(v, s.Class), checkOnBoard(v, append(cloneCells(s.Wreck), s.At)...))
}

// checkClass passes the name of a class of the fleet, and no name.
func checkClass(v *seabattle.Variant, name string) error {
	if _, known := v.Class(name); !known && name != "" {
		return refuse(seabattle.ErrNotInFleet, "the fleet has no %.40q", name)
	}
	return nil
}

func resultIsNamed(r seabattle.Result) bool {
	name, _ := r.MarshalText()
	return len(name) > 0
}

func checkOutcome(e *seabattle.Event) error {
	o := e.Outcome
	reason, _ := o.Reason.MarshalText()
	needsWinner := o.Reason == seabattle.Forfeited || o.Reason == seabattle.Resigned && e.Player == seabattle.Nobody // both may resign at once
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
