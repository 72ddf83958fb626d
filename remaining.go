package seabattle

import "github.com/seabattle/seabattle/internal/engine"

// Remaining describes the ships of one class, as far as the viewer can know them.
type Remaining struct {
	Class string `json:"class"`
	Size  int    `json:"size"`
	Total int    `json:"total"` // ships of the class, afloat or sunk

	// From MinAfloat to MaxAfloat ships are afloat. The two numbers differ only if
	// ships have sunk and the answers do not show which ships.
	MinAfloat int `json:"minAfloat"`
	MaxAfloat int `json:"maxAfloat"`

	// Hits has the number of decks hit on each damaged ship that is afloat. If the viewer
	// cannot see the fleet, it is set only for a class with one ship, and counts only the
	// hits whose answers named the class.
	Hits []int `json:"hits,omitempty"`

	// Abilities names the abilities that need this class. They are lost with its last ship.
	Abilities []string `json:"abilities,omitempty"`
}

// Remaining lists owner's classes of ships in the order of the fleet, sunk ones too.
// It is exact for a board that the viewer may see. Mines and other pieces that are
// not ships are left out: see [Chart.PiecesLeft].
func (w View) Remaining(owner Player) []Remaining {
	s := w.get()
	if !s.hasBoard(owner) {
		return nil
	}
	board := s.boardOf(owner)
	var afloat []engine.Bounds // needed only for a fleet that cannot be seen
	if board.fleet == nil {
		afloat = board.known.Afloat(s.log.Sinkings(uint8(owner.Opponent()), &board.v.board))
	}
	var list []Remaining
	for k, class := range board.v.rules.Fleet {
		if !class.Role.IsShip() {
			continue
		}
		left := Remaining{Class: class.Name, Size: class.Size, Total: class.Count}
		if board.fleet != nil {
			board.countSeen(k, &left)
		} else {
			left.MinAfloat, left.MaxAfloat = afloat[k].Least, afloat[k].Most
			left.Hits = s.hitsTold(owner, k)
		}
		for _, a := range board.v.rules.Abilities {
			if a.Needs == class.Name {
				left.Abilities = append(left.Abilities, a.Name)
			}
		}
		list = append(list, left)
	}
	return list
}

// countSeen counts the ships of a class in a fleet that the viewer can see, and their damage.
func (b boardState) countSeen(class int, left *Remaining) {
	for _, ship := range b.fleet.Now.Pieces {
		if ship.Class != class || ship.IsSunk(b.known) {
			continue
		}
		left.MaxAfloat++
		if hits := left.Size - b.unhitDecks(&ship); hits > 0 {
			left.Hits = append(left.Hits, hits)
		}
	}
	left.MinAfloat = left.MaxAfloat
}

func (b boardState) unhitDecks(ship *engine.Piece) (decks int) {
	for _, c := range ship.Cells {
		if b.known.CanFire(c) {
			decks++
		}
	}
	return decks
}

// hitsTold is Remaining.Hits for a fleet that the viewer cannot see.
func (s *publicState) hitsTold(owner Player, class int) []int {
	board := &s.v.For(owner).board
	if board.Classes[class].Count > 1 || s.knowledge(owner).PiecesLeft(class) == 0 {
		return nil
	}
	if hits, _ := s.log.DamageBy(uint8(owner.Opponent()), board, class); hits > 0 {
		return []int{hits}
	}
	return nil
}
