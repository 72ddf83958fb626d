// Package odds says how many layouts fit a [seabattle.Chart], and how likely
// each cell is to hold a ship, taking all those layouts to be equally likely.
//
// For a hint, call [Estimate]: it works on every variant, in a moment.
// [Exact] and [Count] are exact, and on 10×10 take from moments to seconds; on
// large, open boards they run out of their memory budget and say so. [Draw]
// returns layouts that fit, to search with.
//
// All that the chart holds counts: misses, hits, what was sunk and named, in
// which order, and disclosures. So do the spacing, the shapes and any placement
// rule.
//
// # Errors
//
//   - [seabattle.ErrContradiction]: no layout fits, as after a wrong answer on
//     paper. Count returns zero instead.
//   - [seabattle.ErrLimit]: the work would pass the memory budget.
//   - [errors.ErrUnsupported]: Count and Exact cannot take a ship that moves, or
//     one of any Joined shape.
//   - [seabattle.ErrGaveUp]: sampling found no layout, though one may exist.
//   - the context's error, soon after it ends.
package odds
