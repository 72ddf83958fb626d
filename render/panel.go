package render

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/render/internal/textwidth"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// A panel is one grid with its captions: what every form of picture draws.
type panel struct {
	variant       *seabattle.Variant
	scheme        seabattle.Scheme
	owner         seabattle.Player // Nobody, unless it is of a view
	title         string
	notes         []string // under the grid
	ships         shipList // under the notes
	columns, rows []string // the labels
	grid          seabattle.Grid
	looks         []look // in reading order
	findings      []finding
	hottest       float64
}

// A look is all that is drawn in one cell.
type look struct {
	symbol symbol
	number int     // that a miss told, or that of a withheld shot's salvo
	inArea bool    // that is known to hold a ship
	chance float64 // of a ship, in a heat map
	latest bool    // fired at in the last move that fired here
	aimed  bool
}

func newPanel(v *seabattle.Variant, grid seabattle.Grid, o *Options) *panel {
	p := &panel{
		variant: v,
		scheme:  o.schemeFor(v),
		grid:    grid,
		columns: make([]string, v.Width()),
		rows:    make([]string, v.Height()),
		looks:   make([]look, v.Width()*v.Height()),
	}
	for col := range p.columns {
		p.columns[col] = p.scheme.Column(col)
	}
	for row := range p.rows {
		p.rows[row] = p.scheme.Row(row)
	}
	for at, l := range p.cells {
		cell := grid.At(at)
		l.symbol = symbolOf(cell)
		l.number = cell.Count
	}
	return p
}

// boardPanels, chartPanels and viewPanels give none for a nil or zero subject.
func boardPanels(b *seabattle.Board, o *Options) []*panel {
	if b.Variant().Width() == 0 {
		return nil
	}
	p := newPanel(b.Variant(), b.Grid(), o)
	p.addHighlight(o.Highlight)
	return []*panel{p}
}

func chartPanels(c *seabattle.Chart, o *Options) []*panel {
	if c.Variant().Width() == 0 {
		return nil
	}
	p := newPanel(c.Variant(), c.Grid(), o)
	p.notes = []string{o.Language.SayCount("title.afloat", c.ShipsLeft())}
	p.addFindings(c)
	p.addHeat(o.Heat)
	p.addHighlight(o.Highlight)
	return []*panel{p}
}

// viewPanels puts the viewer's own grid first.
func viewPanels(v seabattle.View, o *Options) []*panel {
	if v.Variant().Width() == 0 {
		return nil
	}
	first := cmp.Or(v.Player(), seabattle.First)
	owners := []seabattle.Player{first, first.Opponent()}
	if slices.Contains(owners, o.Only) {
		owners = []seabattle.Player{o.Only}
	}
	highlighted := highlightOwner(v, o)
	latest := latestShots(v)
	var panels []*panel
	for _, owner := range owners {
		p := ownerPanel(v, owner, o)
		for _, at := range latest[owner.Opponent()] {
			p.at(at).latest = true
		}
		if owner == highlighted {
			p.addHighlight(o.Highlight)
		}
		panels = append(panels, p)
	}
	return panels
}

func highlightOwner(v seabattle.View, o *Options) seabattle.Player {
	for _, p := range []seabattle.Player{o.HighlightOwner, o.Only} {
		if p == seabattle.First || p == seabattle.Second {
			return p
		}
	}
	return cmp.Or(v.Player(), v.Turn().Player).Opponent()
}

func ownerPanel(v seabattle.View, owner seabattle.Player, o *Options) *panel {
	p := newPanel(v.Variant().For(owner), v.Grid(owner), o)
	title := "player." + owner.String()
	if owner == v.Player() {
		title = "title.own"
	} else if owner == v.Player().Opponent() {
		title = "title.foreign"
		p.addHeat(o.Heat)
	}
	p.owner = owner
	p.title = cmp.Or(plain.Text(o.Names[owner]), o.Language.Say(title))
	p.addNotes(v, o)
	if v.Pieces(owner) != nil {
		p.dropDeductions()
	}
	p.addFindings(v.ChartOf(owner))
	return p
}

// addNotes says what the owner has left.
func (p *panel) addNotes(v seabattle.View, o *Options) {
	s := o.Language.For(v).speaker()
	abilities := abilityNote(v.Abilities(p.owner), s)
	if o.Remaining {
		p.ships = newShipList(v, p.owner, s)
		abilities = s.AbilitiesOfNoShip(v, p.owner)
	}
	afloat := o.Language.SayCount("title.afloat", v.ShipsLeft(p.owner))
	for _, note := range []string{afloat, s.ScoreLineOf(v, p.owner), abilities} {
		if note != "" {
			p.notes = append(p.notes, note)
		}
	}
}

func abilityNote(abilities []seabattle.Ability, s wording.Speaker) string {
	items := make([]string, len(abilities))
	for i, a := range abilities {
		items[i] = s.Book.Ability(a.Name)
		if !s.IsLimitedByCost(a) {
			items[i] += textwidth.NoBreak + "×" + strconv.Itoa(a.Stock)
		}
		if cost := s.Cost(a); cost != "" {
			items[i] += " (" + cost + ")"
		}
	}
	return strings.Join(items, ", ")
}

// latestShots lists, by shooter, the cells of the last move in which each fired.
func latestShots(v seabattle.View) (cells [seabattle.Second + 1][]seabattle.Coord) {
	var moves [len(cells)]int
	for e := range v.Events() {
		if e.Shot.Result == 0 {
			continue
		}
		if e.Seq != moves[e.Player] {
			cells[e.Player] = cells[e.Player][:0]
			moves[e.Player] = e.Seq
		}
		cells[e.Player] = append(cells[e.Player], e.Shot.At)
	}
	return cells
}

// dropDeductions leaves out what says nothing on a grid whose pieces are shown.
func (p *panel) dropDeductions() {
	for _, l := range p.cells {
		if l.symbol == knownEmpty {
			l.symbol = blank
		}
		if l.symbol == withheld {
			l.symbol = miss // a ship there would show
		}
	}
}

func (p *panel) addHeat(heat func(seabattle.Coord) float64) {
	if heat == nil {
		return
	}
	for at, l := range p.cells {
		if l.symbol != blank {
			continue
		}
		if chance := min(heat(at), 1); chance > 0 { // false for NaN
			l.chance = chance
			p.hottest = max(p.hottest, chance)
		}
	}
}

func (p *panel) addHighlight(cells []seabattle.Coord) {
	for _, at := range cells {
		if p.grid.At(at).Mark != seabattle.OffBoard {
			p.at(at).aimed = true
		}
	}
}

func (p *panel) width() int  { return len(p.columns) }
func (p *panel) height() int { return len(p.rows) }

func (p *panel) at(c seabattle.Coord) *look { return &p.looks[c.Row*p.width()+c.Col] }

// cells yields the grid in reading order.
func (p *panel) cells(yield func(seabattle.Coord, *look) bool) {
	for i := range p.looks {
		if !yield(seabattle.Coord{Col: i % p.width(), Row: i / p.width()}, &p.looks[i]) {
			return
		}
	}
}

// percent keeps 0 and 100 for what is certain.
func percent(chance float64) string {
	if chance >= 1 {
		return "100"
	}
	return strconv.Itoa(max(1, min(int(math.Round(chance*100)), 99)))
}
