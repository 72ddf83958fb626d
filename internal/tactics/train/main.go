// Train improves the expert's networks by playing the classic game, and rewrites
// trained.go after each round. Run it from the root of the module:
//
//	go run ./internal/tactics/train -rounds 20
//
// It goes on from the networks as they are. The method is natural policy
// gradient: play with some chance in the choice of cell, find by least squares
// the change of weights that best explains which choices did better, and take a
// step that way. The figures printed are for comparing rounds: they run low, as a
// ship is finished in the sample that planned it. Measure with examples/arena.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/seabattle/seabattle/internal/tactics"
)

func main() {
	rounds := flag.Int("rounds", 20, "steps to take")
	games := flag.Int("games", 4000, "games for each step")
	rate := flag.Float64("rate", 40, "the size of a step")
	seed := flag.Uint64("seed", 1, "seeds the games")
	out := flag.String("out", "internal/tactics/trained.go", "the `file` to write")
	flag.Parse()

	const warmUps = 4 // for the critic, which starts with nothing
	judge := newCritic()
	for round := -warmUps; round < *rounds; round++ {
		batch := play(judge, *games, *seed, uint64(round))
		judge.learn(batch)
		fmt.Printf("round %d: %.3f shots, or %.3f with luck taken out\n", round, batch.shots/batch.games, batch.expected/batch.games)
		if round < 0 {
			continue
		}
		for stage, network := range tactics.Trained {
			fit := batch.choices[stage]
			change := fit.solve(0.004*fit.count, nil)
			for i, weight := range network.Weights() {
				*weight += *rate * temperature * change[i] * scale(i)
			}
		}
		if err := write(*out); err != nil {
			log.Fatal(err)
		}
	}
}

// play plays games on all cores. The streams of its generators are not those of
// the arena, so no fleet that is measured was trained on.
func play(judge *critic, games int, seed, round uint64) *batch {
	batches := make([]*batch, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for worker := range batches {
		running.Add(1)
		go func() {
			defer running.Done()
			batches[worker] = newBatch()
			for game := worker; game < games; game += len(batches) {
				batches[worker].add(playGame(judge, rand.New(rand.NewPCG(seed, round<<32|uint64(game+1)))))
			}
		}()
	}
	running.Wait()
	for _, other := range batches[1:] {
		batches[0].merge(other)
	}
	return batches[0]
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
