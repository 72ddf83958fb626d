package browsertest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"
)

// patience bounds each wait. Only a failing test spends it.
const patience = time.Minute

var (
	shots = flag.String("shots", "", "write a screenshot of each screen to this `folder`")

	browser context.Context // nil without Chromium
	program string
)

func TestMain(m *testing.M) {
	if err := runWithBrowser(m); err != nil {
		log.Fatal(err)
	}
}

func same[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// findChromium prefers the headless shell, whose windows cost much less.
func findChromium() string {
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func browserOptions(chromium string) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it will not start otherwise
		// Left to itself, Chromium calls its makers for updates, accounts and the time.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
	)
}

func runWithBrowser(m *testing.M) error {
	chromium := findChromium()
	if chromium == "" {
		if os.Getenv("CI") == "true" {
			return errors.New("CI needs Chromium on PATH")
		}
		m.Run()
		return nil
	}
	scratch, err := os.MkdirTemp("", "seabattle-browsertest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	program = filepath.Join(scratch, "web.exe")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Dir = ".."
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, output)
	}

	allocator, stop := chromedp.NewExecAllocator(context.Background(), browserOptions(chromium)...)
	defer stop()
	// The driver would report every event that is newer than itself.
	browser, stop = chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	defer stop()
	if err := chromedp.Run(browser); err != nil {
		return fmt.Errorf("starting %s: %w", chromium, err)
	}
	m.Run()
	return chromedp.Cancel(browser) // a kill would reach only the script that Debian starts it by
}
