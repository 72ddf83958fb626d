package seabattle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
)

// rulesDoc is Rules as stored. The names are part of the stored formats.
type rulesDoc struct {
	Name      string      `json:"name,omitempty"`
	Width     int         `json:"width"`
	Height    int         `json:"height"`
	Scheme    Scheme      `json:"scheme"`
	Spacing   Spacing     `json:"spacing"`
	Answers   Answers     `json:"answers"`
	Placement *storedHook `json:"placement,omitempty"`
	Turns     *storedHook `json:"turns,omitempty"`
	Ending    *storedHook `json:"ending,omitempty"`
	Fleet     []classDoc  `json:"fleet,omitzero"`
}

type classDoc struct {
	Name     string      `json:"name"`
	Size     int         `json:"size"`
	Count    int         `json:"count"`
	Shape    Shape       `json:"shape,omitzero"`
	Outlines [][]Coord   `json:"outlines,omitempty"`
	Role     Role        `json:"role,omitzero"`
	MayTouch bool        `json:"mayTouch,omitempty"`
	Moves    bool        `json:"moves,omitempty"`
	Effect   *storedHook `json:"effect,omitempty"`
}

func (c Class) document(field string) (classDoc, error) {
	effect, err := storeHook(field, c.Effect)
	return classDoc{c.Name, c.Size, c.Count, c.Shape, c.Outlines, c.Role, c.MayTouch, c.Moves, effect}, err
}

func (d classDoc) class(field string) (Class, error) {
	c := Class{d.Name, d.Size, d.Count, d.Shape, d.Outlines, d.Role, d.MayTouch, d.Moves, nil}
	err := loadHook(field, d.Effect, &c.Effect)
	return c, err
}

func (r Rules) document() (rulesDoc, error) {
	placement, placementErr := storeHook("Placement", r.Placement)
	turns, turnsErr := storeHook("Turns", r.Turns)
	ending, endingErr := storeHook("Ending", r.Ending)
	doc := rulesDoc{r.Name, r.Width, r.Height, r.Scheme, r.Spacing, r.Answers, placement, turns, ending, nil}
	if r.Fleet != nil {
		doc.Fleet = make([]classDoc, len(r.Fleet))
	}
	for i, c := range r.Fleet {
		var err error
		if doc.Fleet[i], err = c.document(classField(i, "Effect")); err != nil {
			return doc, err
		}
	}
	return doc, cmp.Or(placementErr, turnsErr, endingErr)
}

func (d *rulesDoc) rules() (Rules, error) {
	if d == nil {
		return Rules{}, refuse(ErrSyntax, "the rules are missing")
	}
	r := Rules{Name: d.Name, Width: d.Width, Height: d.Height, Scheme: d.Scheme, Spacing: d.Spacing, Answers: d.Answers}
	if d.Fleet != nil {
		r.Fleet = make(Fleet, len(d.Fleet))
	}
	for i, c := range d.Fleet {
		var err error
		if r.Fleet[i], err = c.class(classField(i, "Effect")); err != nil {
			return r, err
		}
	}
	err := cmp.Or(loadHook("Placement", d.Placement, &r.Placement), loadHook("Turns", d.Turns, &r.Turns), loadHook("Ending", d.Ending, &r.Ending))
	return r, err
}

// document is the variant's rules as stored, or an error if v is not usable.
func (v *Variant) document() (*rulesDoc, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	doc, err := v.rules.document()
	return &doc, err
}

// variant checks stored rules. Where they equal one of custom or a preset, it
// returns that one; otherwise their custom hooks are absent.
func (d *rulesDoc) variant(custom []*Variant) (*Variant, error) {
	rules, err := d.rules()
	if err != nil {
		return nil, err
	}
	v, err := NewVariant(rules)
	if err != nil {
		return nil, err
	}
	for _, known := range append(Presets(), custom...) {
		if v.Equal(known) && known.absentHook == "" {
			return known, nil
		}
	}
	return v, nil
}

// playableVariant is variant, for callers that will run the hooks.
func (d *rulesDoc) playableVariant(custom []*Variant) (*Variant, error) {
	v, err := d.variant(custom)
	if err == nil {
		err = v.playable()
	}
	if err != nil {
		return nil, err
	}
	return v, nil
}

// variantOr is the variant for a board or a chart that is being decoded. One
// that has a variant keeps it, so that no document can bring rules of its own.
func (d *rulesDoc) variantOr(own *Variant) (*Variant, error) {
	if own.usable() != nil {
		return d.variant(nil)
	}
	if d == nil {
		return own, nil
	}
	v, err := d.variant(nil)
	if err == nil && !v.Equal(own) {
		err = refuse(ErrRules, "they are not those of %q: to take any rules, decode into a zero value", own)
	}
	if err != nil {
		return nil, within("rules", err)
	}
	return own, nil
}

// MarshalJSON writes the rules as a rules file holds them.
func (r Rules) MarshalJSON() ([]byte, error) {
	doc, err := r.document()
	if err != nil {
		return nil, err
	}
	return json.Marshal(doc)
}

// UnmarshalJSON reads rules and refuses unknown fields. A custom hook comes
// back as its name and parameters only; put your own in its place before play.
func (r *Rules) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, r, (*rulesDoc).rules)
}

// MarshalJSON writes the class as a rules file holds it.
func (c Class) MarshalJSON() ([]byte, error) {
	doc, err := c.document("Effect")
	if err != nil {
		return nil, err
	}
	return json.Marshal(doc)
}

// UnmarshalJSON reads a class as [Rules.UnmarshalJSON] does.
func (c *Class) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, c, func(d *classDoc) (Class, error) { return d.class("Effect") })
}

// MarshalJSON writes the variant's rules in their one canonical form: two
// variants are Equal exactly when these bytes are. To read them, use
// [LoadVariant], or decode into [Rules].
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

// Save writes the variant as a rules file: readable JSON.
func (v *Variant) Save(w io.Writer) error {
	doc, err := v.document()
	if err != nil {
		return err
	}
	return writeDocument(w, doc, MaxTextBytes)
}

// LoadVariant reads a rules file, in which a field left out means the classic
// rule. A file that names custom hooks loads only if it equals one of custom,
// and otherwise fails with [ErrCustomRule].
func LoadVariant(r io.Reader, custom ...*Variant) (*Variant, error) {
	data, err := readDocument(r, MaxTextBytes)
	if err != nil {
		return nil, err
	}
	var doc *rulesDoc
	if err := decodeDocument(data, &doc); err != nil {
		return nil, err
	}
	return doc.playableVariant(custom)
}
