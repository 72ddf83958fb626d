package seabattle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/hookcodec"
	"github.com/seabattle/seabattle/internal/strictjson"
)

// Rules, boards, charts and views as JSON. The names of the fields are part of
// the stored formats, and a field added later is left out when zero.

type rulesDoc struct {
	Name        string            `json:"name,omitempty"`
	Width       int               `json:"width"`
	Height      int               `json:"height"`
	Scheme      Scheme            `json:"scheme"`
	Spacing     Spacing           `json:"spacing"`
	Answers     Answers           `json:"answers"`
	Placement   *hookcodec.Stored `json:"placement,omitempty"`
	Turns       *hookcodec.Stored `json:"turns,omitempty"`
	Ending      *hookcodec.Stored `json:"ending,omitempty"`
	Answering   *hookcodec.Stored `json:"answering,omitempty"`
	Fleet       []classDoc        `json:"fleet,omitzero"`
	SecondFleet []classDoc        `json:"secondFleet,omitzero"`
	Land        []Coord           `json:"land,omitempty"`
	Abilities   []abilityDoc      `json:"abilities,omitempty"`
}

type classDoc struct {
	Name     string            `json:"name"`
	Size     int               `json:"size"`
	Count    int               `json:"count"`
	Shape    Shape             `json:"shape,omitzero"`
	Outlines [][]Coord         `json:"outlines,omitempty"`
	Vital    []Coord           `json:"vital,omitempty"`
	Role     Role              `json:"role,omitzero"`
	MayTouch bool              `json:"mayTouch,omitempty"`
	Moves    bool              `json:"moves,omitempty"`
	Effect   *hookcodec.Stored `json:"effect,omitempty"`
}

type abilityDoc struct {
	Name  string            `json:"name"`
	Cells int               `json:"cells"`
	Stock int               `json:"stock"`
	Needs string            `json:"needs,omitempty"`
	Rule  *hookcodec.Stored `json:"rule,omitempty"`
}

// storeHook turns a hook into data. Like loadHook, it sets *failure unless that is set.
func storeHook[H any](field string, hook H, failure *error) *hookcodec.Stored {
	stored, err := hookcodec.Store(builtinHooks, hook)
	*failure = cmp.Or(*failure, hookError(field, err))
	return stored
}

// loadHook is the reverse of storeHook. A custom hook comes back absent.
func loadHook[H any](field string, stored *hookcodec.Stored, failure *error) (hook H) {
	var err error
	switch {
	case stored == nil:
	case stored.Custom:
		var absent absentHook
		absent.Absent, err = stored.AsAbsent()
		hook, _ = any(absent).(H)
	default:
		hook, err = hookcodec.LoadBuiltin[H](builtinHooks, stored)
	}
	*failure = cmp.Or(*failure, hookError(field, err))
	return hook
}

func (c Class) document(field string, err *error) classDoc {
	return classDoc{c.Name, c.Size, c.Count, c.Shape, c.Outlines, c.Vital, c.Role, c.MayTouch, c.Moves, storeHook(field, c.Effect, err)}
}

func (d classDoc) class(field string, err *error) Class {
	return Class{d.Name, d.Size, d.Count, d.Shape, d.Outlines, d.Vital, d.Role, d.MayTouch, d.Moves, loadHook[Effect](field, d.Effect, err)}
}

func (a Ability) document(field string, err *error) abilityDoc {
	return abilityDoc{a.Name, a.Cells, a.Stock, a.Needs, storeHook(field, a.Rule, err)}
}

func (d abilityDoc) ability(field string, err *error) Ability {
	return Ability{d.Name, d.Cells, d.Stock, d.Needs, loadHook[MoveRule](field, d.Rule, err)}
}

// convertList converts each element of a list whose elements have a hook. Nil stays nil.
func convertList[From, To any](list []From, name, hook string, convert func(From, string, *error) To, err *error) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = convert(element, elementField(name, i, hook), err)
	}
	return converted
}

