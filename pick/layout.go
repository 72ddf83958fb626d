package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Laying keys out in rows and pages.

const (
	backSign = "←"
	liftSign = "⌫"
	moreSign = "…"
	sendSign = "✓"
	turnSign = "↻"

	// namesPerRow keeps the names of abilities and classes readable on a phone.
	namesPerRow = 3
	// fewCellRows is the most rows of cells that are offered without asking for a column.
	fewCellRows = 2
)

// orLeast leaves room for one row of keys, and one of the three controls.
func (l Limits) orLeast() Limits { return Limits{PerRow: max(l.PerRow, 3), Rows: max(l.Rows, 2)} }

// keyboard collects the keys of one step.
type keyboard struct {
	limits  Limits
	scheme  seabattle.Scheme
	menu    menu
	showing func(menu) string // the text of the same state with another menu

	places   []Key // columns or cells
	named    []Key
	controls []Key // in the last row of every page
}

func (k *keyboard) addControl(key Key) { k.controls = append(k.controls, key) }

// addCells offers cells, or their columns. Picking gives the state after a cell is picked.
func (k *keyboard) addCells(cells []seabattle.Coord, picking func(seabattle.Coord) string) {
	switch {
	case k.menu.column > 0:
		cells = slices.DeleteFunc(cells, func(at seabattle.Coord) bool { return at.Col != k.menu.column-1 })
		k.addControl(Key{Back, backSign, k.showing(menu{})})
	case len(cells) > fewCellRows*k.limits.PerRow:
		k.addColumns(cells)
		return
	}
	for _, at := range cells {
		k.places = append(k.places, Key{Cell, k.scheme.Format(at), picking(at)})
	}
}

func (k *keyboard) addColumns(cells []seabattle.Coord) {
	var columns []int
	for _, at := range cells {
		columns = append(columns, at.Col)
	}
	slices.Sort(columns)
	for _, col := range slices.Compact(columns) {
		k.places = append(k.places, Key{Column, k.scheme.Column(col), k.showing(menu{column: col + 1})})
	}
}

// rows is the page that the menu asks for.
func (k *keyboard) rows() [][]Key {
	rows := slices.Concat(evenRows(k.places, k.limits.PerRow), evenRows(k.named, namesPerRow))
	controlRows := min(len(k.controls), 1)
	if len(rows)+controlRows > k.limits.Rows {
		pages := slices.Collect(slices.Chunk(rows, k.limits.Rows-1))
		page := k.menu.page % len(pages)
		rows = pages[page]
		next := menu{column: k.menu.column, page: (page + 1) % len(pages)}
		k.addControl(Key{More, moreSign, k.showing(next)})
	}
	if len(k.controls) > 0 {
		rows = append(rows, k.controls)
	}
	return rows
}

// evenRows makes as few rows as it can, of about one length: 5 and 5, not 8 and 2.
func evenRows(keys []Key, most int) [][]Key {
	if len(keys) == 0 {
		return nil
	}
	count := (len(keys) + most - 1) / most
	length := (len(keys) + count - 1) / count
	return slices.Collect(slices.Chunk(keys, length))
}
