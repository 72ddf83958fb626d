package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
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
	home := strings.TrimSpace(strings.TrimPrefix(seabattle.Must(bufio.NewReader(output).ReadString('\n')), "Sea Battle is at "))
	for path, kind := range map[string]string{"": "text/html", "static/app.js": "javascript", "api/menu": "application/json"} {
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
		"-games 0": "-games is 0", "-idle 0": "-idle is 0s", "-pause -1s": "-pause is -1s", "extra": `"extra"`, "-addr nowhere": "nowhere",
		"-addr 127.0.0.1:0 -dir main.go": "main.go",
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", args, err, cause)
		}
	}
}
