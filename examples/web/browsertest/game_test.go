package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAWholeGameAgainstABotByKeyboardAlone(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.tabTo("#start")
	p.press(kb.Enter)
	p.see("#left td:focus")
	p.press("r", kb.ArrowRight)
	p.see("[data-verdict=legal] td[data-at=B4][aria-selected]")
	p.press(kb.Enter)
	p.see(own("B4") + "[data-mark=intact]")
	same(t, "the battleship", []string{"B1", "B2", "B3", "B4"}, p.ships())
	p.tabTo("#scatter")
	p.press(kb.Enter)
	p.tabTo("#ready")
	p.press(kb.Enter)

	for at := p.nextTarget(); at != ""; at = p.nextTarget() {
		p.steerTo(foreign(at))
		p.press(kb.Enter)
		p.until(`!$(%q).matches("[data-mark=unknown]")`, foreign(at))
	}
	p.until(`/You win!|The opponent wins/.test($("#status").textContent)`)
	decks := p.count("#right td:is([data-mark=intact], [data-mark=wounded], [data-mark=wrecked])")
	same(t, "decks of the bot's revealed fleet", 20, decks)
	// The lot decides who fires first, so the player's first turn is one of the oldest two.
	oldest := p.text("#log li:nth-last-child(2)") + p.text("#log li:last-child")
	same(t, "the logbook goes back to the first shot", true, strings.Contains(oldest, "A1"))
	p.look("over")
	p.tabTo("#rematch")
	p.press(kb.Enter)
	p.see("#left td:focus")
	same(t, "ships after a rematch", []string{}, p.ships())
}

func TestAWholeGameBetweenTwoPagesWithASpectator(t *testing.T) {
	s, host, guest := friends(t, "classic")
	spectator := s.open(desktop, host.link("#watch"))
	spectator.says("#status", "The players are placing their fleets.")
	deploy(host, guest)
	hostShips := host.ships()
	guestShips := guest.ships()

	host.fire(guest.water()[0])
	guest.fire(hostShips[0])
	guest.fire(host.water()[0])
	for _, at := range guestShips[:19] {
		host.fire(at)
	}
	spectator.says("#right header", "afloat: 1")
	same(t, "ships in the spectator's sight", []string{}, spectator.cells("td[data-mark=intact]"))
	same(t, "cells that the spectator may use", []string{}, spectator.cells("td.allowed"))
	spectator.look("watching")
	host.fire(guestShips[19])

	host.says("#status", "You win!")
	same(t, "times that the bar tells the win", 1, strings.Count(host.text("#bar"), "You win"))
	guest.says("#status", "Соперник побеждает")
	spectator.says("#status", "The first player wins.")
	same(t, "the fleet revealed to the loser", hostShips[1:], guest.cells("#right td[data-mark=intact]"))
	same(t, "the fleet revealed to the spectator", hostShips[1:], spectator.ships())
	guest.look("over")

	guest.click("#rematch")
	host.says("#notice", "The opponent offers a rematch.")
	host.click("#accept")
	deploy(host, guest)
	guest.see("#right td.allowed")
	guest.confirm("#resign")
	host.says("#status", "The opponent resigns.")
}

func TestPlacingByPointer(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.start("bent", "hunter", "")
	p.hover(own("J1"))
	p.see(own("J1") + "[aria-selected]")
	p.says("#news.wrong", "off the board")
	p.hover(own("G1"))
	p.see("#left[data-verdict=legal] [data-at=G1][aria-selected]")
	same(t, "a preview at the edge", []string{"G1", "H1", "I1", "J1"}, p.cells("td[aria-selected]"))

	p.click("#shapes button:last-child")
	p.hover(own("C3"))
	p.see("#left[data-verdict=legal] [data-at=C3][aria-selected]")
	previewed := p.cells("td[aria-selected]")
	p.doubleTap(own("C3"), own("C3")+"[data-mark=intact]") // must not lift it again
	beside := p.cells("#left td[data-mark=clear]")[0]
	p.hover(own(beside))
	p.see("#left[data-verdict=illegal]")
	p.says("#news", "the battleship at")
	p.look("illegal")
	p.click(own(beside))
	p.click(own("H9"))
	p.awaitCount("#left td[data-mark=intact]", 7)
	same(t, "the first ship", previewed, p.ships()[:4])

	p.click(own("C3"))
	p.awaitCount("#left td[data-mark=intact]", 3)
	p.click("#clear")
	p.until(`!visible("#left td[data-mark=intact]")`)
}

func TestAMineCostsADisclosure(t *testing.T) {
	_, host, guest := friends(t, "mines")
	guest.click("#berths button:last-child")
	guest.click(own("E5"))
	guest.see(own("E5") + "[aria-label*=мина]")
	deploy(host, guest)

	host.fire("E5")
	host.says("#status", "Disclose an unhit cell")
	allowed := host.cells("#left td.allowed")
	same(t, "cells that may be disclosed", 20, len(allowed))
	host.look("disclose")
	host.click(own(host.water()[0]))
	host.see("#news.wrong")
	host.click(own(allowed[0]))
	guest.see(foreign(allowed[0]) + "[data-mark=intact]")
	guest.look("disclosed")
	guest.fire(allowed[0])
	host.see(own(allowed[0]) + ":is([data-mark=wounded], [data-mark=wrecked])")
}

