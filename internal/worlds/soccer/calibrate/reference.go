package calibrate

import (
	"math"

	"github.com/myriad/myriad/internal/input/source"
)

// A Coefficient is one number of the two-phase ball model, as published and as simulated.
type Coefficient struct {
	// Key is its name in JSON, and Label its name in a table.
	Key, Label           string
	Reference, Tolerance float64
	// Simulated is NaN if the trajectory does not show the coefficient.
	Simulated float64
}

// Agrees reports whether the simulated value is within the tolerance of the reference.
func (c *Coefficient) Agrees() bool { return math.Abs(c.Simulated-c.Reference) <= c.Tolerance }

// A Reference is a published two-phase model. Its accelerations are negative.
type Reference struct {
	slide, roll, switchRatio Coefficient
}

// Coefficients returns the sliding acceleration, the rolling acceleration and the switch ratio.
func (r *Reference) Coefficients() []*Coefficient {
	return []*Coefficient{&r.slide, &r.roll, &r.switchRatio}
}

// Agrees reports whether all three coefficients agree.
func (r *Reference) Agrees() bool {
	return r.slide.Agrees() && r.roll.Agrees() && r.switchRatio.Agrees()
}

// readReference reads the format of grSim's fork.
func readReference(open source.Opener, path string) (*Reference, error) {
	const maxSize = 1 << 20
	data, err := open.ReadAll(path, maxSize)
	if err != nil {
		return nil, err
	}
	var file map[string]any
	if err := source.ParseJSON(data, path, &file); err != nil {
		return nil, err
	}

	reference := &Reference{
		slide:       Coefficient{Key: "sliding_acceleration_m_s2", Label: "slide, m/s²"},
		roll:        Coefficient{Key: "rolling_acceleration_m_s2", Label: "roll, m/s²"},
		switchRatio: Coefficient{Key: "switch_speed_ratio", Label: "switch"},
	}
	tolerances, _ := file["comparison_tolerances"].(map[string]any)
	for _, coefficient := range reference.Coefficients() {
		value, hasValue := file[coefficient.Key].(float64)
		tolerance, hasTolerance := tolerances[coefficient.Key].(float64)
		if !hasValue || !hasTolerance || tolerance < 0 {
			return nil, source.Pos{File: path}.Errorf(
				"want a number for %s, and one from 0 up for it in comparison_tolerances", coefficient.Key)
		}
		coefficient.Reference = value
		coefficient.Tolerance = tolerance
	}
	return reference, nil
}

// measure finds the simulated coefficients as the fork does, by medians over the rows with the ball on the ground.
func (r *Reference) measure(t *Trajectory) {
	const (
		maxLift         = 0.001 // m
		minSlidingSlip  = 0.03  // m/s
		maxRollingSlip  = 0.01  // m/s
		minRollingTime  = 0.2   // s since the kick
		minRollingSpeed = 0.1   // m/s
	)
	kick := &t.Moments[0]
	awaitsSwitch := kick.slipSpeed(t.Radius) >= maxRollingSlip
	r.switchRatio.Simulated = math.NaN()

	var sliding, rolling []float64
	for i := 1; i < len(t.Moments); i++ {
		previous := &t.Moments[i-1]
		current := &t.Moments[i]
		if max(math.Abs(previous.height()-t.Radius), math.Abs(current.height()-t.Radius)) > maxLift {
			continue
		}
		speed := current.velocity().Len()
		acceleration := (speed - previous.velocity().Len()) / (current.time() - previous.time())
		previousSlip := previous.slipSpeed(t.Radius)
		slip := current.slipSpeed(t.Radius)

		isSettled := current.time()-kick.time() > minRollingTime && speed > minRollingSpeed
		if min(previousSlip, slip) > minSlidingSlip {
			sliding = append(sliding, acceleration)
		} else if max(previousSlip, slip) < maxRollingSlip && isSettled {
			rolling = append(rolling, acceleration)
		}
		if awaitsSwitch && slip < maxRollingSlip {
			r.switchRatio.Simulated = speed / kick.velocity().Len()
			awaitsSwitch = false
		}
	}
	r.slide.Simulated = median(sliding)
	r.roll.Simulated = median(rolling)
}

// speedAfter returns the published model's speed at some time after a kick.
func (r *Reference) speedAfter(kickSpeed, elapsed float64) float64 {
	switchTime := kickSpeed * (1 - r.switchRatio.Reference) / -r.slide.Reference
	slidingTime := min(elapsed, switchTime)
	rollingTime := max(0, elapsed-switchTime)
	return max(0, kickSpeed+r.slide.Reference*slidingTime+r.roll.Reference*rollingTime)
}
