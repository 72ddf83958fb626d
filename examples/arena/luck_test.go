package main

import (
	"strings"
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestLuckFigures(t *testing.T) {
	got := luckFigures(sample{50, 60}, []float64{3, -2})
	testutil.Same(t, "the columns", strings.Fields(got), []string{"55.50", "±", "31.77", "25%"})
}

func TestLuckIsTheSameOnAnyNumberOfCores(t *testing.T) {
	luckOn := func(workers string) (columns [][]string) {
		const args = "-luck -preset planes -shooters hunter -placements uniform,perelman -games 3 -duels 0 -workers "
		out, log, status := arenaSays(t.Context(), args+workers)
		testutil.Same(t, log, status, 0)
		lines := strings.Split(strings.TrimSpace(out), "\n")
		for _, line := range lines[len(lines)-2:] {
			columns = append(columns, strings.Fields(line)[7:])
		}
		return columns
	}
	one := luckOn("1")
	testutil.Same(t, "on three cores", luckOn("3"), one)
	testutil.Same(t, "a uniform fleet has an interval", one[0][1], "±")
	testutil.Same(t, "another placement", one[1], []string{"-", "-"})
}

func TestLuckIsRefusedWhereItIsNotMeasured(t *testing.T) {
	for args, want := range map[string]string{
		"-luck -balance": "-luck",
		"-luck -preset flying-dutchman -shooters hunter -games 2 -duels 0": "luck is not measured",
	} {
		_, log, status := arenaSays(t.Context(), args)
		if status == 0 || !strings.Contains(log, want) {
			t.Errorf("%s: status %d, and %q does not say %q", args, status, log, want)
		}
	}
}
