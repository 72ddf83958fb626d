package main

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

const logLines = 40

// A screen is all that a page is told. It is made from the reader's own board
// or view, and spells out what may be done, so that the page needs no rules.
type screen struct {
	Phase   string   `json:"phase"` // "placing", "playing" or "over"
	Title   string   `json:"title"`
	About   string   `json:"about"`
	Columns []string `json:"columns"`
	Sides   [2]side  `json:"sides"`  // a player's own comes first
	Seated  bool     `json:"seated"` // the reader is a player
	Invited bool     `json:"invited,omitzero"`
	Invite  string   `json:"invite,omitzero"` // tokens to pass on
	Watch   string   `json:"watch"`

	Dock   []berth `json:"dock,omitempty"`
	Status string  `json:"status,omitzero"`
	Task   *task   `json:"task,omitzero"`
	Log    []line  `json:"log,omitempty"`
}

type side struct {
	Name    string    `json:"name,omitzero"`
	Bot     bot.Level `json:"bot,omitzero"`
	Vacant  bool      `json:"vacant,omitzero"`
	Ready   bool      `json:"ready,omitzero"`
	Rematch bool      `json:"rematch,omitzero"`
	Afloat  int       `json:"afloat"`
	Cells   [][]cell  `json:"cells"`
}

type cell struct {
	seabattle.Cell
	At      seabattle.Coord `json:"at"`
	Label   string          `json:"label"`
	Allowed bool            `json:"allowed,omitzero"`
	Latest  bool            `json:"latest,omitzero"`
}

// A berth is a class of pieces to place.
type berth struct {
	Class  string         `json:"class"`
	Title  string         `json:"title"`
	Role   seabattle.Role `json:"role"`
	Size   int            `json:"size"`
	Left   int            `json:"left"`
	Shapes [][][2]int     `json:"shapes"` // as columns and rows; with none, the cells are picked one by one
}

// A task is the move that the reader owes.
type task struct {
	Action seabattle.Action `json:"action"`
	Seq    int              `json:"seq"`
	Side   int              `json:"side"`
	Cells  int              `json:"cells"`
}

type line struct {
	N      int              `json:"n"` // from 1, so that the page can tell what is new
	Text   string           `json:"text"`
	Side   int              `json:"side"` // who did it
	At     *seabattle.Coord `json:"at,omitzero"`
	Result seabattle.Result `json:"result,omitzero"`
}

func (m *match) wording(token string, language render.Language) render.Wording {
	names := map[seabattle.Player]string{seabattle.First: m.Seats[0].Name, seabattle.Second: m.Seats[1].Name}
	return render.Wording{Language: language, Variant: m.variant(), Reader: m.player(token), Names: names}
}

func (m *match) screen(token string, language render.Language) (screen, error) {
	v, w := m.variant(), m.wording(token, language)
	s := screen{
		Title: language.Preset(m.Preset), About: language.About(m.Preset), Columns: letters(v.Scheme(), v.Width()),
		Seated: w.Reader != seabattle.Nobody, Watch: m.Watch,
	}
	if m.vacancy() != seabattle.Nobody {
		s.Invited = token == m.Invite
		if s.Seated {
			s.Invite = m.Invite
		}
	}
	for i, p := range leftToRight(w.Reader) {
		seat := m.seat(p)
		s.Sides[i] = side{Name: render.Plain(seat.Name), Bot: seat.Bot, Vacant: seat.Vacant, Ready: seat.Ready, Rematch: seat.Rematch}
	}
	var err error
	switch {
	case m.over():
		var view seabattle.View
		view, err = m.game.Reveal(w.Reader)
		s.showView(view, w)
	case m.game != nil:
		s.showView(m.game.View(w.Reader), w)
	case s.Seated:
		var board *seabattle.Board
		board, err = m.board(w.Reader)
		s.showBoard(board, w)
	default:
		s.showBoard(seabattle.NewBoard(v), w)
	}
	return s, err
}

func leftToRight(reader seabattle.Player) [2]seabattle.Player {
	left := cmp.Or(reader, seabattle.First)
	return [2]seabattle.Player{left, left.Opponent()}
}

func (s *screen) showBoard(board *seabattle.Board, w render.Wording) {
	v, grid := w.Variant, board.Grid()
	for _, piece := range board.Pieces() {
		for _, at := range v.Halo(piece) {
			if grid.At(at).Mark == seabattle.Unknown {
				grid[at.Row][at.Col].Mark = seabattle.Clear
			}
		}
	}
	s.Phase = "placing"
	s.Sides[0].Cells, s.Sides[1].Cells = cellsOf(grid, w), cellsOf(seabattle.NewBoard(v).Grid(), w)
	left := map[string]int{}
	for _, class := range board.Missing() {
		left[class.Name] = class.Count
	}
	for _, class := range v.Fleet() {
		b := berth{class.Name, w.Language.Class(class.Name), class.Role, class.Size, left[class.Name], [][][2]int{}}
		for _, shape := range v.Orientations(class.Name) {
			var offsets [][2]int
			for _, at := range shape {
				offsets = append(offsets, [2]int{at.Col, at.Row})
			}
			b.Shapes = append(b.Shapes, offsets)
		}
		s.Dock = append(s.Dock, b)
	}
}

func (s *screen) showView(view seabattle.View, w render.Wording) {
	order, turn := leftToRight(w.Reader), view.Turn()
	for i, p := range order {
		s.Sides[i].Cells, s.Sides[i].Afloat = cellsOf(view.Grid(p), w), view.ShipsLeft(p)
	}
	s.Phase, s.Status = "playing", w.Turn(turn)
	if outcome, over := view.Outcome(); over {
		s.Phase, s.Status = "over", w.Outcome(outcome)
	} else if turn.Player == w.Reader {
		s.Task = &task{Action: turn.Action, Seq: turn.Seq, Cells: turn.CellCount()}
		if turn.Action == seabattle.Shoot {
			s.Task.Side = 1
		}
		for _, at := range view.Allowed() {
			s.Sides[s.Task.Side].Cells[at.Row][at.Col].Allowed = true
		}
	}

	var lastVolley [2]int // the move, for each shooter
	for i, e := range slices.Backward(slices.Collect(view.Events())) {
		l := line{N: i + 1, Side: slices.Index(order[:], e.Player), Result: e.Shot.Result}
		if at := e.Shot.At; l.Result != 0 {
			l.At, lastVolley[l.Side] = &at, cmp.Or(lastVolley[l.Side], e.Seq)
			s.Sides[1-l.Side].Cells[at.Row][at.Col].Latest = e.Seq == lastVolley[l.Side]
		}
		if len(s.Log) < logLines {
			l.Text = w.Event(e)
			s.Log = append(s.Log, l)
		}
	}
}

func cellsOf(grid seabattle.Grid, w render.Wording) [][]cell {
	rows := make([][]cell, len(grid))
	for row := range grid {
		rows[row] = make([]cell, len(grid[row]))
		for col, c := range grid[row] {
			rows[row][col] = cell{Cell: c, At: seabattle.Coord{Col: col, Row: row}, Label: w.Cell(c)}
		}
	}
	return rows
}
