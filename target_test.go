package seabattle_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
)

func TestATargetAnswersAsItsBoardDidInAGame(t *testing.T) {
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

func TestATargetRefusesWhatAGameWould(t *testing.T) {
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
