package browsertest

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type device struct {
	name, language string
	width, height  int64
}

var (
	desktop   = device{"desktop", "en", 1200, 800}
	phone     = device{"390", "ru", 390, 720}
	small     = device{"320", "ru", 320, 568}
	landscape = device{"landscape", "ru", 740, 340}
)

func (d device) touch() bool { return d.width < desktop.width }

func (d device) speaking(language string) device {
	d.language = language
	return d
}

// aimGuard lets through only one click, and only on the element that the test aims
// at. The page may shift between aiming and clicking, and the test then aims again.
const aimGuard = `addEventListener("click", (event) => {
	if (!window.aim || event.detail === 0) return;
	if (aim.state !== "hit" && event.detail === 1 && event.target.closest(aim.selector)) return void (aim.state = "hit");
	aim.state ??= "missed";
	event.preventDefault();
	event.stopImmediatePropagation();
}, true);`

// A page is one person's browser, with storage of its own. It fails its test on
// an uncaught exception, or a request to any host but the server.
type page struct {
	t   *testing.T
	ctx context.Context
	device
	profile cdp.BrowserContextID
	close   func()
}

func browserControl() context.Context {
	return cdp.WithExecutor(browser, chromedp.FromContext(browser).Browser)
}

// open starts a new browser profile. The scripts run before those of the page.
func (s *server) open(d device, url string, scripts ...string) *page {
	t, control := s.t, browserControl()
	profile, err := target.CreateBrowserContext().Do(control)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = target.DisposeBrowserContext(profile).Do(control) }) // only to spare memory
	return (&page{t: t, device: d, profile: profile}).newTab(url, scripts...)
}

// newTab opens another page with the same storage.
func (p *page) newTab(url string, scripts ...string) *page {
	t, d := p.t, p.device
	window, err := target.CreateTarget("about:blank").WithBrowserContextID(p.profile).WithNewWindow(true).Do(browserControl())
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeWindow := chromedp.NewContext(browser, chromedp.WithTargetID(window))
	t.Cleanup(closeWindow)
	home, _, _ := strings.Cut(url, "#")
	chromedp.ListenTarget(ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("the page threw: %v", e.ExceptionDetails)
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, home) {
				t.Errorf("the page asked for %s", url)
			}
		case *cdppage.EventJavascriptDialogOpening:
			go chromedp.Run(ctx, cdppage.HandleJavaScriptDialog(true)) //nolint:errcheck // the test then waits in vain
		}
	})
	if err := chromedp.Run(ctx); err != nil {
		t.Fatal(err)
	}
	p = &page{t, ctx, d, p.profile, closeWindow}
	p.run(emulation.SetDeviceMetricsOverride(d.width, d.height, 1, d.touch()),
		emulation.SetTouchEmulationEnabled(d.touch()),
		chromedp.ActionFunc(func(ctx context.Context) error {
			_, err := cdppage.AddScriptToEvaluateOnNewDocument(aimGuard + strings.Join(scripts, "\n")).Do(ctx)
			return err
		}),
		emulation.SetFocusEmulationEnabled(true),
		emulation.SetUserAgentOverride("browsertest").WithAcceptLanguage(d.language),
		chromedp.Navigate(url))
	return p
}

func (p *page) try(actions ...chromedp.Action) error {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, actions...)
}

func (p *page) run(actions ...chromedp.Action) {
	p.t.Helper()
	if err := p.try(actions...); err != nil {
		p.t.Fatal(err)
	}
}

// evaluate gives a script `$`, `$$` and `visible`, which take selectors.
func evaluate[T any](script string, result *T) chromedp.Action {
	return chromedp.Evaluate(`{
		const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
		const visible = (s) => $$(s).some((e) => e.checkVisibility());
		`+script+`}`, result)
}

func value[T any](p *page, format string, args ...any) (result T) {
	p.t.Helper()
	p.run(evaluate(fmt.Sprintf(format, args...), &result))
	return result
}

// until waits for a condition. An error is no answer: the page may be reloading.
func (p *page) until(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	for deadline := time.Now().Add(patience); ; <-time.After(20 * time.Millisecond) {
		var holds bool
		err := p.try(evaluate("Boolean("+condition+")", &holds))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s (%v)\nThe page says: %s", condition, err, p.text("#page"))
		}
	}
}

