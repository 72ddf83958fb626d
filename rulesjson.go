package seabattle

import (
	"bytes"
	"io"
	"slices"

	"github.com/seabattle/seabattle/internal/hookcodec"
)

// Rules as JSON: the rules file, and the rules inside every other document.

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
	Scoring     *hookcodec.Stored `json:"scoring,omitempty"`
	Rounds      bool              `json:"rounds,omitempty"`
	Supply      Supply            `json:"supply,omitzero"`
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

	MinCells int `json:"minCells,omitempty"`
	Cost     int `json:"cost,omitempty"`
	CellCost int `json:"cellCost,omitempty"`
}

func (r Rules) document() (*rulesDoc, error) {
	var failure firstFailure
	doc := &rulesDoc{
		Name:        r.Name,
		Width:       r.Width,
		Height:      r.Height,
		Scheme:      r.Scheme,
		Spacing:     r.Spacing,
		Answers:     r.Answers,
		Land:        r.Land,
		Rounds:      r.Rounds,
		Supply:      r.Supply,
		Placement:   storeHook("Placement", r.Placement, &failure),
		Turns:       storeHook("Turns", r.Turns, &failure),
		Ending:      storeHook("Ending", r.Ending, &failure),
		Answering:   storeHook("Answering", r.Answering, &failure),
		Scoring:     storeHook("Scoring", r.Scoring, &failure),
		Fleet:       convertList(r.Fleet, "Fleet", "Effect", Class.document, &failure),
		SecondFleet: convertList(r.SecondFleet, "SecondFleet", "Effect", Class.document, &failure),
		Abilities:   convertList(r.Abilities, "Abilities", "Rule", Ability.document, &failure),
	}
	return doc, failure.err
}

func (d *rulesDoc) rules() (Rules, error) {
	if d == nil {
		return Rules{}, refuse(ErrSyntax, "the rules are missing")
	}
	var failure firstFailure
	r := Rules{
		Name:        d.Name,
		Width:       d.Width,
		Height:      d.Height,
		Scheme:      d.Scheme,
		Spacing:     d.Spacing,
		Answers:     d.Answers,
		Land:        d.Land,
		Rounds:      d.Rounds,
		Supply:      d.Supply,
		Fleet:       convertList(d.Fleet, "Fleet", "Effect", classDoc.class, &failure),
		SecondFleet: convertList(d.SecondFleet, "SecondFleet", "Effect", classDoc.class, &failure),
		Abilities:   convertList(d.Abilities, "Abilities", "Rule", abilityDoc.ability, &failure),
		Placement:   loadHook[PlacementRule]("Placement", d.Placement, &failure),
		Turns:       loadHook[TurnRule]("Turns", d.Turns, &failure),
		Ending:      loadHook[EndRule]("Ending", d.Ending, &failure),
		Answering:   loadHook[AnswerRule]("Answering", d.Answering, &failure),
		Scoring:     loadHook[ScoreRule]("Scoring", d.Scoring, &failure),
	}
	return r, failure.err
}

func (c Class) document(hookField string, failure *firstFailure) classDoc {
	return classDoc{
		Name:     c.Name,
		Size:     c.Size,
		Count:    c.Count,
		Shape:    c.Shape,
		Outlines: c.Outlines,
		Vital:    c.Vital,
		Role:     c.Role,
		MayTouch: c.MayTouch,
		Moves:    c.Moves,
		Effect:   storeHook(hookField, c.Effect, failure),
	}
}

func (d classDoc) class(hookField string, failure *firstFailure) Class {
	return Class{
		Name:     d.Name,
		Size:     d.Size,
		Count:    d.Count,
		Shape:    d.Shape,
		Outlines: d.Outlines,
		Vital:    d.Vital,
		Role:     d.Role,
		MayTouch: d.MayTouch,
		Moves:    d.Moves,
		Effect:   loadHook[Effect](hookField, d.Effect, failure),
	}
}

func (a Ability) document(hookField string, failure *firstFailure) abilityDoc {
	return abilityDoc{
		Name:     a.Name,
		Cells:    a.Cells,
		Stock:    a.Stock,
		Needs:    a.Needs,
		MinCells: a.MinCells,
		Cost:     a.Cost,
		CellCost: a.CellCost,
		Rule:     storeHook(hookField, a.Rule, failure),
	}
}

