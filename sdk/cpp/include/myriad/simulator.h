// The simulator: the run's seed, command line and configuration.
#pragma once

#include "color.h"
#include "random.h"
#include "scheduler.h"
#include "tinyxml.h"

#define CMD_LINE_UNDEFINED (-1)

// A program sees the command line of a run in the terminal, at full speed and without a limit.
class CommandLine {
public:
    std::string getApplicationName() const { return applicationName_; }
    std::string getConfigFile() const;
    bool isSimulationSeedSet() const { return true; }
    int getSimulationSeed() const { return BaseSimulator::utils::Random::getSimulationSeed(); }
    bool getTerminalOnly() const { return true; }
    int getSchedulerMode() const { return SCHEDULER_MODE_FASTEST; }
    int getSchedulerLength() const { return SCHEDULER_LENGTH_DEFAULT; }
    bool getSchedulerAutoStop() const { return true; }
    Time getMaximumDate() const { return 0; }
    bool getStats() const { return false; }
    bool getFullScreen() const { return false; }
    bool isReplayEnabled() const { return false; }
    bool randomWorldRequested() const { return false; }

    std::string applicationName_;
};

namespace BaseSimulator {

class Simulator {
public:
    enum IDScheme { ORDERED, MANUAL, RANDOM };

    static inline bool regrTesting = false;
    static inline bool exportFinalConfiguration = false;
    static std::string configFileName;

    static Simulator *getSimulator() { return simulator; }
    // Runs the destructor of each module's program.
    static void deleteSimulator();

    CommandLine &getCmdLine() { return commandLine; }
    TiXmlDocument *getConfigDocument() { return &document; }
    BlockCodeBuilder getBlockCodeBuilder() const { return builder; }
    int getSimulationSeed() const { return seed; }
    // Draws from the generator that seeds the modules' own.
    ruint getRandomUint() { return generator(); }
    void printInfo() {}

    // These read the values of attributes. Numbers may stand in brackets, and too few of them give zeros.
    static Cell3DPosition extractCell3DPositionFromString(const std::string &text);
    static Vector3D extractVector3DFromString(const std::string &text);
    static std::pair<int, int> extract2DpointFromString(const std::string &text);
    static Color extractColorFromString(const std::string &text);
    static bool extractBoolFromString(const std::string &text);
    static int extractIntFromString(const std::string &text) { return std::stoi(text); }

protected:
    // Loads the world of the family with a tag, and serves Myriad's requests until the run is over.
    void run_(int argc, char **argv, BlockCodeBuilder programBuilder, const char *familyTag, World *(*newWorld)());

    static inline Simulator *simulator = nullptr;

private:
    void offerArguments(int argc, char **argv);
    void loadModules(int argc, char **argv);

    CommandLine commandLine;
    TiXmlDocument document;
    BlockCodeBuilder builder = nullptr;
    int seed = 0;
    uintRNG generator;
};

inline void deleteSimulator() { Simulator::deleteSimulator(); }

} // namespace BaseSimulator
