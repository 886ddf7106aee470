// The seeding of a Twister, and its outputs after the first 227.
#include "../runtime.h"

namespace myriad::detail {

struct Twister::WholeState {
    std::array<uint32_t, stateSize> words;
    // The word that the next output replaces.
    uint32_t position;

    uint32_t draw() {
        const uint32_t following = (position + 1) % stateSize;
        const uint32_t word = twist(words[position], words[following], words[(position + distance) % stateSize]);
        words[position] = word;
        position = following;
        return temper(word);
    }
};

void Twister::seedTogether(Twister *const *generators, const uint32_t *seeds, size_t count) {
    constexpr size_t lanes = 8;
    std::array<uint32_t, lanes> distant{};
    std::copy_n(seeds, count, distant.begin());
    for (uint32_t index = 1; index <= distance; index++) {
#pragma GCC unroll 8
        for (uint32_t &word : distant) {
            word = seedWord(word, index);
        }
    }
    for (size_t i = 0; i < count; i++) {
        generators[i]->words = {seeds[i], distant[i]};
        generators[i]->drawn = 0;
    }
}

void Twister::buildWholeState() {
    // The seeding recurrence can be run backwards, which gives the seed again. These factors' product is 1 modulo 2³².
    constexpr uint32_t inverseFactor = 0x9638806D;
    static_assert(inverseFactor * seedingFactor == 1);
    uint32_t word = words.low;
    for (uint32_t index = drawn; index > 0; index--) {
        word = (word - index) * inverseFactor;
        word ^= word >> 30;
    }

    auto *state = new (allocateLasting(sizeof(WholeState))) WholeState{};
    state->words[0] = word;
    for (uint32_t index = 1; index < stateSize; index++) {
        state->words[index] = seedWord(state->words[index - 1], index);
    }
    for (uint32_t output = 0; output < drawn; output++) {
        state->draw();
    }
    whole = state;
    drawn = hasWholeState;
}

uint32_t Twister::drawLate() {
    if (drawn == notStarted) {
        uint32_t word = words.low;
        for (uint32_t index = 1; index <= distance; index++) {
            word = seedWord(word, index);
        }
        words.high = word;
        drawn = 0;
        return drawEarly();
    }
    if (drawn != hasWholeState) {
        buildWholeState();
    }
    return whole->draw();
}

} // namespace myriad::detail
