package calibrate

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it fits minutes of data")
	}
}

func TestTheBallIsRecoveredFromNoisyTracks(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(2) {
		for _, ball := range []string{carpet, felt} {
			wantRecovered(t, fitFile(kickTable(ball, seed, 24, 12, 20)), ball)
			wantRecovered(t, fitFile(kickTable(ball, seed, 24, 12, 0)), ball)
		}
	}
}

func TestRollsWithWrongFrameTimesGiveTheRollAndNothingElse(t *testing.T) {
	const truth, tracks = 0.25, 8
	for seed := range uint64(20) {
		result := fitFile(resampledRolls(truth, seed, tracks))
		part := result.Parts[0]
		if part.Tracks < tracks || part.ErrorAfter > part.ErrorBefore {
			t.Fatalf("seed %d: got %+v, and skipped %v", seed, part, result.Skipped)
		}
		for i, e := range part.Estimates {
			isWrong := i == rollIndex && math.Abs(e.Value-truth) > min(0.03, 5*e.StandardError)
			if isWrong || e.IsTaken != (i == rollIndex) {
				t.Errorf("seed %d: got %+v", seed, e)
			}
		}
	}
}

func TestRealRollsPredictThoseOfAnotherGame(t *testing.T) {
	result := fitFile(must(os.ReadFile(corpustest.Path(t, "soccer/real/rolls-2018.csv"))))
	fitted := result.Settings.Ball
	usual := settings.Default().Ball
	if fitted.Roll < 0.17 || fitted.Roll > 0.31 || fitted.Slide != usual.Slide || fitted.Switch != usual.Switch {
		t.Fatalf("got %+v", result.Parts[0].Estimates)
	}

	other := dataOf(must(os.ReadFile(corpustest.Path(t, "soccer/real/rolls-2018-other-game.csv"))))
	var before, after []float64
	for _, track := range other.ballTracks {
		segments, rejection := findSegments(t.Context(), &track, constants{})
		if len(segments) != 1 {
			t.Fatalf("%v has %d segments: %v", track.name, len(segments), rejection)
		}
		s := segments[0]
		before = append(before, s.distancesFrom(s.forecast(t.Context(), []float64{rollIndex: usual.Roll}))...)
		after = append(after, s.distancesFrom(s.forecast(t.Context(), []float64{rollIndex: fitted.Roll}))...)
	}
	change := fmt.Sprintf("the error goes from %.3f m to %.3f m", rootMeanSquare(before), rootMeanSquare(after))
	t.Log(change)
	if rootMeanSquare(after) > rootMeanSquare(before)/2 {
		t.Error("it is not halved")
	}
}

func TestTheHeldOutErrorIsThatOfAPredictionFromTheStart(t *testing.T) {
	const truth, duration = 0.2, 3.0
	table := bytes.NewBufferString("track,t_s,x_m,y_m\n")
	for track := range heldOutEvery {
		for frame := range int(60*duration) + 1 {
			fmt.Fprintf(table, "%d,%g,%g,0\n", track, float64(frame)/60, roll(truth, 3, float64(frame)/60))
		}
	}
	part := fitFile(table.Bytes()).Parts[0]

	// A wrong deceleration gives an error of Δa·t²/2, whose RMS is Δa·T²/(2√5). Knowing the start takes 40% off.
	unfitted := (settings.Default().Ball.Roll - truth) * duration * duration / (2 * math.Sqrt(5))
	if part.ErrorBefore < 0.55*unfitted || part.ErrorBefore > 0.65*unfitted || part.ErrorAfter > 0.001 {
		t.Errorf("got %g m before and %g m after, want about %g and 0", part.ErrorBefore, part.ErrorAfter, 0.6*unfitted)
	}
}

