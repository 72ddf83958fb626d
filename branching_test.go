package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
)

// Games that share a past and then go different ways.

func TestAGameAndItsCloneOweTheirOwnDisclosures(t *testing.T) {
	// Three disclosures in one move leave spare room in the list of those owed.
	g := scene{
		rules: sb.Rules{Fleet: with(sb.Ships(4), mines(3), sweeper), Turns: sb.Salvo{Shots: 3}},
		first: "A1-D1, mine:A3, mine:C3, mine:E3, minesweeper:A5",
		script: `
		1 A3 C3 E3 => first fired A3 triggered mine; first fired C3 triggered mine; first fired E3 triggered mine | 1 discloses ship
		1 disclose A1 => first disclosed ship A1 | 1 discloses ship
		1 disclose B1 => first disclosed ship B1 | 1 discloses ship
		1 disclose C1 => first disclosed ship C1 | 2 shoots 3`,
	}.play(t)
	clone := g.Clone()
	must(g.Fire(sb.Second, cells("A3 E6 F6")...))
	must(clone.Fire(sb.Second, cells("A5 E6 F6")...))
	report := must(g.Play(g.Turn().Move(at("A1"))))
	same(t, "report", report.String(), "second disclosed ship A1")
}

func TestGamesThatDifferInAFlightAloneDifferToItsOwner(t *testing.T) {
	stayed := scene{
		rules:  sb.Rules{Fleet: sb.Fleet{dutchman}},
		first:  "dutchman:A1-C1",
		script: "1 A1 => first fired A1 hit dutchman | 2 flies 2",
	}.play(t)
	flew := stayed.Clone()
	must(stayed.Play(stayed.Turn().Move()))
	must(flew.Play(flew.Turn().Move(cells("E5 F6")...)))
	same(t, "games are equal", flew.Equal(stayed), false)
	same(t, "the owner's views are equal", flew.View(sb.Second).Equal(stayed.View(sb.Second)), false)
	same(t, "the shooter's views are equal", flew.View(sb.First).Equal(stayed.View(sb.First)), true)
}
