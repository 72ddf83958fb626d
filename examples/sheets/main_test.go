package main

import (
	"os"
	"strings"
	"testing"
)

func TestFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"pond.json":     `{"name": "pond", "width": 12}`,
		"crowded.json":  `{"width": 6, "height": 6}`,
		"misspelt.json": "{\n\"widht\": 8}",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args   string
		status int
		says   []string // in the sheet, or else in the complaint
	}{
		{"", 0, []string{"Sea Battle: Classic", "size:A4", ">J<"}},
		{
			"-preset minefield -lang ru -scheme cyrillic -paper letter", 0,
			[]string{"Минное поле", "size:letter", ">Ж<", "тральщик"},
		},
		{
			"-rules pond.json -player <Red> -opponent Blue", 0,
			[]string{"Sea Battle: pond", ">L<", "Player: &lt;Red&gt;", "Opponent: Blue"},
		},
		{"-preset arsenal", 0, []string{"sonar (submarine)", "a ship is in this area"}},
		{"-preset handicap -for second -player Red", 0, []string{"Player: Red"}},
		{"-for nobody", 2, []string{"first or second"}},
		{"-rules crowded.json", 1, []string{"room"}},
		{"-preset carrier -scheme respublika", 1, []string{"columns"}},
		{"-rules misspelt.json", 2, []string{"misspelt.json", "line 2", "widht"}},
		{"-rules pond.json -preset mines", 2, []string{"only one"}},
		{"-paper a3", 2, []string{`"a3"`}},
		{"sheet.svg", 2, []string{"standard output"}},
	} {
		var out, log strings.Builder
		status := run(strings.Fields(c.args), &out, &log)
		if status != c.status || (status == 0) != (out.Len() > 0) || (status == 0) != (log.Len() == 0) {
			t.Errorf("%q: status %d, want %d, with %d bytes of sheet and %q", c.args, status, c.status, out.Len(), &log)
		}
		for _, text := range c.says {
			if !strings.Contains(out.String()+log.String(), text) {
				t.Errorf("%q: there is no %q. %s", c.args, text, &log)
			}
		}
	}
}
