package fairplay

import (
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

var sailingBay = sb.Must(sb.NewVariant(sb.Rules{
	Name: "sailing bay", Width: 6, Height: 6, Turns: sb.OneShotEach{},
	Fleet: append(sb.Ships(3, 2, 1), sb.Class{Role: sb.Mine, Count: 1}),
	Abilities: []sb.Ability{
		{Name: "sail", Stock: 3, Rule: sb.MoveShip{}},
		{Name: "pass", Stock: 3, Rule: sb.Pass{}},
	},
}))

func sailingBoard() *sb.Board {
	return sb.Must(sb.ParseBoard(sailingBay, "A1-C1\nA3-B3\ntorpedo boat: A5\nmine: F1"))
}

// sailed is a match in which the second player's cruiser is hit, and their torpedo
// boat disclosed. At move 6 they move their destroyer from A3-B3 to E4-E5, where it is then sunk.
func sailed(t *testing.T) *match {
	m := newMatch(t, sailingBoard(), sailingBoard())
	m.reload = true
	m.script("A1", "F1", "A5", "F6")
	m.move(m.peers[sb.Second].View().Turn().Use("sail"))
	m.script("B3 E5 E4", "E4", "C6", "E5")
	m.resign(sb.First)
	m.script()
	return m
}

func shipMove(text string) Flight {
	return newFlight(sb.Turn{Action: sb.Relocate}, cells(text), Token{})
}

func TestPeer_CommitsToAShipsMoveAndShowsItOnlyAtTheEnd(t *testing.T) {
	m := sailed(t)
	ruled(t, m.audit(sb.First), Stands, sb.Second)
	shown := sb.Must(m.peers[sb.First].Transcript()).Second.Flights[0]
	testutil.Same(t, "the move shown", shown.moveCells(), cells("B3 E4 E5"))
	for _, sent := range m.peers[sb.Second].Sent() {
		if said := sb.Must(sent.decode()); said.plays(sb.Relocate) {
			bare := sb.Message{From: sb.Second, N: said.Play.N, Action: sb.Relocate}
			testutil.Same(t, "the move said", *said.Play, bare)
		}
	}
}

func TestAudit_CatchesAnIllegalShipMove(t *testing.T) {
	for why, move := range map[string]string{
		"a ship that is hit":    "B1 D4 E4 F4",
		"a disclosed ship":      "A5 E4",
		"a mine":                "F1 E4",
		"no ship":               "D4 E4 E5",
		"beside another ship":   "B3 A4 B4",
		"onto a cell fired at":  "B3 F5 F6",
		"off the board":         "B3 F4 G4",
		"another shape":         "B3 D4 E5",
		"with a deck left over": "B3 E4",
	} {
		t.Run(why, func(t *testing.T) {
			transcript := sb.Must(sailed(t).peers[sb.First].Transcript())
			transcript.Second.Flights[0] = shipMove(move)
			ruled(t, sb.Must(Audit(sailingBay, transcript)), Reversed, sb.First, found(sb.Second, AlteredBoard, 6))

			cheat := &transcript.Commitments[1]
			cheat.Flights[0] = hashFlight(cheat.ID, 1, shipMove(move))
			ruled(t, sb.Must(Audit(sailingBay, transcript)), Reversed, sb.First, found(sb.Second, IllegalBoard, 6))
		})
	}
}

func TestAudit_CatchesAShipMoveThatIsHiddenOrChanged(t *testing.T) {
	for why, c := range map[string]struct {
		change func(*Transcript)
		want   Finding
	}{
		"another old cell": {
			func(t *Transcript) { t.Second.Flights[0].From = &cells("A3")[0] },
			found(sb.Second, AlteredBoard, 6),
		},
		"not shown": {
			func(t *Transcript) { t.Second.Flights = nil },
			found(sb.Second, NoReveal, 6),
		},
		"committed to as a stay": {
			func(t *Transcript) {
				t.Second.Flights[0] = Flight{}
				t.Commitments[1].Flights[0] = hashFlight(t.Commitments[1].ID, 1, Flight{})
			},
			found(sb.Second, FalseAnswer, 7),
		},
	} {
		t.Run(why, func(t *testing.T) {
			transcript := sb.Must(sailed(t).peers[sb.First].Transcript())
			c.change(&transcript)
			ruled(t, sb.Must(Audit(sailingBay, transcript)), Reversed, sb.First, c.want)
		})
	}
}

func TestAudit_OnPaperAMistakeInWritingAShipMoveIsAnError(t *testing.T) {
	notes := sb.Must(sailed(t).peers[sb.First].Transcript())
	notes.Commitments = nil
	ruled(t, sb.Must(Audit(sailingBay, notes)), Stands, sb.Second) // the wreck is checked at its new place

	notes.Second.Flights[0].From = nil
	testutil.Refused(t, testutil.ErrorOf(Audit(sailingBay, notes)), sb.ErrArgument, "flight 1", "From")

	use := slices.IndexFunc(notes.Events, func(e sb.Event) bool { return e.Kind == sb.Used })
	notes.Events[use].Ability = "pass"
	testutil.Refused(t, testutil.ErrorOf(Audit(sailingBay, notes)), sb.ErrNotInFleet, "event 6", "no ability")
}

func TestAudit_KnowsAnAbilityThatOnlyOneFleetHas(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Width: 5, Height: 5, Fleet: sb.Ships(3), SecondFleet: sb.Ships(2), Turns: sb.OneShotEach{},
		Abilities: []sb.Ability{
			{Name: "sail", Stock: 1, Needs: "cruiser", Rule: sb.MoveShip{}},
			{Name: "row", Stock: 1, Needs: "destroyer", Rule: sb.MoveShip{}},
		},
	}))
	m := newMatch(t, sb.Must(sb.ParseBoard(v, "A1-C1")), sb.Must(sb.ParseBoard(v.For(sb.Second), "A1-B1")))
	m.script()
	m.move(m.peers[sb.First].View().Turn().Use("sail"))
	m.script("A1 A3 B3 C3")
	m.move(m.peers[sb.Second].View().Turn().Use("row"))
	m.script("A1 A5 B5", "A5", "A1", "B5")
	notes := sb.Must(m.peers[sb.Second].Transcript())
	ruled(t, sb.Must(Audit(v.For(sb.Second), notes)), Stands, sb.First)
	notes.Commitments = nil
	ruled(t, sb.Must(Audit(v.For(sb.Second), notes)), Stands, sb.First)
}