func (r Rules) document() (doc *rulesDoc, err error) {
	doc = &rulesDoc{
		Name: r.Name, Width: r.Width, Height: r.Height, Scheme: r.Scheme, Spacing: r.Spacing, Answers: r.Answers, Land: r.Land,
		Placement: storeHook("Placement", r.Placement, &err), Turns: storeHook("Turns", r.Turns, &err),
		Ending: storeHook("Ending", r.Ending, &err), Answering: storeHook("Answering", r.Answering, &err),
		Fleet:       convertList(r.Fleet, "Fleet", "Effect", Class.document, &err),
		SecondFleet: convertList(r.SecondFleet, "SecondFleet", "Effect", Class.document, &err),
		Abilities:   convertList(r.Abilities, "Abilities", "Rule", Ability.document, &err),
	}
	return doc, err
}

func (d *rulesDoc) rules() (r Rules, err error) {
	if d == nil {
		return Rules{}, refuse(ErrSyntax, "the rules are missing")
	}
	r = Rules{
		Name: d.Name, Width: d.Width, Height: d.Height, Scheme: d.Scheme, Spacing: d.Spacing, Answers: d.Answers, Land: d.Land,
		Fleet:       convertList(d.Fleet, "Fleet", "Effect", classDoc.class, &err),
		SecondFleet: convertList(d.SecondFleet, "SecondFleet", "Effect", classDoc.class, &err),
		Abilities:   convertList(d.Abilities, "Abilities", "Rule", abilityDoc.ability, &err),
		Placement:   loadHook[PlacementRule]("Placement", d.Placement, &err), Turns: loadHook[TurnRule]("Turns", d.Turns, &err),
		Ending: loadHook[EndRule]("Ending", d.Ending, &err), Answering: loadHook[AnswerRule]("Answering", d.Answering, &err),
	}
	return r, err
}

// customHooks lists the custom hooks of the rules.
func (d *rulesDoc) customHooks() []*hookcodec.Stored {
	hooks := []*hookcodec.Stored{d.Placement, d.Turns, d.Ending, d.Answering}
	for _, c := range slices.Concat(d.Fleet, d.SecondFleet) {
		hooks = append(hooks, c.Effect)
	}
	for _, a := range d.Abilities {
		hooks = append(hooks, a.Rule)
	}
	return slices.DeleteFunc(hooks, func(h *hookcodec.Stored) bool { return h == nil || !h.Custom })
}

// withParams returns v's rules as JSON, with the parameters of its custom hooks rewritten.
func (v *Variant) withParams(rewrite func([]byte) []byte) []byte {
	doc, _ := v.rules.document() // store has passed it
	for _, hook := range doc.customHooks() {
		hook.Params = rewrite(hook.Params)
	}
	data, _ := json.Marshal(doc)
	return data
}

// store fills in the stored forms of a new variant.
func (v *Variant) store() (err error) {
	if v.document, err = v.rules.document(); err != nil {
		return err
	}
	if v.stored, err = json.Marshal(v.document); err != nil {
		return refuse(ErrRules, "the rules cannot be stored: %v", err)
	}
	if len(v.stored) > MaxTextBytes {
		return refuse(ErrLimit, "the rules take %d bytes to store, past the limit of %d", len(v.stored), MaxTextBytes)
	}
	v.identity = v.stored
	for _, hook := range slices.Backward(v.document.customHooks()) {
		if hook.Absent {
			v.absentHook = hook.Name
		}
	}
	if len(v.document.customHooks()) > 0 {
		v.identity = v.withParams(hookcodec.Canonical)
	}
	return nil
}

// variant checks stored rules. Where they equal a preset or one of custom, it
// returns that one; otherwise their custom hooks are absent.
func (d *rulesDoc) variant(custom []*Variant) (*Variant, error) {
	if preset := d.preset(); preset != nil {
		return preset, nil
	}
	rules, err := d.rules()
	if err != nil {
		return nil, err
	}
	v, err := NewVariant(rules)
	if err != nil {
		return nil, err
	}
	for _, known := range append([]*Variant{findPreset(v.Name())}, custom...) {
		if known = known.For(First); known.absentHook == "" && v.Equal(known) {
			return known, nil
		}
	}
	for _, known := range custom {
		if known = known.For(First); v.absentHook != "" && known.absentHook == "" {
			if respelt, ok := known.equalButScheme(v); ok {
				return respelt, nil
			}
		}
	}
	return v, nil
}

// preset spares most documents the work of NewVariant.
func (d *rulesDoc) preset() *Variant {
	if d == nil {
		return nil
	}
	if v := findPreset(d.Name); v != nil && reflect.DeepEqual(d, v.document) {
		return v
	}
	return nil
}

