package seabattle

import (
	"io"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// viewDoc is a View as JSON. Allowed, and all of a seat but its Board, follow from
// the rest: they are written for front ends in other languages, and not read back.
// A Score is read back only where the code of its rule is missing.
type viewDoc struct {
	Player  Player    `json:"player"`
	Rules   *rulesDoc `json:"rules"`
	Turn    Turn      `json:"turn"`
	Allowed []Coord   `json:"allowed"`
	Outcome *Outcome  `json:"outcome,omitempty"`
	First   seatDoc   `json:"first"`
	Second  seatDoc   `json:"second"`
	Events  []Event   `json:"events"`
}

type seatDoc struct {
	ShipsLeft int            `json:"shipsLeft"`
	Stock     map[string]int `json:"stock,omitempty"` // the abilities that are left
	Board     []Piece        `json:"board,omitempty"` // as placed
	Known     map[Coord]Cell `json:"known"`           // the cells that are not Unknown

	// These are written only for a variant that goes by them.
	Turns  *int `json:"turns,omitempty"`
	Supply *int `json:"supply,omitempty"`
	Score  *int `json:"score,omitempty"`
}

func marshalView(w View) ([]byte, error) {
	s := w.get()
	if !s.hasBoard(First) {
		return []byte("null"), nil
	}
	return marshalDocument(viewDoc{
		Player:  w.player,
		Rules:   s.v.document,
		Turn:    s.turn,
		Allowed: append([]Coord{}, w.Allowed()...),
		Outcome: s.outcome,
		First:   newSeatDoc(w, First),
		Second:  newSeatDoc(w, Second),
		Events:  slices.AppendSeq([]Event{}, w.Events()),
	})
}

func newSeatDoc(w View, owner Player) seatDoc {
	doc := seatDoc{
		ShipsLeft: w.ShipsLeft(owner),
		Stock:     map[string]int{},
		Board:     w.Board(owner).Pieces(),
		Known:     map[Coord]Cell{},
	}
	v := w.Variant()
	if v.rules.countsTurns() {
		doc.Turns = pointerTo(w.TurnCount(owner))
	}
	if v.rules.Supply.exists() {
		doc.Supply = pointerTo(w.Supply(owner))
	}
	if v.KeepsScore() {
		doc.Score = pointerTo(w.Score(owner))
	}
	for _, a := range w.Abilities(owner) {
		doc.Stock[a.Name] = a.Stock
	}
	for row, cells := range w.Grid(owner) {
		for col, c := range cells {
			if c.Mark != Unknown {
				doc.Known[Coord{col, row}] = c
			}
		}
	}
	return doc
}

func pointerTo(n int) *int { return &n }

// LoadView reads a view's JSON as json.Unmarshal does, but with the code of its
// custom hooks. Custom is as for [Load].
func LoadView(r io.Reader, custom ...*Variant) (View, error) {
	var doc viewDoc
	if err := readDocument(r, &doc, MaxSaveBytes); err != nil {
		return View{}, err
	}
	v, err := doc.Rules.playableVariant(custom)
	if err != nil {
		return View{}, err
	}
	return doc.view(v)
}

// view builds the view up from its events. It asks no hook what should follow
// them, since the reader may not have the hooks' code.
func (doc *viewDoc) view(v *Variant) (View, error) {
	first, err := doc.First.fleet(v.For(First), doc.Player == First)
	if err != nil {
		return View{}, within(boardPlace(First), err)
	}
	second, err := doc.Second.fleet(v.For(Second), doc.Player == Second)
	if err != nil {
		return View{}, within(boardPlace(Second), err)
	}
	s := new(gameState)
	s.reset(v, [2]engine.Fleet{first, second})
	for i, e := range doc.Events {
		if err := s.acceptRecorded(e); err != nil {
			return View{}, within(eventPlace(i), err)
		}
	}
	if min(s.supply[0], s.supply[1]) < 0 {
		return View{}, refuse(ErrContradiction, "the shots cost more than the supply")
	}
	if hookcodec.IsAbsent(v.rules.Scoring) && doc.First.Score != nil && doc.Second.Score != nil {
		s.storedScores = &[2]int{*doc.First.Score, *doc.Second.Score}
	}
	s.turn = doc.Turn
	if !s.turnIsPossible() || !sameOutcome(s.outcome, doc.Outcome) {
		return View{}, refuse(ErrContradiction, "the turn or the outcome does not follow from the events")
	}
	return View{s, doc.Player}, nil
}

// fleet is the seat's fleet, if it is shown. The viewer's own must be.
func (doc *seatDoc) fleet(v *Variant, isViewer bool) (engine.Fleet, error) {
	if len(doc.Board) == 0 && !isViewer {
		return engine.Fleet{}, nil
	}
	b, err := storedBoard(v, doc.Board, piecePlace)
	if err != nil {
		return engine.Fleet{}, err
	}
	return engine.NewFleet(b.placed), b.complete()
}

// turnIsPossible reports whether some hooks could have given the turn.
func (s *gameState) turnIsPossible() bool {
	turn := s.turn
	if s.outcome != nil {
		return turn == Turn{}
	}
	if !turn.Player.seated() {
		return false
	}
	want := Turn{Player: turn.Player, Action: turn.Action, Seq: s.moves + 1}
	switch turn.Action {
	case Shoot:
		want.Shots = s.possibleShots(turn.Player, max(turn.Shots, 1))
		return turn == want && s.canPay(turn.Player) && s.knowledge(turn.Player.Opponent()).Unfired() > 0
	case Disclose:
		want.Secret = turn.Secret
		return turn == want && secretNames.Has(turn.Secret) && s.canDisclose(turn.Player, turn.Secret)
	case Relocate:
		own := s.boardOf(turn.Player)
		if turn.MovesAnyShip() {
			return turn == want && len(own.v.rules.Abilities) > 0
		}
		class, ok := own.v.byName[turn.Class]
		want.Class = turn.Class
		want.Decks = own.known.DecksLeft(class)
		return turn == want && ok && own.known.CanFly(class)
	default:
		return turn == want && turn.Action == Answer
	}
}
