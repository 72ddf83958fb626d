// Package odds says how many layouts fit a [seabattle.Chart], and how likely
// each cell is to hold a ship.
//
// For a hint, call [Estimate]: it works on every variant, in a moment.
// [Exact] and [Count] are exact, and on 10×10 take from moments to seconds; on
// large, open boards they run out of their memory budget and say so. [Draw]
// returns layouts that fit, to search with, and [List] returns them all.
//
// All that the chart holds counts: misses, hits, what was sunk and named, in
// which order, disclosures, readings and withheld answers. So do the spacing, the
// shapes, vital cells, land and any placement rule. All layouts that fit are
// equally likely, unless a [Prior] says how people place their fleets.
//
// # Seeds
//
// The same seed, chart and options give the same result, bit for bit, from the
// same program on the same kind of processor, with any number of cores. Other
// processors round differently. Chances may then differ in their last bits, which
// can break a tie the other way or, rarely, change a sample. [Count] is the same
// everywhere.
//
// # Errors
//
//   - [seabattle.ErrContradiction]: no layout fits, as after a wrong answer on
//     paper. Count returns zero instead.
//   - [seabattle.ErrLimit]: the work would pass its budget.
//   - [errors.ErrUnsupported]: exact work cannot take a ship that moves, one of
//     any Joined shape, or readings that tie very many layouts together.
//   - [seabattle.ErrGaveUp]: sampling found no layout, though one may exist.
//   - [seabattle.ErrCustomRule]: the chart was decoded without the code of its
//     placement rule.
//   - [seabattle.ErrHookPanic]: that rule, or a habit's Weight, panicked.
//   - the context's error, soon after it ends or its deadline passes.
package odds
