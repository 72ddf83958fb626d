package puzzle_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

// written puts a puzzle in a form, from the form's description. It gives "" if the form cannot hold it.
func written(p puzzle.Puzzle, form string) string {
	tallies := slices.Concat(p.Rows, p.Cols)
	areDigits := slices.Min(tallies) >= 0 && slices.Max(tallies) < 10
	switch {
	case form == "own":
		return p.String()
	case form == "boats-id":
		return sb.Must(p.BoatsID()) + "\n"
	case form == "boats-text":
		return boatsText(p)
	case slices.Contains(slices.Collect(maps.Values(p.Hints)), puzzle.Ship):
		return "" // the other forms have no mark for it
	case form == "csplib":
		return fmt.Sprintf("Board ID: 9\nSTART-NEW-BOARD %d %d\n", len(p.Rows), len(p.Cols)) +
			hintList(p, "Hint: %d %d %s 2\n", "Water Circle Middle Left Right Top Bottom") +
			"\nRow tallies: " + joined(p.Rows, "  ", "-1") +
			"\nColumn tallies: " + joined(p.Cols, "  ", "-1") +
			"\nHint count: 2\nSolution 1\n" + lines(grid(p, "00111111", " ")...)
	case form == "row-column-hint":
		return lines("ROW\t"+joined(p.Rows, "\t", "-1"), "COLUMN\t"+joined(p.Cols, "\t", "-1")) +
			lines(strconv.Itoa(len(p.Hints))) + hintList(p, "HINT\t%d\t%d\t%s\n", "W C M L R T B")
	case form == "digits-first" && areDigits:
		return digitsFirst(p, "0.SM<>^v")
	case form == "digits-first-letters" && areDigits:
		return digitsFirst(p, "0WSMLRTB")
	case form == "size-first":
		head := fmt.Sprintf("%d %d %s", len(p.Rows), len(p.Cols), joined(shipCounts(p), " ", ""))
		return lines(head, joined(p.Cols, " ", "-"), joined(p.Rows, " ", "-")) + lines(grid(p, "-xomwens", " ")...)
	case form == "minizinc":
		return lines(
			fmt.Sprintf("width = %d; height = %d;", len(p.Cols), len(p.Rows)),
			"ship = ["+joined(shipCounts(p), ",", "")+"];",
			"hint = [|\n"+strings.Join(grid(p, "01273456", ", "), " |\n")+" |];",
			"rowsum = ["+joined(p.Rows, ", ", "-1")+"];",
			"colsum = ["+joined(p.Cols, ", ", "-1")+"];")
	}
	return ""
}

func boatsText(p puzzle.Puzzle) string {
	hasOpenCell := len(p.Hints) < len(p.Rows)*len(p.Cols)
	if !hasOpenCell || slices.Max(p.Rows) < 0 || slices.Max(p.Cols) < 0 {
		return ""
	}
	fleet, _, _ := strings.Cut(p.String(), "\n")
	rows := grid(p, ".-O#<>^V@", " ")
	for row := range rows {
		rows[row] += " " + joined(p.Rows[row:row+1], "", " ")
	}
	return lines(fleet) + lines(rows...) + lines(joined(p.Cols, " ", " ")+"  ")
}

func digitsFirst(p puzzle.Puzzle, marks string) string {
	head := lines(joined(p.Rows, "", ""), joined(p.Cols, "", ""), joined(shipCounts(p), "", ""))
	return head + lines(grid(p, marks, "")...)
}

func lines(texts ...string) string { return strings.Join(texts, "\n") + "\n" }

// shipCounts is the number of ships of each size, from 1 up.
func shipCounts(p puzzle.Puzzle) (counts []int) {
	for _, class := range p.Variant.Rules().Fleet {
		counts = append(counts, make([]int, max(0, class.Size-len(counts)))...)
		counts[class.Size-1] += class.Count
	}
	return counts
}

func joined(numbers []int, gap, hidden string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
		if n == puzzle.Hidden {
			texts[i] = hidden
		}
	}
	return strings.Join(texts, gap)
}

// grid takes a mark for an open cell, and then one for each hint.
func grid(p puzzle.Puzzle, marks, gap string) (rows []string) {
	for row := range p.Rows {
		var cells []string
		for col := range p.Cols {
			cells = append(cells, string(marks[p.Hints[sb.Coord{Col: col, Row: row}]]))
		}
		rows = append(rows, strings.Join(cells, gap))
	}
	return rows
}

func hintList(p puzzle.Puzzle, format, kinds string) (text string) {
	for _, at := range slices.SortedFunc(maps.Keys(p.Hints), sb.Coord.Compare) {
		text += fmt.Sprintf(format, at.Row, at.Col, strings.Fields(kinds)[p.Hints[at]-1])
	}
	return text
}
