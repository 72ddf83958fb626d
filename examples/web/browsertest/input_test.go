package browsertest

import (
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// inputScript makes a test's input the same on a slow machine as on a fast one.
//
// The page sees each click and key window.pace milliseconds after the last: a second,
// unless a test is in a hurry.
//
// While there is a window.aim, only one click gets through, and only on the element aimed
// at. A screen may come between aiming and clicking, and the test then aims again.
const inputScript = `{
	window.pace = 1000;
	let clock = 0;
	function stamp(event) {
		clock += window.pace;
		Object.defineProperty(event, "timeStamp", { value: clock });
	}
	addEventListener("keydown", stamp, true);
	addEventListener("click", stamp, true);

	addEventListener("click", (event) => {
		if (!window.aim || event.detail === 0) return;
		if (aim.state !== "hit" && event.target.closest(aim.selector)) {
			aim.state = "hit";
			return;
		}
		aim.state ??= "missed";
		event.preventDefault();
		event.stopImmediatePropagation();
	}, true);
}`

// hurry makes each click and key follow the last as in a double tap, until the result is called.
func (p *page) hurry() (slowDown func()) {
	p.do("window.aim = null; window.pace = 150")
	return func() { p.do("window.pace = 1000") }
}

// locate brings an element into sight, and gives its middle.
func (p *page) locate(selector string) (x, y float64) {
	p.t.Helper()
	p.see(selector + ":not(:disabled)")
	at := value[[2]float64](p, `window.aim = null;
		const e = $$(%q).find((e) => e.checkVisibility());
		const middle = () => {
			const box = e.getBoundingClientRect();
			return [box.x + box.width / 2, box.y + box.height / 2];
		};
		if (!e.contains(document.elementFromPoint(...middle()))) e.scrollIntoView({block: "center", inline: "center"});
		middle()`, selector)
	return at[0], at[1]
}

func (p *page) hover(selector string) {
	p.t.Helper()
	x, y := p.locate(selector)
	p.run(chromedp.MouseEvent(input.MouseMoved, x, y))
}

// tapAt uses the real pointer or finger, so whatever covers an element is in its way.
func (p *page) tapAt(x, y float64) {
	p.t.Helper()
	if !p.touch() {
		p.run(chromedp.MouseEvent(input.MouseMoved, x, y), chromedp.MouseClickXY(x, y))
		return
	}
	p.run(
		input.DispatchTouchEvent(input.TouchStart, []*input.TouchPoint{{X: x, Y: y}}),
		input.DispatchTouchEvent(input.TouchEnd, []*input.TouchPoint{}),
	)
}

// click returns where it hit.
func (p *page) click(selector string) (x, y float64) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		x, y = p.locate(selector)
		p.do(`window.aim = {selector: %q, until: Date.now() + 2000}`, selector)
		p.tapAt(x, y)
		p.until(`!window.aim || aim.state || Date.now() > aim.until`)
		if !p.missed() {
			return x, y
		}
	}
	p.t.Fatalf("%s cannot be clicked", selector)
	return x, y
}

// missed also shuts out the click, should it still arrive. With no aim, or no
// answer, the click has led to another page.
func (p *page) missed() bool {
	var missed bool
	err := p.try(evaluate(`const missed = Boolean(window.aim) && aim.state !== "hit";
		if (missed) aim.selector = "none";
		missed`, &missed))
	return err == nil && missed
}

// doubleTap taps an element, waits for what that brings up, and taps the same place again.
func (p *page) doubleTap(selector, broughtUp string) {
	p.t.Helper()
	x, y := p.click(selector)
	p.see(broughtUp)
	p.tapAgainAt(x, y)
}

// tapAgainAt is a tap right after the last. It uses the mouse, whose click has
// arrived when the call returns.
func (p *page) tapAgainAt(x, y float64) {
	p.t.Helper()
	defer p.hurry()()
	p.run(chromedp.MouseClickXY(x, y))
}

// tapQuickly does not wait for the server between its taps.
func (p *page) tapQuickly(first string, rest ...string) {
	p.t.Helper()
	p.click(first)
	defer p.hurry()()
	var taps []chromedp.Action
	for _, selector := range rest {
		taps = append(taps, chromedp.MouseClickXY(p.locate(selector)))
	}
	p.run(taps...)
}

// choose sends its events later, since they may reload the page.
func (p *page) choose(selector, option string) {
	p.t.Helper()
	p.until(`visible(%[1]q) && [...$(%[1]q).options].some((o) => o.value === %q)`, selector, option)
	p.do(`const select = $(%q);
		select.value = %q;
		window.choosing = true;
		setTimeout(() => {
			for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, {bubbles: true}));
			window.choosing = false;
		})`, selector, option)
	p.until(`!window.choosing`)
}

func (p *page) press(keys ...string) {
	p.t.Helper()
	p.run(chromedp.KeyEvent(strings.Join(keys, "")))
}

// tabTo presses Tab until the focus is on a selector.
func (p *page) tabTo(selector string) {
	p.t.Helper()
	p.see(selector + ":not(:disabled)")
	for range 40 {
		if value[bool](p, "document.activeElement.matches(%q)", selector) {
			return
		}
		p.press(kb.Tab)
	}
	p.t.Fatalf("Tab never reaches %s", selector)
}

// steerTo moves the focus within its grid, by the arrow keys.
func (p *page) steerTo(selector string) {
	p.t.Helper()
	way := value[struct{ Across, Down int }](p, `const to = $(%q);
		const from = document.activeElement;
		({
			across: to.cellIndex - from.cellIndex,
			down: to.parentElement.rowIndex - from.parentElement.rowIndex,
		})`, selector)
	times := func(key string, n int) string { return strings.Repeat(key, max(n, 0)) }
	p.press(times(kb.ArrowRight, way.Across), times(kb.ArrowLeft, -way.Across))
	p.press(times(kb.ArrowDown, way.Down), times(kb.ArrowUp, -way.Down))
}
