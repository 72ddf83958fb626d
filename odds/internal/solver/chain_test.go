package solver

import (
	"testing"

	"github.com/seabattle/seabattle"
)

// A grown piece may pass over land on its way to a legal place.
func TestChain_KeepsItsCountOfFaults(t *testing.T) {
	fleet := seabattle.Fleet{{Size: 3, Count: 2, Shape: seabattle.Joined}, {Size: 2, Count: 2}, {Size: 1, Count: 1}}
	p := problemOf(t, seabattle.Rules{Width: 6, Height: 6, Fleet: fleet, Land: coords("B2 C3 D4 E2 B5")}, hit("F6"))
	c := seabattle.Must(p.newChain(fixedRand()))
	for round := range 500 {
		if round%10 == 0 {
			c.start()
		}
		c.round()
		recount := 0
		for i := range c.pieces {
			c.lift(&c.pieces[i])
		}
		for i := range c.pieces {
			recount += c.faultsOf(&c.pieces[i])
			c.put(&c.pieces[i])
		}
		if c.faults != recount {
			t.Fatalf("after round %d the chain counts %d faults, and has %d", round, c.faults, recount)
		}
	}
}
