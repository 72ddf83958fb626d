package browsertest

import (
	"testing"
)

func TestPlacingOnASmallPhone(t *testing.T) {
	s := startServer(t)
	p := s.open(small.speaking("en"), s.url())
	p.start("bent", "hunter", "")
	places := p.places("#actions button")

	// The ship in hand is in sight, and turns.
	p.inSight("#hand", "#news")
	p.says("#news", "In hand: battleship")
	lying := value[string](p, `$("#hand").innerHTML`)
	for range 3 {
		p.click("#rotate")
	}
	p.see("#shapes :nth-child(4)[aria-pressed=true]")
	turned := value[string](p, `$("#hand").innerHTML`)
	if turned == lying {
		t.Error("Rotate leaves the ship in hand as it was")
	}

	// A lifted ship keeps its shape, whatever was in hand meanwhile.
	p.click(own("C3"))
	p.see(own("C3") + "[data-mark=intact]")
	ship := p.ships()
	p.click("#rotate")
	p.click(own("C3"))
	p.until(`!visible("#left td[data-mark=intact]") && $("#hand").innerHTML === %q`, turned)
	p.click(own("C3"))
	p.see(own("C3") + "[data-mark=intact]")
	same(t, "the ship put down again", ship, p.ships())

	// No button moves when the fleet is complete, and a new fleet can be undone.
	p.click("#scatter")
	p.see("#ready:enabled")
	same(t, "the buttons' places", places, p.places("#actions button"))
	fleet := p.marks()
	const marks = `$$("td").map((td) => td.dataset.at + " " + td.dataset.mark).join()`
	before := value[string](p, marks)
	p.click("#scatter")
	p.until(marks+" !== %q", before)
	p.click("#undo")
	p.until(marks+" === %q", before)
	same(t, "the fleet after Undo", fleet, p.marks())
}

func TestQuickTapsAllCount(t *testing.T) {
	s := startServer(t)
	p := s.open(phone, s.url())
	p.start("salvo", "hunter", "")
	p.tapQuickly(own("A1"), own("A2"), own("A3"), own("A4"), own("A5"))
	p.click("#ready")
	p.see("#right td.allowed")
	p.tapQuickly(foreign("A1"), foreign("B1"), foreign("C1"), foreign("D1"), foreign("E1"))
	p.says("#confirm:enabled", "5/5")
}

func TestAWideBoardIsMagnifiedAndAFlightComesBack(t *testing.T) {
	s := startServer(t)
	host, guest := s.seat("flying-dutchman", desktop, small)
	deploy(host, guest)
	host.fire(guest.ships()[0])
	guest.see("#left.front td.allowed")
	guest.click("#stay")
	guest.see("#right.front")
	host.fire(guest.water()[0])

	guest.click(foreign("K10") + ".allowed")
	guest.until(`$(%q).offsetWidth >= 36`, foreign("K10"))
	guest.inSight(foreign("K10"))
	same(t, "shots by the tap that came closer", []string{}, guest.cells("#right td:not([data-mark=unknown])"))
	guest.look("zoomed")
	guest.fire("K10")
	guest.click("#right .zoom")
	guest.inSight("#right td:is([data-at=A1], [data-at=T20])")
}

func TestNoConnectionCoversNothing(t *testing.T) {
	s := startServer(t)
	p := s.open(small, s.url())
	p.start("classic", "hunter", "")
	deploy(p)
	s.kill()
	p.says("#trouble", "Нет связи")
	p.look("offline")
	p.do("scrollTo(0, 300)")
	p.inSight("#trouble", "#status")
}

func TestAPlaneShowsItsHeadAndARefusedPlaceItsOutline(t *testing.T) {
	s := startServer(t)
	p := s.open(medium, s.url())
	p.start("planes", "hunter", "")
	const headPlace = `$("#hand .vital").getAttribute("d")`
	p.see("#hand .vital")
	upright := value[string](p, headPlace)
	p.click("#rotate")
	p.until(headPlace+" !== %q", upright)

	p.click(own("A1"))
	p.says("#news.wrong", "off the board")
	p.see("[data-verdict=illegal] [data-at=A1][aria-selected].head")
	same(t, "the decks placed", []string{}, p.ships())
	p.look("refused-plane")
}
