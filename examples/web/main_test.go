package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestTheProgramServesThePage(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	output, stderr := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- run(ctx, []string{"-addr", "127.0.0.1:0", "-dir", t.TempDir()}, stderr)
		stderr.Close()
	}()
	greeting := seabattle.Must(bufio.NewReader(output).ReadString('\n'))
	home := strings.TrimSpace(strings.TrimPrefix(greeting, "Sea Battle is at "))
	kinds := map[string]string{"": "text/html", "static/app.js": "javascript", "api/menu": "application/json"}
	for path, kind := range kinds {
		response := seabattle.Must(http.Get(home + path))
		response.Body.Close()
		if response.StatusCode != http.StatusOK || !strings.Contains(response.Header.Get("Content-Type"), kind) {
			t.Errorf("/%s: %s, %v", path, response.Status, response.Header)
		}
	}
	stop()
	testutil.Same(t, "the error", <-ended, nil)
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, cause := range map[string]string{
		"-games 0":                       "-games is 0",
		"-idle 0":                        "-idle is 0s",
		"-pause -1s":                     "-pause is -1s",
		"-heartbeat 0":                   "-heartbeat is 0s",
		"-away -1s":                      "-away is -1s",
		"extra":                          `"extra"`,
		"-addr nowhere":                  "nowhere",
		"-addr 127.0.0.1:0 -dir main.go": "main.go",

		"-rules missing.json":  "missing.json",
		"-rules tsconfig.json": "compilerOptions",
		"-rules ../rules/contest.json -rules ../rules/contest.json": `already has rules named "contest"`,
	} {
		err := run(t.Context(), strings.Fields(args), io.Discard)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", args, err, cause)
		}
	}
}

func TestARulesFileCannotTakeAPresetsName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.json")
	seabattle.Must(0, os.WriteFile(path, []byte(`{"name": "salvo"}`), 0o600))
	_, err := readFlags([]string{"-rules", path}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "mine.json") || !strings.Contains(err.Error(), `"salvo"`) {
		t.Errorf("got %v, want the file and the name", err)
	}
}

func TestAGameOutlastsItsRulesFile(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()), withRulesFiles)
	l := s.friends("contest")
	s.deploy(l.host)
	s.deploy(l.guest)
	restarted := newSite(t, savingTo(s.dir))
	testutil.Same(t, "the screen", restarted.screen(l.host), s.screen(l.host))
	restarted.do(l.host, "move", shot(1, "N14"))
}
