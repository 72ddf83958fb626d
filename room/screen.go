package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// Screen is a snapshot spelt out for a client that has neither the rules nor the
// words, such as a web page. Send it as JSON. Sides are numbered as in Sides.
type Screen struct {
	Phase   Phase           `json:"phase"`
	Round   int             `json:"round"`
	Title   string          `json:"title"` // of the variant
	About   string          `json:"about"`
	Rules   seabattle.Rules `json:"rules"`
	Columns []string        `json:"columns"` // the labels, in the reader's scheme
	Rows    []string        `json:"rows"`
	Sides   [2]ScreenSeat   `json:"sides"`  // as in a Snapshot
	Seated  bool            `json:"seated"` // the reader is a player
	Can     Permissions     `json:"can"`
	Status  string          `json:"status"`
	Notice  string          `json:"notice,omitzero"`
	ToPlace []ScreenClass   `json:"dock,omitempty"` // while placing
	Task    *ScreenTask     `json:"task,omitzero"`  // on the reader's turn
	Log     []ScreenLine    `json:"log,omitempty"`  // every event, newest first
}

// ScreenSeat is a [SeatInfo] on a [Screen].
type ScreenSeat struct {
	Name      string          `json:"name,omitzero"`
	Bot       string          `json:"bot,omitzero"`
	Vacant    bool            `json:"vacant,omitzero"`
	Ready     bool            `json:"ready,omitzero"`
	Rematch   bool            `json:"rematch,omitzero"` // it offers one
	Wins      int             `json:"wins"`
	Deadline  time.Time       `json:"deadline,omitzero"`
	Fleet     string          `json:"fleet"` // in words
	ShipsLeft int             `json:"afloat"`
	Cells     [][]ScreenCell  `json:"cells"`               // by row and column
	Abilities []ScreenAbility `json:"abilities,omitempty"` // those still in stock
}

// ScreenAbility is an ability that a side can use in place of its shots.
type ScreenAbility struct {
	Name      string `json:"name"`
	Title     string `json:"title"`
	About     string `json:"about"` // how to use it
	CellCount int    `json:"cells"` // how many to name
	Stock     int    `json:"stock"`
}

// ScreenCell is a cell on a [Screen]. While placing, the cells that the spacing
// keeps empty are marked as clear.
type ScreenCell struct {
	seabattle.Cell
	At      seabattle.Coord `json:"at"`
	Label   string          `json:"label"`            // the cell in words
	Allowed bool            `json:"allowed,omitzero"` // the task may use it
	Latest  bool            `json:"latest,omitzero"`  // the last shots at this board fell on it
}

// ScreenClass is a class of pieces to place.
type ScreenClass struct {
	Class  string         `json:"class"`
	Title  string         `json:"title"`
	Role   seabattle.Role `json:"role"`
	Size   int            `json:"size"`
	Left   int            `json:"left"`
	Shapes [][][2]int     `json:"shapes"` // as columns and rows; with none, the cells are picked one by one
}

// ScreenTask is the move that the reader owes.
type ScreenTask struct {
	Action    seabattle.Action `json:"action"`
	Seq       int              `json:"seq"`
	Side      int              `json:"side"`  // on whose board
	CellCount int              `json:"cells"` // how many
}

// ScreenLine is an event in words. Only a shot has At, Result and Answer.
type ScreenLine struct {
	N       int                 `json:"n"`   // from 1, so that a client can tell what is new
	Seq     int                 `json:"seq"` // the move that brought it about
	Kind    seabattle.EventKind `json:"kind"`
	Text    string              `json:"text"`
	Side    int                 `json:"side"` // who did it, or -1
	At      *seabattle.Coord    `json:"at,omitzero"`
	Result  seabattle.Result    `json:"result,omitzero"`
	Answer  string              `json:"answer,omitzero"`
	Reading seabattle.Reading   `json:"reading,omitzero"`
}

