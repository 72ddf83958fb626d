package browsertest

// A second tap or Enter never acts on what the first one brought up.

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

const firedAt = "#right td:not([data-mark=unknown], [data-mark=clear])"

// pressAgain is an Enter right after the last. As from a real keyboard, its character
// comes with the key: the driver would send it apart, where the page cannot cancel it.
func (p *page) pressAgain() {
	p.t.Helper()
	defer p.hurry()()
	p.run(
		input.DispatchKeyEvent(input.KeyDown).WithKey("Enter").WithText(kb.Enter),
		input.DispatchKeyEvent(input.KeyUp).WithKey("Enter"),
	)
}

// hasSentNoMove checks that a player is still to move, and that nothing is on its way.
// A move is marked as sent in the same instant as its click.
func (p *page) hasSentNoMove(allowed string) {
	p.t.Helper()
	same(p.t, "the move is still open", true, value[bool](p, `!$("[data-verdict=sent]") && visible(%q)`, allowed))
}

func TestADoubleTapOnALargeBoardOnlyMagnifies(t *testing.T) {
	s := startServer(t)
	p := s.open(small, s.url())
	p.start("flying-dutchman", "random", "")
	deploy(p)
	p.doubleTap(foreign("C3")+".allowed", "#right.zoomed")
	p.hasSentNoMove("#right td.allowed")
	same(t, "the cells fired at", []string{}, p.cells(firedAt))
}

// mined starts a game in which the guest has a mine on E5, and the host a ship.
func mined(t *testing.T, hosts device) (host *page) {
	host, guest := startServer(t).seat("mines", hosts, desktop)
	host.put(1, "E5")
	guest.put(guest.count("#berths button"), "E5")
	deploy(host, guest)
	return host
}

func TestADoubleTapOnAMineDisclosesNothing(t *testing.T) {
	host := mined(t, phone)
	host.doubleTap(foreign("E5")+".allowed", "#left.front td.allowed")
	host.hasSentNoMove("#left td.allowed")
}

func TestASecondEnterOnAMineDisclosesNothing(t *testing.T) {
	host := mined(t, desktop)
	host.see("#right td:focus")
	host.steerTo(foreign("E5"))
	host.press(kb.Enter)
	host.see("#left td.allowed:focus")
	host.pressAgain()
	host.hasSentNoMove("#left td.allowed")
}

func TestASecondEnterDoesNotConfirmAnAim(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.start("arsenal", "random", "")
	deploy(p)
	p.click(ability("bomb"))
	p.tabTo("#right td")
	p.press(kb.Enter)
	p.see("#confirm:focus")
	p.pressAgain()
	p.hasSentNoMove("#confirm:enabled")
	p.press(kb.Enter)
	p.says(ability("bomb"), "×0")
}

func TestADoubleTapOnTheDrawButtonsDoesNothingElse(t *testing.T) {
	host, guest := startServer(t).seat("classic", medium, medium)
	deploy(host, guest)
	address := guest.address()
	guest.doubleTap("#draw", "#withdraw")
	host.doubleTap("#decline", "#bar:has(#decline[hidden])")
	host.hasSentNoMove("#right td.allowed")
	guest.says("#notice", "declines")
	same(t, "the guest's address", address, guest.address())
	same(t, "the cells fired at", []string{}, host.cells(firedAt))
}

func TestADoubleTapNeitherAnswersAQuestionNorFiresBehindIt(t *testing.T) {
	s := startServer(t)
	p := s.open(medium, s.url())
	p.start("classic", "random", "")
	deploy(p)
	p.click("#resign")
	p.tapAgainAt(p.locate("#yes"))
	p.do("scrollTo(0, 0)")
	p.doubleTap("#no", "body:has(dialog:not([open]))")
	p.hasSentNoMove("#right td.allowed")
	same(t, "the cells fired at", []string{}, p.cells(firedAt))
}
