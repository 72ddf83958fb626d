// Package room holds one meeting of two players, from the invitation to the
// rematch: seats, names, placing with undo, readiness, the lot, the game, offers
// and clocks. It is the part that every server and chat bot would otherwise write.
//
// A [Room] is a plain value. It starts no goroutine, and uses no network, storage
// or clock: each call takes a [Request], which says who asks and when.
//
// # A meeting
//
// The host opens a room with [New], and the guest takes the other seat with
// [Room.Join]. Each places a fleet and says [Room.Ready]. Then they [Room.Play]
// until the game is over, and may [Room.Offer] a [Rematch].
//
// The guest may be a computer: see [Config.Bot] and [Room.PlayBot].
//
// # What a reader sees
//
// A Room knows both fleets, so it stays with you. [Room.Snapshot] gives all that
// one player or spectator may know, in their language and coordinate scheme.
//
// # Refused and repeated requests
//
// A refused request changes nothing. Its error is a [*seabattle.Error], which
// [Snapshot.Explain] puts into words. A request whose [Request.ID] was carried
// out before is refused with [ErrRepeated].
//
// # Storage
//
// [Room.Save] and [Load] store the whole room as JSON. [Room.Revision] grows with
// every change, so servers that share a database can write by compare-and-swap.
package room
