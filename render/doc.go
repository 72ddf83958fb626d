// Package render shows a game to people: as text, SVG and images, on a printable sheet, and in
// words. It also parses the messages that players type.
//
// # Pictures
//
// [ViewText], [ViewSVG] and [ViewImage] draw one or both grids of a view. Similar functions
// draw a board or a chart. Text is Unicode, ASCII or emoji ([Charset]). [ViewLabels] returns
// labels for a keyboard of buttons, and a [Geometry] finds the cell of a click. [SheetSVG]
// draws a blank page for a game on paper. All take [Options], which may be nil. A picture
// shows only what is in the value that you pass, so a picture of a player's view is safe to
// send to that player.
//
// # Words
//
// A [Wording] describes answers, events, turns, outcomes and errors to one reader, in that
// reader's [Language] and coordinate scheme. Get one from [Language.For]. [Wording.ParseMove],
// [Wording.ParseCells], [Wording.ParseAnswer] and [Wording.ParseReadings] parse messages from
// a chat or a voice assistant. They match lists of words, with no grammar and no spelling
// correction.
//
// [English], [Russian] and [Greek] are built in. [NewLanguage] makes another language from a
// table of phrases, [Language.Derive] from an existing language, and [LoadLanguage] from a
// file. A program can keep its own phrases in the same table, and get them with
// [Language.Say].
//
// # Users' text
//
// Names of players, classes and variants may be any text. Control characters in them are
// always replaced, and in SVG the names are escaped. A Wording returns plain text, so escape
// it before you put it in HTML. Use [Plain] for a name that you show yourself.
package render
