// The requests by which Myriad drives a run and looks at it. Only advance, command and finish change anything.
#include "../tracer.h"

#include <fcntl.h>
#include <sys/wait.h>

namespace myriad::detail {

namespace {

void advance() {
    // The loop returns to Myriad this often, between two instants, so that it can be paused.
    constexpr std::chrono::milliseconds slice(20);
    const auto until = Time(channel::readInt());
    const auto deadline = std::chrono::steady_clock::now() + slice;
    isAdvancing = true;
    for (std::optional<Time> next = loop::nextDate(); next.has_value() && *next <= until; next = loop::nextDate()) {
        loop::runInstant();
        if (std::chrono::steady_clock::now() > deadline) {
            break;
        }
    }
    replyToAdvance();
}

void watch() {
    journal::isOn = true;
    const bool wantsLines = channel::readBool();
    isConsoleRead = isConsoleRead || wantsLines;
    for (const auto &[cell, color] : getWorld()->lattice->mapHighlightedCells) {
        journal::highlight(cell, color);
    }
    channel::begin(Record::reply);
    writeModules();
}

void writeCounts() {
    const auto isPresent = [](const BuildingBlock *block) { return block->getState() != BuildingBlock::REMOVED; };
    channel::writeInt(std::count_if(allBlocks.begin(), allBlocks.end(), isPresent));
    channel::writeInt(linkCount);
    const StatsCollector &totals = counts();
    for (const uint64_t count : {totals.deliveries_, totals.transfers_, totals.losses_, totals.motions_, totals.events_,
                                 uint64_t(loop::pendingCount())}) {
        channel::writeInt(int64_t(count));
    }
    channel::writeInt(int64_t(links::labelCounts.size()));
    for (const auto &[label, count] : links::labelCounts) {
        channel::writeText(label);
        channel::writeInt(int64_t(count));
    }

    channel::writeInt(StatsIndividual::enable ? std::count_if(allBlocks.begin(), allBlocks.end(), isPresent) : 0);
    for (const BuildingBlock *block : allBlocks) {
        const StatsIndividual *own = block->stats;
        if (!StatsIndividual::enable || !isPresent(block)) {
            continue;
        }
        for (const int64_t count : {own->sent_, own->received_, own->longestQueue_, own->longestOutgoingQueue_,
                                    own->longestIncomingQueue_, own->motions_}) {
            channel::writeInt(count);
        }
    }
}

// The digest covers all that the runtime knows. A program's own variables show in it once they change what it does.
uint64_t digest() {
    const StatsCollector &totals = counts();
    uint64_t hash = historyHash;
    for (const uint64_t count : {totals.events_, totals.transfers_, totals.motions_, uint64_t(linkCount)}) {
        hash = mixed(hash, count);
    }
    for (const BuildingBlock *block : allBlocks) {
        const Cell3DPosition &cell = block->position;
        hash = mixed(hash, uint64_t(block->blockId) << 32 | rgbOf(block->color));
        hash = mixed(hash, uint64_t(uint16_t(cell[0])) << 32 | uint64_t(uint16_t(cell[1])) << 16 | uint16_t(cell[2]));
        hash = mixed(hash, block->orientationCode << 8 | block->getState());
    }
    return hash;
}

// Returns a text that the program's own code makes. That code runs in a copy of the process, so that a look at the run
// can neither change it nor crash it.
std::string askCopy(const std::function<std::string()> &makeText) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return "";
    }
    const pid_t copy = fork();
    if (copy == 0) {
        crashSilently();
        isConsoleRead = false;
        journal::isOn = false;
        const int nowhere = ::open("/dev/null", O_RDWR);
        for (int descriptor = STDOUT_FILENO; descriptor <= channel::recordPipe; descriptor++) {
            dup2(nowhere, descriptor);
        }
        alarm(1);
        const std::string text = makeText();
        _exit(write(ends[1], text.data(), text.size()) < 0 ? 1 : 0);
    }
    ::close(ends[1]);
    std::string text;
    std::array<char, 4096> piece{};
    for (ssize_t count = 1; count > 0;) {
        count = read(ends[0], piece.data(), piece.size());
        text.append(piece.data(), std::max<ssize_t>(count, 0));
    }
    ::close(ends[0]);
    if (copy > 0) {
        waitpid(copy, nullptr, 0);
    }
    return text;
}

void writePorts(const BuildingBlock &block) {
    const Lattice &lattice = *getWorld()->lattice;
    channel::writeInt(familyTable.directionCount);
    for (int port = 0; port < familyTable.directionCount; port++) {
        const Cell3DPosition cell = lattice.getCellInDirection(block.position, block.directionOfPort_(port));
        channel::writeCell(cell);
        channel::writeInt(block.getInterface(port)->getConnectedBlockBId());
        channel::writeInt(int64_t(lattice.isFree(cell)));
    }
}

