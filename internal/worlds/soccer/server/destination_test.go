package server

import (
	"context"
	"errors"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

func TestAHostNameIsResolvedAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for two look-ups")
	}
	var warnings []string
	s := newServer(nil, nil, Options{Warn: func(err error) { warnings = append(warnings, err.Error()) }})
	defer s.Close()
	var registered atomic.Pointer[netip.Addr]
	s.lookUpHost = func(context.Context, string, string) ([]netip.Addr, error) {
		if address := registered.Load(); address != nil {
			return []netip.Addr{*address}, nil
		}
		return nil, errors.New("no such host")
	}

	var err error
	s.feed.vision, err = s.openDestinations("vision", []string{"blue-team:10020"})
	if err != nil || s.Targets() != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "not known yet") {
		t.Fatalf("before the host exists, got %v, the targets %v and the warnings %q", err, s.Targets(), warnings)
	}
	for _, address := range []string{"127.0.0.1", "127.0.0.2"} {
		registered.Store(new(netip.MustParseAddr(address)))
		deadline := time.Now().Add(time.Minute)
		for !slices.Equal(s.Targets(), []string{address + ":10020"}) {
			if time.Now().After(deadline) {
				t.Fatalf("the host is at %s, but vision goes to %v", address, s.Targets())
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func TestAMistypedDestinationIsRefused(t *testing.T) {
	s := newServer(nil, nil, Options{})
	defer s.Close()
	for _, address := range []string{"127.0.0.1", ":10020", "127.0.0.1:0", "127.0.0.1:70000", "127.0.1:1", "[::1]:1"} {
		if _, err := s.openDestinations("vision", []string{address}); !source.IsBadInput(err) {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestTheTrackersIdentifierIsARandomUUID(t *testing.T) {
	version4 := regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`)
	if first, second := newUUID(), newUUID(); !version4.MatchString(first) || first == second {
		t.Errorf("got %s and %s", first, second)
	}
}
