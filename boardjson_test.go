package seabattle_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func FuzzBoardJSON(f *testing.F) {
	for _, v := range sb.Presets() {
		f.Add(sb.Must(json.Marshal(sb.Must(sb.RandomBoard(v, testutil.Rand(1))))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var b, again sb.Board
		if b.UnmarshalJSON(data) != nil || b.Variant().Width() == 0 {
			return
		}
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(&b)), &again), nil)
		testutil.Same(t, "board", &again, &b)
		wantReading(t, b.String(), &b)
	})
}

func TestBoard_MarshalJSON_RoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		b := seabattletest.Boards(v).Draw(t, "board")
		got := sb.NewBoard(v)
		sb.Must(b.Remove(b.Pieces()[0].Cells[0]))
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(b)), got), nil)
		testutil.Same(t, "board", got, b)
	})
	var b sb.Board
	err := json.Unmarshal([]byte(`{"rules":{},"pieces":[{"cells":["A1"]},{"cells":["B2"]}]}`), &b)
	testutil.Refused(t, err, sb.ErrTouching, "piece 2")
	err = json.Unmarshal([]byte(`{"rules":{"placement":{"name":"islands","custom":true}}}`), &b)
	testutil.Refused(t, err, sb.ErrCustomRule, "islands")
}

func TestBoard_UnmarshalJSON_KeepsItsVariant(t *testing.T) {
	v := sb.MustPreset("mines")
	b := sb.NewBoard(v)
	testutil.Refused(t, json.Unmarshal([]byte(`{"pieces":[{"cells":["A1"]}]}`), b), nil)
	testutil.Same(t, "with no rules", b, board(v, "A1"))
	err := json.Unmarshal([]byte(`{"rules":{"width":30},"pieces":[]}`), b)
	testutil.Refused(t, err, sb.ErrRules, "rules: ", "mines 10×10")
	testutil.Same(t, "after a refusal", b, board(v, "A1"))
	testutil.Refused(t, json.Unmarshal([]byte(`{"pieces":[]}`), new(sb.Board)), sb.ErrSyntax, "rules are missing")
}
