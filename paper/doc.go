// Package paper lets a program play Sea Battle against a human whose board is
// on paper, and who says only "miss", "hit" or "sunk".
//
// A [Game] holds the program's board. It answers the human's shots from that
// board, and takes the human's answers on trust. [Game.Prompt] says what it
// needs next, and each kind of [Prompt] names the method to call. Every such
// method returns the new events, to tell the human. For a game in words,
// [Game.Ask] words the prompt and [Game.Hear] reads the reply.
//
// An answer may tell less than the rules ask. The chart then works out which
// cells a sunk ship had, where the spacing allows; where it does not, they stay
// marked as hits and the game goes on.
//
// People make mistakes. An answer that contradicts the cells around it is
// refused, and [Game.Verify] looks for a contradiction in the whole chart.
// [Game.Undo] and [Game.UndoAnswer] take answers back. When the human shows
// their board, [Game.Falsehoods] lists what was not true.
package paper
