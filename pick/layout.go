package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Laying keys out in rows and pages.

const (
	backSign   = "←"
	liftSign   = "⌫"
	moreSign   = "…"
	rotateSign = "↻"
	sendSign   = "✓"

	// namesPerRow keeps the names of abilities and classes readable on a phone.
	namesPerRow = 3
	// fewCellRows is the most rows of cells that are offered without asking for a column.
	fewCellRows = 2
)

// menu is the part of a keyboard that is shown.
type menu struct {
	column int // 1 + the column whose cells are shown, or 0
	page   int
}

// layout collects the keys of one step.
type layout struct {
	options KeyboardOptions
	menu    menu
	showing func(menu) string // the text of the same state with another menu

	places   []Key // columns or cells
	named    []Key
	controls []Key // in the last row of every page
}

func newLayout(o KeyboardOptions, v *seabattle.Variant, m menu, showing func(menu) string) *layout {
	o.PerRow = max(o.PerRow, 3) // the most controls
	o.Rows = max(o.Rows, 2)     // the controls and one other row
	if o.Scheme == nil || o.Scheme.Columns() < v.Width() || o.Scheme.Rows() < v.Height() {
		scheme := v.Scheme()
		o.Scheme = &scheme
	}
	return &layout{options: o, menu: m, showing: showing}
}

func (l *layout) addControl(kind KeyKind, sign, data string) {
	l.controls = append(l.controls, Key{Kind: kind, Label: sign, Data: data})
}

// addLift names the cell, because the sign alone looks like "undo".
func (l *layout) addLift(at seabattle.Coord, data string) {
	label := liftSign + " " + l.options.Scheme.Format(at)
	l.controls = append(l.controls, Key{Kind: LiftKey, Label: label, At: &at, Data: data})
}

func (l *layout) addAbility(name, data string) {
	if l.options.Language != nil {
		name = l.options.Language.Ability(name)
	}
	l.named = append(l.named, Key{Kind: AbilityKey, Label: name, Data: data})
}

func (l *layout) addClass(name, data string) {
	if l.options.Language != nil {
		name = l.options.Language.Class(name)
	}
	l.named = append(l.named, Key{Kind: ClassKey, Label: name, Data: data})
}

// addCells offers cells, or their columns. Picking gives the data of a cell's key.
func (l *layout) addCells(cells []seabattle.Coord, picking func(seabattle.Coord) string) {
	switch {
	case l.menu.column > 0:
		cells = slices.DeleteFunc(cells, func(at seabattle.Coord) bool { return at.Col != l.menu.column-1 })
		l.addControl(BackKey, backSign, l.showing(menu{}))
	case len(cells) > fewCellRows*l.options.PerRow:
		l.addColumns(cells)
		return
	}
	for _, at := range cells {
		l.places = append(l.places, Key{Kind: CellKey, Label: l.options.Scheme.Format(at), At: &at, Data: picking(at)})
	}
}

func (l *layout) addColumns(cells []seabattle.Coord) {
	var columns []int
	for _, at := range cells {
		columns = append(columns, at.Col)
	}
	slices.Sort(columns)
	for _, col := range slices.Compact(columns) {
		l.places = append(l.places, Key{
			Kind:  ColumnKey,
			Label: l.options.Scheme.Column(col),
			At:    &seabattle.Coord{Col: col},
			Data:  l.showing(menu{column: col + 1}),
		})
	}
}

// rows is the page that the menu asks for.
func (l *layout) rows() [][]Key {
	rows := slices.Concat(evenRows(l.places, l.options.PerRow), evenRows(l.named, namesPerRow))
	controlRows := min(len(l.controls), 1)
	if len(rows)+controlRows > l.options.Rows {
		pages := slices.Collect(slices.Chunk(rows, l.options.Rows-1))
		page := l.menu.page % len(pages)
		rows = pages[page]
		next := menu{column: l.menu.column, page: (page + 1) % len(pages)}
		l.addControl(MoreKey, moreSign, l.showing(next))
	}
	if len(l.controls) > 0 {
		rows = append(rows, l.controls)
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
