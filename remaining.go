package seabattle

import "github.com/seabattle/seabattle/internal/engine"

// Remaining is what is left of one class of ships, as far as the viewer can know.
type Remaining struct {
	Class string `json:"class"`
	Size  int    `json:"size"`
	Count int    `json:"count"` // at the start

	// From Least to Most ships are afloat. The two differ only where ships have
	// sunk and the answers do not tell which.
	Least int `json:"least"`
	Most  int `json:"most"`

	// Hits has the number of decks hit on each damaged ship that is afloat. Of a fleet
	// that the viewer cannot see, it has only the hits that were said to be on a class
	// of one ship.
	Hits []int `json:"hits,omitempty"`

	// Abilities names those that belong to the class, and are lost with its last ship.
	Abilities []string `json:"abilities,omitempty"`
}

// Remaining lists owner's classes of ships in the order of the fleet, sunk ones too.
// It is exact for a board that the viewer may see. Mines and other pieces that are
// no ships are left out: see [Chart.PiecesLeft].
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
		left := Remaining{Class: class.Name, Size: class.Size, Count: class.Count}
		if board.fleet != nil {
			board.countSeen(k, &left)
		} else {
			left.Least, left.Most = afloat[k].Least, afloat[k].Most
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

// countSeen counts the ships of a class in a fleet at hand, and their damage.
func (b boardState) countSeen(class int, left *Remaining) {
	for _, ship := range b.fleet.Now.Pieces {
		if ship.Class != class || ship.IsSunk(b.known) {
			continue
		}
		left.Most++
		if hits := left.Size - b.unhitDecks(&ship); hits > 0 {
			left.Hits = append(left.Hits, hits)
		}
	}
	left.Least = left.Most
}

func (b boardState) unhitDecks(ship *engine.Piece) (decks int) {
	for _, c := range ship.Cells {
		if b.known.CanFire(c) {
			decks++
		}
	}
	return decks
}

// hitsTold is Remaining.Hits for a fleet that is not at hand.
func (s *publicState) hitsTold(owner Player, class int) []int {
	board := &s.v.For(owner).board
	if board.Classes[class].Count > 1 || s.knowledge(owner).PiecesLeft(class) == 0 {
		return nil
	}
	if hits, _ := s.log.DamageTo(uint8(owner.Opponent()), board, class); hits > 0 {
		return []int{hits}
	}
	return nil
}
