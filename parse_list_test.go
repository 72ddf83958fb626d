package seabattle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
)

func TestParseBoard_ReadsMoreWaysToList(t *testing.T) {
	const hasbro = "milton-bradley"
	for _, c := range []struct{ variant, text, want string }{
		// A piece given twice on its line.
		{hasbro, "B2 horizontal → B2,C2,D2", "B2-D2"},
		{hasbro, "Cruiser: D2 left (B2, C2, D2)", "B2-D2"},
		{hasbro, "B2 H 3: B2-D2", "B2-D2"},
		{hasbro, "B2 down: B2, B5", "B2-B5"},
		{hasbro, "B2-D2 (B2 C2 D2)", "B2-D2"},
		{hasbro, "B2-D2: B2, C2, D2", "B2-D2"},
		{hasbro, "B2 to D2 -> B2, C2, D2", "B2-D2"},
		{hasbro, "B2, C2, D2 (B2-D2)", "B2-D2"},
		{hasbro, "B2-D2 (B2 right)", "B2-D2"},
		{"classic", "Boat (1): F5 horizontal → F5\nA1-B1 = A1 B1", "F5 A1-B1"},
		{hasbro, `Cruiser,B2,D2,"B2 C2 D2"`, "B2-D2"},
		{hasbro, `[{"name": "cruiser", "start": "D2", "direction": "left", "cells": ["B2", "C2", "D2"]}]`, "B2-D2"},
		{"classic", `[{"cells": ["B2", "D2"], "horizontal": true}]`, "B2-D2"},
		// Words for a dash.
		{hasbro, "B2 til D2", "B2-D2"},
		{"classic/cyrillic", "с а3 по в3", "A3-C3"},
		{"classic/greek", "από α1 έως δ1\nΑ3 ΜΕΧΡΙ Γ3\nα5 ως γ5", "A1-D1 A3-C3 A5-C5"},
		{hasbro, "from b2 TILL d2, A5 until A6\nJ1 through J4", "B2-D2 A5-A6 J1-J4"},
		// A count beside a name.
		{"classic", "Cruiser x2: A1-C1, E1-G1", "A1-C1 E1-G1"},
		{"classic", "Cruiser x2:\nA1-C1\nE1-G1\nTorpedo boat X4\nJ10", "A1-C1 E1-G1 J10"},
		{"classic", "Battleship (x1): A1-D1; Destroyer x 3: A3-B3", "A1-D1 A3-B3"},
		{"classic", "2x Cruiser: A1-C1, E1-G1\n3 x destroyers A3-B3\n4x 1-deck: J10", "A1-C1 E1-G1 A3-B3 J10"},
		{"classic/cyrillic", "Крейсер х2: а1-в1, д1-ж1", "A1-C1 E1-G1"},
		{"classic/greek", "Καταδρομικό χ2: α1-γ1, α3-γ3", "A1-C1 A3-C3"},
		// A title with the board's size.
		{"classic/greek", "Ναυμαχία 10χ10\nα1-δ1", "A1-D1"},
		{"classic", "Sea Battle 10x10\nA1-D1", "A1-D1"},
		{"classic", "Battleship (10 X 10)\nF5\nH5", "F5 H5"},
		{"classic/cyrillic", "Морской бой 10х10\n\nа1-г1", "A1-D1"},
		// Numbers that are right sizes, or no sizes.
		{hasbro, "5:B2:F2\n3:A6:C6", "B2-F2 A6-C6"},
		{hasbro, "Carrier (5 cells): B2-F2\nCruiser [3]: A6-C6", "B2-F2 A6-C6"},
		{hasbro, "[1] A1-C1\n[2] A3-E3", "A1-C1 A3-E3"},
		{hasbro, "1 A1-B1\n2 A3-C3\n3 A5-C5", "A1-B1 A3-C3 A5-C5"},
		{hasbro, "3 A1-C1\n1 A3-B3\n2 A5-E5", "A1-C1 A3-B3 A5-E5"},
		{"classic", "1,A1-B1\n1,F5-F5", "A1-B1 F5"},
		{"classic", "Destroyer 1: A1-B1\nDestroyer 2: A3-B3\nBoat 1: F5", "A1-B1 A3-B3 F5"},
		{"classic", "Cruisers (2): A1-C1, E1-G1", "A1-C1 E1-G1"},
		// The fleet's order, where nothing speaks for the other.
		{hasbro, "A1 H\nA2 H\nA3 H\nA4 H\nA5 H", "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5"},
		{hasbro, "A1 H\nA2 H\nA3 H\nA4 H\ndestroyer A5 H", "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5"},
	} {
		t.Run(c.text, func(t *testing.T) { wantReading(t, c.text, boardOfRuns(presetIn(c.variant), c.want)) })
	}
}

