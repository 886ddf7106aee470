// The exceptions, the small helpers, and the generators with a distribution.
#include "../runtime.h"

namespace BaseSimulator {

VisibleSimException::VisibleSimException(std::string message) : m_msg(std::move(message)) {}

VisibleSimException::VisibleSimException(const std::string &message, const std::string &origin)
    : m_msg(origin + ": " + message) {}

NotImplementedException::NotImplementedException(const std::string &feature)
    : VisibleSimException(feature + " is not implemented") {}

InvalidArgumentException::InvalidArgumentException(const std::string &function, const std::string &argument)
    : VisibleSimException(function + " was given an invalid argument " + argument) {}

OutOfLatticeInsertionException::OutOfLatticeInsertionException(const Cell3DPosition &cell)
    : VisibleSimException("a module was put in cell " + cell.config_print() + ", which is outside the grid") {}

DoubleInsertionException::DoubleInsertionException(const Cell3DPosition &cell)
    : VisibleSimException("a module was put in cell " + cell.config_print() + ", which holds another") {}

namespace utils {

namespace {

// A generator owns its engine, so a copy of it gives the same numbers from then on.
template <class Distribution>
class Generator {
public:
    Generator(ruint seed, Distribution distribution) : distribution(distribution), engine(seed) {}
    auto operator()() { return distribution(engine); }

private:
    Distribution distribution;
    uintRNG engine;
};

std::string formatLocalTime(const char *format) {
    const std::time_t present = std::time(nullptr);
    std::ostringstream text;
    text << std::put_time(std::localtime(&present), format);
    return text.str();
}

} // namespace

int m_mod(int value, int modulus) {
    if (modulus == 0) {
        myriad::detail::fail("m_mod was given the modulus 0");
    }
    const int remainder = value % modulus;
    return remainder < 0 ? remainder + modulus : remainder;
}

bool file_exists(const std::string &path) { return access(path.c_str(), R_OK) == 0; }

std::string myBasename(const std::string &path) { return path.substr(path.rfind('/') + 1); }

std::string generateTimestampedFilename(const std::string &prefix, const std::string &extension, bool withDate) {
    return prefix + formatLocalTime(withDate ? "_%d%m%Y_%H_%M_%S." : "_%H_%M_%S.") + extension;
}

std::string generateTimestampedDirName(const std::string &prefix) { return prefix + formatLocalTime("_%H_%M_%S"); }

void toLowercase(std::string &text) {
    for (char &character : text) {
        character = char(std::tolower(uint8_t(character)));
    }
}

void toUppercase(std::string &text) {
    for (char &character : text) {
        character = char(std::toupper(uint8_t(character)));
    }
}

int Random::getSimulationSeed() { return int(myriad::detail::settings.seed); }

intRNG Random::getUniformIntRNG(ruint seed, rint low, rint high) {
    return Generator(seed, std::uniform_int_distribution<rint>(low, high));
}

doubleRNG Random::getUniformDoubleRNG(ruint seed, rdouble low, rdouble high) {
    return Generator(seed, std::uniform_real_distribution<rdouble>(low, high));
}

doubleRNG Random::getNormalDoubleRNG(ruint seed, rdouble mean, rdouble deviation) {
    return Generator(seed, std::normal_distribution<rdouble>(mean, deviation));
}

intRNG Random::getUniformIntRNG(rint low, rint high) { return getUniformIntRNG(getSimulationSeed(), low, high); }

doubleRNG Random::getUniformDoubleRNG(rdouble low, rdouble high) {
    return getUniformDoubleRNG(getSimulationSeed(), low, high);
}

doubleRNG Random::getNormalDoubleRNG(rdouble mean, rdouble deviation) {
    return getNormalDoubleRNG(getSimulationSeed(), mean, deviation);
}

} // namespace utils
} // namespace BaseSimulator
