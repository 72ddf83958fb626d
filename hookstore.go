package seabattle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// builtinHooks is the closed table of hooks that can be read back from JSON.
// The names are part of the stored formats.
var builtinHooks = map[string]reflect.Type{
	"again-after-hit": reflect.TypeFor[AgainAfterHit](),
	"one-shot-each":   reflect.TypeFor[OneShotEach](),
	"salvo":           reflect.TypeFor[Salvo](),
	"salvo-per-ship":  reflect.TypeFor[SalvoPerShip](),
	"disclose-ship":   reflect.TypeFor[DiscloseShip](),
	"disclose-mine":   reflect.TypeFor[DiscloseMine](),
	"miss-turn":       reflect.TypeFor[MissTurn](),
	"dying-shot":      reflect.TypeFor[DyingShot](),
}

// storedHook is a hook as data. A built-in one with no parameters is written
// as its name alone.
type storedHook struct {
	Name   string          `json:"name"`
	Custom bool            `json:"custom,omitempty"`
	Params json.RawMessage `json:"params,omitempty"`
}

func (h storedHook) MarshalJSON() ([]byte, error) {
	if !h.Custom && h.Params == nil {
		return json.Marshal(h.Name)
	}
	type fields storedHook
	return json.Marshal(fields(h))
}

func (h *storedHook) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &h.Name)
	}
	type fields storedHook
	if err := strictjson.DecodePart(data, (*fields)(h)); err != nil {
		return refuse(ErrSyntax, "in a hook: %v", err)
	}
	return nil
}

// absentHook stands for a custom hook that was read from JSON. It carries the
// name and parameters, so that views and charts work, but no game starts on it.
type absentHook struct{ Name, Params string }

func (absentHook) CheckPlacement(*Variant, Piece) error { return nil }
func (absentHook) NextTurn(Record) (Player, int)        { return Nobody, 0 }
func (absentHook) React(Record, Player, Shot) Reaction  { return Reaction{} }
func (absentHook) Judge(Record) Verdict                 { return Verdict{} }

func isAbsent[H any](hook H) bool {
	_, absent := any(hook).(absentHook)
	return absent
}

// absentHook names a hook of the rules whose code is missing, or is empty.
func (r Rules) absentHook() string {
	hooks := []any{r.Placement, r.Turns, r.Ending}
	for _, c := range r.Fleet {
		hooks = append(hooks, c.Effect)
	}
	if i := slices.IndexFunc(hooks, isAbsent); i >= 0 {
		return hookName(hooks[i])
	}
	return ""
}

// hookType is the type of a hook, or of what it points to.
func hookType[H any](hook H) reflect.Type {
	t := reflect.TypeOf(hook)
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

func builtinName(t reflect.Type) (string, bool) {
	for name, builtin := range builtinHooks {
		if t == builtin {
			return name, true
		}
	}
	return "", false
}

func hookName[H any](hook H) string {
	switch h := any(hook).(type) {
	case absentHook:
		return h.Name
	case interface{ HookName() string }:
		return h.HookName()
	}
	if name, ok := builtinName(hookType(hook)); ok {
		return name
	}
	return hookType(hook).Name()
}

// storeHook turns a hook into data. No hook gives nil.
func storeHook[H any](field string, hook H) (*storedHook, error) {
	switch h := any(hook).(type) {
	case nil:
		return nil, nil
	case absentHook:
		return &storedHook{Name: h.Name, Custom: true, Params: paramsOrNil([]byte(h.Params))}, nil
	}
	if value := reflect.ValueOf(hook); value.Kind() == reflect.Pointer && value.IsNil() {
		return nil, refuse(ErrRules, "the hook is a nil %T", hook).in(field)
	}
	params, err := json.Marshal(hook)
	if err != nil || hookName(hook) == "" {
		return nil, refuse(ErrRules, "a hook must be a named type of plain data, so that it can be stored, and %T is not", hook).in(field)
	}
	_, builtin := builtinName(hookType(hook))
	return &storedHook{Name: hookName(hook), Custom: !builtin, Params: paramsOrNil(params)}, nil
}

func paramsOrNil(params []byte) json.RawMessage {
	if len(params) == 0 || string(params) == "{}" {
		return nil
	}
	return params
}

// loadHook is the reverse of storeHook.
func loadHook[H any](field string, stored *storedHook, into *H) error {
	if stored == nil {
		return nil
	}
	if stored.Custom {
		if stored.Name == "" {
			return refuse(ErrRules, "a custom hook needs a name").in(field)
		}
		var params bytes.Buffer
		if len(stored.Params) > 0 {
			if err := json.Compact(&params, stored.Params); err != nil {
				return refuse(ErrSyntax, "%v", err).in(field)
			}
		}
		*into, _ = any(absentHook{stored.Name, params.String()}).(H)
		return nil
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(builtinHooks)), func(name string) bool {
		return !builtinHooks[name].Implements(reflect.TypeFor[H]())
	})
	name := strings.ToLower(strings.TrimSpace(stored.Name))
	if !slices.Contains(names, name) {
		return refuse(ErrRules, "%.40q is not built in here; the choices are %q", stored.Name, names).in(field)
	}
	value := reflect.New(builtinHooks[name])
	if target := value.Interface(); len(stored.Params) > 0 {
		if err := strictjson.DecodePart(stored.Params, target); err != nil {
			return refuse(ErrSyntax, "%v", err).in(field)
		}
	}
	*into, _ = value.Elem().Interface().(H)
	return nil
}

// adoptHook replaces a hook by a copy that shares nothing with it. The copy is
// made from what is stored, which proves that nothing else steers the hook.
func adoptHook[H any](field string, hook *H) error {
	if stored, err := storeHook(field, *hook); stored == nil || isAbsent(*hook) {
		return err
	}
	copied, err := copyHook(*hook)
	if err != nil {
		return refuse(ErrRules, "%T cannot be stored whole: %v", *hook, err).in(field)
	}
	*hook = copied
	return nil
}

func copyHook[H any](hook H) (H, error) {
	params, err := json.Marshal(hook)
	if err != nil {
		return hook, err
	}
	fresh := reflect.New(hookType(hook))
	if err := json.Unmarshal(params, fresh.Interface()); err != nil {
		return hook, err
	}
	if !reflect.DeepEqual(fresh.Elem().Interface(), reflect.Indirect(reflect.ValueOf(hook)).Interface()) {
		return hook, fmt.Errorf("it comes back changed from its JSON, %.80s: export all its fields", params)
	}
	if copied, ok := fresh.Elem().Interface().(H); ok {
		return copied, nil
	}
	copied, _ := fresh.Interface().(H) // its method has a pointer receiver
	return copied, nil
}

// cloneHook copies a hook that adoptHook has passed.
func cloneHook[H any](hook H) H {
	if any(hook) == nil || isAbsent(hook) {
		return hook
	}
	if _, builtin := builtinName(reflect.TypeOf(hook)); builtin {
		return hook
	}
	copied, _ := copyHook(hook) // on failure it is the hook itself
	return copied
}
