package browsertest

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

type device struct {
	name, language string
	width, height  int64
}

var (
	desktop   = device{"desktop", "en", 1200, 800}
	phone     = device{"390", "ru", 390, 720}
	medium    = device{"390x664", "en", 390, 664}
	short     = device{"375x553", "en", 375, 553}
	small     = device{"320", "ru", 320, 568}
	landscape = device{"landscape", "ru", 740, 340}
)

func (d device) touch() bool { return d.width < desktop.width }

func (d device) speaking(language string) device {
	d.language = language
	return d
}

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
	t := s.t
	control := browserControl()
	profile, err := target.CreateBrowserContext().Do(control)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = target.DisposeBrowserContext(profile).Do(control) }) // only to spare memory
	return (&page{t: t, device: d, profile: profile}).newTab(url, scripts...)
}

// newTab opens another page with the same storage.
func (p *page) newTab(url string, scripts ...string) *page {
	create := target.CreateTarget("about:blank").WithBrowserContextID(p.profile).WithNewWindow(true)
	window, err := create.Do(browserControl())
	if err != nil {
		p.t.Fatal(err)
	}
	tab := &page{t: p.t, device: p.device, profile: p.profile}
	tab.ctx, tab.close = chromedp.NewContext(browser, chromedp.WithTargetID(window))
	p.t.Cleanup(tab.close)
	home, _, _ := strings.Cut(url, "#")
	tab.watchForFaults(home)
	if err := chromedp.Run(tab.ctx); err != nil {
		p.t.Fatal(err)
	}
	tab.run(
		emulation.SetDeviceMetricsOverride(p.width, p.height, 1, p.touch()),
		emulation.SetTouchEmulationEnabled(p.touch()),
		runBeforePage(inputScript+strings.Join(scripts, "\n")),
		emulation.SetFocusEmulationEnabled(true),
		emulation.SetUserAgentOverride("browsertest").WithAcceptLanguage(p.language),
		chromedp.Navigate(url),
	)
	return tab
}

func (p *page) watchForFaults(home string) {
	chromedp.ListenTarget(p.ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			p.t.Errorf("the page threw: %v", e.ExceptionDetails)
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, home) {
				p.t.Errorf("the page asked for %s", url)
			}
		case *cdppage.EventJavascriptDialogOpening:
			p.t.Errorf("the page stopped its own scripts to ask %q", e.Message)
		}
	})
}

func runBeforePage(script string) chromedp.ActionFunc {
	return func(ctx context.Context) error {
		_, err := cdppage.AddScriptToEvaluateOnNewDocument(script).Do(ctx)
		return err
	}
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
		const $ = (s) => document.querySelector(s);
		const $$ = (s) => [...document.querySelectorAll(s)];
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

func (p *page) count(selector string) int { return value[int](p, "$$(%q).length", selector) }

// awaitCount waits until a selector finds so many elements.
func (p *page) awaitCount(selector string, n int) {
	p.t.Helper()
	p.until("$$(%q).length === %d", selector, n)
}

// do runs a script.
func (p *page) do(format string, args ...any) {
	p.t.Helper()
	value[bool](p, format+"; true", args...)
}

// inSight waits until all of each element is on the screen, and nothing covers it.
func (p *page) inSight(selectors ...string) {
	p.t.Helper()
	const script = `visible(%[1]q) && $$(%[1]q).every((e) => {
		const shows = (x, y) => e.contains(document.elementFromPoint(x, y));
		const isWhole = (box) => shows(box.left + 3, box.top + 3) && shows(box.right - 3, box.bottom - 3);
		return [...e.getClientRects()].every(isWhole);
	})`
	for _, selector := range selectors {
		p.until(script, selector)
	}
}
