package browsertest

// Nothing moves under the pointer.

import "testing"

// places says where the visible elements of a selector are on the screen.
func (p *page) places(selector string) []string {
	return value[[]string](p, `$$(%q).filter((e) => e.checkVisibility()).map((e) => {
		const { x, y, width, height } = e.getBoundingClientRect();
		return [e.id, ...[x, y, width, height].map(Math.round)].join(" ");
	})`, selector)
}

// pin returns a check that the elements of a selector are still where they are now.
func (p *page) pin(selector string) (check func(when string)) {
	p.t.Helper()
	p.see(selector)
	before := p.places(selector)
	return func(when string) {
		p.t.Helper()
		same(p.t, "the places of "+selector+" "+when, before, p.places(selector))
	}
}

func TestNoNewsMovesTheBoard(t *testing.T) {
	t.Parallel()
	for _, d := range []device{desktop.speaking("el"), small} {
		t.Run(d.name, func(t *testing.T) {
			s := startServer(t, "-heartbeat", "400ms", "-away", "0")
			host := s.open(d, s.url())
			host.start("classic", "", "")
			host.do("scrollTo(0, 0)")
			staysPut := host.pin("#left table, #actions button")
			host.inSight("#invite button", "#status")
			guest := s.open(desktop, host.link("#invite"))
			guest.click("#join input")
			guest.press("Wwwwwwwwwwwwwwwwwwww")
			guest.click("#join button")
			host.until(`!visible("#invite")`)
			staysPut("once the friend has joined")

			deploy(host, guest)
			staysPut = host.pin("#right table, #tools .buttons > *")
			guest.click("#draw")
			host.see("#accept")
			staysPut("with an offer")
			offerStaysPut := host.pin("#accept, #decline")
			guest.close()
			host.inSight("#claim", "#leave", "#notice p")
			staysPut("with the opponent gone")
			offerStaysPut("with the opponent gone")
			host.look("every-notice")
			s.kill()
			host.see("#trouble:not(:empty)")
			staysPut("with no connection")
		})
	}
}

func TestChoosingAWeaponKeepsTheBoardInSight(t *testing.T) {
	s := startServer(t)
	p := s.open(short, s.url())
	p.start("arsenal", "random", "")
	deploy(p)
	const corners = "#right td:is([data-at=A1], [data-at=J10])"
	staysPut := p.pin("#right table, #abilities button, #actions button")
	p.inSight(corners, "#abilities button")
	for _, name := range []string{"torpedo", "sonar", "", "bomb"} {
		p.click(ability(name))
		p.see(ability(name) + "[aria-pressed=true]")
		staysPut("with " + ability(name))
	}
	p.pick(foreign, "E5")
	p.inSight(corners, "#confirm:enabled", "#news")
	p.look("bomb")

	staysPut = p.pin("#right table, #abilities button")
	p.click("#confirm")
	p.says(ability("bomb")+":disabled", "×0")
	staysPut("once the bomb is used up")
}
