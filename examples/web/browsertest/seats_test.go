package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (p *page) address() string { return value[string](p, "location.href") }

func (p *page) reload() {
	p.t.Helper()
	p.run(chromedp.Reload())
}

func TestTheFrontPageLeadsBackToAGame(t *testing.T) {
	s := startServer(t)
	p := s.open(phone.speaking("en"), s.url())
	p.start("mines", "hunter", "")
	deploy(p)
	ships := p.ships()
	p.close()

	p = p.newTab(s.url())
	p.says("#games", "Bot: hunter")
	p.says("#games .urgent", "Your shot.")
	p.look("games")
	p.click("#games a")
	p.see("#right td.allowed")
	same(t, "the fleet", ships, p.ships())

	p.confirm("#resign")
	p.see("#rematch")
	p.click("h1 a")
	p.click("#games button")
	p.until(`visible("#menu") && !visible("#games")`)
}

func TestTheOneWhoStaysMayClaimOrCallOff(t *testing.T) {
	t.Parallel()
	statuses := map[string]string{
		"#claim": "The opponent has left the game. You win!",
		"#leave": "The game is called off.",
	}
	for button, status := range statuses {
		t.Run(button, func(t *testing.T) {
			s := startServer(t, "-heartbeat", "400ms", "-away", "0")
			host, guest := s.seat("classic", desktop, desktop)
			deploy(host, guest)
			host.fire("A1")
			host.see("#right [data-presence=here]")
			guest.close()
			host.see("#right [data-presence=away]")
			host.says("#notice", "The opponent has left.")
			host.look("left")
			host.click(button)
			if button == "#leave" {
				host.click("#yes")
			}
			host.says("#status", status)
		})
	}
}

func TestAnOfferIsStillNamedOnceItsMakerHasLeft(t *testing.T) {
	s := startServer(t, "-heartbeat", "400ms", "-away", "0")
	host, guest := s.seat("classic", phone.speaking("en"), desktop)
	deploy(host, guest)
	guest.click("#draw")
	host.see("#accept.main")
	guest.close()
	host.says("#notice", "The opponent offers a draw. The opponent has left.")
	host.see("#accept:not(.main)")
	host.look("left-an-offer")
}

func TestAJoinWhoseAnswerIsLostStillSeats(t *testing.T) {
	s := startServer(t)
	line := s.badLine()
	host := s.open(desktop, s.url())
	host.start("classic", "", "")
	line.loseAnswers("/join")
	guest := s.open(desktop, line.via(host.link("#invite")))
	guest.click("#join button")
	host.until(`!visible("#invite")`)
	guest.reload()
	guest.see("#game")

	line.mend()
	guest.see("#dock")
}

func TestEachUseOfAnInvitationIsExplained(t *testing.T) {
	s := startServer(t)
	host := s.open(desktop, s.url())
	host.start("classic", "", "Ann")
	invite := host.link("#invite")
	again := host.newTab(invite)
	again.says("#message", "your own invitation")
	again.see("#dock")
	again.close()

	guest := s.open(desktop, invite+".") // as it ends a sentence
	guest.says("#status", "Ann invites you")
	guest.click("#join button")
	guest.see("#dock")
	late := s.open(phone.speaking("en"), invite)
	late.says("#message", "no seat any more")
	late.says("#watching", "Spectator")
	late.look("late")

	host.confirm("#reopen")
	guest.says("#message", "no seat any more")
	same(t, "a refusal on the guest's page", false, value[bool](guest, `visible("#news.wrong")`))
	guest.look("replaced")
	second := late.newTab(host.link("#invite"))
	second.click("#join button")
	deploy(host, second)
}

func TestTheAddressBarIsSafeToShareAndASeatCanMove(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	p.start("classic", "hunter", "")
	deploy(p)
	other := s.open(desktop, p.address())
	other.says("#watching", "Spectator")
	other.says("#left header", "afloat: 10")
	same(t, "ships seen by the address", []string{}, other.cells("td[data-mark=intact]"))
	other.click(foreign("A1"))
	other.says("#news", "You are a spectator")

	p.click("#seat summary")
	moved := other.newTab(p.link("#seat"))
	moved.see("#right td.allowed")
	same(t, "the fleet on the other device", p.ships(), moved.ships())
	same(t, "its address", p.address(), moved.address())
}

// The first release kept a guest's seat under the invitation's token.
func TestASeatStoredByTheFirstReleaseIsFound(t *testing.T) {
	s := startServer(t)
	s.restore("disclosed")
	invite := strings.Repeat("I", 26)
	keepSeat := fmt.Sprintf(`localStorage["seat.%s"] = %q;`, invite, strings.Repeat("H", 26))
	p := s.open(desktop, s.url()+"#"+invite, keepSeat)
	p.see("#right td.allowed")
}

func TestEightTabsHangNoShot(t *testing.T) {
	s := startServer(t)
	first := s.open(desktop, s.url())
	first.start("classic", "random", "")
	deploy(first)
	last := first
	for range 7 {
		last = first.newTab(first.address())
		last.see("#right td.allowed")
	}
	first.fire("A1")
	last.see(foreign("A1") + ":not([data-mark=unknown])")
}

func TestBlockedStorageLosesNoSeat(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url(), `Object.defineProperty(window, "localStorage", {
		get() { throw new DOMException("blocked", "SecurityError"); },
	});`)
	p.start("classic", "hunter", "")
	p.says("#message", "does not let the page remember")
	deploy(p)
	ships := p.ships()
	p.choose("#language", "ru")
	p.says("#status", "Ваш")
	same(t, "the fleet after a reload", ships, p.ships())
}

func TestADeletedSaveFolderLosesNoMove(t *testing.T) {
	s, host, guest := friends(t, "classic")
	deploy(host, guest)
	ships := guest.ships()
	if err := os.RemoveAll(s.dir); err != nil {
		t.Fatal(err)
	}
	host.fire(ships[0])
	s.kill()
	s.start()
	host.reload()
	host.fire(ships[1])
	host.awaitCount("#right td:is([data-mark=wounded], [data-mark=wrecked])", 2)
}

func TestOffersAreDeclinedWithdrawnAndAccepted(t *testing.T) {
	_, host, guest := friends(t, "classic")
	deploy(host, guest)
	host.click("#draw")
	guest.see("#accept")
	guest.look("offer")
	guest.click("#decline")
	host.says("#notice", "declines the draw")
	host.click("#draw")
	guest.see("#accept")
	host.click("#withdraw")
	guest.until(`!visible("#notice")`)
	guest.click("#draw")
	host.click("#accept")
	host.says("#status", "agree to a draw")
	same(t, "the revealed fleet", guest.ships(), host.cells("#right td[data-mark=intact]"))
}
