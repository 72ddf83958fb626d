package fairplay

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

var pond = sb.Must(sb.NewVariant(sb.Rules{Width: 4, Height: 4, Scheme: sb.Cyrillic, Fleet: sb.Ships(2, 1)}))

// notes reads "first A1 hit, second B2 miss".
func notes(text string) (events []sb.Event) {
	for note := range strings.SplitSeq(text, ",") {
		words, e := strings.Fields(note), sb.Event{Kind: sb.Fired}
		if e.Player.UnmarshalText([]byte(words[0])) != nil || e.Shot.Result.UnmarshalText([]byte(words[2])) != nil {
			panic(note)
		}
		e.Shot.At = cells(words[1])[0]
		events = append(events, e)
	}
	return events
}

// sheet reads "A1 B1, D4" as pieces with no classes.
func sheet(text string) *Reveal {
	r := new(Reveal)
	for piece := range strings.SplitSeq(text, ",") {
		r.Pieces = append(r.Pieces, sb.Piece{Cells: cells(piece)})
	}
	return r
}

const firstWins = "first C3 miss, second A1 hit, second A2 miss, first A1 hit, first B1 sunk, first D4 sunk"

func ended(by sb.Player, reason sb.Reason, why string) sb.Event {
	return sb.Event{Kind: sb.Ended, Player: by, Outcome: sb.Outcome{Winner: by.Opponent(), Reason: reason, Why: why}}
}

func TestPaperGames(t *testing.T) {
	fair := sheet("A1 B1, D4")
	touching := sheet("A1 B1, C2")
	sly := sheet("A1 A2, D4")
	for name, c := range map[string]struct {
		events        []sb.Event
		first, second *Reveal
		want          string
	}{
		"honest": {notes(firstWins), fair, fair, "the result stands: first wins: fleet-sunk"},
		"the winner lied": {notes(firstWins), sly, fair, `the result is reversed: second wins: forfeited "false answer"
first: false answer at move 3: the answer at А2 was miss, and the truth is sunk`},
		"the loser's ships touch": {notes(firstWins), fair, touching, `the result stands: first wins: fleet-sunk
second: illegal board: В2 touches the "destroyer" at А1-Б1`},
		"both at fault": {notes(firstWins), sly, nil, `the game is void: both broke the rules
second: no reveal: the board was not shown
first: false answer at move 3: the answer at А2 was miss, and the truth is sunk`},
		"a boat left out": {notes(firstWins), sheet("A1 B1"), fair,
			`the result is reversed: second wins: forfeited "illegal board"
first: illegal board: still to place: 1 × "torpedo boat"`},
		"unfinished": {notes("first C3 miss"), fair, fair, "the game is void: the game was not finished"},
		"resigned": {append(notes("first C3 miss"), ended(sb.Second, sb.Resigned, "")), fair, fair,
			"the result stands: first wins: resigned"},
		"peeking": {append(notes("first C3 miss"), ended(sb.First, sb.Forfeited, sb.Peeking)), fair, fair,
			`the result stands: second wins: forfeited "peeking"
first: forfeit at move 2: the reason given is "peeking"`},
	} {
		t.Run(name, func(t *testing.T) {
			ruling := sb.Must(Audit(pond, Transcript{Events: c.events, First: c.first, Second: c.second}))
			testutil.Same(t, "ruling", ruling.String(), c.want)
		})
	}
}

func TestOnPaperWhatIsToldBeyondTheRulesMustBeTrueToo(t *testing.T) {
	shown := &Reveal{Pieces: coveBoard().Pieces()}
	audit := func(s sb.Shot) Ruling {
		s.At = cells("D4")[0]
		events := []sb.Event{{Kind: sb.Fired, Player: sb.First, Shot: s}}
		return sb.Must(Audit(cove, Transcript{Events: events, First: shown, Second: shown}))
	}
	lie := found(sb.Second, FalseAnswer, 1)
	ruled(t, audit(sb.Shot{Result: sb.Sunk, Class: "torpedo boat", Wreck: cells("D4")}), Void, sb.Nobody)
	ruled(t, audit(sb.Shot{Result: sb.Sunk, Class: "Torpedo Boat"}), Void, sb.Nobody)
	ruled(t, audit(sb.Shot{Result: sb.Sunk, Class: "submarine"}), Reversed, sb.First, lie)
	ruled(t, audit(sb.Shot{Result: sb.Sunk, Wreck: cells("D4 D5")}), Reversed, sb.First, lie)
}

