// Package fairplay lets two programs that do not trust each other play a fair
// game with no referee, as two people do on paper: each keeps its own board,
// and shows it at the end.
//
// # A game
//
// Each program makes a [Peer] from its board, and carries every [Message] that
// its peer returns to the other's [Peer.Receive], in order. Messages go to
// JSON and back, and the transport is yours. The peers commit to the rules and their
// boards, draw the first move by lot, play, and reveal, all by themselves.
// [Peer.Stage] says what is left to you:
//
//   - at [OwnMove], choose a move from [Peer.View] and call [Peer.Play];
//   - at [Finished], call [Peer.Audit], whose [Ruling] says who really won;
//   - at any other, wait for a message, and call [Peer.StopWaiting] if none comes.
//
// To survive a crash, call [Peer.Save] before you send, and after [LoadPeer]
// send [Peer.Sent] again.
//
// # The audit
//
// [Audit] checks all that each player said against the pieces that they
// revealed, and those against their commitments. If one broke the rules the
// other wins, and if both did the game is void. It takes a [Transcript], which
// you can also write down from a game on paper. [Falsehoods] lists all that was
// false about one board.
//
// # What this does not give
//
// Nothing is signed, so a transcript convinces only the side that kept it.
// Nothing is encrypted or tells who the other side is: that is for the
// transport. Salts always come from crypto/rand, since a salt that can be
// guessed gives the board away; so no seed repeats a lot.
package fairplay