func TestASalvoIsNamedBeforeItIsAnswered(t *testing.T) {
	_, host, guest := friends(t, "salvo")
	deploy(host, guest)
	destroyer := guest.cells("#left td[aria-label*=эсминец]")
	water := guest.water()

	host.says("#status", "salvo of 5")
	host.pick(foreign, destroyer[0], destroyer[1], water[0], water[9])
	host.click(foreign(water[9]))
	host.pick(foreign, water[1])
	host.says("#confirm:disabled", "4/5")
	host.pick(foreign, water[2])
	host.see("#confirm:enabled")
	host.look("salvo")
	same(t, "cells answered too early", []string{}, host.cells("#right td:not([data-mark=unknown])"))
	host.click("#confirm")

	host.says("#right header", "afloat: 4")
	same(t, "the misses", water[:3], host.cells("#right td[data-mark=missed]"))
	guest.says("#confirm", "0/4")
	guest.pick(foreign, "A1", "B2", "C3", "D4")
	guest.look("salvo")
	guest.click("#confirm")
	host.awaitCount("#left td.latest", 4)
}

func TestTheDutchmanFliesAndStays(t *testing.T) {
	_, host, guest := friends(t, "flying-dutchman")
	guest.pick(own, "A1", "B2", "C2")
	host.click("#scatter")
	host.click("#ready")
	host.says("#status", "The opponent is placing")
	host.look("waiting")
	guest.says("#news", "Соперник готов.")
	guest.pick(own, "D3") // the news of the host must not undo the first three
	guest.clickCell(own("D4"))
	guest.click("#ready")

	host.fire("B2")
	guest.see("#stay")
	guest.pick(own, "K10", "L11", "M11")
	guest.click(own("T20"))
	guest.see("#news.wrong")
	guest.see("#confirm:disabled")
	guest.look("illegal")
	guest.pick(own, "N12")
	guest.see("#confirm:enabled")
	guest.look("flight")
	guest.click("#confirm")
	guest.see(own("N12") + "[data-mark=intact]")
	same(t, "the ship after its flight", []string{"K10", "L11", "M11", "N12"}, guest.ships())

	host.fire("L11")
	guest.click("#stay")
	host.fire("A1")
	host.see(foreign("A1") + "[data-mark=missed]")
	same(t, "the ship after its stay", []string{"K10", "M11", "N12"}, guest.ships())
	host.look("flight")
}

func TestAReloadAndAKilledServerLoseNothing(t *testing.T) {
	s, host, guest := friends(t, "classic")
	deploy(host, guest)
	ships := guest.ships()
	host.fire(ships[0])
	before := host.marks()

	s.kill()
	host.says("#trouble", "No connection")
	host.look("offline")
	s.start()
	host.until(`$("#trouble").textContent === ""`)
	same(t, "the grids after a restart", before, host.marks())
	host.run(chromedp.Reload())
	host.see("#right td.allowed")
	same(t, "the grids after a reload", before, host.marks())
	host.fire(ships[1])
	guest.awaitCount("#left td[data-mark=intact]", 18)

	s.kill()
	s.dir = t.TempDir()
	s.start()
	host.says("#refusal", "There is no such game.")
	host.see("#menu")
}

// countEffects counts in window.seen the tones that start, and whether a cell has flashed.
const countEffects = `window.seen = { tones: 0, flashes: 0 };
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (when) {
		seen.tones++;
		start.call(this, when);
	};
	new MutationObserver((changes) => {
		if (changes.some(({ target }) => target.matches("td.flash") && target.getAnimations().length)) seen.flashes = 1;
	}).observe(document.body, { subtree: true, attributeFilter: ["class"] })`

func TestAHitFlashesAndSoundsUnlessUnwanted(t *testing.T) {
	_, host, guest := friends(t, "classic")
	deploy(host, guest)
	host.do(countEffects)
	ships := guest.ships()

	host.fire(ships[0])
	host.until(`seen.tones === 1 && seen.flashes === 1 && !$(".flash")`)

	host.click("#sound")
	lessMotion := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "reduce"}
	host.run(emulation.SetEmulatedMedia().WithFeatures([]*emulation.MediaFeature{lessMotion}))
	host.do(`seen = { tones: 0, flashes: 0 }`)
	host.fire(ships[1])
	same(t, "muted and still", map[string]int{"tones": 0, "flashes": 0}, value[map[string]int](host, "seen"))
}

func TestHintsAreAHeatMap(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.start("classic", "random", "") // which cannot win in the turns that follow
	deploy(p)
	p.click("#hints")
	p.see("td.warm[aria-label*='chance of a ship']")
	same(t, "warm cells at the start", 100, len(p.cells("#right td.warm")))
	for range 14 {
		p.see("td.warm.allowed")
		p.fire(value[string](p, `$$("td.warm").sort((a, b) => b.textContent - a.textContent)[0].dataset.at`))
	}
	p.see("td.warm.allowed")
	p.look("heat-map")
	same(t, "warm cells that are known", []string{}, p.cells("td.warm:not([data-mark=unknown])"))
	p.click("#hints")
	p.until(`!$("td.warm")`)
}

func TestANameStaysText(t *testing.T) {
	const name = "<img src=x><script>"
	s := startServer(t)
	host := s.open(desktop, s.url())
	host.start("classic", "", name)
	invite := host.link("#invite")
	guest := s.open(desktop, invite)
	guest.click("#join button")
	deploy(host, guest)
	host.fire("A1")
	guest.says("#right h3", name)
	guest.says("#log", name)
	same(t, "elements made of the name", 0, guest.count("main img, main script"))

	guest.run(chromedp.Evaluate(fmt.Sprintf("location = %q", invite), nil))
	guest.until(`location.href !== %q && visible("#left td[data-mark=intact]")`, invite) // back in the seat
}
