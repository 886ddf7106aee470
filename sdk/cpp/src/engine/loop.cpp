// The event loop, and the scheduler's calls that reach into the queue.
#include "../tracer.h"
#include "queue.h"

namespace myriad::detail {

FamilyTable familyTable;
Settings settings;

namespace {

// An instant with more events than this, and than eventsPerModule for each module, is taken never to end.
constexpr uint64_t eventsPerInstant = 20'000'000;
constexpr uint64_t eventsPerModule = 1000;

// A large world is far larger than the cache, and an entry reaches its data through up to two pointers in a row. So
// the loop prefetches in two steps, each so many entries before the next.
constexpr size_t stepLength = 16;

// Prefetches an entry's subject and its parcel. A message that only joins a queue is not read, and so is left out.
void prefetchSubject(const Entry &entry) {
    prefetch(entry.subject<char>());
    prefetch(entry.kind() == Entry::enqueue ? entry.subject<char>() : entry.detail);
}

void prefetchReferents(const Entry &entry) {
    // A handler uses only a part of a large program.
    constexpr size_t mostBytes = 6 * cacheLineSize;
    if (entry.kind() == Entry::endTransfer) {
        prefetch(entry.subject<P2PNetworkInterface>()->peer_);
    } else if (entry.kind() == Entry::process) {
        const auto *program = reinterpret_cast<const char *>(entry.subject<BuildingBlock>()->blockCode);
        for (size_t offset = 0; offset < std::min(programSize, mostBytes); offset += cacheLineSize) {
            prefetch(program + offset);
        }
    }
}

void runEvent(Entry &entry) {
    const std::unique_ptr<Event> event(entry.subject<Event>());
    Scheduler::instance_.runningModule_ = event->getConcernedBlock();
    if (tracer != nullptr) {
        tracer->resumeFrom(event.get());
    }
    event->consume();
}

void run(Entry &entry) {
    switch (entry.kind()) {
    case Entry::event:
        runEvent(entry);
        break;
    case Entry::enqueue:
        enqueue(entry.subject<P2PNetworkInterface>(), static_cast<Message *>(entry.detail));
        break;
    case Entry::startTransfer:
        startTransfer(entry.subject<P2PNetworkInterface>());
        break;
    case Entry::endTransfer:
        endTransfer(entry.subject<P2PNetworkInterface>(), static_cast<Message *>(entry.detail));
        break;
    case Entry::process:
        processInbox(entry.subject<BuildingBlock>());
        break;
    case Entry::cancelled:
        return;
    }
    counts().events_++;
}

bool isTerminated() { return Scheduler::instance_.terminate.load(std::memory_order_relaxed); }

void runWave() {
    Entry *const entries = queue.wave.begin();
    const size_t count = queue.wave.size();
    for (size_t i = 0; i < count && !isTerminated(); i++) {
        if (i + 2 * stepLength < count) {
            prefetchSubject(entries[i + 2 * stepLength]);
        }
        if (i + stepLength < count) {
            prefetchReferents(entries[i + stepLength]);
        }
        queue.position = i;
        run(entries[i]);
    }
}

int eventTypeOf(const Entry &entry) {
    constexpr std::array<int, Entry::cancelled + 1> types = {
        0,
        EVENT_NI_ENQUEUE_OUTGOING_MESSAGE,
        EVENT_NI_START_TRANSMITTING,
        EVENT_NI_STOP_TRANSMITTING,
        EVENT_PROCESS_LOCAL_EVENT,
        0,
    };
    return entry.kind() == Entry::event ? entry.subject<Event>()->eventType : types[entry.kind()];
}

BuildingBlock *concernedBlockOf(const Entry &entry) {
    if (entry.kind() == Entry::event) {
        return entry.subject<Event>()->getConcernedBlock();
    }
    return entry.kind() == Entry::process ? entry.subject<BuildingBlock>() : nullptr;
}

} // namespace

std::optional<Time> loop::nextDate() { return isTerminated() ? std::nullopt : queue.nextDate(); }

size_t loop::pendingCount() { return queue.size(); }

void loop::moveTo(Time date) {
    if (date != now()) {
        Scheduler::instance_.now_ = date;
        queue.open(date);
    }
}

void loop::runInstant() {
    moveTo(queue.nextDate().value_or(now()));
    const uint64_t allowed = eventsPerInstant + eventsPerModule * allBlocks.size();
    const uint64_t before = counts().events_;
    while (queue.takeWave() && !isTerminated()) {
        runWave();
        if (counts().events_ - before > allowed) {
            fail("time stands still: more than " + std::to_string(allowed) +
                 " events have this date, so handlers probably schedule one another without a delay");
        }
    }
    Scheduler::instance_.runningModule_ = nullptr;
}

void loop::forEachTransfer(const std::function<void(const Transfer &)> &visit) {
    queue.forEach([&](Time date, const Entry &entry) {
        if (entry.kind() == Entry::endTransfer) {
            visit({entry.subject<P2PNetworkInterface>(), static_cast<Message *>(entry.detail)->date_, date});
        }
    });
}

void warnOfPastDate(Time date) {
    warnOnce("past", "an event for the past date " + std::to_string(date) + " µs is dropped, as in VisibleSim");
}

} // namespace myriad::detail

namespace BaseSimulator {

using myriad::detail::Entry;

Scheduler Scheduler::instance_;
StatsCollector StatsCollector::instance_;

bool Scheduler::schedule(Event *event) {
    if (event == nullptr) {
        myriad::detail::fail("schedule was given a null event");
    }
    if (event->date < now_) {
        myriad::detail::warnOfPastDate(event->date);
    }
    if (event->date < now_ || event->date > maximumDate_) {
        delete event;
        return false;
    }
    if (myriad::detail::tracer != nullptr) {
        myriad::detail::tracer->noteMade(event);
    }
    myriad::detail::queue.push(event->date, Entry(Entry::event, event));
    return true;
}

int Scheduler::getNbEventsById(int type) {
    int count = 0;
    myriad::detail::queue.forEach([&](Time, const Entry &entry) {
        if (myriad::detail::eventTypeOf(entry) == type) {
            count++;
        }
    });
    return count;
}

bool Scheduler::hasEvent(int type, unsigned long blockId) {
    bool isFound = false;
    myriad::detail::queue.forEach([&](Time, const Entry &entry) {
        const BuildingBlock *block = myriad::detail::concernedBlockOf(entry);
        if (myriad::detail::eventTypeOf(entry) == type && block != nullptr && block->blockId == blockId) {
            isFound = true;
        }
    });
    return isFound;
}

void Scheduler::removeEventsToBlock(BuildingBlock *block) {
    auto &queue = myriad::detail::queue;
    const Entry *running = queue.wave.empty() ? nullptr : queue.wave.begin() + queue.position;
    queue.forEach([&](Time, Entry &entry) {
        if (&entry == running || block == nullptr || myriad::detail::concernedBlockOf(entry) != block) {
            return;
        }
        if (entry.kind() == Entry::event) {
            delete entry.subject<Event>();
        }
        entry = Entry(Entry::cancelled, block);
    });
}

int Scheduler::getNbreMessages() { return int(Event::getNextId()); }

BlockCode *Scheduler::getContextBlockCode() const {
    return runningModule_ != nullptr ? runningModule_->blockCode : nullptr;
}

} // namespace BaseSimulator
