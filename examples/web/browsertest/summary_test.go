package browsertest

// What a turn did, and what is left, stay in sight.

import (
	"strings"
	"testing"
)

func TestASalvoIsToldWholeAndStaysInSight(t *testing.T) {
	host, guest := startServer(t).seat("salvo", medium, small.speaking("en"))
	deploy(host, guest)
	hits := guest.cells("#left td[aria-label*=destroyer]")
	host.pick(foreign, append(hits, guest.water()[:3]...)...)
	host.click("#confirm")
	guest.says("#latest", "destroyer")
	guest.inSight("#latest")
	guest.look("struck")

	guest.pick(foreign, host.water()[:4]...)
	guest.click("#confirm")
	host.says("#latest", "The opponent")
	host.says("#earlier", "destroyer")
	host.inSight("#latest", "#earlier")
	same(t, "entries in the logbook", 2, host.count("#log li"))
	host.look("report")
}

func TestOwnBlindSalvoTotalsOutlastTheReply(t *testing.T) {
	host, guest := startServer(t).seat("blind-salvo", medium, desktop)
	deploy(host, guest)
	salvo := append(guest.cells("#left td[aria-label*=carrier]")[:2], guest.water()[:3]...)
	host.pick(foreign, salvo...)
	host.click("#confirm")
	host.says("#latest", "2 hits (carrier)")
	numbers := value[[]string](host, `$$("#right td[data-mark=answer-withheld]").map((td) => td.textContent)`)
	same(t, "the salvo's cells", []string{"1", "1", "1", "1", "1"}, numbers)

	guest.pick(foreign, host.water()[:5]...)
	guest.click("#confirm")
	host.says("#latest", "The opponent")
	host.says("#earlier", "2 hits (carrier)")
	host.inSight("#latest", "#earlier", foreign("J10"))
	same(t, "entries in the logbook", 2, host.count("#log li"))
	host.says("#log .side-0", "(1)")
	host.look("blind")
}

func TestADyingShotIsNobodysTurn(t *testing.T) {
	host, guest := startServer(t).seat("submarine", desktop, desktop)
	guest.put(guest.count("#berths button"), "E5")
	deploy(host, guest)
	host.fire("E5")
	host.says("#latest", "back")
	same(t, "the host's turns", 1, host.count("#log .side-0"))
	same(t, "the guest's turns", 0, host.count("#log .side-1"))
	host.look("dying-shot")
}

func TestOffersAndAnswersAreInSightWhenScrolled(t *testing.T) {
	host, guest := startServer(t).seat("classic", medium, medium)
	deploy(host, guest)
	guest.do("scrollTo(0, document.body.scrollHeight)")
	host.click("#draw")
	host.inSight("#notice p", "#withdraw")
	guest.inSight("#notice p", "#accept", "#decline")
	guest.click("#decline")
	host.says("#notice", "declines")
	host.inSight("#notice p")
	same(t, "both pages are scrolled", true, value[bool](host, "scrollY > 300") && value[bool](guest, "scrollY > 300"))
}

func TestTheShipsThatRemainAreListedWithTheirWeapons(t *testing.T) {
	host, guest := startServer(t).seat("arsenal", desktop, desktop)
	deploy(host, guest)
	const destroyer = " [data-class=destroyer]"
	decks := guest.cells("#left td[aria-label*=destroyer]")
	const weapon = "strafe"
	guest.says(ability(weapon), "destroyer")
	same(t, "the list names the weapon", true, strings.Contains(host.text("#fleets .side-1"+destroyer), weapon))

	host.fire(decks[0])
	guest.awaitCount("#fleets .side-0"+destroyer+" .hit", 1)
	guest.fire(host.water()[0])
	host.fire(decks[1])
	host.see("#fleets .side-1" + destroyer + ".sunk")
	same(t, "classes sunk", 1, host.count("#fleets li.sunk"))
	guest.says(ability(weapon)+":disabled", "×0")
	guest.look("remaining")
}
