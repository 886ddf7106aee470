// This client reads vision, and drives blue 0 to the ball, which it kicks.
//
//	myriad soccer --vision 127.0.0.1:10020
//	go run ./examples/soccer/go
//
// A real team would generate its messages from the league's .proto files. This client needs so few
// that it encodes them by hand.
package main

import (
	"flag"
	"log"
	"math"
	"net"

	"github.com/myriad/myriad/soccer"
)

// These are the field numbers of the league's messages.
const (
	packetDetection = 1 // SSL_WrapperPacket

	frameBalls      = 5 // SSL_DetectionFrame
	frameBlueRobots = 7

	detectionID          = 2 // SSL_DetectionRobot; SSL_DetectionBall has the same x and y
	detectionX           = 3
	detectionY           = 4
	detectionOrientation = 5

	controlCommands = 1 // RobotControl

	commandID        = 1 // RobotCommand
	commandMove      = 2
	commandKickSpeed = 3

	moveLocalVelocity = 2 // RobotMoveCommand

	velocityForward = 1 // MoveLocalVelocity
	velocityLeft    = 2
	velocityAngular = 3
)

const (
	robotID   = 0
	kickSpeed = 4 // m/s
	turnGain  = 5 // rad/s for each radian of error
)

// position returns where a ball or a robot was seen, in millimetres.
func position(detection message) soccer.Vec {
	return soccer.Vec{X: detection.float(detectionX), Y: detection.float(detectionY)}
}

// chase returns the RobotControl that turns a robot towards the ball, and drives at it with the kicker armed.
func chase(robot message, ball soccer.Vec) []byte {
	bearing := ball.Sub(position(robot)).Rotate(-robot.float(detectionOrientation)).Angle()
	// The robot drives at up to 1 m/s, and only while the ball is within half a radian of straight ahead.
	speed := max(0, 1-math.Abs(2*bearing))
	velocity := messageField(moveLocalVelocity,
		floatField(velocityForward, speed),
		floatField(velocityLeft, 0),
		floatField(velocityAngular, turnGain*bearing))
	return messageField(controlCommands,
		uintField(commandID, robotID),
		messageField(commandMove, velocity),
		floatField(commandKickSpeed, kickSpeed))
}

// play answers each sighting of the robot with a command, until vision fails.
func play(vision, radio net.Conn) error {
	var ball soccer.Vec
	buffer := make([]byte, 1<<16)
	for {
		size, err := vision.Read(buffer)
		if err != nil {
			return err
		}
		// Each camera sees only part of the field, so the ball's last position is remembered.
		frame := decode(buffer[:size]).child(packetDetection)
		for _, detection := range frame[frameBalls] {
			ball = position(decode(detection))
		}
		for _, detection := range frame[frameBlueRobots] {
			robot := decode(detection)
			if robot.uint(detectionID) != robotID {
				continue
			}
			if _, err := radio.Write(chase(robot, ball)); err != nil {
				log.Print(err)
			}
		}
	}
}

func main() {
	visionPort := flag.Int("vision", 10020, "the port that vision comes to")
	bluePort := flag.Int("blue", 10301, "the simulator's port for blue")
	flag.Parse()

	loopback := net.IPv4(127, 0, 0, 1)
	vision, err := net.ListenUDP("udp", &net.UDPAddr{IP: loopback, Port: *visionPort})
	if err != nil {
		log.Fatal(err)
	}
	radio, err := net.DialUDP("udp", nil, &net.UDPAddr{IP: loopback, Port: *bluePort})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(play(vision, radio))
}