func TestARoughEstimateIsTakenOnlyIfItIsClearlyBetter(t *testing.T) {
	for _, c := range []struct {
		value, standardError float64
		want                 bool
	}{
		{value: 0.69, standardError: 0.01, want: true},
		{value: 0.19, standardError: 0.023, want: true},
		{value: 0.6, standardError: 0.05, want: false},
		{value: 0.05, standardError: 0.1, want: false},
		{value: -0.3, standardError: 0.0001, want: false},
		{value: 0.2, standardError: math.NaN(), want: false},
	} {
		setting := 0.7
		var part Part
		part.adopt([]parameter{{value: &setting, low: 0.001, high: 100}}, []float64{c.value}, []float64{c.standardError})
		if part.Estimates[0].IsTaken != c.want || (setting == c.value) != c.want {
			t.Errorf("%+v gives %g", c, setting)
		}
	}
}

func TestASkippedTrackHasItsReason(t *testing.T) {
	table := bytes.NewBuffer(resampledRolls(0.25, 1, 6))
	reasons := map[string]string{}
	add := func(name, reason string, frames int, position func(t float64) soccer.Vec) {
		reasons[name] = reason
		for frame := range frames {
			at := position(float64(frame) / 60)
			fmt.Fprintf(table, "%s,%g,%g,%g\n", name, float64(frame)/60, at.X, at.Y)
		}
	}
	steady := func(t float64) soccer.Vec { return soccer.Vec{X: roll(0.25, 2, t)} }
	add("glimpse", "no 12 samples", 8, steady)
	add("brief", "never rolls freely for 0.4 s", 18, steady)
	add("still", "never moves", 60, func(float64) soccer.Vec { return soccer.Vec{X: 1} })
	add("millimetres", "the units are metres", 60, func(t float64) soccer.Vec { return steady(t).Scale(1000) })
	add("circle", "straight", 60, func(t float64) soccer.Vec { return unitVector(8 * t).Scale(0.4) })
	add("downhill", "does not slow down", 60, func(t float64) soccer.Vec { return soccer.Vec{X: t + 0.1*t*t} })
	add("sand", "unlike the others", 90, func(t float64) soccer.Vec { return soccer.Vec{X: roll(1.5, 3, t)} })

	for _, skipped := range fitFile(table.Bytes()).Skipped {
		want, isExpected := reasons[skipped.Track.Name]
		if !isExpected || !strings.Contains(skipped.Reason, want) {
			t.Errorf("got %+v, want %q", skipped, want)
		}
		delete(reasons, skipped.Track.Name)
	}
	if len(reasons) > 0 {
		t.Errorf("these were not reported: %v", reasons)
	}
}

func TestChipsAreRecoveredFromWhatCamerasMakeOfThem(t *testing.T) {
	skipIfShort(t)
	var scenario []world.TimedCommand
	random := sim.NewRand(1, 0)
	for i := range 30 {
		at := time.Duration(i) * 5 * time.Second
		from := soccer.Vec{X: 2.5}.Rotate(7 * random.Float64())
		place := world.ParseCommand(fmt.Sprint("ball ", from.X, from.Y))
		shoot := world.ParseCommand(fmt.Sprint("shoot 0 0 ", 3+2*random.Float64(), i%2*45))
		scenario = append(scenario,
			world.TimedCommand{At: at, Command: place}, world.TimedCommand{At: at + time.Second, Command: shoot})
	}
	var zipped bytes.Buffer
	out := gzip.NewWriter(&zipped)
	must(out.Write(gameLog(carpet+" blue.robots=0 yellow.robots=0", scenario, 150*time.Second)))
	check(out.Close())
	wantRecovered(t, fitFile(zipped.Bytes()), carpet)

	var data Data
	var warnings []error
	cut := bytes.NewReader(zipped.Bytes()[:zipped.Len()*9/10])
	check(data.read(cut, "cut.log.gz", func(err error) { warnings = append(warnings, err) }))
	wantRecovered(t, must(data.Fit(t.Context(), settings.Default())), carpet)
	if !strings.Contains(fmt.Sprint(warnings), "cut.log.gz: it is cut short") {
		t.Errorf("got %v", warnings)
	}
}

