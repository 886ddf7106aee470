// Random numbers, draw for draw as in VisibleSim.
#pragma once

#include "basics.h"

namespace myriad::detail {

// A Twister gives the same numbers as std::mt19937, from ten bytes in place of 5 kB.
//
// Seeding fills the 624 words of the state by a recurrence, word[i] = f(word[i - 1], i). Output i of the first 227 is
// made from words i, i + 1 and i + 397, none of which has been replaced by then. So it is enough to keep words i and
// i + 397, and to step the recurrence at both places. Only a generator that gives more builds the whole state.
//
// It has no destructor, since it lasts as long as its module.
class __attribute__((packed, aligned(2))) Twister {
public:
    using result_type = std::mt19937::result_type;
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT32_MAX; }

    explicit Twister(result_type value = std::mt19937::default_seed) { seed(value); }
    Twister(const Twister &) = delete;
    Twister &operator=(const Twister &) = delete;

    void seed(result_type value) {
        words.low = uint32_t(value);
        drawn = notStarted;
    }

    // Seeds up to 8 generators. It is faster than seeding each, since their recurrences run side by side.
    static void seedTogether(Twister *const *generators, const uint32_t *seeds, size_t count);

    result_type operator()() { return drawn < earlyOutputs ? drawEarly() : drawLate(); }

private:
    static constexpr uint16_t stateSize = 624;
    static constexpr uint16_t distance = 397;
    static constexpr uint16_t earlyOutputs = stateSize - distance;
    // Two values of `drawn` have a special meaning.
    static constexpr uint16_t notStarted = 1000;
    static constexpr uint16_t hasWholeState = 1001;

    struct WholeState;

    static constexpr uint32_t seedingFactor = 1812433253;
    static uint32_t seedWord(uint32_t previous, uint32_t index) {
        return seedingFactor * (previous ^ previous >> 30) + index;
    }

    static uint32_t twist(uint32_t word, uint32_t nextWord, uint32_t distantWord) {
        const uint32_t joined = (word & 0x80000000) | (nextWord & 0x7FFFFFFF);
        return distantWord ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF;
    }

    static uint32_t temper(uint32_t word) {
        word ^= word >> 11;
        word ^= word << 7 & 0x9D2C5680;
        word ^= word << 15 & 0xEFC60000;
        return word ^ word >> 18;
    }

    uint32_t drawEarly() {
        drawn++;
        const uint32_t nextWord = seedWord(words.low, drawn);
        const uint32_t output = temper(twist(words.low, nextWord, words.high));
        words.low = nextWord;
        words.high = seedWord(words.high, drawn + distance);
        return output;
    }

    uint32_t drawLate();
    void buildWholeState();

    struct Words {
        uint32_t low;  // word[drawn]
        uint32_t high; // word[drawn + distance]
    };
    union {
        Words words;
        WholeState *whole;
    };
    uint16_t drawn = notStarted;
};

} // namespace myriad::detail

namespace BaseSimulator {

using uintRNG = std::mt19937;
using ruint = std::mt19937::result_type;
using rint = int;
using rdouble = double;
using intRNG = std::function<rint()>;
using doubleRNG = std::function<rdouble()>;

namespace utils {

// Makes generators with a distribution. One that is given no seed takes the run's.
class Random {
public:
    static int getSimulationSeed();

    static intRNG getUniformIntRNG(ruint seed, rint low, rint high);
    static doubleRNG getUniformDoubleRNG(ruint seed, rdouble low, rdouble high);
    static doubleRNG getNormalDoubleRNG(ruint seed, rdouble mean, rdouble deviation);

    static intRNG getUniformIntRNG(rint low, rint high);
    static doubleRNG getUniformDoubleRNG(rdouble low, rdouble high);
    static doubleRNG getNormalDoubleRNG(rdouble mean, rdouble deviation);
};

} // namespace utils

// A rate gives a value each time that it is used: bits per second for a port, or a speed for a motor.
class Rate {
public:
    virtual ~Rate() = default;
    virtual double get() = 0;
};

class StaticRate : public Rate {
public:
    StaticRate(double value = 0) : value(value) {}
    double get() override { return value; }

protected:
    double value;
};

class RandomRate : public Rate {
public:
    RandomRate() = default;
    RandomRate(doubleRNG generator) : generator(std::move(generator)) {}
    double get() override { return generator ? generator() : 0; }

protected:
    doubleRNG generator;
};

} // namespace BaseSimulator