// playableVariant is variant, for callers that will run the hooks.
func (d *rulesDoc) playableVariant(custom []*Variant) (*Variant, error) {
	v, err := d.variant(custom)
	if err != nil || v.absentHook == "" {
		return v, err
	}
	for _, known := range custom {
		if err := v.errParams(ErrCustomRule, known.For(First)); err != nil {
			return nil, err
		}
	}
	if len(custom) > 0 && custom[0].usable() == nil && custom[0].absentHook == "" {
		return nil, refuse(ErrCustomRule, "the rules need the code of the custom rule %q, and differ from the variant that you passed in %q",
			v.absentHook, firstDifference(v.identity, custom[0].For(First).identity))
	}
	return nil, v.playable()
}

// firstDifference names a field in which two stored rules differ.
func firstDifference(rules, other []byte) string {
	var a, b map[string]json.RawMessage
	_, _ = json.Unmarshal(rules, &a), json.Unmarshal(other, &b) // both were marshalled here
	for _, field := range slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)))) {
		if !bytes.Equal(a[field], b[field]) {
			return field
		}
	}
	return ""
}

// errParams says so if stored rules differ from the program's own in the
// parameters of a custom hook alone.
func (v *Variant) errParams(sentinel error, own *Variant) error {
	none := func([]byte) []byte { return nil }
	if own.usable() != nil || !bytes.Equal(v.withParams(none), own.withParams(none)) {
		return nil
	}
	ownHooks := own.document.customHooks()
	for i, hook := range v.document.customHooks() {
		if !bytes.Equal(hookcodec.Canonical(hook.Params), hookcodec.Canonical(ownHooks[i].Params)) {
			return refuse(sentinel, "only the parameters of the custom rule %q differ: stored are %.200s, and your variant has %.200s",
				hook.Name, cmp.Or(string(hook.Params), "{}"), cmp.Or(string(ownHooks[i].Params), "{}"))
		}
	}
	return nil
}

// seatRules is the rules of one board, in a board's or a chart's JSON.
type seatRules struct {
	Rules  *rulesDoc `json:"rules"`
	Player Player    `json:"player,omitzero"` // Second, for the board of a SecondFleet
}

func (v *Variant) seatRules() seatRules { return seatRules{v.For(First).document, v.seat()} }

// variantOr is the variant for a board or a chart that is being decoded. One
// that has a variant keeps it, so that no document can bring rules of its own.
func (d seatRules) variantOr(own *Variant) (*Variant, error) {
	if own.usable() == nil && d.Rules == nil {
		return own, nil
	}
	v, err := d.Rules.variant(nil)
	switch v = v.For(d.Player); {
	case own.usable() != nil:
		return v, err
	case err == nil && !v.Equal(own):
		err = cmp.Or[error](v.errParams(ErrRules, own), refuse(ErrRules, "they are not those of %q: to take any rules, decode into a zero value", own))
	}
	if err != nil {
		return nil, within("rules", err)
	}
	return own, nil
}

// MarshalJSON writes the rules as a rules file holds them.
func (r Rules) MarshalJSON() ([]byte, error) {
	doc, err := r.document()
	return marshalDocument(doc, err)
}

// UnmarshalJSON reads rules and refuses unknown fields. A custom hook comes
// back as its name and parameters only; put your own in its place before play.
func (r *Rules) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, r, (*rulesDoc).rules)
}

// MarshalJSON writes the class as a rules file holds it.
func (c Class) MarshalJSON() (_ []byte, err error) {
	doc := c.document("Effect", &err)
	return marshalDocument(doc, err)
}

// UnmarshalJSON reads a class as [Rules.UnmarshalJSON] does.
func (c *Class) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, c, func(d *classDoc) (c Class, err error) {
		c = d.class("Effect", &err)
		return c, err
	})
}

// MarshalJSON writes the ability as a rules file holds it.
func (a Ability) MarshalJSON() (_ []byte, err error) {
	doc := a.document("Rule", &err)
	return marshalDocument(doc, err)
}

// UnmarshalJSON reads an ability as [Rules.UnmarshalJSON] does.
func (a *Ability) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, a, func(d *abilityDoc) (a Ability, err error) {
		a = d.ability("Rule", &err)
		return a, err
	})
}

