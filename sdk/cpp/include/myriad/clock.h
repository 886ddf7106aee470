// The modules' local clocks.
#pragma once

#include "random.h"

namespace BaseSimulator {

// A clock converts between simulated time and a module's local time.
class Clock {
public:
    virtual ~Clock() = default;
    virtual Time getTime(Time simulationTime) = 0;
    virtual Time getSimulationTime(Time localTime) = 0;
    // Returns the local time now.
    Time getTime();
};

class PerfectClock : public Clock {
public:
    Time getTime(Time simulationTime) override { return simulationTime; }
    Time getSimulationTime(Time localTime) override { return localTime; }
};

// A quadratic clock shows d·t²/2 + y0·t + x0 at simulated time t.
class QClock : public Clock {
public:
    QClock(double drift, double skew, double offset) : d(drift), y0(skew), x0(offset) {}
    Time getTime(Time simulationTime) override;
    Time getSimulationTime(Time localTime) override;

protected:
    double polynomial_(Time simulationTime) const;
    // Returns the simulated time nearest to localTime at which the clock, with noise added, shows localTime.
    std::optional<double> solve_(Time localTime, double noise) const;

    double d;
    double y0;
    double x0;
};

// A quadratic clock with Gaussian noise on each reading. It never runs backwards, and it repeats its answers.
class GNoiseQClock : public QClock {
public:
    GNoiseQClock(double drift, double skew, double offset, double deviation, ruint seed);
    Time getTime(Time simulationTime) override;
    Time getSimulationTime(Time localTime) override;

private:
    struct Reading {
        Time local;
        Time simulation;
    };

    // Converts the field `from` of a reading to its field `to`. A new reading is estimated, and then kept between its
    // neighbours.
    Time convert(Time Reading::*from, Time Reading::*to, Time value, const std::function<double()> &estimate);

    doubleRNG noise;
    std::vector<Reading> readings; // in order of time
};

// A quadratic clock with noise that is interpolated from a recorded trace. The seed picks the trace.
class DNoiseQClock : public QClock {
public:
    DNoiseQClock(double drift, double skew, double offset, ruint seed) : QClock(drift, skew, offset), seed(seed) {}
    Time getTime(Time simulationTime) override;
    Time getSimulationTime(Time localTime) override;

    // Reads the traces. Each file has lines of a time and a noise, in microseconds.
    static void loadNoiseData(const std::vector<std::string> &paths);
    static DNoiseQClock *createXMEGA_RTC_OSC1K_CRC(ruint seed);

private:
    double noiseAt(Time simulationTime) const;

    ruint seed;
};

} // namespace BaseSimulator
