package room

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// Screen converts the snapshot to a [Screen], which reveals nothing more than the snapshot
// does. A snapshot that was decoded from JSON takes its rules from its Board or its View.
func (s Snapshot) Screen() Screen {
	s.restoreVariants()
	v, language := s.Wording.Variant, s.Wording.Language
	screen := Screen{
		Phase:  s.Phase,
		Round:  s.Round,
		Title:  language.Preset(v.Name()),
		About:  language.About(v.Name()),
		Rules:  s.Variant.Rules(),
		Seated: s.Seat != NoSeat,
		Can:    s.Can,
		Status: s.Status,
		Notice: s.Notice,

		RulesInWords: language.Rules(s.Variant),
	}
	for col := range v.Width() {
		screen.Columns = append(screen.Columns, v.Scheme().Column(col))
	}
	for row := range v.Height() {
		screen.Rows = append(screen.Rows, v.Scheme().Row(row))
	}
	for i, side := range s.Sides {
		screen.Sides[i] = s.screenSeat(side)
	}
	if s.Phase == Placing {
		board := cmp.Or(s.Board, seabattle.NewBoard(v))
		screen.showSpacing(board, s.Wording)
		screen.ToPlace = classesToPlace(board, language)
	}
	if s.Can.Play {
		screen.showTask(s.View)
	}
	screen.showLog(&s)
	screen.showSummaries(&s)
	return screen
}

// restoreVariants sets the two variants that JSON leaves out, if they are missing.
func (s *Snapshot) restoreVariants() {
	if s.Variant == nil {
		s.Variant = s.View.Variant()
		if s.Board != nil {
			s.Variant = s.Board.Variant().For(seabattle.First)
		}
	}
	if s.Wording.Variant == nil {
		s.Wording.Variant = s.Variant.For(s.Sides[0].Player)
	}
}

// wordingOf words what is on one player's board, whose fleet may differ from the reader's.
func (s *Snapshot) wordingOf(owner seabattle.Player) render.Wording {
	w := s.Wording
	w.Variant = w.Variant.For(owner)
	return w
}

