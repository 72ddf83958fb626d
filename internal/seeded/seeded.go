// Package seeded makes the project's property tests repeat from run to run.
package seeded

import (
	"flag"
	"os"
)

// Main runs a package's tests with a fixed seed for rapid. Passing
// -rapid.seed on the command line still overrides it.
func Main(m interface{ Run() int }) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if flag.Lookup(name) == nil {
			continue // this package's tests do not use rapid
		}
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}
