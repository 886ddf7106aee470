// The start of a run: the program names its family, Myriad hands over the world, and the modules are built.
#include "../runtime.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace myriad::detail {

namespace {

// The configuration's elements, in document order. Myriad refers to them by their place here.
std::vector<TiXmlElement *> configElements;

// Passes each line that a program writes to the log on to Myriad.
class LogBuffer : public std::streambuf {
    int overflow(int character) override {
        if (character == '\n') {
            journal::line(0, std::exchange(line, ""));
        } else if (character != EOF) {
            line += char(character);
        }
        return 0;
    }

    std::string line;
};

FamilyTable::Point readPoint() { return {channel::readReal(), channel::readReal(), channel::readReal()}; }

void readFamilyTable() {
    FamilyTable &table = familyTable;
    table.directionCount = int(channel::readInt());
    for (int direction = 0; direction < table.directionCount; direction++) {
        table.offsets[0][direction] = channel::readCell();
        table.offsets[1][direction] = channel::readCell();
        table.opposites[direction] = int(channel::readInt());
    }
    table.origin = readPoint();
    for (FamilyTable::Point &axis : table.axes) {
        axis = readPoint();
    }
    table.oddShift = readPoint();
    table.cellSize = channel::readVector();
    table.gridSize = channel::readCell();
    table.isSkewed = channel::readBool();

    table.turns.resize(channel::readInt());
    for (auto &turn : table.turns) {
        std::generate_n(turn.begin(), table.directionCount, channel::readInt);
    }
    table.startDelay = channel::readInt();
    table.lowestRate = channel::readReal();
    table.highestRate = channel::readReal();
}

void readSettings() {
    settings.seed = channel::readInt();
    settings.loss = channel::readReal();
    settings.jitter = channel::readInt();
    settings.hasConstraints = channel::readBool();
    settings.awaitsConstraints = channel::readBool();
    settings.hasLog = channel::readBool();
    settings.isDebugged = channel::readBool();
    settings.handlerTimeout = int(channel::readInt());
    StatsIndividual::enable = channel::readBool();
    if (channel::readBool()) {
        std::srand(unsigned(settings.seed));
    }
    hardware::readProfile();
    if (settings.hasLog) {
        static_cast<std::ostream &>(log_file).rdbuf(new LogBuffer());
    }
}

// One module as the configuration gives it.
struct Placement {
    bID id;
    Cell3DPosition cell;
    uint32_t color;
    int orientation;
    bool isMaster;
    TiXmlElement *element;
};

std::vector<Placement> readPlacements() {
    std::vector<Placement> placements(channel::readInt());
    for (Placement &placement : placements) {
        placement.id = channel::readInt();
        placement.cell = channel::readCell();
        placement.color = channel::readInt();
        placement.orientation = int(channel::readInt());
        placement.isMaster = channel::readBool();
        placement.element = configElements[channel::readInt()];
    }

    // Random ids come in rising order, and are shuffled as VisibleSim shuffles them.
    const bool shufflesIds = channel::readBool();
    std::mt19937 generator(static_cast<uint32_t>(channel::readInt()));
    if (shufflesIds) {
        std::vector<bID> ids;
        ids.reserve(placements.size());
        for (const Placement &placement : placements) {
            ids.push_back(placement.id);
        }
        std::shuffle(ids.begin(), ids.end(), generator);
        for (size_t i = 0; i < ids.size(); i++) {
            placements[i].id = ids[i];
        }
    }
    return placements;
}

// Returns the numbers in a text, which commas or an x separate, and which may stand in brackets.
std::vector<double> numbersIn(std::string text) {
    const auto isPunctuation = [](char character) { return std::strchr("(),x", character) != nullptr; };
    std::replace_if(text.begin(), text.end(), isPunctuation, ' ');
    std::istringstream stream(text);
    std::vector<double> numbers;
    for (double number = 0; stream >> number;) {
        numbers.push_back(number);
    }
    return numbers;
}

} // namespace
} // namespace myriad::detail

namespace BaseSimulator {

namespace channel = myriad::detail::channel;

std::string Simulator::configFileName;

void Simulator::run_(int argc, char **argv, BlockCodeBuilder programBuilder, const char *familyTag,
                     World *(*newWorld)()) {
    using namespace myriad::detail;
    if (simulator != nullptr) {
        fail("createSimulator was called a second time");
    }
    simulator = this;
    builder = programBuilder;
#ifdef __GLIBC__
    // The queue's arrays come and go all the time. Handing their pages back to the system would cost more than the run.
    constexpr int keptBytes = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, keptBytes);
    mallopt(M_TRIM_THRESHOLD, 8 * keptBytes);
#endif
    channel::open();
    catchCrashes();
    channel::begin(Record::reply);
    channel::writeText(familyTag);
    channel::flush();

