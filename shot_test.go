package seabattle_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
)

func TestTarget_AnswersAsItsBoardDidInAGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		own := anyGame().Draw(t, "game").View(sb.Second)
		target := must(sb.NewTarget(own.Board(sb.Second)))
		for e := range own.Events() {
			switch {
			case e.Shot.Result != 0 && e.Player == sb.First:
				same(t, "answer", must(target.Fire(e.Shot.At)), e.Shot)
			case e.Kind == sb.Disclosed && e.Player == sb.Second:
				refused(t, target.Disclose(e.Disclosure), nil)
			case e.Kind == sb.Flew && e.Player == sb.Second:
				same(t, "voided", must(target.Relocate(e.Flight.Class, e.Flight.To...)).Voided, e.Flight.Voided)
			}
		}
		same(t, "chart", target.Chart(), own.ChartOf(sb.Second))
	})
}

func TestTarget_RefusesWhatAGameWould(t *testing.T) {
	b := board(variant(sb.Rules{Fleet: sb.Fleet{dutchman}}), "A1-C1")
	target := must(sb.NewTarget(b))
	refused(t, errorOf(target.Relocate("dutchman")), sb.ErrContradiction)
	must(target.Fire(at("A1")))
	refused(t, errorOf(target.Fire(at("A1"))), sb.ErrAlreadyShot)
	refused(t, errorOf(target.Fire(at("K1"))), sb.ErrOffBoard)
	refused(t, target.Disclose(sb.Disclosure{At: at("E5"), Of: sb.ShipCell}), sb.ErrDisclosure)
	refused(t, target.Disclose(sb.Disclosure{At: at("K1"), Of: sb.ShipCell}), sb.ErrOffBoard)
	refused(t, errorOf(target.Relocate("dutchman", at("E5"))), sb.ErrCellCount)
	same(t, "events", len(slices.Collect(target.Chart().Events())), 1)
	refused(t, errorOf(sb.NewTarget(sb.NewBoard(sb.Classic()))), sb.ErrIncomplete)
}

func TestTarget_Reset(t *testing.T) {
	one, other := board(sb.Classic(), classicPieces), must(sb.RandomBoard(sb.Classic(), seededRand(1)))
	target := must(sb.NewTarget(one))
	must(target.Fire(at("F5")))
	earlier := target.Chart()
	same(t, "ships", target.ShipsLeft(), 9)
	same(t, "marks", target.AppendMarks(nil)[44:46], []sb.Mark{sb.Clear, sb.Wrecked})
	same(t, "allowed", target.AppendAllowed(nil)[44:46], cells("E5 G5"))
	refused(t, target.Reset(sb.NewBoard(sb.Classic())), sb.ErrIncomplete)
	refused(t, target.Reset(other), nil)
	same(t, "target", target, must(sb.NewTarget(other)))
	must(target.Fire(at("A1")))
	same(t, "the earlier chart", earlier, chart(sb.Classic(), "F5 sunk torpedo boat/F5"))

	marks, allowed, hit, miss := make([]sb.Mark, 0, 100), make([]sb.Coord, 0, 100), at("A1"), at("E5")
	same(t, "allocations", testing.AllocsPerRun(3, func() {
		refused(t, target.Reset(one), nil)
		must(target.Fire(hit))
		must(target.Fire(miss))
		marks, allowed = target.AppendMarks(marks[:0]), target.AppendAllowed(allowed[:0])
	}), 0)
}

func TestTarget_ReadingsAndNoWithholding(t *testing.T) {
	target := must(sb.NewTarget(board(variant(sb.Rules{Answering: sb.NearMiss{}}), classicPieces)))
	must(target.Fire(at("B2")))
	same(t, "the miss", target.Chart().At(at("B2")), sb.Cell{Mark: sb.Missed, Counted: true, Count: 5})
	same(t, "a reading", must(target.Ask(sb.Question{Cells: cells("A1-K1"), Class: "cruiser"})).Count, 4)
	refused(t, errorOf(target.Ask(sb.Question{})), sb.ErrArgument)

	target = must(sb.NewTarget(board(variant(sb.Rules{Answering: sb.BlindSalvo{}}), classicPieces)))
	same(t, "answer", must(target.Fire(at("A1"))).Result, sb.Hit)
	refused(t, errorOf(must(sb.NewTarget(board(variant(sb.Rules{Answering: wild{Panics: true}}), classicPieces))).Fire(at("A1"))), sb.ErrHookPanic)
}
