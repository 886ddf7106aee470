#include "../runtime.h"

namespace BaseSimulator {

namespace {

// Each trace is the noise at some times, in microseconds.
std::vector<std::map<Time, double>> noiseTraces;

} // namespace

Time Clock::getTime() { return getTime(getScheduler()->now()); }

double QClock::polynomial_(Time simulationTime) const {
    const auto t = double(simulationTime);
    return 0.5 * d * (t * t) + y0 * t + x0;
}

std::optional<double> QClock::solve_(Time localTime, double noise) const {
    const auto local = double(localTime);
    if (d == 0) {
        return (local - x0 - noise) / y0;
    }
    const double discriminant = y0 * y0 - 2 * d * (x0 + noise - local);
    if (discriminant < 0) {
        return std::nullopt;
    }
    const double first = (-y0 + std::sqrt(discriminant)) / d;
    const double second = (-y0 - std::sqrt(discriminant)) / d;
    return std::abs(first - local) < std::abs(second - local) ? first : second;
}

Time QClock::getTime(Time simulationTime) { return Time(polynomial_(simulationTime)); }

Time QClock::getSimulationTime(Time localTime) { return Time(std::max(0.0, solve_(localTime, 0).value_or(0))); }

GNoiseQClock::GNoiseQClock(double drift, double skew, double offset, double deviation, ruint seed)
    : QClock(drift, skew, offset), noise(Random::getNormalDoubleRNG(seed, 0, deviation)) {}

Time GNoiseQClock::convert(Time Reading::*from, Time Reading::*to, Time value,
                           const std::function<double()> &estimate) {
    // Once there is a reading for the present or later, only the last of the past ones still bounds a new one.
    const auto isPast = [](const Reading &reading) { return reading.simulation < getScheduler()->now(); };
    const auto present = std::partition_point(readings.begin(), readings.end(), isPast);
    if (present != readings.end() && present != readings.begin()) {
        readings.erase(readings.begin(), present - 1);
    }

    const auto isBefore = [&](const Reading &reading) { return reading.*from < value; };
    const auto next = std::partition_point(readings.begin(), readings.end(), isBefore);
    if (next != readings.end() && (*next).*from == value) {
        return (*next).*to;
    }
    const double lowest = next != readings.begin() ? double(next[-1].*to) : 0;
    const double highest = next != readings.end() ? double((*next).*to) : DBL_MAX;
    Reading reading{};
    reading.*from = value;
    reading.*to = Time(std::min(highest, std::max(lowest, estimate())));
    readings.insert(next, reading);
    return reading.*to;
}

Time GNoiseQClock::getTime(Time simulationTime) {
    const auto estimate = [&] { return polynomial_(simulationTime) + noise(); };
    return convert(&Reading::simulation, &Reading::local, simulationTime, estimate);
}

Time GNoiseQClock::getSimulationTime(Time localTime) {
    const auto estimate = [&] { return solve_(localTime, noise()).value_or(0); };
    return convert(&Reading::local, &Reading::simulation, localTime, estimate);
}

void DNoiseQClock::loadNoiseData(const std::vector<std::string> &paths) {
    noiseTraces.clear();
    for (const std::string &path : paths) {
        std::ifstream file(path);
        if (!file) {
            myriad::detail::warnOnce("noise", "the clock's noise trace " + path + " cannot be read, and is left out");
            continue;
        }
        std::map<Time, double> &trace = noiseTraces.emplace_back();
        Time time = 0;
        for (double noise = 0; file >> time >> noise;) {
            trace.emplace(time, noise);
        }
    }
}

// The noise is 0 at time 0, linear between the trace's points, and level after the last.
double DNoiseQClock::noiseAt(Time simulationTime) const {
    if (noiseTraces.empty()) {
        return 0;
    }
    const std::map<Time, double> &trace = noiseTraces[uint32_t(seed) % noiseTraces.size()];
    const auto after = trace.lower_bound(simulationTime);
    if (after == trace.end()) {
        return trace.empty() ? 0 : std::round(trace.rbegin()->second);
    }
    if (after->first == simulationTime) {
        return after->second;
    }
    const auto [startTime, startNoise] = after != trace.begin() ? *std::prev(after) : std::pair<const Time, double>();
    const double slope = (after->second - startNoise) / double(after->first - startTime);
    return std::round(after->second - slope * double(after->first - simulationTime));
}

Time DNoiseQClock::getTime(Time simulationTime) {
    return Time(std::max(0.0, polynomial_(simulationTime) + noiseAt(simulationTime)));
}

// As in VisibleSim, this leaves the noise out.
Time DNoiseQClock::getSimulationTime(Time localTime) { return QClock::getSimulationTime(localTime); }

// As in VisibleSim, all such clocks draw from the first one's seed, and the skew has the distribution of the drift. So
// the clock stands nearly still.
DNoiseQClock *DNoiseQClock::createXMEGA_RTC_OSC1K_CRC(ruint seed) {
    static const doubleRNG drawDrift = [seed] {
        constexpr int traceCount = 6;
        std::vector<std::string> paths;
        for (int number = 1; number <= traceCount; number++) {
            paths.push_back("../../simulatorCore/resources/clockNoise/XMEGA_RTC_OSC1K_CRC/" + std::to_string(number) +
                            ".dat");
        }
        loadNoiseData(paths);
        return Random::getNormalDoubleRNG(seed, 7.132315e-14, 5.349995e-14);
    }();
    const double drift = drawDrift();
    return new DNoiseQClock(drift, drift, double(getScheduler()->now()), seed);
}

} // namespace BaseSimulator
