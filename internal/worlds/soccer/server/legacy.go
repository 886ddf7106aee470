package server

import (
	"fmt"
	"net/netip"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// minChipSpeed is the upward speed, in m/s, from which a status reports a kick as a chip.
const minChipSpeed = 1

// A legacyClient is the last sender of a team's commands in grSim's own protocol.
type legacyClient struct {
	host netip.Addr
	// socket is the one that the client sent to.
	socket *commandSocket
	// reported holds what the client was last told about each robot. It hears only of changes.
	reported [soccer.MaxRobots]robotStatus
}

type robotStatus struct{ hasBall, hasKicked, hasChipped bool }

func (s *Server) replyToLegacyClient(socket *commandSocket, sender netip.AddrPort, answer *match.Answer) {
	// That protocol has no message for errors, so the user gets them.
	for _, fault := range answer.Faults {
		s.warnSparingly(match.LegacyPort, fmt.Errorf("a legacy packet from %v: %s", sender, fault.GetText()))
	}
	if answer.Team != nil {
		s.activity[*answer.Team].noteDatagram()
		s.legacyClients[*answer.Team].host = sender.Addr()
		s.legacyClients[*answer.Team].socket = socket
		s.sendLegacyStatuses(*answer.Team)
	}
}

// sendLegacyStatuses sends a Robots_Status with the team's robots whose status has changed, if there are any.
func (s *Server) sendLegacyStatuses(team soccer.Team) {
	client := &s.legacyClients[team]
	port := s.match.Current().Ports.Statuses[team]
	if !client.host.IsValid() || port == 0 {
		return
	}

	var changes ssl.LegacyStatuses
	for number := range client.reported {
		status := s.statusOf(soccer.RobotID{Team: team, Number: number})
		if status == client.reported[number] {
			continue
		}
		client.reported[number] = status
		changes.Robots = append(changes.Robots, &ssl.LegacyStatus{
			Number:  new(int32(number)),
			HasBall: new(status.hasBall),
			Kicked:  new(status.hasKicked),
			Chipped: new(status.hasChipped),
		})
	}
	if changes.Robots != nil {
		s.send(client.socket, netip.AddrPortFrom(client.host, uint16(port)), &changes)
	}
}

func (s *Server) statusOf(id soccer.RobotID) robotStatus {
	isRecent := s.match.HasJustKicked(id)
	isChip := s.match.LastKick(id).Ball.Climb >= minChipSpeed
	return robotStatus{
		hasBall:    s.match.Pitch().HasBall(id),
		hasKicked:  isRecent && !isChip,
		hasChipped: isRecent && isChip,
	}
}
