package hookcodec

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
)

// Canonical rewrites JSON so that equal values have equal bytes, whatever the
// order of their keys, their escapes and the spelling of their numbers. Tools
// and databases change all three. It reorders objects, so it works on decoded
// values, and not on the tokens of strictjson.
func Canonical(data []byte) []byte {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return data
	}
	canonical, err := json.Marshal(withPlainNumbers(value))
	if err != nil {
		return data
	}
	return canonical
}

func withPlainNumbers(value any) any {
	switch v := value.(type) {
	case json.Number:
		return plainNumber(v)
	case []any:
		for i := range v {
			v[i] = withPlainNumbers(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = withPlainNumbers(v[key])
		}
	}
	return value
}

// plainNumber writes a number as its digits, with no zeros at either end, and a
// power of ten. It does no arithmetic, so no digit is lost.
func plainNumber(n json.Number) json.Number {
	text, negative := strings.CutPrefix(strings.ToLower(string(n)), "-")
	text, exponent, scaled := strings.Cut(text, "e")
	power, err := strconv.ParseInt(exponent, 10, 32)
	if scaled && err != nil {
		return n
	}
	whole, fraction, _ := strings.Cut(text, ".")
	padded := strings.TrimLeft(whole+fraction, "0")
	digits := strings.TrimRight(padded, "0")
	if digits == "" {
		return "0"
	}
	power += int64(len(padded) - len(digits) - len(fraction))
	if negative {
		digits = "-" + digits
	}
	return json.Number(digits + "e" + strconv.FormatInt(power, 10))
}
