package soccer_test

import (
	"fmt"
	"log"

	"github.com/myriad/myriad/soccer"
)

// A copy of a pitch tries a shot out, and the original is none the worse.
func Example() {
	config := soccer.DefaultConfig()
	config.Teams[soccer.Yellow].Robots = 0
	pitch, err := soccer.New(config)
	if err != nil {
		log.Fatal(err)
	}
	striker := soccer.RobotID{Team: soccer.Blue, Number: 3}
	for _, speed := range []float64{2, 6} {
		future := *pitch
		if err := future.Command(striker, soccer.Command{Velocity: soccer.Vec{X: 0.5}, Kick: speed}); err != nil {
			log.Fatal(err)
		}
		for future.Ticks() < 240 && !future.Events().Goal[soccer.Yellow] {
			future.Step()
		}
		fmt.Printf("%g m/s scores: %v\n", speed, future.Events().Goal[soccer.Yellow])
	}
	// Output:
	// 2 m/s scores: false
	// 6 m/s scores: true
}
