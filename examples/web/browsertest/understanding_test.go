package browsertest

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheCursorLeavesTheResultInSight(t *testing.T) {
	_, host, guest := friends(t, "classic")
	deploy(host, guest)
	target := foreign(guest.water()[0])
	host.see("#right td.allowed")
	host.tabTo("#right td")
	host.steerTo(target)
	host.press(kb.Enter)
	host.see(target + "[data-mark=missed].latest:focus-visible")
	x, y := host.locate(target)
	var shot []byte
	host.run(chromedp.CaptureScreenshot(&shot))
	picture, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		t.Fatal(err)
	}
	if red, _, blue, _ := picture.At(int(x), int(y)).RGBA(); blue < 2*red {
		t.Errorf("the middle of the cell is %v, and not the blue dot of a miss", picture.At(int(x), int(y)))
	}
}

func TestTheRulesAndIgnoredPicksAreExplained(t *testing.T) {
	s := startServer(t)
	host, guest := s.seat("flying-dutchman", desktop, desktop)
	host.says("#news", "joined by sides or corners")
	host.says("#rules", "The shooter is not told whether it moved.")
	host.says("#legend", "a deck shot off")
	host.pick(own, "A1", "A2", "A3", "A4")
	host.click(own("A5"))
	host.awaitCount("#left td[data-mark=intact]", 5)
	host.click(own("A7"))
	host.says("#news.wrong", "Every piece is placed")
	host.click("#ready")
	deploy(guest)

	guest.click(foreign("B2"))
	guest.says("#news.wrong", "not your turn")
	host.see("#right td.allowed")
	host.click(own("B2"))
	host.says("#news.wrong", "your own fleet")
	hit := guest.ships()[0]
	host.fire(hit)
	guest.says("#news", "joined by sides or corners")
	guest.click(own(hit))
	guest.says("#news.wrong", hit)
}

// In the stored game the bot has hit a mine, and disclosed a ship.
func TestHintsGiveADisclosedShipAFigure(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.restore("disclosed"))
	p.click("#hints")
	p.says("#right td[data-mark=intact]", "100")
	p.look("disclosed-hint")
}

func TestTheMenuRemembers(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url())
	const choices = `const { preset, scheme, bot, first, nickname } = document.forms.menu;
		[preset, scheme, bot, first, nickname].map((field) => field.value)`
	p.choose("[name=scheme]", "respublika")
	p.click("input[value=carrier]")
	same(t, "the letters of a wide board", "latin", value[[]string](p, choices)[1])
	p.click("input[value=salvo]")
	p.choose("[name=bot]", "")
	p.choose("[name=first]", "opponent")
	p.click("#settings input")
	p.press("Ann")
	p.choose("#language", "ru")
	p.says("#start", "Начать")
	same(t, "the choices", []string{"salvo", "respublika", "", "opponent", "Ann"}, value[[]string](p, choices))
}

func TestCopySaysSoWithNoClipboardAPI(t *testing.T) {
	s := startServer(t)
	p := s.open(desktop, s.url(), `delete Navigator.prototype.clipboard; // as over plain HTTP
		addEventListener("copy", ({target}) => window.copied = target.value);`)
	p.start("classic", "", "")
	p.click("#invite button")
	p.says("#invite button", "Copied")
	same(t, "what was copied", p.link("#invite"), value[string](p, "copied"))
}

func TestConfusingNamesAreToldApart(t *testing.T) {
	s := startServer(t)
	for name, shown := range map[string]string{"Ann": "Ann (1)", "You": "You (1)"} {
		host := s.open(desktop, s.url())
		host.start("classic", "", name)
		guest := s.open(desktop, host.link("#invite"))
		guest.click("#join input")
		guest.press("Ann", kb.Enter)
		deploy(host, guest)
		host.fire("A1")
		guest.says("#log", shown)
	}
}

func TestEachReaderHasTheirOwnLetters(t *testing.T) {
	_, host, guest := friends(t, "classic")
	deploy(host, guest)
	guest.choose("#letters", "cyrillic")
	guest.says("#right tr", "АБВ")
	host.fire("D1")
	guest.says("#log", "Г1")
	host.says("#log", "D1")
}
