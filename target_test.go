package seabattle_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestTarget_AnswersAsItsBoardDidInAGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hasNoAnswerRule := func(g *sb.Game) bool { return g.Variant().Rules().Answering == nil }
		own := anyGame().Filter(hasNoAnswerRule).Draw(t, "game").View(sb.Second)
		target := sb.Must(sb.NewTarget(own.Board(sb.Second)))
		for e := range own.Events() {
			switch {
			case e.Shot.Result != 0 && e.Player == sb.First:
				testutil.Same(t, "answer", sb.Must(target.Fire(e.Shot.At)), e.Shot)
			case e.Kind == sb.Counted && e.Player == sb.First:
				testutil.Same(t, "reading", sb.Must(target.Ask(e.Reading.Question)), e.Reading)
			case e.Kind == sb.Disclosed && e.Player == sb.Second:
				testutil.Refused(t, target.Disclose(e.Disclosure), nil)
			case e.Kind == sb.Flew && e.Player == sb.Second:
				cells := e.Flight.To
				if e.Flight.From != nil {
					cells = sb.Turn{}.MoveShip(*e.Flight.From, cells...).Cells
				}
				voided := sb.Must(target.Relocate(e.Flight.Class, cells...)).Voided
				testutil.Same(t, "voided", voided, e.Flight.Voided)
			}
		}
		testutil.Same(t, "chart", target.Chart(), own.ChartOf(sb.Second))
	})
}

func TestTarget_RefusesWhatAGameWould(t *testing.T) {
	b := board(variant(sb.Rules{Fleet: sb.Fleet{dutchman}}), "A1-C1")
	target := sb.Must(sb.NewTarget(b))
	testutil.Refused(t, testutil.ErrorOf(target.Relocate("dutchman")), sb.ErrContradiction)
	sb.Must(target.Fire(cell("A1")))
	testutil.Refused(t, testutil.ErrorOf(target.Fire(cell("A1"))), sb.ErrAlreadyShot)
	testutil.Refused(t, testutil.ErrorOf(target.Fire(cell("K1"))), sb.ErrOffBoard)
	testutil.Refused(t, target.Disclose(sb.Disclosure{At: cell("E5"), Of: sb.ShipCell}), sb.ErrDisclosure)
	testutil.Refused(t, target.Disclose(sb.Disclosure{At: cell("K1"), Of: sb.ShipCell}), sb.ErrOffBoard)
	testutil.Refused(t, testutil.ErrorOf(target.Relocate("dutchman", cell("E5"))), sb.ErrCellCount)
	testutil.Same(t, "events", len(slices.Collect(target.Chart().Events())), 1)
	testutil.Refused(t, testutil.ErrorOf(sb.NewTarget(sb.NewBoard(sb.Classic()))), sb.ErrIncomplete)
}

func TestTarget_Reset(t *testing.T) {
	one := board(sb.Classic(), classicPieces)
	other := sb.Must(sb.RandomBoard(sb.Classic(), testutil.Rand(1)))
	target := sb.Must(sb.NewTarget(one))
	sb.Must(target.Fire(cell("F5")))
	earlier := target.Chart()
	testutil.Same(t, "ships", target.ShipsLeft(), 9)
	testutil.Same(t, "marks", target.AppendMarks(nil)[44:46], []sb.Mark{sb.Clear, sb.Wrecked})
	testutil.Same(t, "allowed", target.AppendAllowed(nil)[44:46], cells("E5 G5"))
	testutil.Refused(t, target.Reset(sb.NewBoard(sb.Classic())), sb.ErrIncomplete)
	testutil.Refused(t, target.Reset(other), nil)
	testutil.Same(t, "target", target, sb.Must(sb.NewTarget(other)))
	sb.Must(target.Fire(cell("A1")))
	testutil.Same(t, "the earlier chart", earlier, chart(sb.Classic(), "F5 sunk torpedo boat/F5"))

	marks := make([]sb.Mark, 0, 100)
	allowed := make([]sb.Coord, 0, 100)
	hit := cell("A1")
	miss := cell("E5")
	testutil.Same(t, "allocations", testing.AllocsPerRun(3, func() {
		testutil.Refused(t, target.Reset(one), nil)
		sb.Must(target.Fire(hit))
		sb.Must(target.Fire(miss))
		marks, allowed = target.AppendMarks(marks[:0]), target.AppendAllowed(allowed[:0])
	}), 0)
}

func TestTarget_ReadingsAndNoWithholding(t *testing.T) {
	target := sb.Must(sb.NewTarget(board(variant(sb.Rules{Answering: sb.NearMiss{}}), classicPieces)))
	sb.Must(target.Fire(cell("B2")))
	testutil.Same(t, "the miss", target.Chart().At(cell("B2")), sb.Cell{Mark: sb.Missed, Counted: true, Count: 5})
	testutil.Same(t, "a reading", sb.Must(target.Ask(sb.Question{Cells: cells("A1-K1"), Class: "cruiser"})).Count, 4)
	testutil.Refused(t, testutil.ErrorOf(target.Ask(sb.Question{})), sb.ErrArgument)

	target = sb.Must(sb.NewTarget(board(variant(sb.Rules{Answering: sb.BlindSalvo{}}), classicPieces)))
	testutil.Same(t, "answer", sb.Must(target.Fire(cell("A1"))).Result, sb.Hit)
	target = sb.Must(sb.NewTarget(board(variant(sb.Rules{Answering: wild{Panics: true}}), classicPieces)))
	_, err := target.Fire(cell("A1"))
	testutil.Refused(t, err, sb.ErrHookPanic)
}
