package browsertest

// The variants of examples/rules, which the server loads with -rules.

import (
	"slices"
	"strings"
	"testing"
)

func startWithRules(t *testing.T, name string) *server {
	return startServer(t, "-rules", "../../rules/"+name+".json")
}

func againstBot(t *testing.T, name string, d device) *page {
	s := startWithRules(t, name)
	p := s.open(d, s.url())
	p.start(name, "random", "")
	return p
}

// salvo fires at the first cells that are allowed.
func (p *page) salvo(shots int) {
	p.t.Helper()
	p.see("#right td.allowed")
	p.pick(foreign, p.cells("#right td.allowed")[:shots]...)
	p.click("#confirm")
}

// missWithEveryShot plays a turn of salvo. A salvo of one shot has nothing to confirm.
func (p *page) missWithEveryShot(water []string) {
	p.t.Helper()
	if !value[bool](p, `visible("#confirm")`) {
		p.fire(water[0])
		return
	}
	shots := value[int](p, `Number($("#confirm").textContent.at(-1))`)
	p.pick(foreign, water[:shots]...)
	p.click("#confirm")
}

func TestEachRulesFileHasItsWordsInEachLanguage(t *testing.T) {
	t.Parallel()
	names := []string{"fair-salvo", "paper-salvo", "seventy-shells", "most-points", "sailing-ships", "contest"}
	for _, d := range []device{desktop, small, phone.speaking("el")} {
		t.Run(d.language, func(t *testing.T) {
			var flags []string
			for _, name := range names {
				flags = append(flags, "-rules", "../../rules/"+name+".json")
			}
			s := startServer(t, flags...)
			p := s.open(d, s.url())
			p.see("#custom")
			p.look("custom-menu")
			for _, name := range names {
				p.start(name, "random", "")
				deploy(p)
				p.see("#right td.allowed")
				p.look(name)
				p.hasNoEnglish("#variant, #status, #counters, #rules, #abilities, #fleets")
				p.click("h1 a")
			}
		})
	}
}

// hasNoEnglish checks a page in another language for words in Latin letters.
func (p *page) hasNoEnglish(selector string) {
	p.t.Helper()
	if p.language != "en" {
		words := value[[]string](p, `$$(%q).flatMap((e) => e.textContent.match(/[a-z-]{3,}/g) ?? [])`, selector)
		same(p.t, "English words in "+p.language, []string{}, words)
	}
}

func TestTheSecondPlayerHasALastReply(t *testing.T) {
	host, guest := startWithRules(t, "fair-salvo").seat("fair-salvo", desktop, desktop)
	deploy(host, guest)
	ships := append(guest.ships(), guest.water()[:3]...)
	for salvo := range slices.Chunk(ships, 5) {
		host.see("#right td.allowed")
		host.pick(foreign, salvo...)
		host.click("#confirm")
		guest.see("#right td.allowed")
		if slices.Contains(salvo, ships[len(ships)-1]) {
			guest.says("#left header", "afloat: 0")
		}
		guest.missWithEveryShot(host.water())
	}
	host.says("#status", "You win")
}

func TestADiagonalShipIsPlacedAndGivesItsShots(t *testing.T) {
	p := againstBot(t, "paper-salvo", desktop)
	p.see("#shapes button")
	diagonal := []string{"C3", "D4", "E5", "F6", "G7"}
	for !slices.Equal(p.cells("td[aria-selected]"), diagonal) {
		p.click("#shapes [aria-pressed=true] + button")
		p.until(`!$("td[aria-selected]")`)
		p.hover(own("E5"))
		p.awaitCount("td[aria-selected]", 5)
	}
	p.click(own("E5"))
	p.see(own("E5") + "[data-mark=intact]")
	same(t, "the battleship", diagonal, p.ships())
	deploy(p)
	p.says("#rules", "battleship 3, cruiser 2, destroyer 1")
	p.says("#confirm", "0/7")
	p.salvo(7)
	p.awaitCount(firedAt, 7)
	p.look("diagonal")
}

func TestABarrageTakesAChosenNumberOfShells(t *testing.T) {
	p := againstBot(t, "seventy-shells", medium)
	deploy(p)
	p.says("#counters", "Supply: you 70, the opponent 70.")
	p.click(ability("barrage"))
	p.pick(foreign, "A1")
	p.says("#confirm:disabled", "1/4")
	p.pick(foreign, "E5", "J10")
	p.says("#confirm:enabled", "3/4")
	p.look("barrage")
	p.click("#confirm")
	p.says("#counters", "Supply: you 67,")
	same(t, "the cells fired at", []string{"A1", "E5", "J10"}, p.cells("#right td.latest"))
}

func TestPointsAndTurnsAreCounted(t *testing.T) {
	host, guest := startWithRules(t, "most-points").seat("most-points", medium, desktop)
	deploy(host, guest)
	host.says("#counters", "Round 1 of 30. Score: you 0, the opponent 0.")
	for _, at := range guest.cells("#left td[aria-label*=destroyer]") {
		host.fire(at)
		guest.fire(host.water()[0])
	}
	host.says("#counters", "Round 3 of 30. Score: you 80, the opponent 0.")
	guest.says("#counters", "you 0, the opponent 80.")
	host.inSight("#counters")
	host.look("points")
}

func TestAShipIsMoved(t *testing.T) {
	host, guest := startWithRules(t, "sailing-ships").seat("sailing-ships", medium, desktop)
	host.put(4, "A1")
	deploy(host, guest)
	host.click(ability("sail"))
	host.click("#confirm")
	host.says("#news", "the ship that is to move")
	host.pick(own, "A1")
	host.click("#restart")
	host.until(`!$("td[aria-selected]")`)
	host.pick(own, "A1")
	host.says("#news", "its new place")
	to := host.cells("#left td.allowed[data-mark=unknown]")[0]
	host.pick(own, to)
	host.look("sail")
	host.click("#confirm")
	host.see(own(to) + "[data-mark=intact]")
	host.see(own("A1") + "[data-mark=unknown]")
	host.says(ability("sail"), "×2")
	guest.says("#latest", "sail")
	same(t, "the enemy is told where", false, strings.Contains(guest.text("#log"), to))
}

func TestEnergyIsSavedUpForAWeapon(t *testing.T) {
	host, guest := startWithRules(t, "contest").seat("contest", desktop, desktop)
	deploy(host, guest)
	host.says(ability("double")+":disabled", "−32")
	host.says(ability("double"), "destroyer")
	for range 10 {
		host.fire(guest.water()[0])
		guest.fire(host.water()[0])
	}
	host.says("#counters", "Supply: you 34, the opponent 30.")
	same(t, "weapons that cost more", 4, host.count("#abilities :disabled"))
	host.click(ability("double"))
	host.pick(foreign, guest.cells("#left td[aria-label*=destroyer]")...)
	host.look("energy")
	host.click("#confirm")
	host.says("#counters", "Score: you 50, the opponent 0. Supply: you 2,")
}
