// Package odds calculates how many layouts fit a [seabattle.Chart], and each
// cell's chance of holding a ship. A chart is all that is known about a hidden
// board. A layout is one possible placement of the whole fleet.
//
// For a hint, call [Estimate]. It is fast, and works on every variant. [Exact] and
// [Count] are exact, and are meant for boards of about 10×10. They may use two
// cores. [Draw] returns random layouts that fit, and [List] returns all of them.
//
// The odds use everything on the chart: misses, hits, which ships were sunk or
// named and in which order, disclosures, readings and withheld answers. They also
// use the variant's spacing, shapes, vital cells, land and placement rule. All
// layouts that fit are equally likely, unless a [Prior] says how people place
// their fleets.
//
// # Seeds
//
// The same seed, chart and options give the same result, bit for bit, with any
// number of cores. This holds for the same program on the same kind of processor.
// Other processors round differently, so chances may differ in their last bits.
// That can change which of two equal cells is chosen or, rarely, change a sample.
// [Count] is the same everywhere.
//
// # Errors
//
//   - [seabattle.ErrContradiction]: no layout fits, for example after a wrong
//     answer on paper. Count returns zero instead.
//   - [seabattle.ErrLimit]: the call needs more memory or work than its budget.
//   - [errors.ErrUnsupported]: Exact and Count cannot handle a ship that moves or
//     a Joined ship. Nor can they handle readings about several ships while very
//     many layouts are left.
//   - [seabattle.ErrGaveUp]: sampling found no layout, but one may exist.
//   - [seabattle.ErrCustomRule]: the chart was decoded without the code of its
//     placement rule.
//   - [seabattle.ErrHookPanic]: the placement rule or a habit's Weight panicked.
//   - the context's error, soon after it is cancelled or its deadline passes.
package odds