    // A program's main often catches exceptions, and would hide them.
    try {
        readSettings();
        startWatchdog();
        seed = int(settings.seed);
        generator.seed(uint32_t(seed));
        readFamilyTable();
        configFileName = channel::readText();
        const auto motionDelay = float(channel::readReal());
        readXml(document, configElements);
        World::world = newWorld();
        readTargets(configElements);

        // The lines of constructors are always sent, since Myriad does not know yet whether anyone will watch.
        isConsoleRead = true;
        loadModules(argc, argv);
        motionDelayMultiplier = motionDelay;
        isConsoleRead = settings.hasLog;

        getScheduler()->state = Scheduler::RUNNING;
        replyToAdvance();
        serve();
    } catch (...) {
        failWithException();
    }
}

// Offers each flag to an object of the program that has no module. The program moves argv past the flag's values.
void Simulator::offerArguments(int argc, char **argv) {
    commandLine.applicationName_ = argc > 0 ? argv[0] : "";
    for (argc--, argv++; argc > 0 && argv[0][0] == '-'; argc--, argv++) {
        const std::string flag = argv[0];
        const std::unique_ptr<BlockCode> reader(builder(nullptr));
        // VisibleSim passes over a flag with two dashes, which leaves it for the program's main to read.
        if (!reader->parseUserCommandLineArgument(argc, &argv) && flag[1] != '-') {
            channel::begin(myriad::detail::Record::refusal);
            channel::writeText("the program does not take the flag " + flag);
            channel::flush();
            _exit(2);
        }
    }
}

void Simulator::loadModules(int argc, char **argv) {
    using namespace myriad::detail;
    // All is read before any of the program's code runs, since that code may ask questions on the channel.
    const std::vector<Placement> placements = readPlacements();
    const int64_t obstacleCount = channel::readInt();
    const bool hasSeparator = channel::readBool();
    const Vector3D normal = channel::readVector();
    const auto offset = float(channel::readReal());

    World &world = *getWorld();
    if (hasSeparator) {
        world.lattice->addSeparator(float(normal[0]), float(normal[1]), float(normal[2]), offset);
    }
    offerArguments(argc, argv);
    // The generation of 2021 loads the target after the modules, so their constructors see none.
    if (!isApi2021) {
        enableTargets();
    }
    allBlocks.reserve(placements.size());
    for (const Placement &placement : placements) {
        auto orientation = short(placement.orientation);
        if (orientation >= world.traits_.firstRandomCode) {
            orientation = std::uniform_int_distribution<short>(0, short(world.traits_.randomCodeCount - 1))(generator);
        }
        world.addBlock(placement.id, builder, placement.cell, colorOf(placement.color), orientation,
                       placement.isMaster);
        BuildingBlock *block = world.getBlock(placement.id);
        getScheduler()->runningModule_ = block;
        block->blockCode->parseUserBlockElements(placement.element);
    }
    getScheduler()->runningModule_ = nullptr;
    if (isApi2021) {
        enableTargets();
    }
    world.maxBlockId += obstacleCount;
    world.linkBlocks();
}

void Simulator::deleteSimulator() {
    for (const auto &[id, block] : World::buildingBlocksMap) {
        getScheduler()->runningModule_ = block;
        myriad::detail::noteProgress();
        delete std::exchange(block->blockCode, nullptr);
    }
    getScheduler()->runningModule_ = nullptr;
    channel::flush();
}

Vector3D Simulator::extractVector3DFromString(const std::string &text) {
    const std::vector<double> numbers = myriad::detail::numbersIn(text);
    return numbers.size() >= 3 ? Vector3D(numbers[0], numbers[1], numbers[2]) : Vector3D();
}

Cell3DPosition Simulator::extractCell3DPositionFromString(const std::string &text) {
    return extractVector3DFromString(text);
}

std::pair<int, int> Simulator::extract2DpointFromString(const std::string &text) {
    const std::vector<double> numbers = myriad::detail::numbersIn(text);
    return numbers.size() >= 2 ? std::pair(int(numbers[0]), int(numbers[1])) : std::pair(0, 0);
}

Color Simulator::extractColorFromString(const std::string &text) {
    const std::vector<double> channels = myriad::detail::numbersIn(text);
    if (channels.size() >= 3) {
        uint32_t rgb = 0;
        for (size_t i = 0; i < 3; i++) {
            rgb = rgb << 8 | std::clamp(int(channels[i]), 0, 255);
        }
        return myriad::detail::colorOf(rgb);
    }
    if (text.rfind('#', 0) == 0 || text.rfind("0x", 0) == 0) {
        return myriad::detail::colorOf(std::stoul(text.substr(text[0] == '#' ? 1 : 2), nullptr, 16));
    }
#if MYRIAD_API != 2021
    std::string name = text;
    toUppercase(name);
    const std::string *found = std::find(std::begin(ColorNames), std::end(ColorNames), name);
    if (found != std::end(ColorNames)) {
        return Colors[found - std::begin(ColorNames)];
    }
#endif
    return BLACK;
}

bool Simulator::extractBoolFromString(const std::string &text) {
    std::string word = text;
    toLowercase(word);
    return word == "true" || word == "yes" || word == "ok" || word == "1" || word == "show" || word == "on";
}

} // namespace BaseSimulator

std::string CommandLine::getConfigFile() const { return Simulator::configFileName; }
