// Small helpers, and the assertions.
#pragma once

#include "basics.h"

#define IS_ODD(x) ((x) % 2 != 0)
#define IS_EVEN(x) ((x) % 2 == 0)

// A failed assertion ends the run, even when NDEBUG is defined. The message is quoted as it is written.
#define VS_ASSERT(condition) ((condition) ? void() : myriad::detail::failAssertion(#condition, __FILE__, __LINE__))
#define VS_ASSERT_MSG(condition, message)                                                                              \
    ((condition) ? void() : myriad::detail::failAssertion(#condition ", " #message, __FILE__, __LINE__))

namespace myriad::detail {
[[noreturn]] void failAssertion(const char *condition, const char *file, unsigned line);
} // namespace myriad::detail

namespace BaseSimulator {

// The factor on the duration of a Catoms3D roll. The configuration's <motionDelay> sets it.
inline float motionDelayMultiplier = 1;

namespace utils {

inline constexpr float M_SQRT2_2 = 0.70710678118654752440F;
inline constexpr double M_SQRT3_2 = 0.86602540378443864676;
inline constexpr double EPS = 1e-5;

// Returns the remainder that is never negative.
int m_mod(int value, int modulus);
inline bool isInRange(int value, int low, int high) { return low <= value && value <= high; }
inline void swap(int *a, int *b) { std::swap(*a, *b); }

// A run is paused from the viewer, and never by its program.
inline void awaitKeyPressed() {}
inline void toggleSchedulerPause() {}

bool file_exists(const std::string &path);
std::string myBasename(const std::string &path);
std::string generateTimestampedFilename(const std::string &prefix, const std::string &extension, bool withDate = false);
std::string generateTimestampedDirName(const std::string &prefix);
void toLowercase(std::string &text);
void toUppercase(std::string &text);

// Sorts both vectors, and returns what they have in common.
template <class T>
std::vector<T> intersection(std::vector<T> &a, std::vector<T> &b) {
    std::sort(a.begin(), a.end());
    std::sort(b.begin(), b.end());
    std::vector<T> common;
    std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(common));
    return common;
}

template <class Container, class Predicate>
void erase_if(Container &items, const Predicate &isUnwanted) {
    auto item = items.begin();
    while (item != items.end()) {
        item = isUnwanted(*item) ? items.erase(item) : std::next(item);
    }
}

template <class T>
std::string int_to_hex_str(T value, int digits) {
    std::ostringstream text;
    text << "0x" << std::hex << std::setw(digits) << std::setfill('0') << value;
    return text.str();
}

} // namespace utils
} // namespace BaseSimulator
