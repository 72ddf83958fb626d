package main

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/seabattle/seabattle"
)

// mirror swaps left and right in every move and answer, as if the sheet had been
// turned over after the commitment. The answers then fit a legal board, so
// nothing gives the cheat away until the audit.
func mirror(v *seabattle.Variant) func(line []byte) []byte {
	quotedCell := regexp.MustCompile(`"[A-Z]+[0-9]+"`)
	return func(line []byte) []byte {
		if !bytes.Contains(line, []byte(`"play":`)) {
			return line
		}
		return quotedCell.ReplaceAllFunc(line, func(quoted []byte) []byte {
			at, err := seabattle.Latin.Parse(string(bytes.Trim(quoted, `"`)))
			if err != nil {
				return quoted
			}
			at.Col = v.Width() - 1 - at.Col
			return fmt.Appendf(nil, "%q", at)
		})
	}
}