// MarshalJSON writes the variant's rules in their one canonical form: two
// variants that have the code of their hooks are Equal when these bytes are. To
// read them, use [LoadVariant], or decode into [Rules].
func (v *Variant) MarshalJSON() ([]byte, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	return bytes.Clone(v.stored), nil
}

// UnmarshalJSON always fails, since a variant never changes. Use [LoadVariant],
// or decode into [Rules].
func (*Variant) UnmarshalJSON([]byte) error {
	return refuse(ErrArgument, "a Variant is immutable: use LoadVariant, or decode into Rules")
}

type boardDoc struct {
	seatRules
	Pieces []Piece `json:"pieces"`
}

func marshalBoard(b *Board) ([]byte, error) {
	return marshalDocument(boardDoc{b.Variant().seatRules(), b.Pieces()}, b.Variant().usable())
}

func (doc *boardDoc) board(own *Variant) (Board, error) {
	v, err := doc.variantOr(own)
	if err == nil {
		err = v.playable()
	}
	if err != nil {
		return Board{}, err
	}
	b, err := storedBoard(v, doc.Pieces, piecePlace)
	return *b.orEmpty(), err
}

func piecePlace(n int) string { return fmt.Sprintf("piece %d", n+1) }
func eventPlace(n int) string { return fmt.Sprintf("event %d", n+1) }

type chartDoc struct {
	seatRules
	Events []Event `json:"events"`
}

func marshalChart(c *Chart) ([]byte, error) {
	return marshalDocument(chartDoc{c.Variant().seatRules(), slices.AppendSeq([]Event{}, c.Events())}, c.Variant().usable())
}

func (doc *chartDoc) chart(own *Variant) (Chart, error) {
	v, err := doc.variantOr(own)
	if err != nil {
		return Chart{}, err
	}
	c := NewChart(v)
	for i, e := range doc.Events {
		if err := c.note(e, false); err != nil {
			return Chart{}, within(eventPlace(i), err)
		}
	}
	return *c, nil
}

// viewDoc is a View as JSON. Allowed, ShipsLeft, Stock and Known follow from the
// rest: they are written for front ends in other languages, and not read back.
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
}

func marshalView(w View) ([]byte, error) {
	s := w.get()
	if !s.hasBoard(First) {
		return []byte("null"), nil
	}
	return marshalDocument(viewDoc{
		Player: w.player, Rules: s.v.document, Turn: s.turn, Allowed: append([]Coord{}, w.Allowed()...), Outcome: s.outcome,
		First: newSeatDoc(w, First), Second: newSeatDoc(w, Second), Events: slices.AppendSeq([]Event{}, w.Events()),
	}, nil)
}

