// Package fairplay lets two programs that do not trust each other play a fair game with no referee.
// As on paper, each player keeps their own board secret, and shows it at the end.
//
// # A game
//
// Each program creates a [Peer] from its board. It sends every [Message] that its peer returns to
// the other program, which passes the messages to [Peer.Receive] in order. Messages are JSON, and
// you provide the connection.
//
// The peers first exchange commitments, which are hashes of the rules and of their boards. Then
// they draw a lot, which is a random choice of who fires first. After play, they reveal their
// boards. [Peer.Stage] says what your program must do next:
//
//   - at [OwnMove], choose a move from [Peer.View] and call [Peer.Play];
//   - at [Finished], call [Peer.Audit], whose [Ruling] says who really won;
//   - at any other stage, wait for a message, and call [Peer.StopWaiting] if none comes.
//
// To continue after a crash, call [Peer.Save] before you send. After [LoadPeer], send the messages
// of [Peer.Sent] again.
//
// # The audit
//
// [Audit] compares each player's statements with the pieces that they revealed, and compares those
// pieces with the commitments. If one player broke the rules, the other wins. If both did, the game
// is void. Audit takes a [Transcript], which you can also write by hand for a game on paper.
// [Falsehoods] lists every false statement about one board.
//
// # What this does not give
//
// Nothing is signed, so a transcript is proof only for the side that kept it. Encryption and
// authentication are the job of your connection.
//
// You cannot supply a seed, so a lot cannot be repeated. All random values come from crypto/rand,
// because an opponent who guesses a salt could work out the board from its hash.
package fairplay
