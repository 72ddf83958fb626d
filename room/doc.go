// Package room manages the games of two players for a server or a chat bot, from the
// invitation to the rematch: seats, placing the fleets, the game, offers and clocks.
//
// A [Room] starts no goroutine, and does not use the network, storage or the system clock.
// Each change takes a [Request], which says who asks and when.
//
// # Playing
//
// The host opens a room with [New], and the guest takes the other seat with [Room.Join]. Each
// places a fleet and calls [Room.Ready]. Then they [Room.Play] until the game is over, and may
// [Room.Offer] a [Rematch].
//
// The guest may be a computer: see [Config.Bot] and [Room.PlayBot].
//
// # What a reader sees
//
// A Room contains both fleets, so keep it on the server. [Room.Snapshot] returns all that one
// player or spectator may know, in their language and coordinate scheme.
//
// # Refused and repeated requests
//
// A refused request changes nothing. Its error is a [*seabattle.Error], which
// [Snapshot.Explain] explains to the user. A request with the same [Request.ID] as an earlier
// successful one is refused with [ErrRepeated].
//
// # Storage
//
// [Room.Save] and [Load] write and read the whole room as JSON. [Room.Revision] grows with
// every change, so servers that share a database can write by compare-and-swap.
package room