func newSeatDoc(w View, owner Player) seatDoc {
	doc := seatDoc{w.ShipsLeft(owner), map[string]int{}, w.Board(owner).Pieces(), map[Coord]Cell{}}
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

// view takes the result of reading the document's rules.
func (doc *viewDoc) view(v *Variant, err error) (View, error) {
	if err != nil {
		return View{}, err
	}
	var fleets [2]engine.Fleet
	for i, seat := range []seatDoc{doc.First, doc.Second} {
		if owner := Player(i + 1); len(seat.Board) > 0 || owner == doc.Player {
			b, err := storedBoard(v.For(owner), seat.Board, piecePlace)
			if err = cmp.Or(err, b.complete()); err != nil {
				return View{}, within(owner.String()+" board", err)
			}
			fleets[i] = engine.NewFleet(b.placed)
		}
	}
	s := new(gameState)
	s.reset(v, fleets)
	for i, e := range doc.Events {
		if err := s.replayEvent(e); err != nil {
			return View{}, within(eventPlace(i), err)
		}
	}
	if s.turn = doc.Turn; !s.turnIsPossible() || !sameOutcome(s.outcome, doc.Outcome) {
		return View{}, refuse(ErrContradiction, "the turn or the outcome does not follow from the events")
	}
	return View{s, doc.Player}, nil
}

// replayEvent adds an event of a view, and asks no hook what should follow.
func (s *gameState) replayEvent(event Event) (err error) {
	opens := event.Seq == s.moves+1
	if s.outcome != nil || !opens && (event.Seq != s.moves || s.moves == 0 && event.Kind != Ended) || !event.mayStand(opens) {
		return refuse(ErrSequence, "the event %q of %v in move %d is out of place", event.Kind, event.Player, event.Seq)
	}
	e := newEvent(event.Kind, event.Player)
	switch event.Kind {
	case Used:
		if e, err = s.readUse(event.Player, event.Ability, event.Cells); err != nil {
			return err
		}
		e.Opens = true
		s.apply(&e)
	case MissedTurn:
		s.apply(&e)
	case Ended:
		s.end(event.Player, &event.Outcome)
	case Fired, FiredBack, Disclosed, Flew, Counted, Sank:
		return s.accept(event, opens)
	}
	return nil
}

// mayStand reports whether an event is well formed, as the first of a move or as a later one.
func (e Event) mayStand(opens bool) bool {
	if e.Kind == Ended {
		return e.Player.seated() == opens && reasonNames.Has(e.Outcome.Reason)
	}
	if !e.Player.seated() || e.Kind != Disclosed && (e.Cause != "") != (e.Kind == FiredBack) {
		return false
	}
	switch e.Kind {
	case Fired:
		return true
	case Disclosed, Flew, Used:
		return opens
	case FiredBack, MissedTurn, Counted, Sank:
		return !opens
	default:
		return false
	}
}

// turnIsPossible reports whether some hooks could have given the turn.
func (s *gameState) turnIsPossible() bool {
	turn := s.turn
	if s.outcome != nil || !turn.Player.seated() {
		return s.outcome != nil && turn == Turn{}
	}
	own, want := s.knowledge(turn.Player), Turn{Player: turn.Player, Action: turn.Action, Seq: s.moves + 1}
	switch turn.Action {
	case Shoot:
		want.Shots = min(max(turn.Shots, 1), s.knowledge(turn.Player.Opponent()).Unfired())
		return turn == want && want.Shots > 0
	case Disclose:
		want.Secret = turn.Secret
		return turn == want && secretNames.Has(turn.Secret) && s.canDisclose(turn.Player, turn.Secret)
	case Relocate:
		class, ok := s.v.For(turn.Player).byName[turn.Class]
		want.Class, want.Decks = turn.Class, own.DecksLeft(class)
		return ok && own.CanFly(class) && turn == want
	default:
		return turn == want && turn.Action == Answer
	}
}

// marshalDocument takes a document with the error of making it. It never writes
// more than unmarshalVia would read.
func marshalDocument[D any](doc D, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(doc)
	if len(data) > MaxSaveBytes {
		return nil, errTooLong(MaxSaveBytes)
	}
	return data, err
}

func errTooLong(limit int) error {
	return refuse(ErrLimit, "the document is past the limit of %d MiB", limit>>20)
}

func decodeDocument[D any](data []byte, doc *D) error {
	if problem := strictjson.Decode(data, doc); problem != nil {
		return &Error{Err: ErrSyntax, Line: problem.Line, Detail: problem.Text}
	}
	return nil
}

// unmarshalVia decodes a document and, only if all is well, sets *into to what
// build makes of it. As is the custom, JSON null changes nothing.
func unmarshalVia[T, D any](data []byte, into *T, build func(*D) (T, error)) error {
	if into == nil {
		return refuse(ErrArgument, "cannot decode into nil")
	}
	// A caller's json.MarshalIndent may have added spaces to what was within the limit.
	if len(data) > MaxSaveBytes && len(data)-bytes.Count(data, []byte(" "))-bytes.Count(data, []byte("\t"))-bytes.Count(data, []byte("\n")) > MaxSaveBytes {
		return errTooLong(MaxSaveBytes)
	}
	var doc *D
	if err := decodeDocument(data, &doc); err != nil || doc == nil {
		return err
	}
	built, err := build(doc)
	if err == nil {
		*into = built
	}
	return err
}

// unmarshalRequiring decodes an object that must have a field whose zero value
// would pass for an answer. Outside a document it lets unknown fields pass.
func unmarshalRequiring[T any](data []byte, into *T, what, field string) error {
	if into == nil {
		return refuse(ErrArgument, "cannot decode into nil")
	}
	read := *into
	if err := json.Unmarshal(data, &read); errors.As(err, new(*json.UnmarshalTypeError)) {
		return refuse(ErrSyntax, "in a %s: %v", what, err) // without the offset, which is not the document's
	} else if err != nil {
		return err
	}
	if problem := strictjson.Require[T](data, field); problem != nil {
		return refuse(ErrSyntax, "in a %s: %s", what, problem.Text)
	}
	*into = read
	return nil
}
