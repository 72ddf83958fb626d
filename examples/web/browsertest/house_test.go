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

	host.says(ability("sonar"), "×3")
	host.click(ability("sonar"))
	host.hover(foreign("B1"))
	host.see("td.ask")
	same(t, "the sonar's cells", []string{"A1", "B1", "C1", "A2", "B2", "C2"}, host.cells("td.ask"))
	host.click(foreign("B1"))
	host.click("#confirm")
	host.says(ability("sonar"), "×2")
	host.see("#right .area")
	host.says("#latest", "a ship in")
	guest.says("#latest", "The opponent")
	guest.says("#latest", "a ship in")
	guest.look("sonar")
	same(t, "cells fired at by the sonar", []string{}, host.cells("#right td:not([data-mark=unknown])"))

	guest.click(ability("torpedo"))
	guest.click(foreign("E5"))
	guest.see("#news.wrong")
	guest.pick(foreign, "A5", "B5")
	guest.awaitCount("td.fire", 10)
	guest.look("torpedo")
	guest.click("#confirm")

	host.click(ability("bomb"))
	host.click(foreign("B1"))
	host.see("#confirm:enabled")
	host.look("bomb")
	touched := host.cells("td.fire")
	host.click("#confirm")
	host.says(ability("bomb"), "×0")
	same(t, "the cells previewed and those fired at", touched, host.cells("#right td.latest"))
	guest.says("#latest", "C1")
	guest.look("bombed")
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
	guest.says("#latest", "next to B2: 6.")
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
	guest.awaitCount("#left td[data-mark=wrecked-unhit]", 9)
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
	p.confirm("#resign")
	p.click("#rematch")
	p.click("#scatter")
	p.says("#news", "Games studied: 1.")
}
