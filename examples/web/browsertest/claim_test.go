package browsertest

// A claim is fair. The server's own tests count the minutes.

import (
	"testing"
	"time"
)

const claimWait = 3 * time.Second

func startStrictServer(t *testing.T) *server {
	return startServer(t, "-heartbeat", "500ms", "-away", claimWait.String())
}

// waitsForClaim checks that the claim is offered, but not before the player has been
// there for long enough. A slow machine can only make the wait longer.
func (p *page) waitsForClaim(arrived time.Time) {
	p.t.Helper()
	p.see("#claim")
	if waited := time.Since(arrived); waited < claimWait {
		p.t.Errorf("the claim is offered after %v, want %v", waited, claimWait)
	}
}

func TestAFriendWhoJoinsLateCannotClaimAtOnce(t *testing.T) {
	s := startStrictServer(t)
	host := s.open(desktop, s.url())
	host.start("classic", "", "")
	guest := s.open(desktop, host.link("#invite"))
	host.close()
	time.Sleep(claimWait)

	arrived := time.Now()
	guest.click("#join button")
	guest.click("#scatter")
	guest.click("#ready")
	guest.waitsForClaim(arrived)
}

func TestWhoeverIsBackFirstCannotClaimAtOnce(t *testing.T) {
	s := startStrictServer(t)
	host, guest := s.seat("classic", desktop, desktop)
	deploy(host, guest)
	address := host.address()
	host.close()
	guest.see("#right [data-presence=away]")
	guest.close()
	time.Sleep(claimWait)

	arrived := time.Now()
	host.newTab(address).waitsForClaim(arrived)
}
