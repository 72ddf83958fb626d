package habits

import (
	"math"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/geom"
)

// closeHabit is a liking for standing as close to another piece as the spacing allows.
type closeHabit struct {
	share float64
	likes func(stance) float64
}

var closeHabits = [...]closeHabit{
	{30, func(stance) float64 { return 1 }},
	{1, packedAlongEdge}, // it hides the best, so it gets the most care
	{0.1, packed},
	{0.1, spreadOut},
}

func packed(s stance) float64 { return oddsIf(s.near, rule/2) }

func spreadOut(s stance) float64 { return oddsIf(s.near, 1/(2*leaning)) }

// packedAlongEdge leaves the boats as much room as it can, and they go anywhere.
func packedAlongEdge(s stance) float64 {
	if s.boat {
		return 1
	}
	return oddsIf(s.onEdge, 12) * oddsIf(s.near, 6) * oddsIf(s.inCorner, 2)
}

func oddsIf(holds bool, odds float64) float64 {
	if holds {
		return odds
	}
	return 1
}

// nearness is how a cell or a position lies to the pieces placed so far.
type nearness uint8

const (
	far nearness = iota
	near
	blocked
)

// stance is all that a closeHabit sees of a position.
type stance struct {
	near     bool
	onEdge   bool // with every deck
	inCorner bool // with one deck
	boat     bool
}

// meanLikes gives, for each closeHabit, how much it likes some positions on average.
type meanLikes struct {
	sums   [len(closeHabits)]float64
	chance float64
}

func (m *meanLikes) add(s stance, chance float64) {
	m.chance += chance
	for h, habit := range closeHabits {
		m.sums[h] += chance * habit.likes(s)
	}
}

func (m *meanLikes) of(habit int) float64 { return m.sums[habit] / max(m.chance, 1e-9) }

// placing follows a fleet as if its pieces were placed one by one.
type placing struct {
	*Model
	cells []nearness
	seen  evidence
}

func (m *Model) newPlacing() *placing {
	return &placing{m, make([]nearness, m.Size()), newEvidence(len(closeHabits))}
}

func (m *Model) newCloseness(past [][]tactics.Position) *trait {
	var common []float64
	for _, habit := range closeHabits {
		common = append(common, habit.share)
	}
	var seen []evidence
	for _, pieces := range past {
		p := m.newPlacing()
		for _, piece := range pieces {
			p.place(piece)
		}
		seen = append(seen, p.seen)
	}
	return newTrait(common, seen)
}

// crowding gives, for each class, how much likelier a near position is than a far one under
// no habit. It is likelier because it takes less room from the other pieces. The same is true
// of the edge, where the gain can be read from the start. Without this, a uniform fleet looks packed.
func (m *Model) crowding() []float64 {
	gains := make([]float64, len(m.Classes))
	for class := range gains {
		var edge, edgePositions, inland, inlandPositions float64
		for i, at := range m.Positions {
			if at.Class != class {
				continue
			}
			if m.stances[i].onEdge {
				edge += m.start[i]
				edgePositions++
			} else {
				inland += m.start[i]
				inlandPositions++
			}
		}
		gains[class] = math.Exp(logRatio(edge*inlandPositions, inland*edgePositions))
	}
	return gains
}

// stanceAlone is that of a position on an empty board.
func (m *Model) stanceAlone(at tactics.Position) stance {
	return stance{
		onEdge:   zone(onEdge).share(m.Grid, at.Cells) == 1,
		inCorner: zone(isCorner).share(m.Grid, at.Cells) > 0,
		boat:     m.group(at.Class) == boats,
	}
}

func (p *placing) nearness(at tactics.Position) (n nearness) {
	for _, c := range at.Cells {
		n = max(n, p.cells[c])
	}
	return n
}

// stance is that of one of the table's positions.
func (p *placing) stance(position int) stance {
	return p.amongPlaced(p.stances[position], p.Positions[position])
}

// amongPlaced completes a position's stance on an empty board.
func (p *placing) amongPlaced(alone stance, at tactics.Position) stance {
	alone.near = p.nearness(at) != far
	return alone
}

// usual is for the next piece of a class, under no habit and before any shot.
func (p *placing) usual(class int) (likes meanLikes) {
	for i, at := range p.Positions {
		if at.Class != class || p.nearness(at) == blocked {
			continue
		}
		s := p.stance(i)
		chance := p.start[i]
		if s.near {
			chance *= p.nearGains[class]
		}
		likes.add(s, chance)
	}
	return likes
}

// observe takes in where some pieces of a class may be.
func (p *placing) observe(class int, pieces meanLikes) {
	usual := p.usual(class)
	for h := range closeHabits {
		p.seen[p.group(class)][h] += pieces.chance * logRatio(pieces.of(h), usual.of(h))
	}
}

func (p *placing) place(piece tactics.Position) {
	var likes meanLikes
	likes.add(p.amongPlaced(p.stanceAlone(piece), piece), 1)
	p.observe(piece.Class, likes)

	halo := geom.Spacing(p.Variant.Spacing()).Halo()
	if p.Classes[piece.Class].MayTouch {
		halo = geom.Spacing(seabattle.MayTouch).Halo()
	}
	for _, c := range piece.Cells {
		p.block(c)
		for next := range p.Neighbours(c, halo) {
			p.block(next)
		}
	}
}

func (p *placing) block(c geom.Cell) {
	p.cells[c] = blocked
	for next := range p.Neighbours(c, geom.Ring) {
		p.cells[next] = max(p.cells[next], near)
	}
}

// weighCloseness multiplies the weights of the open positions.
func (m *Model) weighCloseness(now chart, weights []float64) {
	p := m.newPlacing()
	for _, i := range now.found {
		p.place(m.Positions[i])
	}
	open := make([]meanLikes, len(m.Classes))
	for _, i := range now.open {
		open[m.Positions[i].Class].add(p.stance(i), now.chances[i])
	}
	for class, pieces := range open {
		if pieces.chance > 0 {
			p.observe(class, pieces)
		}
	}
	chances := m.closeness.chances(p.seen)
	for _, i := range now.open {
		at := m.Positions[i]
		s := p.stance(i)
		blend := 0.0
		for h, habit := range closeHabits {
			blend += chances[m.group(at.Class)][h] * habit.likes(s) / open[at.Class].of(h)
		}
		weights[i] *= blend
	}
}
