package strictjson

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
)

// The decoder of encoding/json is the slow twin: each of its tokens ends where ours does.
func FuzzTokens(f *testing.F) {
	for _, text := range []string{
		`1`, `"a"`, `[]`, `{}`, ` [1, -2.5e3,true ,null, "a:"]`, `{"a\":{[\\" : {"b":["c", {}]},` + "\r\n" + `"":0}`,
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if !json.Valid(data) {
			return
		}
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		var want, got []int
		for _, err := decoder.Token(); err == nil; _, err = decoder.Token() {
			want = append(want, int(decoder.InputOffset()))
		}
		for token := range Tokens(data) {
			got = append(got, token.End)
		}
		testutil.Same(t, "ends", got, want)
	})
}

func TestTokens_TellNamesFromValues(t *testing.T) {
	var kinds []TokenKind
	for token := range Tokens([]byte(`{"a" : ["b", 1], "c": "d"} more`)) {
		kinds = append(kinds, token.Kind)
	}
	testutil.Same(t, "kinds", kinds, []TokenKind{OpenObject, Name, OpenList, Value, Value, Close, Name, Value, Close})
}