func TestASlipOfThePenIsAnErrorAndNoLie(t *testing.T) {
	fair := sheet("A1 B1, D4")
	otherWinner := ended(sb.Nobody, sb.FleetSunk, "")
	otherWinner.Outcome.Winner = sb.Second
	for _, c := range []struct {
		events   []sb.Event
		sentinel error
		words    string
	}{
		{notes("first A1 hit, first E5 miss"), sb.ErrOffBoard, "event 2: Д5"},
		{notes("first A1 hit, first A1 hit"), sb.ErrAlreadyShot, "event 2"},
		{notes("nobody A1 hit"), sb.ErrArgument, "event 1: the player"},
		{notes(firstWins + ", second B1 sunk, second D4 sunk"), sb.ErrGameOver, "event 7"},
		{append(notes(firstWins), otherWinner), sb.ErrContradiction, "event 7: by the answers, the winner is first"},
		{append([]sb.Event{ended(sb.First, sb.Resigned, "")}, notes("first A1 hit")...), sb.ErrGameOver, "event 2"},
		{[]sb.Event{ended(sb.Nobody, sb.Resigned, "")}, sb.ErrArgument, "winner"},
		{[]sb.Event{{Player: sb.First}}, sb.ErrArgument, "kind"},
		{[]sb.Event{{Kind: sb.Fired, Player: sb.First}}, sb.ErrArgument, "no answer"},
		{[]sb.Event{{Kind: sb.Fired, Player: sb.First, Shot: sb.Shot{Result: sb.Hit, Class: "whale"}}},
			sb.ErrNotInFleet, "whale"},
		{[]sb.Event{{Kind: sb.Disclosed, Player: sb.First}}, sb.ErrArgument, "disclosure"},
		{[]sb.Event{{Kind: sb.Flew, Player: sb.First, Flight: sb.Flight{Class: "destroyer"}}},
			sb.ErrNotInFleet, "moves"},
		{[]sb.Event{{Seq: 2, Kind: sb.MissedTurn, Player: sb.First}, {Seq: 1, Kind: sb.MissedTurn, Player: sb.First}},
			sb.ErrSequence, "event 2"},
	} {
		_, err := Audit(pond, Transcript{Events: c.events, First: fair, Second: fair})
		testutil.Refused(t, err, c.sentinel, c.words)
	}
	_, err := Audit(cove, Transcript{First: sheet("D4")})
	testutil.Refused(t, err, sb.ErrArgument, "first: the piece at D4 could be")
	_, err = Audit(cove, Transcript{Second: &Reveal{Flights: []Flight{{}}}})
	testutil.Refused(t, err, sb.ErrArgument, "second: the events have 0 flights")
}

func TestCommitmentsThatDoNotFitTheTranscriptAreAnError(t *testing.T) {
	m := coveMatch(t)
	m.script("A1", "")
	m.giveUp()
	audit := func(v *sb.Variant, edit func(c []Commitment) []Commitment) error {
		transcript := sb.Must(m.peers[sb.First].Transcript())
		transcript.Commitments = edit(transcript.Commitments)
		return testutil.ErrorOf(Audit(v, transcript))
	}
	testutil.Refused(t, audit(pond, func(c []Commitment) []Commitment { return c }), sb.ErrRules, "other rules")
	testutil.Refused(t, audit(cove, func(c []Commitment) []Commitment { return c[:1] }), sb.ErrArgument, "one for each")
	copyID := func(c []Commitment) []Commitment {
		c[1].ID = c[0].ID
		return c
	}
	testutil.Refused(t, audit(cove, copyID), sb.ErrArgument, "copy")
	dropFlights := func(c []Commitment) []Commitment {
		c[1].Flights = nil
		return c
	}
	testutil.Refused(t, audit(cove, dropFlights), sb.ErrArgument, "flights")
}

// A kind of event that a later release adds must never pass for a shot.
func TestAudit_RefusesAnUnknownKindOfEvent(t *testing.T) {
	unknown := notes("first A1 miss")
	unknown[0].Kind = 99
	fair := sheet("A1 B1, D4")
	transcript := Transcript{Events: unknown, First: fair, Second: fair}
	testutil.Refused(t, testutil.ErrorOf(Audit(pond, transcript)), sb.ErrArgument, "event 1", "kind")

	shown := sb.Must(newShownBoard(coveBoard(), exact))
	testutil.Refused(t, shown.check(unknown[0], nil), sb.ErrArgument, "kind")
}

func TestAudit_PlaysNotesAgainWhateverTheOrderOfTurns(t *testing.T) {
	fair := sheet("A1 B1, D4")
	outOfTurn := notes("second C3 miss, second C2 miss, first A1 hit, second A1 hit, " +
		"first B1 sunk, first D4 sunk, first C3 miss")
	ruled(t, sb.Must(Audit(pond, Transcript{Events: outOfTurn, First: fair, Second: fair})), Stands, sb.First)

	// Neither the disclosure for the mine nor the stays of the dutchman are written down.
	shown := &Reveal{Pieces: coveBoard().Pieces()}
	sparse := notes("first F1 triggered, second E3 miss, first A1 hit, first B1 hit, second E2 miss, " +
		"first C2 sunk, first A4 hit, first B4 sunk, first D4 sunk, first F6 sunk")
	ruled(t, sb.Must(Audit(cove, Transcript{Events: sparse, First: shown, Second: shown})), Stands, sb.First)
}

func TestAudit_FindsADrawByADyingShot(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 2, Height: 2, Fleet: sb.Fleet{{Role: sb.Submarine, Count: 1}}}))
	events := notes("first A1 sunk, second A1 sunk")
	events[1].Kind = sb.FiredBack
	ruled(t, sb.Must(Audit(v, Transcript{Events: events, First: sheet("A1"), Second: sheet("A1")})), Stands, sb.Nobody)
}
