// Package testutil is the helpers that the tests of every package share.
package testutil

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// Main runs a package's tests with a fixed seed for rapid. Passing -rapid.seed
// on the command line overrides it.
func Main(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if flag.Lookup(name) == nil {
			continue // this package's tests do not use rapid
		}
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// Rand returns a generator that gives the same numbers on every run.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Long skips a test under -short.
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped under -short")
	}
}

// Soak skips a very long test unless SEABATTLE_SOAK is set.
func Soak(t testing.TB) {
	t.Helper()
	if os.Getenv("SEABATTLE_SOAK") == "" {
		t.Skip("set SEABATTLE_SOAK=1 to run it")
	}
}

// T is a *testing.T or a *rapid.T.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Same stops the test unless got equals want.
func Same[V any](t T, what string, got, want V, opts ...cmp.Option) {
	t.Helper()
	if !cmp.Equal(want, got, opts...) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got, opts...))
	}
}

// Refused stops the test unless err wraps the sentinel and mentions each of the words.
func Refused(t T, err, sentinel error, words ...string) {
	t.Helper()
	if !errors.Is(err, sentinel) {
		t.Fatalf("got error %v, want %v", err, sentinel)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Fatalf("error %q does not mention %q", err, word)
		}
	}
}

// ErrorOf drops a call's result and keeps its error.
func ErrorOf[V any](_ V, err error) error { return err }

// PastDeadline returns a context as wasm leaves it during a computation: its
// deadline has passed, and no timer has told it so.
func PastDeadline() context.Context { return pastDeadline{context.Background()} }

type pastDeadline struct{ context.Context }

func (pastDeadline) Deadline() (time.Time, bool) { return time.Unix(0, 0), true }
