package plain_test

import (
	"testing"

	"github.com/seabattle/seabattle/internal/plain"
)

func TestText(t *testing.T) {
	for in, want := range map[string]string{
		"Крейсер «Аврора» <3": "Крейсер «Аврора» <3",
		"a\tb\r\nc\u2028d":    "a b  c d",
		"\x1b[2Jboat\a":       "\ufffd[2Jboat\ufffd",
		"\u009b31m\x7f":       "\ufffd31m\ufffd",
		"left\u202eright":     "left\ufffdright",
		"\x9b\xff":            "\ufffd\ufffd",
	} {
		if got := plain.Text(in); got != want {
			t.Errorf("Text(%q) = %q, want %q", in, got, want)
		}
	}
}