func TestParseBoard_RefusesAListThatItWouldMisread(t *testing.T) {
	const hasbro = "milton-bradley"
	for _, c := range []struct {
		variant, text string
		sentinel      error
		words         string
	}{
		{hasbro, "2:A6:C6", sb.ErrShape, "A6-C6 has size 3, not 2"},
		{hasbro, "5 B2 F2\n2 A6 C6", sb.ErrShape, "line 2: A6-C6 has size 3, not 2"},
		{hasbro, "Carrier (5): B2-F2\nCruiser (4): A6-C6", sb.ErrShape, "line 2: .*size 3, not 4"},
		{hasbro, "Carrier,5,B2,F2\nCruiser,2,A6,C6", sb.ErrShape, "line 2: .*size 3, not 2"},
		{hasbro, "Carrier (5 cells): B2-F2\nCruiser (4 cells): A6-C6", sb.ErrShape, "line 2: .*size 3, not 4"},
		{hasbro, "[5] B2-F2\n[2] A6-C6", sb.ErrShape, "line 2: .*size 3, not 2"},
		{hasbro, "Cruiser (4): A6-C6", sb.ErrShape, "size 3, not 4"},
		{hasbro, `[{"direction": "v", "cells": ["B2", "C2", "D2"]}]`, sb.ErrOverlap, "B2 is given twice"},
		{hasbro, `Cruiser,B2,E2,"B2 C2 D2"`, sb.ErrOverlap, "B2 is given twice"},
		{hasbro, "size 4, A6 B6 C6", sb.ErrShape, "size 3, not 4"},
		{hasbro, "destroyer A1 H\nA2 H\nA3 H\nA4 H\nA5 H", sb.ErrSyntax, "line 2: A2.*smallest"},
		{hasbro, "A1 H\nA2 H\nA3 H\nA4 H\ncarrier A5 H", sb.ErrSyntax, "line 1: A1.*smallest"},
		{hasbro, "I1 H\nA2 H\nA3 H\nA4 H\nA5 H", sb.ErrSyntax, "line 1: I1.*smallest"},
		{"classic", "J2\nJ4\nJ6\nJ8\nA1 H", sb.ErrSyntax, "line 5: A1.*smallest"},
		{hasbro, "B2 horizontal → B2,B3,B4", sb.ErrOverlap, "B2 is given twice"},
		{hasbro, "B2 H 4: B2,C2,D2", sb.ErrOverlap, "B2 is given twice"},
		{hasbro, "B2-E2 (B2 C2 D2)", sb.ErrOverlap, "B2 is given twice"},
		{hasbro, "Carrier B2 horizontal → B2,C2,D2", sb.ErrShape, "carrier.*5, not 3"},
		{"classic", "A1-C1, A1-C1", sb.ErrOverlap, "A1"},
		{"mines", "Mine: X2", sb.ErrOffBoard, "X2"},
		{hasbro, "A 1 1 5 1\nB 7 3 7 6", sb.ErrSyntax, "numbers alone.*Form"},
		{hasbro, "5 1 1 h\n4 7 3 v", sb.ErrSyntax, "numbers alone.*Form"},
	} {
		t.Run(c.text, func(t *testing.T) { wantParseError(t, presetIn(c.variant), c.text, c.sentinel, c.words) })
	}
}

// With boats that have no direction, a classic list always shows which way it goes.
func TestParseBoard_NeverMisreadsTheSmallestFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, sb.Classic())
		var lines []string
		for _, p := range b.Pieces() {
			switch {
			case len(p.Cells) == 1:
				lines = append(lines, p.Cells[0].String())
			case p.Cells[0].Row == p.Cells[1].Row:
				lines = append(lines, fmt.Sprint(p.Cells[0], " right"))
			default:
				lines = append(lines, fmt.Sprint(p.Cells[0], " down"))
			}
		}
		wantReading(t, strings.Join(lines, "\n"), b)
		slices.Reverse(lines)
		_, err := sb.ParseBoard(sb.Classic(), strings.Join(lines, "\n"))
		if !strings.Contains(fmt.Sprint(err), "from the smallest ship up") {
			t.Fatalf("error %v for %q", err, lines)
		}
	})
}

func TestParseBoard_ReadsADiagonalByItsEnds(t *testing.T) {
	diagonal := []sb.Coord{{}, {Col: 1, Row: 1}, {Col: 2, Row: 2}}
	fleet := sb.Fleet{{Name: "raider", Size: 3, Count: 2, Shape: sb.Listed, Outlines: [][]sb.Coord{diagonal}}}
	v := sb.Must(sb.NewVariant(sb.Rules{Fleet: fleet}))
	want := boardOfRuns(v, "A1+B2+C3 J1+I2+H3")
	wantReading(t, "A1-C3\nraider: H3 to J1", want)
	wantReading(t, "A1,C3\nJ1,H3", want)
	wantFormReading(t, listForm("x y x y"), "0 0 2 2\n9 0 7 2", want)
	wantParseError(t, v, "A1-D4", sb.ErrShape, "A1 and D4")
	wantParseError(t, v, "A1-C2", sb.ErrShape, "A1 and C2")
	wantParseError(t, sb.MustPreset("flying-dutchman"), "B1-F5", sb.ErrShape, "B1 and F5")
}

func TestParseBoard_TellsACountFromColumnX(t *testing.T) {
	wide := sb.Must(sb.NewVariant(sb.Rules{Width: 26, Height: 10}))
	wantReading(t, "Cruiser x2: A1-C1, E1-G1", boardOfRuns(wide, "A1-C1 E1-G1"))
	wantReading(t, "Cruiser X2: X4\nTorpedo boat X8", boardOfRuns(wide, "X2-X4 X8"))
}
