// A hardware profile: links that carry frames, modules that take time, and clocks that drift.
//
// The model is that of Myriad's package link, and docs/reference/hardware.md describes it. Its random numbers have a
// stream of their own, so that they leave the modules' streams as they are.
#include "../runtime.h"

namespace myriad::detail::hardware {

namespace {

struct Normal {
    double mean = 0;
    double deviation = 0;
};

// A uniform distribution of times, with both ends included.
struct Span {
    Time low = 0;
    Time high = 0;
};

uint64_t frameBytes = 0;
// The rates in bits per second, for a sender with one neighbour, with two, and so on. The last holds for any more.
std::vector<Normal> rates;
double mostDeviations = 0;
Span start;
Span handling;
// The length of a clock's tick, or 0 if the modules keep the clocks that they have.
Time clockTick = 0;
Normal clockDrift;
Normal clockFrequency;

// A quadratic clock that counts whole ticks.
class TickingClock : public QClock {
public:
    TickingClock(double drift, double frequency) : QClock(drift, frequency, 0) {}

    Time getTime(Time simulationTime) override { return QClock::getTime(simulationTime) / clockTick * clockTick; }

    // This solves the quadratic in the form that keeps its precision when the drift is tiny.
    Time getSimulationTime(Time localTime) override {
        const Time nextTick = (localTime + clockTick - 1) / clockTick * clockTick;
        const double root = std::sqrt(std::max(0.0, y0 * y0 + 2 * d * double(nextTick)));
        return Time(std::ceil(2 * double(nextTick) / (y0 + root)));
    }
};

// Returns a number from 0 up to 1.
double drawFraction() {
    constexpr uint64_t stream = 1;
    static uint64_t draws = 0;
    return drawFromStream(stream, draws);
}

// The sum of twelve fractions has a variance of 1, and is close to normal. Unlike a logarithm, it is the same with
// every C library.
double draw(const Normal &normal) {
    constexpr int terms = 12;
    double deviations = -0.5 * terms;
    for (int term = 0; term < terms; term++) {
        deviations += drawFraction();
    }
    return normal.mean + std::clamp(deviations, -mostDeviations, mostDeviations) * normal.deviation;
}

Time draw(const Span &span) { return span.low + Time(drawFraction() * double(span.high - span.low + 1)); }

void read(Normal &normal) {
    normal.mean = channel::readReal();
    normal.deviation = channel::readReal();
}

void read(Span &span) {
    span.low = channel::readInt();
    span.high = channel::readInt();
}

} // namespace

void readProfile() {
    frameBytes = channel::readInt();
    rates.resize(channel::readInt());
    for (Normal &rate : rates) {
        read(rate);
    }
    mostDeviations = channel::readReal();
    read(start);
    read(handling);
    clockTick = channel::readInt();
    read(clockDrift);
    read(clockFrequency);

    hasFrames = frameBytes > 0;
    hasHandlingTime = handling.high > 0;
}

Time drawFrameTime(const BuildingBlock &sender, uint64_t bytes) {
    constexpr double bitMicrosecondsPerByte = 8'000'000;
    const size_t neighbors = std::clamp<size_t>(sender.getNbNeighbors(), 1, rates.size());
    const uint64_t frames = std::max<uint64_t>(1, (bytes + frameBytes - 1) / frameBytes);
    return std::max<Time>(1, Time(bitMicrosecondsPerByte * double(frames * frameBytes) / draw(rates[neighbors - 1])));
}

void addHandlingTime(BuildingBlock &block) {
    Time &available = block.availabilityDate_;
    available = std::max(available, now()) + draw(handling);
}

Time boot(BuildingBlock &block, Time date) {
    if (clockTick > 0) {
        const double drift = draw(clockDrift);
        block.setClock(new TickingClock(drift, draw(clockFrequency)));
    }
    if (start.high == 0) {
        return date;
    }
    const Time startDate = date + draw(start);
    block.availabilityDate_ = std::max(block.availabilityDate_, startDate);
    return startDate;
}

} // namespace myriad::detail::hardware
