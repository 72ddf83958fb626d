package main

import (
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestRefusals(t *testing.T) {
	inFolder(t, map[string]string{
		"misspelt.json": "{\n\"widht\": 8}",
		"crowded.json":  `{"width": 6, "height": 6}`,
		"cut.json":      `{"format": "seabattle-game", "vers`,
		"touching.txt":  "A1-D1\nE2",
		"empty.txt":     "",
		"numbers.txt":   "0 0 3 0\n4 1 4 1",
	})
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"-preset chess", 2, "classic"},
		{"-level wizard", 2, "hunter"},
		{"-lang fr", 2, "[en ru el]"},
		{"-scheme runes", 2, "cyrillic"},
		{"-first me", 2, "you, computer or lot"},
		{"-sheet -random", 2, "-random does not go with -sheet"},
		{"-paper -preset near-miss", 1, "with -sheet"},
		{"-memory cut.json", 1, "cut.json: "},
		{"-memory absent/me.json", 1, "absent/me.json: "},
		{"-width 0", 2, "at least 1"},
		{"game.json", 2, "after -resume"},
		{"-resume a -preset mines", 2, "-preset does not go with -resume"},
		{"-paper -save a", 2, "-save does not go with -paper"},
		{"-rules a -preset mines", 2, "-preset does not go with -rules"},
		{"-preset carrier -scheme respublika", 1, "columns"},
		{"-rules misspelt.json", 1, "misspelt.json: Line 2"},
		{"-rules crowded.json", 1, "no room"},
		{"-rules crowded.json -paper", 1, "no room"},
		{"-resume cut.json", 1, "cut.json: "},
		{"-resume absent.json", 1, "absent.json: "},
		{"-save absent/game.json", 1, "absent/game.json: "},
		{"-board empty.txt", 1, "empty.txt: "},
		{"-board touching.txt", 1, "touching.txt: Line 2: E2 would touch the battleship"},
		{`-board numbers.txt -form {"fields":"x,y,x,y"}`, 1, "numbers.txt: Line 2: E2 would touch the battleship"},
		{`-board numbers.txt -form {"field":"x"}`, 2, `unknown field "field"`},
		{`-board numbers.txt -form {"fields":"x,z"}`, 1, `"z" is none of`},
		{`-form {"fields":"x,y"}`, 2, "-form describes the file of -board"},
		{"-board touching.txt -lang ru", 1, "touching.txt: Строка 2."},
	} {
		status, out, log := start(pipe, c.args)
		if status != c.status || !strings.Contains(log, c.says) || strings.Contains(out, "> ") {
			t.Errorf("%s: status %d, want %d and %q in:\n%s%s", c.args, status, c.status, c.says, out, log)
		}
	}
}

func TestColourNeedsAScreenThatWantsIt(t *testing.T) {
	for _, c := range []struct {
		screen bool
		env    map[string]string
		want   bool
	}{
		{true, map[string]string{"TERM": "xterm"}, true},
		{true, map[string]string{"WT_SESSION": "1"}, true},
		{false, map[string]string{"TERM": "xterm"}, false},
		{true, map[string]string{"TERM": "xterm", "NO_COLOR": "1"}, false},
		{true, map[string]string{"TERM": "dumb"}, false},
		{true, nil, false},
	} {
		getenv := func(name string) string { return c.env[name] }
		_, out, _ := start(describeTerminal(true, c.screen, getenv), "-random")
		if got := strings.Contains(out, "\x1b["); got != c.want {
			t.Errorf("%+v: colour is %v", c, got)
		}
	}
}

func TestNamesWithEscapesStayText(t *testing.T) {
	const evil = "\x1b]0;x\a\x1b[2J\u009b\u202e"
	const evilJSON = `\u001b]0;x\u0007\u001b[2J\u009b\u202e`
	inFolder(t, map[string]string{
		"rules.json": `{"name": "` + evilJSON + `", "width": 3, "height": 3,
			"fleet": [{"name": "raft` + evilJSON + `", "size": 1, "count": 2}]}`,
		"board.txt": "A1\n" + evil + " 7",
	})
	var all string
	for _, language := range []string{"en", "ru"} {
		for _, args := range []string{
			"-rules rules.json", "-rules rules.json -paper", "-rules rules.json -sheet",
			"-rules rules.json -board board.txt", "-resume " + evil,
		} {
			lines := []string{evil, evil + "1", "A1", "A2", "random", "", "save " + evil + "/x"}
			lines = append(lines, slices.Repeat([]string{"auto"}, 9)...)
			_, out, log := start(pipe, args+" -seed 1 -lang "+language, lines...)
			all += out + log
		}
	}
	if i := strings.IndexFunc(all, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }); i >= 0 {
		t.Errorf("the output has %.30q", all[i:])
	}
	checkSays(t, all, "would touch the raft�]0;x", "a ship (raft�]0;x")
}
