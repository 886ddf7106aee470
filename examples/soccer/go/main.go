// This client reads vision, and drives blue 0 to the ball, which it kicks.
//
//	myriad soccer --vision 127.0.0.1:10020
//	go run ./examples/soccer/go
//
// A real team would generate its messages from the league's .proto files; these few are packed by hand.
package main

import (
	"flag"
	"log"
	"math"
	"net"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/myriad/myriad/soccer"
)

// A message holds a protobuf message's values by their field numbers.
type message map[protowire.Number][][]byte

func unpack(data []byte) message {
	m := message{}
	for len(data) > 0 {
		number, kind, size := protowire.ConsumeField(data)
		if size < 0 {
			break
		}
		value := data[protowire.SizeTag(number):size]
		if kind == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(value)
		}
		m[number], data = append(m[number], value), data[size:]
	}
	return m
}

func (m message) float(number protowire.Number) float64 {
	bits, _ := protowire.ConsumeFixed32(slices.Concat(m[number]...))
	return float64(math.Float32frombits(bits))
}

func (m message) position() soccer.Vec { return soccer.Vec{X: m.float(3), Y: m.float(4)} }

func float(number protowire.Number, value float64) []byte {
	return protowire.AppendFixed32(protowire.AppendTag(nil, number, protowire.Fixed32Type), math.Float32bits(float32(value)))
}

func nest(number protowire.Number, fields ...[]byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), slices.Concat(fields...))
}

// order returns the RobotControl that turns a robot towards the ball, and drives at it with the kicker armed.
func order(robot message, ball soccer.Vec) []byte {
	bearing := ball.Sub(robot.position()).Rotate(-robot.float(5)).Angle()
	localVelocity := nest(2, float(1, max(0, 1-math.Abs(2*bearing))), float(2, 0), float(3, 5*bearing))
	robot0 := []byte{8, 0}
	return nest(1, robot0, nest(2, localVelocity), float(3, 4))
}

func main() {
	visionPort, bluePort := flag.Int("vision", 10020, "the port that vision comes to"), flag.Int("blue", 10301, "the simulator's port for blue")
	flag.Parse()
	loopback := net.IPv4(127, 0, 0, 1)
	conn, err := net.ListenUDP("udp", &net.UDPAddr{IP: loopback, Port: *visionPort})
	if err != nil {
		log.Fatal(err)
	}
	radio, err := net.DialUDP("udp", nil, &net.UDPAddr{IP: loopback, Port: *bluePort})
	if err != nil {
		log.Fatal(err)
	}
	var ball soccer.Vec
	for buffer := make([]byte, 1<<16); ; {
		size, err := conn.Read(buffer)
		if err != nil {
			log.Fatal(err)
		}
		detection := unpack(slices.Concat(unpack(buffer[:size])[1]...))
		for _, seen := range detection[5] {
			ball = unpack(seen).position()
		}
		for _, seen := range detection[7] {
			if robot := unpack(seen); slices.Equal(slices.Concat(robot[2]...), []byte{0}) {
				if _, err := radio.Write(order(robot, ball)); err != nil {
					log.Print(err)
				}
			}
		}
	}
}
