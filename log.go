package seabattle

// log is the events so far, packed. It only ever grows, so views, reports and
// clones share its beginning with the game instead of copying it.
type log []entry

// entry is an event, or a detail of the event before it. From the low bit:
// cell (12), class+1 (11), kind (4), player (2), result or secret less one (2),
// and whether it is the first of a move (1).
type entry uint32

// The kinds of detail.
const (
	cellDetail  = Ended + 1 + iota // a cell of a wreck, or one voided by a flight
	causeDetail                    // the class that fired back
)

const opensMove entry = 1 << 31

func newEntry(kind EventKind, p Player, at cell, class int) entry {
	return entry(at) | entry(class+1)<<12 | entry(kind)<<23 | entry(p)<<27
}

func (e entry) saying(value int) entry { return e | entry(value-1)<<29 }

func (e entry) at() cell        { return cell(e & 0xfff) }
func (e entry) class() int      { return int(e>>12&0x7ff) - 1 }
func (e entry) kind() EventKind { return EventKind(e >> 23 & 0xf) }
func (e entry) player() Player  { return Player(e >> 27 & 3) }
func (e entry) says() int       { return int(e>>29&3) + 1 }
func (e entry) opensMove() bool { return e&opensMove != 0 }

// addShot adds a shot by p, which is return fire if it has a cause.
func (l *log) addShot(p Player, a *answer, cause int) {
	kind := Fired
	if cause != noClass {
		kind = FiredBack
	}
	*l = append(*l, newEntry(kind, p, a.at, a.class).saying(int(a.result)))
	l.addCells(a.wreck)
	if cause != noClass {
		*l = append(*l, newEntry(causeDetail, Nobody, 0, cause))
	}
}

func (l *log) addDisclosure(p Player, at cell, of Secret, cause int) {
	*l = append(*l, newEntry(Disclosed, p, at, cause).saying(int(of)))
}

func (l *log) addFlight(p Player, class int, voided []cell) {
	*l = append(*l, newEntry(Flew, p, 0, class))
	l.addCells(voided)
}

// addBare adds a MissedTurn or an Ended.
func (l *log) addBare(kind EventKind, p Player) {
	*l = append(*l, newEntry(kind, p, 0, noClass))
}

func (l *log) addCells(cells []cell) {
	for _, c := range cells {
		*l = append(*l, newEntry(cellDetail, Nobody, c, noClass))
	}
}

// cells returns the cell details of the first event.
func (l log) cells() []cell {
	var cells []cell
	for i := 1; i < len(l) && l[i].kind() == cellDetail; i++ {
		cells = append(cells, l[i].at())
	}
	return cells
}

// answer unpacks the first event, which is a shot.
func (l log) answer() answer { return answer{l[0].at(), Result(l[0].says()), l[0].class(), l.cells()} }

func (l log) shot(v *Variant) Shot {
	a := l.answer()
	return a.export(v)
}

// event unpacks the first event, but for its Seq and Outcome.
func (l log) event(v *Variant) (e Event, rest log) {
	first, end := l[0], 1
	for end < len(l) && l[end].kind() > Ended {
		end++
	}
	e = Event{Kind: first.kind(), Player: first.player()}
	switch e.Kind {
	case Fired:
		e.Shot = l.shot(v)
	case FiredBack:
		e.Shot, e.Cause = l.shot(v), v.className(l[end-1].class())
	case Disclosed:
		e.Disclosure, e.Cause = Disclosure{v.coordOf(first.at()), Secret(first.says())}, v.className(first.class())
	case Flew:
		e.Flight = Flight{Class: v.className(first.class()), Voided: v.coordsOf(l.cells())}
	}
	return e, l[end:]
}