func TestWhatIsLeftUnreadOfALogGetsAWarning(t *testing.T) {
	record := string(logRecord(refereeRecord, []byte("a message")))
	indexed := logHeader + record + string(logRecord(indexRecord, []byte("offsets")))
	for log, want := range map[string]string{
		indexed:           "",
		indexed + indexed: "more follows its index",
		logHeader + record + strings.TrimSuffix(record, "a message"): "after 1 messages",
	} {
		var data Data
		got := ""
		check(data.read(strings.NewReader(log), "log", func(err error) { got = err.Error() }))
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFlatKicksAreFoundInAMatch(t *testing.T) {
	skipIfShort(t)
	const teams = " blue.robots=6 yellow.robots=6 blue.scripted=true yellow.scripted=true game.referee=true"
	result := fitFile(gameLog(flatCarpet+teams, nil, 5*time.Minute))
	result.Parts = result.Parts[:1]
	wantRecovered(t, result, flatCarpet)
}

func TestARobotIsRecoveredFromItsDrives(t *testing.T) {
	skipIfShort(t)
	result := fitFile(driveTable(240, true))
	wantRecovered(t, result, slowRobot)
	if delay := result.Parts[0].Delay; math.Abs(delay-0.04) > 0.005 {
		t.Errorf("got a delay of %g", delay)
	}

	paths := must(result.Save(t.TempDir()))
	loaded := settings.Default()
	check(loaded.Load(paths[0], nil, func(warning error) { t.Error(warning) }))
	loaded.Teams[soccer.Blue].ModelName = stockModelName
	haveOneValue := func(a, b world.Setting) bool { return a.Value == b.Value }
	if !slices.EqualFunc(loaded.List(), result.Settings.List(), haveOneValue) {
		t.Errorf("the files give\n%s", loaded.Text(result.Settings))
	}
}

func TestWhatTheDataDoNotShowIsKept(t *testing.T) {
	for _, estimate := range fitFile(driveTable(60, false)).Parts[0].Estimates {
		if estimate.IsTaken == strings.Contains(estimate.Setting, "turn") {
			t.Errorf("got %+v", estimate)
		}
	}
	for name, file := range map[string][]byte{
		"three kicks":   kickTable(carpet, 1, 3, 0, 20),
		"a short drive": driveTable(10, true),
		"a header":      []byte("t_s,x_m,y_m\n"),
	} {
		if result := fitFile(file); !result.IsEmpty() {
			t.Errorf("%s gave %+v", name, result.Parts)
		}
	}
}

func TestAnInterruptionStopsEveryStage(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	neverEnding, writer := io.Pipe()
	go func() {
		must(io.WriteString(writer, "t_s,x_m,y_m\n0,0,0\n"))
		interrupt()
	}()
	open := func(string) (io.ReadCloser, error) { return neverEnding, nil }
	_, readErr := ReadData(ctx, open, []string{"pipe"}, check)
	_, ballErr := dataOf(kickTable(carpet, 1, 4, 0, 0)).Fit(ctx, settings.Default())
	_, robotErr := dataOf(driveTable(30, true)).Fit(ctx, settings.Default())
	_, shotErr := (&Shot{Speed: 2, Interval: 0.01}).Run(ctx, configWith(""))
	for stage, err := range map[string]error{"read": readErr, "ball": ballErr, "robot": robotErr, "shot": shotErr} {
		if !errors.Is(err, ErrInterrupted) {
			t.Errorf("%s: got %v", stage, err)
		}
	}
}

func FuzzData(f *testing.F) {
	f.Add(kickTable(carpet, 1, 1, 0, 3)[:1500])
	f.Add(resampledRolls(0.25, 1, 1))
	f.Add(driveTable(1, true))
	f.Add(gameLog("blue.robots=1 yellow.robots=0", nil, 100*time.Millisecond))
	f.Fuzz(func(t *testing.T, file []byte) {
		var data Data
		for range heldOutEvery {
			if data.read(bytes.NewReader(file), "file", func(error) {}) != nil {
				return
			}
		}
		must(data.Fit(t.Context(), settings.Default()))
	})
}