// Screen spells the snapshot out. It tells nothing more than the snapshot does.
func (s Snapshot) Screen() Screen {
	w, v := s.Wording, s.Wording.Variant
	screen := Screen{
		Phase: s.Phase, Round: s.Round, Title: w.Language.Preset(v.Name()), About: w.Language.About(v.Name()), Rules: s.Variant.Rules(),
		Seated: s.Seat != NoSeat, Can: s.Can, Status: s.Status, Notice: s.Notice,
	}
	for col := range v.Width() {
		screen.Columns = append(screen.Columns, v.Scheme().Column(col))
	}
	for row := range v.Height() {
		screen.Rows = append(screen.Rows, v.Scheme().Row(row))
	}
	for i, side := range s.Sides {
		screen.Sides[i] = ScreenSeat{
			Name: side.Name, Bot: side.Bot, Vacant: side.Vacant, Ready: side.Ready, Wins: side.Wins, Deadline: side.Deadline,
			Rematch: s.Proposal == Proposal{Offer: Rematch, By: side.Seat},
			Fleet:   w.Language.Fleet(s.Variant.For(side.Player).Fleet()), ShipsLeft: s.View.ShipsLeft(side.Player), Cells: cellsOf(side.Grid, w),
		}
		for _, a := range s.View.Abilities(side.Player) {
			screen.Sides[i].Abilities = append(screen.Sides[i].Abilities, ScreenAbility{a.Name, w.Language.Ability(a.Name), w.Language.AboutAbility(a.Name), a.Cells, a.Stock})
		}
	}
	if s.Phase == Placing {
		screen.showPlacing(cmp.Or(s.Board, seabattle.NewBoard(v)), w)
	}
	if s.Can.Play {
		screen.showTask(s.View)
	}
	screen.showLog(&s)
	return screen
}

func cellsOf(grid seabattle.Grid, w render.Wording) [][]ScreenCell {
	rows := make([][]ScreenCell, len(grid))
	labels := map[seabattle.Cell]string{} // most cells are alike
	for row := range grid {
		rows[row] = make([]ScreenCell, len(grid[row]))
		for col, c := range grid[row] {
			label, known := labels[c]
			if !known {
				label = w.Cell(c)
				labels[c] = label
			}
			rows[row][col] = ScreenCell{Cell: c, At: seabattle.Coord{Col: col, Row: row}, Label: label}
		}
	}
	return rows
}

func (s *Screen) showPlacing(board *seabattle.Board, w render.Wording) {
	v := board.Variant()
	for _, piece := range board.Pieces() {
		for _, at := range v.Halo(piece) {
			if c := &s.Sides[0].Cells[at.Row][at.Col]; c.Mark == seabattle.Unknown {
				c.Mark, c.Label = seabattle.Clear, w.Cell(seabattle.Cell{Mark: seabattle.Clear})
			}
		}
	}
	left := map[string]int{}
	for _, class := range board.Missing() {
		left[class.Name] = class.Count
	}
	for _, class := range v.Fleet() {
		b := ScreenClass{class.Name, w.Language.Class(class.Name), class.Role, class.Size, left[class.Name], [][][2]int{}}
		for _, shape := range v.Orientations(class.Name) {
			var offsets [][2]int
			for _, at := range shape {
				offsets = append(offsets, [2]int{at.Col, at.Row})
			}
			b.Shapes = append(b.Shapes, offsets)
		}
		s.ToPlace = append(s.ToPlace, b)
	}
}

func (s *Screen) showTask(view seabattle.View) {
	turn := view.Turn()
	s.Task = &ScreenTask{Action: turn.Action, Seq: turn.Seq, CellCount: turn.CellCount()}
	if turn.Action == seabattle.Shoot {
		s.Task.Side = 1
	}
	for _, at := range view.Allowed() {
		s.Sides[s.Task.Side].Cells[at.Row][at.Col].Allowed = true
	}
}

func (s *Screen) showLog(seen *Snapshot) {
	players := []seabattle.Player{seen.Sides[0].Player, seen.Sides[1].Player}
	var lastVolley [2]int // the move, for each shooter
	for i, e := range slices.Backward(slices.Collect(seen.View.Events())) {
		l := ScreenLine{N: i + 1, Seq: e.Seq, Kind: e.Kind, Text: seen.Wording.Event(e), Side: slices.Index(players, e.Player), Result: e.Shot.Result, Reading: e.Reading}
		if at := e.Shot.At; l.Result != 0 {
			l.At, l.Answer, lastVolley[l.Side] = &at, seen.Wording.Answer(e.Shot), cmp.Or(lastVolley[l.Side], e.Seq)
			s.Sides[1-l.Side].Cells[at.Row][at.Col].Latest = e.Seq == lastVolley[l.Side]
		}
		s.Log = append(s.Log, l)
	}
}
