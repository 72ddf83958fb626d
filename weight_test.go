//go:build !wasm

package seabattle_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
)

// An import costs nothing until it is called. The program in testdata/weight/game
// plays one random game; the one beside it is for comparing sizes.
func TestWeight_OfAProgramThatOnlyPlays(t *testing.T) {
	testutil.Long(t)
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("the go command is needed to build the program")
	}
	program := filepath.Join(t.TempDir(), "game.exe")
	outputOf(t, exec.Command("go", "build", "-o", program, "./testdata/weight/game"))
	symbols := outputOf(t, exec.Command("go", "tool", "nm", "-size", program))

	// To see why a symbol is linked, build the program with -ldflags=-dumpdep.
	t.Run("links no reader of text", func(t *testing.T) {
		if linkedBytes(t, symbols, "fmt.") == 0 {
			t.Fatalf("nm lists nothing of fmt:\n%.500s", symbols)
		}
		for prefix, limit := range map[string]int{
			"regexp": 0,
			// The decoder would keep every UnmarshalText method, and so the readers.
			"encoding/json.Unmarshal":                           0,
			"github.com/seabattle/seabattle/internal/fold.": 0,
			// The init functions of x/text keep 95 KiB, nearly all of it the tables of charmap.
			"golang.org/x/text/": 100 << 10,
		} {
			if linked := linkedBytes(t, symbols, prefix); linked > limit {
				t.Errorf("it links %d bytes of %s, want at most %d", linked, prefix, limit)
			}
		}
	})

	t.Run("allocates little at start-up", func(t *testing.T) {
		const limit = 16 << 10
		run := exec.Command(program)
		run.Env = append(os.Environ(), "GODEBUG=inittrace=1")
		trace := outputOf(t, run)
		if total := startUpBytes(t, trace); total == 0 || total > limit {
			t.Errorf("it allocates %d bytes, want some and at most %d:\n%s", total, limit, trace)
		}
	})
}

func outputOf(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%.2000s", command, err, output)
	}
	return string(output)
}

// linkedBytes adds up the symbols with a prefix, from lines such as "4e9260 471 T fmt.Sprint".
func linkedBytes(t *testing.T, symbols, prefix string) (total int) {
	t.Helper()
	for line := range strings.Lines(symbols) {
		fields := strings.Fields(line)
		if len(fields) < 4 || !strings.HasPrefix(fields[3], prefix) {
			continue
		}
		size, err := strconv.Atoi(fields[1])
		if err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		total += size
	}
	return total
}

// startUpBytes adds up lines such as "init os @1.0 ms, 0.03 ms clock, 416 bytes, 9 allocs".
func startUpBytes(t *testing.T, trace string) (total int) {
	t.Helper()
	for line := range strings.Lines(trace) {
		if !strings.HasPrefix(line, "init ") {
			continue
		}
		_, counts, _ := strings.Cut(line, " clock, ")
		var bytes int
		if _, err := fmt.Sscanf(counts, "%d bytes", &bytes); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		total += bytes
	}
	return total
}