func (d abilityDoc) ability(hookField string, failure *firstFailure) Ability {
	return Ability{
		Name:     d.Name,
		Cells:    d.Cells,
		Stock:    d.Stock,
		Needs:    d.Needs,
		MinCells: d.MinCells,
		Cost:     d.Cost,
		CellCost: d.CellCost,
		Rule:     loadHook[MoveRule](hookField, d.Rule, failure),
	}
}

// hookConverter converts a value that has a hook, which an error calls hookField.
type hookConverter[From, To any] func(value From, hookField string, failure *firstFailure) To

// convertList converts each element of the named list. Nil stays nil.
func convertList[From, To any](
	list []From, name, hook string, convert hookConverter[From, To], failure *firstFailure,
) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = convert(element, elementField(name, i, hook), failure)
	}
	return converted
}

// convertOne converts a value that stands alone.
func convertOne[From, To any](value From, hookField string, convert hookConverter[From, To]) (To, error) {
	var failure firstFailure
	converted := convert(value, hookField, &failure)
	return converted, failure.err
}

// customHooks lists the custom hooks of the rules.
func (d *rulesDoc) customHooks() []*hookcodec.Stored {
	hooks := []*hookcodec.Stored{d.Placement, d.Turns, d.Ending, d.Answering, d.Scoring}
	for _, c := range slices.Concat(d.Fleet, d.SecondFleet) {
		hooks = append(hooks, c.Effect)
	}
	for _, a := range d.Abilities {
		hooks = append(hooks, a.Rule)
	}
	return slices.DeleteFunc(hooks, func(h *hookcodec.Stored) bool { return h == nil || !h.Custom })
}

// MarshalJSON writes the rules as a rules file holds them.
func (r Rules) MarshalJSON() ([]byte, error) {
	doc, err := r.document()
	if err != nil {
		return nil, err
	}
	return marshalDocument(doc)
}

// UnmarshalJSON reads rules and refuses unknown fields. A custom hook comes
// back as its name and parameters only; put your own in its place before play.
func (r *Rules) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, r, (*rulesDoc).rules)
}

// MarshalJSON writes the class as a rules file holds it.
func (c Class) MarshalJSON() ([]byte, error) {
	doc, err := convertOne(c, "Effect", Class.document)
	if err != nil {
		return nil, err
	}
	return marshalDocument(doc)
}

// UnmarshalJSON reads a class as [Rules.UnmarshalJSON] does.
func (c *Class) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, c, func(d *classDoc) (Class, error) {
		return convertOne(*d, "Effect", classDoc.class)
	})
}

// MarshalJSON writes the ability as a rules file holds it.
func (a Ability) MarshalJSON() ([]byte, error) {
	doc, err := convertOne(a, "Rule", Ability.document)
	if err != nil {
		return nil, err
	}
	return marshalDocument(doc)
}

// UnmarshalJSON reads an ability as [Rules.UnmarshalJSON] does.
func (a *Ability) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, a, func(d *abilityDoc) (Ability, error) {
		return convertOne(*d, "Rule", abilityDoc.ability)
	})
}

// MarshalJSON writes the variant's rules in their one canonical form: two
// variants that have the code of their hooks are Equal when these bytes are. To
// read them, use [LoadVariant], or decode into [Rules].
func (v Variant) MarshalJSON() ([]byte, error) {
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

// Save writes the variant as a rules file: readable JSON.
func (v *Variant) Save(w io.Writer) error {
	if err := v.usable(); err != nil {
		return err
	}
	return writeDocument(w, v.document, MaxTextBytes)
}

// LoadVariant reads a rules file, in which a field left out means the classic
// rule. A file that names custom hooks loads only if it equals one of custom,
// and otherwise fails with [ErrCustomRule].
func LoadVariant(r io.Reader, custom ...*Variant) (*Variant, error) {
	var doc *rulesDoc
	if err := readDocument(r, &doc, MaxTextBytes); err != nil {
		return nil, err
	}
	return doc.playableVariant(custom)
}
