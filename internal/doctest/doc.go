// Package doctest has no code. Its tests hold the README and docs/ to the project.
package doctest
