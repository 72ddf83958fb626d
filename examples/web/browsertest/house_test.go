package browsertest

import (
	"slices"
	"testing"
)

func TestAbilitiesArePreviewedAndSpent(t *testing.T) {
	s := startServer(t)
	host, guest := s.seat("arsenal", desktop, phone.speaking("en"))
	guest.click(own("A1")) // the carrier, to E1
	guest.see(own("E1") + "[data-mark=intact]")
	deploy(host, guest)

	host.says("#ability-sonar", "×3")
	host.click("#ability-sonar")
	host.hover(foreign("B1"))
	host.see("td.ask")
	same(t, "the sonar's cells", []string{"A1", "B1", "C1", "A2", "B2", "C2"}, host.cells("td.ask"))
	host.click(foreign("B1"))
	host.click("#confirm")
	host.says("#ability-sonar", "×2")
	host.see("#right .area")
	host.says("#news", "Your last turn: There is a ship in")
	guest.says("#news", "Last turn · The opponent: There is a ship in")
	guest.look("sonar")
	same(t, "cells fired at by the sonar", []string{}, host.cells("#right td:not([data-mark=unknown])"))

	guest.click("#ability-torpedo")
	guest.pick(foreign, "E5", "E6")
	guest.see("#news.wrong")
	guest.pick(foreign, "A5", "B5")
	guest.until(`$$("td.fire").length === 10`)
	guest.look("torpedo")
	guest.click("#confirm")

	host.click("#ability-bomb")
	host.click(foreign("B1"))
	host.see("#confirm:enabled")
	host.look("bomb")
	touched := host.cells("td.fire")
	host.click("#confirm")
	host.until(`!$("#ability-bomb")`)
	same(t, "the cells previewed and those fired at", touched, host.cells("#right td.latest"))
	guest.says("#news", "Your fleet is hit at A1, B1, C1")
	guest.look("bombed")
}

func TestABlindSalvoShowsCountsAndNoCell(t *testing.T) {
	s := startServer(t)
	host, guest := s.seat("blind-salvo", phone.speaking("en"), desktop)
	deploy(host, guest)
	salvo := append(guest.cells("#left td[aria-label*=carrier]")[:2], guest.water()[:3]...)
	host.pick(foreign, salvo...)
	host.click("#confirm")
	host.says("#report .side-0", "carrier")
	same(t, "the salvo's cells", []string{"1", "1", "1", "1", "1"}, value[[]string](host, `$$("#right td[data-mark=answer-withheld]").map((td) => td.textContent)`))
	host.look("blind")

	guest.pick(foreign, host.water()[:5]...)
	guest.click("#confirm")
	guest.says("#report .side-0", "No hits.")
	guest.look("blind")
	host.says("#news", "Last turn · The opponent: No hits.")
	host.look("blind-missed")
}

func TestANearMissShowsItsCount(t *testing.T) {
	s := startServer(t)
	host, guest := s.seat("near-miss", desktop, phone.speaking("en"))
	for _, at := range []string{"A1", "A3", "A5", "A7", "A9"} {
		guest.click(own(at))
		guest.see(own(at) + "[data-mark=intact]")
	}
	guest.click("#ready")
	deploy(host)
	host.fire("B2")
	host.says(foreign("B2"), "6")
	host.look("near-miss")
	guest.says("#news", "Last turn · The opponent: Ship cells next to B2: 6.")
	const dotted = `getComputedStyle($(%q)).display !== "none"`
	same(t, "a dot under the count", false, value[bool](host, dotted, "#right .counted"))
	same(t, "a dot in the thumbnail", true, value[bool](guest, dotted, "#left .counted"))
	guest.look("near-miss-thumbnail")
}

func TestAVitalCellSinksAPlane(t *testing.T) {
	_, host, guest := friends(t, "planes")
	guest.look("planes-dock")
	deploy(host, guest)
	guest.see("#left .vital")
	host.fire(guest.cells("#left td.vital")[0])
	host.says("#right header", "afloat: 2")
	guest.until(`$$("#left td[data-mark=wrecked-unhit]").length === 9`)
	host.look("planes")
	guest.look("planes")
}

func TestLandTakesNoShipAndNoShot(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.start("archipelago", "hunter", "")
	p.click(own("B3"))
	p.says("#news.wrong", "land")
	deploy(p)
	land := p.cells("#right td[data-mark=land]:not(.allowed)")
	same(t, "cells of land", 15, len(land))
	same(t, "C3 is land", true, slices.Contains(land, "C3"))
	p.click(foreign("C3"))
	p.says("#news.wrong", "land")
	p.look("land")
}

func TestAHandicapGivesEachSideItsFleet(t *testing.T) {
	_, host, guest := friends(t, "handicap")
	host.says("#berths button:last-child", "×2")
	guest.says("#berths button:last-child", "×4")
	host.says("#rules", "The opponent: battleship")
	deploy(host, guest)
	host.says("#left header", "afloat: 8")
	host.says("#right header", "afloat: 10")
}

func TestTheExpertSaysThatItLearns(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.start("classic", "expert", "")
	deploy(p)
	p.click("#resign")
	p.click("#rematch")
	p.click("#scatter")
	p.says("#news", "Games studied: 1.")
}