std::string interfaceTextOf(BuildingBlock *block) {
    return block != nullptr ? askCopy([block] { return block->blockCode->onInterfaceDraw(); }) : "";
}

void caption() {
    const std::string text = interfaceTextOf(blockInFocus());
    channel::begin(Record::reply);
    channel::writeText(text);
}

void inspect() {
    const auto id = bID(channel::readInt());
    BuildingBlock *block = getWorld()->getBlock(id);
    const bool isFound = block != nullptr && block->getState() != BuildingBlock::REMOVED;
    const std::string text = interfaceTextOf(isFound ? block : nullptr);
    channel::begin(Record::reply);
    channel::writeInt(int64_t(isFound));
    if (!isFound) {
        return;
    }
    journal::writePlace(*block);
    channel::writeInt(rgbOf(block->color));
    channel::writeText(text);
    channel::writeText(block->ptrGlBlock->getPopupInfo());
    channel::writeInt(int64_t(block->inbox_.size()));
    channel::writeInt(int64_t(block->canRoll_(true)));
    channel::writeInt(int64_t(block->canRoll_(false)));
    writePorts(*block);
}

// Writes an even sample of the transfers under way.
void writeFlights() {
    const int64_t limit = channel::readInt();
    std::vector<loop::Transfer> flights;
    loop::forEachTransfer([&](const loop::Transfer &transfer) {
        if (transfer.port->isConnected()) {
            flights.push_back(transfer);
        }
    });
    const auto total = int64_t(flights.size());
    const int64_t shown = std::min(total, limit);
    channel::writeInt(total);
    channel::writeInt(shown);
    for (int64_t i = 0; i < shown; i++) {
        const auto &[port, departure, arrival] = flights[i * total / shown];
        channel::writeCell(port->hostBlock->position);
        channel::writeCell(port->peer_->position);
        channel::writeInt(int64_t(departure));
        channel::writeInt(int64_t(arrival));
    }
}

void finish() {
    const std::vector<std::string> falseClaims = runChecks();
    if (!isApi2021 && !World::buildingBlocksMap.empty()) {
        BuildingBlock *first = World::buildingBlocksMap.begin()->second;
        Scheduler::instance_.runningModule_ = first;
        first->blockCode->onEndOfSimulation();
    }
    channel::begin(Record::reply);
    channel::writeInt(int64_t(falseClaims.size()));
    for (const std::string &claim : falseClaims) {
        channel::writeText(claim);
    }
}

// Carries out a request, and writes its reply. A function that runs the program's code begins the reply only
// afterwards, since that code may write records of its own.
void answer(Request request) {
    switch (request) {
    case Request::advance:
        return advance();
    case Request::command:
        return obeyCommand();
    case Request::watch:
        return watch();
    case Request::inspect:
        return inspect();
    case Request::caption:
        return caption();
    case Request::finish:
        return finish();
    case Request::counts:
        replyWithMetrics();
        return writeCounts();
    case Request::modules:
        channel::begin(Record::reply);
        return writeModules();
    case Request::digest:
        channel::begin(Record::reply);
        return channel::writeInt(int64_t(digest()));
    case Request::flights:
        channel::begin(Record::reply);
        return writeFlights();
    case Request::trace:
        tracer = new Tracer(channel::readInt());
        return channel::begin(Record::reply);
    case Request::explain:
        channel::begin(Record::reply);
        return tracer->writeExplanation();
    case Request::close:
        return;
    }
}

} // namespace

BuildingBlock *blockInFocus() {
    if (getWorld()->selectedGlBlock != nullptr) {
        return getWorld()->getSelectedBuildingBlock();
    }
    for (const auto &[id, block] : World::buildingBlocksMap) {
        if (block->getState() != BuildingBlock::REMOVED) {
            return block;
        }
    }
    return nullptr;
}

void replyToAdvance() {
    isAdvancing = false;
    const std::optional<Time> next = loop::nextDate();
    channel::begin(Record::reply);
    channel::writeInt(int64_t(now()));
    channel::writeInt(next.has_value() ? int64_t(std::min<Time>(*next, INT64_MAX)) : -1);
    channel::writeInt(int64_t(counts().events_));
}

void serve() {
    isServing = true;
    for (Request request = Request::advance; request != Request::close;) {
        std::cout.flush();
        std::fflush(stdout);
        channel::flush();
        request = Request(channel::readInt());
        noteProgress();
        Scheduler::instance_.runningModule_ = nullptr;
        answer(request);
    }
    isServing = false;
    journal::isOn = false;
    Scheduler::instance_.state = Scheduler::ENDED;
}

} // namespace myriad::detail
