// Package render shows a game to people: as text, as SVG, on a printable
// sheet, and in English or Russian words.
//
// # Pictures
//
// [ViewText] and [ViewSVG] draw both grids of a view. [BoardText], [BoardSVG],
// [ChartText] and [ChartSVG] draw one. [SheetSVG] is a blank page to play on.
// All take the same [Options], which may be nil; with Options.Heat, a chart
// becomes a heat map. A picture shows what its subject holds and no more, so
// one of a player's view is safe to send to that player.
//
// # Words
//
// A [Wording] puts answers, events, turns, outcomes and errors into a
// [Language], and reads answers back. Get one from [Language.For]. [English]
// and [Russian] are built in, and [NewLanguage] makes another from a table of
// phrases.
//
// # Users' text
//
// Names of players, classes and variants may be any text. Control characters
// in them are replaced everywhere, and SVG escapes them. What a Wording
// returns is plain text: escape it for HTML as you would any other. [Plain]
// cleans a name that you show yourself.
package render