func (s *Snapshot) screenSeat(side SeatInfo) ScreenSeat {
	language := s.Wording.Language
	seat := ScreenSeat{
		Name:      side.Name,
		Bot:       side.Bot,
		Vacant:    side.Vacant,
		Ready:     side.Ready,
		Rematch:   s.Proposal == Proposal{Offer: Rematch, By: side.Seat},
		Wins:      side.Wins,
		Deadline:  side.Deadline,
		Fleet:     language.Fleet(s.Variant.For(side.Player).Fleet()),
		ShipsLeft: s.View.ShipsLeft(side.Player),
		Cells:     cellsOf(side.Grid, s.wordingOf(side.Player)),
		Supply:    s.View.Supply(side.Player),
		Remaining: s.Wording.Remaining(s.View, side.Player),
	}
	if s.Variant.KeepsScore() {
		seat.Score = s.View.Score(side.Player)
	}
	for _, ability := range s.View.Abilities(side.Player) {
		seat.Abilities = append(seat.Abilities, ScreenAbility{
			Name:      ability.Name,
			Title:     language.Ability(ability.Name),
			About:     language.AboutAbility(ability.Name),
			CellCount: ability.Cells,
			Stock:     ability.Stock,
			MinCells:  ability.MinCells,
			Cost:      ability.Cost,
			CellCost:  ability.CellCost,
		})
	}
	return seat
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

// cell is nil if the grid has no such cell. Anyone can build a Snapshot, so its
// grids need not fit its board and its view.
func (s *ScreenSeat) cell(at seabattle.Coord) *ScreenCell {
	if at.Row >= len(s.Cells) || at.Col >= len(s.Cells[at.Row]) {
		return nil
	}
	return &s.Cells[at.Row][at.Col]
}

// showSpacing marks as clear the cells that must stay empty around the pieces.
func (s *Screen) showSpacing(board *seabattle.Board, w render.Wording) {
	for _, piece := range board.Pieces() {
		for _, at := range board.Variant().Halo(piece) {
			if c := s.Sides[0].cell(at); c != nil && c.Mark == seabattle.Unknown {
				c.Mark = seabattle.Clear
				c.Label = w.Cell(seabattle.Cell{Mark: seabattle.Clear})
			}
		}
	}
}

func classesToPlace(board *seabattle.Board, language render.Language) []ScreenClass {
	left := map[string]int{}
	for _, class := range board.Missing() {
		left[class.Name] = class.Count
	}
	var classes []ScreenClass
	for _, class := range board.Variant().Fleet() {
		classes = append(classes, ScreenClass{
			Class:  class.Name,
			Title:  language.Class(class.Name),
			Role:   class.Role,
			Size:   class.Size,
			Left:   left[class.Name],
			Shapes: shapesOf(board.Variant(), class.Name),
		})
	}
	return classes
}

func shapesOf(v *seabattle.Variant, class string) [][][2]int {
	shapes := [][][2]int{} // in JSON, an empty list and not null
	for _, shape := range v.Orientations(class) {
		var offsets [][2]int
		for _, at := range shape {
			offsets = append(offsets, [2]int{at.Col, at.Row})
		}
		shapes = append(shapes, offsets)
	}
	return shapes
}

func (s *Screen) showTask(view seabattle.View) {
	turn := view.Turn()
	s.Task = &ScreenTask{
		Action:       turn.Action,
		Seq:          turn.Seq,
		CellCount:    turn.CellCount(),
		MovesAnyShip: turn.MovesAnyShip(),
	}
	if turn.Action == seabattle.Shoot {
		s.Task.Side = 1
	}
	for _, at := range view.Allowed() {
		if c := s.Sides[s.Task.Side].cell(at); c != nil {
			c.Allowed = true
		}
	}
}

func (s *Screen) showLog(seen *Snapshot) {
	for i, e := range slices.Backward(slices.Collect(seen.View.Events())) {
		line := ScreenLine{
			N:       i + 1,
			Seq:     e.Seq,
			Kind:    e.Kind,
			Text:    seen.Wording.Event(e),
			Side:    seen.sideOf(e.Player),
			Result:  e.Shot.Result,
			Reading: e.Reading,
		}
		if line.Result != 0 {
			at := e.Shot.At
			line.At = &at
			line.Answer = seen.wordingOf(e.Owner()).Answer(e.Shot)
		}
		s.Log = append(s.Log, line)
	}
	s.showLatestShots()
}

func (s *Screen) showSummaries(seen *Snapshot) {
	s.ScoreLine = seen.Wording.ScoreLine(seen.View)
	s.Latest = seen.Wording.Latest(seen.View)
	for _, turn := range slices.Backward(seen.Wording.History(seen.View)) {
		s.History = append(s.History, ScreenTurn{
			Side:     seen.sideOf(turn.Player),
			FirstSeq: turn.FirstSeq,
			LastSeq:  turn.LastSeq,
			Text:     turn.Text,
		})
	}
}

// sideOf is the index of a player in Sides, or -1.
func (s *Snapshot) sideOf(p seabattle.Player) int {
	if p == seabattle.Nobody {
		return -1
	}
	return slices.Index([]seabattle.Player{s.Sides[0].Player, s.Sides[1].Player}, p)
}

// showLatestShots marks the shots of the last move in which each side fired.
func (s *Screen) showLatestShots() {
	var lastSeq [2]int // by the side that fired
	for _, line := range s.Log {
		if line.At == nil || line.Side < 0 {
			continue
		}
		lastSeq[line.Side] = cmp.Or(lastSeq[line.Side], line.Seq)
		if c := s.Sides[1-line.Side].cell(*line.At); c != nil {
			c.Latest = line.Seq == lastSeq[line.Side]
		}
	}
}
