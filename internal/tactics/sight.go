package tactics

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/layouts"
)

// sizes is how many sizes of ship the features tell apart. A larger one, which
// only a disclosure can leave in sight, counts as the last.
const sizes = 4

// The features of a cell. Each is a sum over the spots that cover the cell or
// have it in their halo, by their chance, or over the cells around it.
const (
	onShip      = 0               // by size: the chance of a ship
	inHalo      = onShip + sizes  // by size: the halos that it is in
	clears      = inHalo + sizes  // by size: the live cells that a hit would rule out
	finishCost  = clears + sizes  // the misses that finishing after a hit would take
	shotsSaved  = finishCost + 1  // halo cells that would have been fired at before the ship
	shotWasted  = shotsSaved + 1  // halos whose ship would have been found before the cell
	clearsHeat  = shotWasted + 1  // the chances of the cells that a hit would rule out
	halosSquare = clearsHeat + 1  // since halos overlap, their sum overstates
	loneEnds    = halosSquare + 1 // two-deck spots, the more so if the other end is on few
	liveAround  = loneEnds + 1    // by ring: the live cells
	heatAround  = liveAround + 4  // for the first two rings: their chances

	// Features is how many there are.
	Features = heatAround + 2
)

// rings are the steps to a cell's sides, its corners, two along, and a knight's move.
var rings = [...][][2]int{
	{{-1, 0}, {1, 0}, {0, -1}, {0, 1}},
	{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
	{{-2, 0}, {2, 0}, {0, -2}, {0, 2}},
	{{-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, -2}, {1, -2}, {-1, 2}, {1, 2}},
}

// spread brings each feature's variation over a board to about the same size.
var spread = [Features]float64{10, 8, 8, 8, 4, 4, 4, 4, 2, 1.5, 1.5, 1.5, 6, 3, 4, 4, 2, 15, .5, .5, .5, .3, 2, 2}

// Contexts is how many numbers describe the game as a whole.
const Contexts = 6

// The stages of a search, which have a network each.
const (
	LargeShipsLeft = iota
	OnlyBoatsLeft
	Stages
)

// Sight is what a [Network] sees.
type Sight struct {
	Stage    int
	Context  [Contexts]float64
	Cells    []layouts.Cell      // the live ones
	Features [][Features]float64 // of each of those, less the mean of all
}

// Sight describes a board with no wounded ship.
func (s *Survey) Sight() *Sight {
	all := make([][Features]float64, len(s.cells))
	s.sumSpots(all)
	s.sumFinishing(all)
	sight := &Sight{Features: all[:0]}
	var total [Features]float64
	for c, f := range all {
		if !s.cells[c].live() {
			continue
		}
		s.sumRings(&f, c)
		halos := f[inHalo] + f[inHalo+1] + f[inHalo+2] + f[inHalo+3]
		f[halosSquare] = halos * halos
		for i, x := range f {
			total[i] += x
		}
		sight.Cells, sight.Features = append(sight.Cells, layouts.Cell(c)), append(sight.Features, f)
	}
	share := 1 / float64(len(sight.Cells))
	for c := range sight.Features {
		for i, f := 0, &sight.Features[c]; i < Features; i++ {
			f[i] = (f[i] - total[i]*share) * spread[i]
		}
	}
	sight.Stage, sight.Context = s.context(len(sight.Cells))
	return sight
}

// afloat counts the ships with halos that are left, by size, and those of other
// sizes at zero.
func (s *Survey) afloat() (ships [1 + sizes]int) {
	for k, left := range s.Left {
		switch class := &s.Classes[k]; {
		case !class.Role.IsShip() || !s.hasHalo(k):
		case class.Size > sizes:
			ships[0] += left
		default:
			ships[class.Size] += left
		}
	}
	return ships
}

// likeClassic reports whether the position is of the kind that the networks were
// trained on. Outside it they know nothing.
func (s *Survey) likeClassic() bool {
	for size, ships := range s.afloat() {
		if ships > [...]int{0, 4, 3, 2, 1}[size] {
			return false
		}
	}
	live := 0
	for c := range s.cells {
		if s.cells[c].live() {
			live++
		}
	}
	return 0 < live && live <= 100 && s.Variant.Spacing() == seabattle.Apart
}

// context centres each number on its usual value.
func (s *Survey) context(live int) (stage int, context [Contexts]float64) {
	ships := s.afloat()
	boats, twoDecks, large := float64(ships[1]), float64(ships[2]), float64(ships[2]+ships[3]+ships[4])
	room, fewBoats := float64(live)/30, 3/(boats+1)
	if large == 0 {
		return OnlyBoatsLeft, [...]float64{1, room - 0.7, fewBoats - 0.9, 0, 0, 0}
	}
	return LargeShipsLeft, [...]float64{1, room - 1.8, fewBoats - 0.9, large/2 - 1.7, 1 - min(boats, 1), twoDecks - 2}
}

func (s *Survey) sumSpots(all [][Features]float64) {
	pairs := make([]float64, len(s.cells))
	for _, at := range s.fresh {
		if len(at.cells) == 2 {
			pairs[at.cells[0]]++
			pairs[at.cells[1]]++
		}
	}
	for _, at := range s.fresh {
		size, halo := min(len(at.cells), sizes)-1, s.halo(at)
		// Take each cell to be fired at as soon as its chance is high. Then a
		// ship races each cell of its halo, with the sum of its decks' chances.
		ship, around, cleared := 0.0, 0.0, float64(len(halo))
		for _, c := range at.cells {
			ship += s.cells[c].fresh
		}
		for _, c := range halo {
			around += s.cells[c].fresh
			all[c][inHalo+size] += at.chance
			all[c][shotWasted] += at.chance * ship / (ship + s.cells[c].fresh)
		}
		saved := around / (around/max(cleared, 1) + ship)
		for i, c := range at.cells {
			f := &all[c]
			f[onShip+size] += at.chance
			f[clears+size] += at.chance * cleared
			f[shotsSaved] += at.chance * saved
			f[clearsHeat] += at.chance * around
			if len(at.cells) == 2 {
				f[loneEnds] += at.chance / pairs[at.cells[1-i]]
			}
		}
	}
}

func (s *Survey) sumRings(f *[Features]float64, c int) {
	col, row := c%s.Width, c/s.Width
	for ring, steps := range rings {
		for _, step := range steps {
			x, y := col+step[0], row+step[1]
			if x < 0 || x >= s.Width || y < 0 || y >= s.Height || !s.cells[y*s.Width+x].live() {
				continue
			}
			if f[liveAround+ring]++; ring < 2 {
				f[heatAround+ring] += s.cells[y*s.Width+x].fresh
			}
		}
	}
}
