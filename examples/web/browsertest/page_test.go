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
	desktop = device{"desktop", "en", 1200, 800}
	phone   = device{"phone", "ru", 360, 720}
)

// A page is one person's browser, with storage of its own. It fails its test on
// an uncaught exception, or a request to any host but the server.
type page struct {
	t   *testing.T
	ctx context.Context
	device
}

func (s *server) open(d device, url string) *page {
	t := s.t
	control := cdp.WithExecutor(browser, chromedp.FromContext(browser).Browser)
	profile, err := target.CreateBrowserContext().Do(control)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = target.DisposeBrowserContext(profile).Do(control) }) // only to spare memory
	window, err := target.CreateTarget("about:blank").WithBrowserContextID(profile).WithNewWindow(true).Do(control)
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeWindow := chromedp.NewContext(browser, chromedp.WithTargetID(window))
	t.Cleanup(closeWindow)
	home := s.url()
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
	p := &page{t, ctx, d}
	p.run(emulation.SetDeviceMetricsOverride(d.width, d.height, 1, d.width < 500),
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
	for deadline := time.Now().Add(patience); ; <-time.After(10 * time.Millisecond) {
		var holds bool
		err := p.try(evaluate("Boolean("+condition+")", &holds))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s (%v)\nThe page says: %s", condition, err, p.text("#bar"))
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

// hover moves the real pointer, so whatever covers an element is in its way.
func (p *page) hover(selector string) (x, y float64) {
	p.t.Helper()
	p.see(selector + ":not(:disabled)")
	at := value[[2]float64](p, `const e = $(%q); e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2]`, selector)
	p.run(chromedp.MouseEvent(input.MouseMoved, at[0], at[1]))
	return at[0], at[1]
}

func (p *page) click(selector string) {
	p.t.Helper()
	p.run(chromedp.MouseClickXY(p.hover(selector)))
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
