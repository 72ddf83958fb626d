// Package paper lets a program play Sea Battle against a human whose board is on paper, and who
// says only "miss", "hit" or "sunk".
//
// A [Game] holds the program's board. It answers the human's shots from that board, and trusts the
// human's answers. [Game.Prompt] says what the game needs next, and each [Kind] of prompt has a
// method to call. These methods return the new events, which you show to the human. For a game in
// text, [Game.Ask] returns the question and [Game.Hear] parses the reply.
//
// An answer may give fewer details than the rules require. The chart then works out the cells of a
// sunk ship. If ships may touch, some of those cells may be uncertain. They remain marked as hits,
// and the game continues.
//
// People make mistakes. An answer that contradicts the cells around it is refused, and
// [Game.Verify] looks for a contradiction in the whole chart. [Game.Undo] and [Game.UndoAnswer]
// remove answers. When the human shows their board, [Game.Falsehoods] lists the false answers.
package paper
