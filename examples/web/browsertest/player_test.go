package browsertest

import (
	"fmt"
	"testing"
)

func own(at string) string     { return fmt.Sprintf("#left td[data-at=%s]", at) }
func foreign(at string) string { return fmt.Sprintf("#right td[data-at=%s]", at) }

func ability(name string) string { return fmt.Sprintf("[data-ability=%q]", name) }

// start orders a game from the menu, and takes the first shot. No bot is a friend.
func (p *page) start(preset, bot, name string) {
	p.t.Helper()
	p.click(fmt.Sprintf("#presets input[value=%s]", preset))
	p.do(`const { bot, first, nickname } = document.forms.menu;
		bot.value = %q;
		first.value = "me";
		nickname.value = %q`, bot, name)
	p.click("#start")
	p.see("#berths button")
}

func (p *page) link(selector string) string {
	p.see(selector)
	return value[string](p, "$(%q).value", selector+" input")
}

// friends seats a host at a desktop, in English, and a guest at a phone, in Russian.
func friends(t *testing.T, preset string) (s *server, host, guest *page) {
	s = startServer(t)
	host, guest = s.seat(preset, desktop, phone)
	return s, host, guest
}

func (s *server) seat(preset string, hosts, guests device) (host, guest *page) {
	host = s.open(hosts, s.url())
	host.start(preset, "", "")
	guest = s.open(guests, host.link("#invite"))
	guest.click("#join button")
	guest.see("#berths button")
	host.until(`!visible("#invite")`)
	return host, guest
}

// deploy places at random what each player has left, and starts the game.
func deploy(players ...*page) {
	for _, p := range players {
		p.click("#scatter")
		p.click("#ready")
	}
	for _, p := range players {
		p.see("[data-phase=playing]")
	}
}

func (p *page) ships() []string { return p.cells("#left td[data-mark=intact]") }

func (p *page) water() []string { return p.cells("#left td[data-mark=unknown]") }

// clickCell first comes closer, where the cells are too small for a finger.
func (p *page) clickCell(selector string) {
	p.t.Helper()
	p.see(selector)
	if p.touch() && value[bool](p, `$(%q).offsetWidth < 24`, selector) {
		p.click(selector)
	}
	p.click(selector)
}

// fire waits until the shot is allowed, and then for its answer.
func (p *page) fire(at string) {
	p.t.Helper()
	p.clickCell(foreign(at) + ".allowed")
	p.see(foreign(at) + ":not([data-mark=unknown], [data-mark=clear], [data-mark=intact])")
}

// nextTarget waits for the player's turn, and is "" if the game ends first.
func (p *page) nextTarget() string {
	p.t.Helper()
	p.see("#right td.allowed, [data-phase=over]")
	return value[string](p, `$("#right td.allowed[data-mark=unknown]")?.dataset.at ?? ""`)
}

func (p *page) pick(grid func(string) string, cells ...string) {
	p.t.Helper()
	for _, at := range cells {
		p.clickCell(grid(at))
		p.see(grid(at) + "[aria-selected]")
	}
}

// confirm clicks a button that asks a question, and answers yes.
func (p *page) confirm(selector string) {
	p.t.Helper()
	p.click(selector)
	p.click("#yes")
}

// put places a piece of the class that is so far down the list, from 1.
func (p *page) put(class int, at string) {
	p.t.Helper()
	p.click(fmt.Sprintf("#berths button:nth-child(%d)", class))
	p.clickCell(own(at))
	p.see(own(at) + "[data-mark=intact]")
}

// marks lists what both grids show.
func (p *page) marks() []string {
	return value[[]string](p, `$$("td").map((td) => td.dataset.at + " " + td.dataset.mark)`)
}