func (p *page) see(selector string) {
	p.t.Helper()
	p.until("visible(%q)", selector)
}

func (p *page) says(selector, text string) {
	p.t.Helper()
	p.until("visible(%[1]q) && $(%[1]q).textContent.includes(%q)", selector, text)
}

func (p *page) text(selector string) string { return value[string](p, "$(%q).innerText", selector) }

// cells names the cells that a selector finds.
func (p *page) cells(selector string) []string {
	return value[[]string](p, "$$(%q).map((td) => td.dataset.at)", selector)
}

// locate brings an element into sight, and gives its middle.
func (p *page) locate(selector string) (x, y float64) {
	p.t.Helper()
	p.see(selector + ":not(:disabled)")
	at := value[[2]float64](p, `window.aim = null; const e = $$(%q).find((e) => e.checkVisibility());
		const middle = () => { const box = e.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; };
		if (!e.contains(document.elementFromPoint(...middle()))) e.scrollIntoView({block: "center", inline: "center"});
		middle()`, selector)
	return at[0], at[1]
}

func (p *page) hover(selector string) (x, y float64) {
	p.t.Helper()
	x, y = p.locate(selector)
	p.run(chromedp.MouseEvent(input.MouseMoved, x, y))
	return x, y
}

// click uses the real pointer or finger, so whatever covers an element is in its way.
func (p *page) click(selector string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		x, y := p.locate(selector)
		p.do(`window.aim = {selector: %q, until: Date.now() + 2000}`, selector)
		if p.touch() {
			p.run(input.DispatchTouchEvent(input.TouchStart, []*input.TouchPoint{{X: x, Y: y}}), input.DispatchTouchEvent(input.TouchEnd, []*input.TouchPoint{}))
		} else {
			p.run(chromedp.MouseEvent(input.MouseMoved, x, y), chromedp.MouseClickXY(x, y))
		}
		p.until(`!window.aim || aim.state || Date.now() > aim.until`)
		// With no aim, or no answer, the click has led to another page.
		var missed bool
		if p.try(evaluate(`Boolean(window.aim) && (aim.state ??= "missed") !== "hit" && (aim.selector = "none", true)`, &missed)) != nil || !missed {
			return
		}
	}
	p.t.Fatalf("%s cannot be clicked", selector)
}

// do runs a script.
func (p *page) do(format string, args ...any) {
	p.t.Helper()
	value[bool](p, format+"; true", args...)
}

func (p *page) choose(selector, option string) {
	p.t.Helper()
	p.until(`visible(%[1]q) && [...$(%[1]q).options].some((o) => o.value === %q)`, selector, option)
	p.do(`const e = $(%q); e.value = %q; setTimeout(() => ["input", "change"].forEach((type) => e.dispatchEvent(new Event(type, {bubbles: true})))); window.choosing = true; setTimeout(() => delete window.choosing)`, selector, option)
	p.until(`!window.choosing`)
}

// inSight waits until all of each element is on the screen, and nothing covers it.
func (p *page) inSight(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.until(`visible(%[1]q) && $$(%[1]q).every((e) => [...e.getClientRects()].every((box) =>
		[[box.left + 3, box.top + 3], [box.right - 3, box.bottom - 3]].every((corner) => e.contains(document.elementFromPoint(...corner)))))`, selector)
	}
}

func (p *page) press(keys ...string) {
	p.t.Helper()
	p.run(chromedp.KeyEvent(strings.Join(keys, "")))
}

// tabTo presses Tab until the focus is on a selector.
func (p *page) tabTo(selector string) {
	p.t.Helper()
	p.see(selector)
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
	way := value[[2]int](p, `const to = $(%q), from = document.activeElement;
		[to.cellIndex - from.cellIndex, to.parentElement.rowIndex - from.parentElement.rowIndex]`, selector)
	times := func(key string, n int) string { return strings.Repeat(key, max(n, 0)) }
	p.press(times(kb.ArrowRight, way[0]), times(kb.ArrowLeft, -way[0]), times(kb.ArrowDown, way[1]), times(kb.ArrowUp, -way[1]))
}
