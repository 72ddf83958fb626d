package bot

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Memory is what has been learned of one opponent: where they put their ships,
// and where they look first. Give it to a computer as [Config.Memory], and store
// it with json.Marshal. It holds the last 20 games, in about 7 KB on 10×10. A
// game counts only on boards of its own size.
//
// The zero Memory is empty and ready to use. Any number of computers may share
// one, but it must not learn while one of them is placing or moving.
type Memory struct {
	// Both lists have the oldest first. They are replaced and never changed, so a
	// copy of a Memory is a snapshot.
	boards   []*pastBoard
	searches []pastSearch
}

const gamesRemembered = 20

// pastBoard is how the opponent once placed their pieces.
type pastBoard struct {
	size   geom.Grid
	pieces [][]seabattle.Coord
}

// pastSearch is how the opponent once looked for ships. A cell that is in
// neither list tells nothing: it was ruled out, or shot to finish a ship.
type pastSearch struct {
	size    geom.Grid
	tried   []seabattle.Coord // in order
	untried []seabattle.Coord // still unknown at the end
}

// Learn takes a finished game, as the computer's seat saw it: the view that
// [seabattle.Game.Reveal] gives for that player. If the view does not show the
// opponent's board, only their shots are learned. Call it once for each game.
func (m *Memory) Learn(view seabattle.View) error {
	me := view.Player()
	if me == seabattle.Nobody {
		return errArgument("the view is a spectator's or is not set: give the view of the computer's own seat")
	}
	if _, over := view.Outcome(); !over {
		return refuse(seabattle.ErrNotOver, "a game is learned once it is over")
	}
	if board := view.Board(me.Opponent()); board != nil {
		if err := m.LearnBoard(board); err != nil {
			return err
		}
	}
	return m.LearnShots(view.ChartOf(me))
}

// LearnBoard takes a complete board that the opponent has shown, as after a
// game on paper.
func (m *Memory) LearnBoard(b *seabattle.Board) error {
	switch missing := b.Missing(); {
	case m == nil:
		return errNilMemory()
	case b.Variant().Width() == 0:
		return errArgument("the board is not set: get one from ParseBoard or a revealed View")
	case len(missing) > 0:
		err := refuse(seabattle.ErrIncomplete, "only a complete board can be learned")
		err.Class = missing[0].Name
		return err
	}
	past := &pastBoard{size: sizeOf(b.Variant())}
	for _, piece := range b.Pieces() {
		past.pieces = append(past.pieces, piece.Cells)
	}
	m.boards = latest(append(slices.Clip(m.boards), past))
	return nil
}

// LearnShots takes the opponent's shots in one game: their chart of the
// computer's board. A chart with no shots teaches nothing.
func (m *Memory) LearnShots(chart *seabattle.Chart) error {
	switch {
	case m == nil:
		return errNilMemory()
	case chart.Variant().Width() == 0:
		return errArgument("the chart is not set: get one from NewChart or View.ChartOf")
	}
	past := pastSearch{size: sizeOf(chart.Variant()), untried: slices.Collect(chart.Cells(seabattle.Unknown))}
	var besideHit geom.Set
	for e := range chart.Events() {
		if e.Kind != seabattle.Fired {
			continue
		}
		at := e.Shot.At
		if !besideHit.Has(geom.Point(at)) {
			past.tried = append(past.tried, at)
		}
		if e.Shot.Result != seabattle.Hit {
			continue
		}
		for _, step := range geom.Sides {
			if next := geom.Add(at, step); chart.Variant().Contains(next) {
				besideHit.Add(geom.Point(next))
			}
		}
	}
	if len(past.tried) > 0 {
		m.searches = latest(append(slices.Clip(m.searches), past))
	}
	return nil
}

// Games is the number of games remembered.
func (m *Memory) Games() int {
	if m == nil {
		return 0
	}
	return max(len(m.boards), len(m.searches))
}

func (m *Memory) pastBoards() []*pastBoard {
	if m == nil {
		return nil
	}
	return m.boards
}

// earliness says, by cell, how soon the opponent looks there: from -0.5 for last
// to 0.5 for first, and nearer zero the fewer the games. It is nil if none count.
func (m *Memory) earliness(size geom.Grid) []float64 {
	const priorGames = 2 // games in which every cell is taken to have been average
	if m == nil || !slices.ContainsFunc(m.searches, func(s pastSearch) bool { return s.size == size }) {
		return nil
	}
	sums, games := make([]float64, size.Size()), make([]float64, size.Size())
	for _, s := range m.searches {
		if s.size != size {
			continue
		}
		tried, all := float64(len(s.tried)), float64(len(s.tried)+len(s.untried))
		for i, at := range slices.Concat(s.tried, s.untried) {
			rank := float64(i) + 0.5
			if rank > tried {
				rank = (tried + all) / 2
			}
			c := size.Cell(geom.Point(at))
			sums[c] = sums[c] + 0.5 - rank/all
			games[c]++
		}
	}
	for c := range sums {
		sums[c] /= games[c] + priorGames
	}
	return sums
}

func errNilMemory() error { return errArgument("the memory is nil: use new(bot.Memory)") }

func latest[T any](games []T) []T { return games[max(0, len(games)-gamesRemembered):] }
