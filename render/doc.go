// Package render shows a game to people: as text, SVG and images, on a printable
// sheet, and in words. It also reads what they say.
//
// # Pictures
//
// [ViewText], [ViewSVG] and [ViewImage] draw both grids of a view, or one. The
// Board and Chart functions draw those. Text is Unicode, ASCII or emoji
// ([Charset]). [ViewLabels] names the buttons of a keyboard, and a [Geometry] turns a
// click into a cell. [SheetSVG] is a blank page to play on. All take the same
// [Options], which may be nil. A picture shows what its subject holds and no more,
// so one of a player's view is safe to send to that player.
//
// # Words
//
// A [Wording] puts answers, events, turns, outcomes and errors into a [Language],
// for one reader and in that reader's scheme. Get one from [Language.For].
// [Wording.ParseMove], [Wording.ParseCells], [Wording.ParseAnswer] and
// [Wording.ParseReadings] read messages from a chat or a voice assistant.
//
// [English], [Russian] and [Greek] are built in. [NewLanguage] makes another from a
// table of phrases, [Language.Derive] from a language, and [LoadLanguage] from a file.
// A program keeps its own phrases in the same table, and gets them with [Language.Say].
//
// # Users' text
//
// Names of players, classes and variants may be any text. Control characters
// in them are replaced everywhere, and SVG escapes them. What a Wording
// returns is plain text: escape it for HTML as you would any other. [Plain]
// cleans a name that you show yourself.
package render
