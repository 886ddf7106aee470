// What the parts of the runtime share.
//
// The runtime is linked with a user's block code into one program, which Myriad runs as a child process. The child
// holds the event queue and the user's objects. Myriad reads the files, hands over the world and the family's tables,
// and then drives the run through the channel. docs/reference/blockcodes.md describes the whole.
//
// The folder engine/ holds what runs for every message, and is optimised fully. The folder robots/ holds the
// families, and services/ the rest.
#pragma once

#include "channel.h"

namespace myriad::detail {

constexpr int mostDirections = 12;

// The geometry and the times of the run's family.
struct FamilyTable {
    int directionCount = 0;
    // The offsets to the neighbouring cells, by the parity of z and then by direction.
    std::array<std::array<Cell3DPosition, mostDirections>, 2> offsets{};
    std::array<int, mostDirections> opposites{};

    // A cell lies at origin + x·axes[0] + y·axes[1] + z·axes[2], plus oddShift if z is odd.
    using Point = std::array<double, 3>;
    Point origin{};
    std::array<Point, 3> axes{};
    Point oddShift{};
    Vector3D cellSize;
    Cell3DPosition gridSize;
    bool isSkewed = false;

    // For each orientation, the direction that each side of the body faces. It is empty if bodies never turn.
    std::vector<std::array<uint8_t, mostDirections>> turns;

    Time startDelay = 0;
    // A port's rate, in bits per second, is uniform between these.
    double lowestRate = 0;
    double highestRate = 0;
};

// What the user has asked of this run.
struct Settings {
    uint64_t seed = 0;
    double loss = 0;
    Time jitter = 0;
    // Constraints are told of each move. The run waits for their answer only if one of them can stop it.
    bool hasConstraints = false;
    bool awaitsConstraints = false;
    bool hasLog = false;
    // It says that the process runs under a debugger, which should stop at a failure.
    bool isDebugged = false;
    // The processor time that one handler may take, in seconds, or 0 for any.
    int handlerTimeout = 0;
};

extern FamilyTable familyTable;
extern Settings settings;
// All modules in the order of creation, removed ones included.
extern std::vector<BuildingBlock *> allBlocks;
extern int64_t linkCount;
// The size in bytes of the first module's program, with all that its constructor took from the arena.
inline size_t programSize = 0;
// A hash of which module took what from its inbox, and when. It makes the digest depend on the order of events.
extern uint64_t historyHash;

inline Time now() { return Scheduler::instance_.now_; }
inline StatsCollector &counts() { return StatsCollector::instance_; }

inline uint64_t mixed(uint64_t hash, uint64_t value) {
    constexpr uint64_t oddMultiplier = 0x9E3779B97F4A7C15;
    hash = (hash ^ value) * oddMultiplier;
    return hash ^ hash >> 32;
}

// Returns a number from 0 up to 1, which is the next of one of the run's own streams. These streams leave the modules'
// generators as they are. The caller keeps the stream's count of draws.
inline double drawFromStream(uint64_t stream, uint64_t &draws) {
    draws++;
    const uint64_t bits = mixed(mixed(mixed(stream, settings.seed), draws), 0);
    return double(bits >> 11) * 0x1p-53;
}

// Returns each module's distance from the origin in links, by the module's index. It is -1 where there is no way.
std::vector<int> hopsFrom(const BuildingBlock &origin);
// Returns the cell that a module is on its way to, if it is moving.
std::optional<Cell3DPosition> destinationOf(const BuildingBlock &block);

// Returns the readable name of a type.
std::string nameOf(const std::type_info &type);

// Tells the user of something that is probably a mistake, once for each topic.
void warnOnce(const char *topic, const std::string &text);

// The journal tells Myriad of each visible change. While it is off, its functions do nothing.
namespace journal {
inline bool isOn = false;
void place(const BuildingBlock &block);
void paint(const BuildingBlock &block);
void number(const BuildingBlock &block);
void highlight(const Cell3DPosition &cell, const std::optional<Color> &color);
// Lines depend on isConsoleRead instead.
void line(bID id, const std::string &text);
// Writes the values of a place record, without its kind.
void writePlace(const BuildingBlock &block);
} // namespace journal

// The event loop.
namespace loop {
// Returns the date of the next event, if there is one.
std::optional<Time> nextDate();
// Runs all events of the next date, those that they schedule for it included.
void runInstant();
// Moves the clock to a date before which nothing is left.
void moveTo(Time date);
size_t pendingCount();
struct Transfer {
    const P2PNetworkInterface *port;
    Time departure;
    Time arrival;
};
// Calls visit for each transfer under way.
void forEachTransfer(const std::function<void(const Transfer &)> &visit);
} // namespace loop

// The network.
namespace links {
// Schedules a message to join a port's queue. The label may be null.
void send(Time date, Message *message, P2PNetworkInterface *port, const char *label);
// Fails the run if the program has sent a message before.
inline void checkUnsent(const Message &message) {
    if (message.isSent_) {
        fail("a message was sent twice; the simulator deletes each message that it is given, so send a clone()");
    }
}
// Unlinks a port from its neighbour, empties both queues and tells both modules.
void cut(P2PNetworkInterface *port);
// The pairs of ids, the lower first, that a user's command keeps unlinked.
extern std::set<std::pair<bID, bID>> severed;
// The messages that were sent with each label.
extern std::vector<std::pair<std::string, uint64_t>> labelCounts;
} // namespace links

// The hardware profile.
namespace hardware {
inline bool hasFrames = false;
inline bool hasHandlingTime = false;
void readProfile();
// Returns how long a message takes on a link that carries frames.
Time drawFrameTime(const BuildingBlock &sender, uint64_t bytes);
// Keeps a module busy after it has handled a message.
void addHandlingTime(BuildingBlock &block);
// Gives a new module its clock, and returns when its program starts. Without a profile, that is the given date.
Time boot(BuildingBlock &block, Time date);
} // namespace hardware

// Reads a tree of XML nodes from the channel, and appends them to a parent. It lists the elements in document order.
void readXml(TiXmlNode &parent, std::vector<TiXmlElement *> &elements);
// Reads the configuration's targets from the channel. Target::loadNextTarget hands them out after enableTargets.
void readTargets(const std::vector<TiXmlElement *> &elements);
void enableTargets();
// Writes each module, for Myriad to show or save.
void writeModules();

// Reports crashes, and handlers that never return, from now on.
void catchCrashes();
void startWatchdog();
// Counts a step of progress that is no event, so that the watchdog waits for the next.
void noteProgress();
// Fails the run with the exception that is being handled.
[[noreturn]] void failWithException();
// Makes a crash end the process without a word, for a copy of the process.
void crashSilently();

// Serves requests until Myriad closes the run.
void serve();
void replyToAdvance();
// These say that serve is running, and that it is running events.
inline bool isServing = false;
inline bool isAdvancing = false;
// Carries out the user's command that comes next on the channel, and replies.
void obeyCommand();
// Returns the module that gets the keys: the selected one, or else the one with the lowest id. It may be null.
BuildingBlock *blockInFocus();
// Measures the program's metrics, and begins a reply with them.
void replyWithMetrics();
// Runs the program's checks, and returns the claims that do not hold.
std::vector<std::string> runChecks();

} // namespace myriad::detail
