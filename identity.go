package seabattle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle/internal/hookcodec"
)

// When are two variants the same? JSON holds the name and parameters of a custom
// hook, and not its code. So stored rules are played by finding the program's own
// variant that equals them.

// Equal reports whether two variants store the same rules, names and scheme
// included. Hooks are compared by name and by the values of their parameters.
func (v *Variant) Equal(other *Variant) bool {
	return v == other || bytes.Equal(v.orEmpty().identity, other.orEmpty().identity)
}

// equalButScheme returns v in the scheme of other, if that makes them equal.
func (v *Variant) equalButScheme(other *Variant) (*Variant, bool) {
	renamed, err := v.WithScheme(other.Scheme())
	return renamed, err == nil && renamed.Equal(other)
}

// canonicalizer is hookcodec.Canonical, or nil for rules with no custom hook. It is
// passed in so that a program that uses only presets links no JSON decoder.
type canonicalizer func(params []byte) []byte

// store fills in the stored forms of a new variant.
func (v *Variant) store() (err error) {
	v.document, err = v.rules.document()
	if err != nil {
		return err
	}
	v.stored, err = json.Marshal(v.document)
	if err != nil {
		return refuse(ErrRules, "the rules cannot be stored: %v", err)
	}
	if len(v.stored) > MaxTextBytes {
		return refuse(ErrLimit, "the rules take %d bytes to store, past the limit of %d", len(v.stored), MaxTextBytes)
	}
	v.identity = v.stored
	custom := v.document.customHooks()
	if len(custom) > 0 {
		v.identity = v.withParams(v.canonical)
	}
	if i := slices.IndexFunc(custom, func(h *hookcodec.Stored) bool { return h.Absent }); i >= 0 {
		v.absentHook = custom[i].Name
	}
	return nil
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
	return v.orKnown(custom), nil
}

// orKnown returns the preset or the custom variant that equals v, or else v.
func (v *Variant) orKnown(custom []*Variant) *Variant {
	for _, known := range append([]*Variant{findPreset(v.Name())}, custom...) {
		if whole := known.For(First); whole.hasAllHooks() && v.Equal(whole) {
			return whole
		}
	}
	if v.hasAllHooks() {
		return v
	}
	for _, known := range custom {
		if renamed, ok := known.For(First).equalButScheme(v); ok && renamed.hasAllHooks() {
			return renamed
		}
	}
	return v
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
	if err != nil || v.hasAllHooks() {
		return v, err
	}
	for _, known := range custom {
		if err := v.errParams(ErrCustomRule, known.For(First)); err != nil {
			return nil, err
		}
	}
	if len(custom) > 0 && custom[0].playable() == nil {
		field := firstDifference(v.identity, custom[0].For(First).identity)
		return nil, refuse(ErrCustomRule, "the rules need the code of the custom rule %q, "+
			"and differ from the variant that you passed in %q", v.absentHook, field)
	}
	return nil, v.playable()
}

// firstDifference names a field in which two stored rules differ.
func firstDifference(rules, other []byte) string {
	var a, b map[string]json.RawMessage
	_ = json.Unmarshal(rules, &a) // both were marshalled here
	_ = json.Unmarshal(other, &b)
	fields := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(fields)
	for _, field := range fields {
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
		stored, yours := hook.Params, ownHooks[i].Params
		if !bytes.Equal(hookcodec.Canonical(stored), hookcodec.Canonical(yours)) {
			return refuse(sentinel, "only the parameters of the custom rule %q differ: "+
				"stored are %.200s, and your variant has %.200s",
				hook.Name, cmp.Or(string(stored), "{}"), cmp.Or(string(yours), "{}"))
		}
	}
	return nil
}
