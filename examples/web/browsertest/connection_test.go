package browsertest

// A bad connection heals.

import (
	"slices"
	"testing"
)

// overBadLine starts the placing for a game against a bot.
func overBadLine(t *testing.T, preset string, flags ...string) (*badLine, *page) {
	s := startServer(t, flags...)
	line := s.badLine()
	p := s.open(desktop, line.url)
	p.start(preset, "random", "")
	return line, p
}

func (p *page) saysNothingOfTheConnection() {
	p.t.Helper()
	p.until(`!$("#page").innerText.includes("No connection")`)
}

func TestNoConnectionGoesOnceItIsBack(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.start("classic", "random", "")
	s.kill()
	p.click("#scatter")
	p.says("#trouble", "No connection")
	s.start()
	p.saysNothingOfTheConnection()
	deploy(p)
}

func TestALostPickIsAskedAgain(t *testing.T) {
	line, p := overBadLine(t, "salvo")
	deploy(p)
	p.pick(foreign, "A1", "B1", "C1", "D1")
	line.loseAnswers("/pick")
	p.click(foreign("E1"))
	line.awaitCalls("/pick", 6)
	line.mend()
	p.says("#confirm:enabled", "5/5")
	p.saysNothingOfTheConnection()
}

func TestAPieceWhoseAnswerIsLostIsPlacedOnce(t *testing.T) {
	line, p := overBadLine(t, "classic")
	p.hover(own("A1"))
	p.see(own("A1") + "[aria-selected]")
	line.loseAnswers("/hand")
	p.click(own("A1"))
	p.see(own("D1") + "[data-mark=intact]")
	line.awaitCalls("/hand", line.count("/hand")+1)
	line.mend()
	p.says("#news", "In hand: cruiser")
	same(t, "the decks", []string{"A1", "B1", "C1", "D1"}, p.ships())
}

func TestAShotOnAStalledLineShowsAndASecondIsNotFired(t *testing.T) {
	line, p := overBadLine(t, "milton-bradley")
	deploy(p)
	line.holdRequests("/move")
	p.click(foreign("B2") + ".allowed")
	p.see("[data-verdict=sent] [data-at=B2][aria-selected]")
	p.says("#news", "on its way")
	p.look("stalled")
	p.click(foreign("G7"))
	line.mend()
	p.see(foreign("B2") + ":not([data-mark=unknown])")
	p.fire("J10")
	same(t, "the cells fired at", []string{"B2", "J10"}, p.cells(firedAt))
}

func TestAFailedFirstLoadIsTriedAgain(t *testing.T) {
	t.Parallel()
	for _, lost := range []string{"/menu", "/dom.js", "/grid.css"} {
		t.Run(lost[1:], func(t *testing.T) {
			s := startServer(t)
			line := s.badLine()
			line.loseAnswers(lost)
			p := s.open(desktop, line.url)
			line.awaitCalls(lost, 2)
			line.mend()
			p.see("#start")
			p.saysNothingOfTheConnection()
		})
	}
}

func TestAnOpenQuestionKeepsTheHeartbeat(t *testing.T) {
	line, p := overBadLine(t, "classic", "-heartbeat", "1s")
	deploy(p)
	p.click("#resign")
	p.see("#question")
	p.look("question")
	line.awaitCalls("/here", line.count("/here")+2)
	p.click("#yes")
	p.says("#status", "You resign")
}

func TestASilentStreamIsReplaced(t *testing.T) {
	s := startServer(t, "-heartbeat", "400ms")
	line := s.badLine()
	host := s.open(desktop, s.url())
	host.start("classic", "", "")
	guest := s.open(desktop, line.via(host.link("#invite")))
	guest.click("#join button")
	deploy(host, guest)

	line.muteStreams()
	miss := guest.water()[0]
	host.fire(miss)
	guest.fire(host.ships()[0])
	same(t, "the guest sees the shot", true, slices.Contains(guest.cells("#left td[data-mark=missed]"), miss))
	guest.saysNothingOfTheConnection()
}
