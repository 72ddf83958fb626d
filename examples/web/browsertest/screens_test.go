package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestScreensFitEachDeviceInEachLanguage(t *testing.T) {
	t.Parallel()
	for _, d := range []device{desktop.speaking("ru"), phone.speaking("en"), small, small.speaking("el"), landscape} {
		t.Run(d.name+"-"+d.language, func(t *testing.T) {
			s := startServer(t)
			tourWithAFriend(s, d)
			tourWithABot(s, d)
		})
	}
}

func tourWithAFriend(s *server, d device) {
	host := s.open(d, s.url())
	host.says("h1", map[string]string{"en": "Sea Battle", "ru": "Морской бой", "el": "Ναυμαχία"}[d.language])
	host.see("#menu")
	host.look("menu")
	host.start("minefield", "", "")
	host.clickCell(own("B2"))
	host.see(own("B2") + "[data-mark=intact]")
	host.look("placing")
	spectator := s.open(d, host.link("#watch"))
	guest := s.open(d, host.link("#invite"))
	guest.see("#join")
	guest.look("invited")
	guest.click("#join button")
	guest.click("#berths button:last-child") // the minesweeper
	guest.clickCell(own("H8"))
	guest.see(own("H8") + "[data-mark=intact]")
	deploy(host, guest)

	host.fire("H8")
	host.see("#left td.allowed")
	host.look("minesweeper")
	host.clickCell("#left td.allowed")
	guest.fire("B2")
	spectator.see(own("B2") + "[data-mark=wounded]")
	spectator.look("spectator")
	guest.confirm("#resign")
	host.see("#rematch")
	host.look("resigned")
}

func tourWithABot(s *server, d device) {
	p := s.open(d, s.url())
	p.start("arsenal", "random", "")
	p.look("dock")
	deploy(p)
	p.click("#hints")
	p.fire("E5")
	p.see("td.warm.allowed")
	p.look("hints")
	p.click(ability("bomb"))
	p.click(foreign("H3"))
	p.see("td.fire")
	p.look("bomb")
}

// faultsScript lists what does not fit a width, or has no words.
const faultsScript = `
	const width = %d;
	function faultOf(e) {
		const box = e.getBoundingClientRect();
		const label = e.ariaLabel || e.labels?.[0]?.innerText || e.innerText;
		if (!e.closest(".zoomed .pane") && (box.left < 0 || box.right > width)) return "off the screen";
		if (e.matches("button, h1 span") && e.scrollWidth > e.clientWidth + 1) return "cut off";
		if (!label && !e.matches("p")) return "no label";
		if (/^[a-z]+\.[a-z0-9.-]+$|undefined|NaN|{\w+}/.test(label)) return "no words";
	}
	const shown = $$("button, select, input, a, td, h1 span, h2, h3, p, li").filter((e) => e.checkVisibility());
	const faults = shown.filter(faultOf).map((e) => faultOf(e) + ": " + e.outerHTML);
	if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
	faults`

// look checks that a screen fits the device, has all its words and labels, and
// takes its picture if -shots is set.
func (p *page) look(name string) {
	p.t.Helper()
	for _, fault := range value[[]string](p, faultsScript, p.width) {
		p.t.Errorf("%s on a %s: %s", name, p.name, fault)
	}
	if *shots == "" {
		return
	}
	p.do("scrollTo(0, 0)")
	p.until(`document.getAnimations().length === 0`)
	var first, whole []byte
	p.run(chromedp.CaptureScreenshot(&first), chromedp.FullScreenshot(&whole, 100))
	for suffix, picture := range map[string][]byte{"": first, "-whole": whole} {
		file := fmt.Sprintf("%s-%s-%s%s.png", name, p.name, p.language, suffix)
		if err := os.WriteFile(filepath.Join(*shots, file), picture, 0o644); err != nil {
			p.t.Fatal(err)
		}
	}
}
