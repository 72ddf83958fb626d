package strictjson

import (
	"net/netip"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type sample struct {
	Header
	Name  string         `json:"name"`
	Host  *netip.Addr    `json:"host"`
	Ready bool           `json:"ready"`
	Sizes map[string]int `json:"sizes"`
	Parts []struct {
		Name string `json:"name"`
		Size int    `json:"size"`
	} `json:"parts"`
}

func TestProblemsAreNamedAndPlaced(t *testing.T) {
	_, badHost := netip.ParseAddr("x")
	for text, want := range map[string]*Problem{
		"\ufeff" + `{"name": "a\":{[\\", "parts": [{"name": "name"}, {"name": "name"}]}`: nil,
		`null`: nil,

		"{\"parts\": [\n{\"szie\": 1},\n{\"szie\": 2}]}":                   {2, `unknown field "szie"`},
		"{\"parts\": [{\"size\": 1}],\n\"name\": \"size\",\n\"size\": 2}":  {3, `unknown field "size"`},
		"{\"name\": \"x\",\n\"host\": \"x\",\n\"format\": \"x\"}":          {2, badHost.Error()},
		"{\n\"szie\": 1} ]] \"":                                            {2, `unknown field "szie"`},
		"{\"name\": \"a\",\n\"parts\": [{\"size\": 1}],\n\"name\": \"b\"}": {3, `field "name" is given twice`},
		"{\"parts\": [{\"size\": 1,\n\"size\": 2}]}":                       {2, `field "size" is given twice`},

		`{"sizes": {"boat": 1, "Boat": 2}, "Name": "a"}`: nil,
		`{"sizes": {"Boat": 1, "boat": 2, "boat": 3}}`:   {1, `field "boat" is given twice`},

		`{"Name": "a", "sizes": {"boat": 1, "Boat": 2},
		  "NAME": "b"}`: {2, `field "NAME" is given twice`},

		`{“name”: 1}`:        {1, `not JSON: invalid character '“' looking for beginning of object key string`},
		"{\"name\":\u00a01}": {1, `not JSON: invalid character '\u00a0' looking for beginning of value`},

		`{"version": 1.0}`: {1, `field "version" takes a whole number, not a JSON number 1.0`},
		`{"host": 1}`:      {1, `field "host" takes a string, not a JSON number`},
		`{"ready": "yes"}`: {1, `field "ready" takes true or false, not a JSON string`},
		`{"parts": {}}`:    {1, `field "parts" takes a list, not a JSON object`},
		`[]`:               {1, `this place takes an object, not a JSON array`},
		"{\n\"name\": \"a": {2, "the document is cut off"},
		"{}\n{}":           {2, "more text follows the end of the document"},
		" ":                {0, "the document is empty"},
	} {
		if diff := cmp.Diff(want, Decode([]byte(text), new(sample))); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestRequire(t *testing.T) {
	missing := &Problem{Text: `the field "ready" is missing`}
	for text, want := range map[string]*Problem{
		`{"ready": false}`:                   nil,
		`{"other": {"a": 1}, "READY": true}`: nil,
		`null`:                               nil,
		`{}`:                                 missing,
		`{"ready": null}`:                    missing,
		`{"other": {"ready": true}}`:         missing,
		`{"ready": true, "Ready": false}`:    {1, `field "Ready" is given twice`},
	} {
		if diff := cmp.Diff(want, Require[sample]([]byte(text), "ready")); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}
