package room_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

func check(errs ...error) {
	if err := errors.Join(errs...); err != nil {
		panic(err)
	}
}

func Example() {
	ann, bob := room.Request{User: "id-1"}, room.Request{User: "id-2"}
	r := seabattle.Must(room.New(ann, room.Config{Name: "Ann", First: room.Host}))
	check(r.Join(bob, "Bob"))
	check(r.PlaceRandom(ann), r.Ready(ann))
	check(r.PlaceRandom(bob), r.Ready(bob))

	fmt.Println(r.Snapshot(room.Reader{User: ann.User}).Status)

	check(r.Offer(ann, room.Draw))
	forBob := r.Snapshot(room.Reader{User: bob.User, Language: render.Russian})
	fmt.Println(forBob.Notice)
	fmt.Println(forBob.Explain(r.PlaceRandom(bob)))
	// Output:
	// Your shot.
	// Ann предлагает ничью.
	// Флот уже нельзя переставить.
}

// database stands for a table with a revision and a save in each row.
type database struct {
	revision int64
	save     []byte
}

// swap is UPDATE rooms SET revision = ?, save = ? WHERE id = ? AND revision = ?.
func (db *database) swap(old int64, r *room.Room) (swapped bool, err error) {
	var save bytes.Buffer
	if err := r.Save(&save); err != nil || db.revision != old {
		return false, err
	}
	db.revision, db.save = r.Revision(), save.Bytes()
	return true, nil
}

func update(db *database, change func(*room.Room) error) error {
	const maxAttempts = 20
	for range maxAttempts {
		r, err := room.Load(bytes.NewReader(db.save))
		if err != nil {
			return err
		}
		loaded := r.Revision()
		if err := change(r); err != nil {
			return err
		}
		swapped, err := db.swap(loaded, r)
		if swapped || err != nil {
			return err
		}
		// Another server wrote first. Try again on what it wrote.
	}
	return errors.New("the room is busy: try again later")
}

func ExampleRoom_Revision() {
	db := new(database)
	seabattle.Must(db.swap(0, seabattle.Must(room.New(room.Request{User: "id-1"}, room.Config{}))))

	message := room.Request{User: "id-1", ID: "message-17"}
	for range 2 { // it is delivered twice
		err := update(db, func(r *room.Room) error { return r.PlaceRandom(message) })
		fmt.Println(db.revision, err)
	}
	// Output:
	// 2 <nil>
	// 2 this request was carried out before
}

func ExampleRoom_PlayBot() {
	ctx, ann := context.Background(), room.Request{User: "id-1"}
	r := seabattle.Must(room.New(ann, room.Config{Bot: "hunter", First: room.Guest}))
	check(r.PlaceRandom(ann), r.Ready(ann))

	computer := bot.New(bot.Config{Level: bot.Hunter}, nil)
	for r.AwaitsBot() {
		seabattle.Must(r.PlayBot(ctx, computer, time.Now()))
	}
	fmt.Println(r.Snapshot(room.Reader{User: ann.User}).Status)
	// Output: Your shot.
}
