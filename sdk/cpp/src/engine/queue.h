// The event queue.
#pragma once

#include "../runtime.h"

namespace myriad::detail {

// An entry of the queue. The four stages of a message need no Event object: the entry names the port or the module.
class Entry {
public:
    enum Kind : uintptr_t {
        event,         // run an Event
        enqueue,       // a message joins a port's queue
        startTransfer, // a port takes its first message
        endTransfer,   // a port's message arrives
        process,       // a module takes the first parcel of its inbox
        cancelled,
    };

    // The detail is the message that joins a queue or arrives. Other kinds name the parcel that they expect to take.
    Entry(Kind kind, void *subject, void *detail = nullptr)
        : detail(detail), taggedSubject(static_cast<char *>(subject) + kind) {}

    Kind kind() const { return Kind(reinterpret_cast<uintptr_t>(taggedSubject) & kindBits); }
    template <class T>
    T *subject() const {
        return reinterpret_cast<T *>(taggedSubject - kind());
    }

    void *detail;

private:
    // Subjects are aligned to 8 bytes, so the kind fits in the low bits of the address.
    static constexpr uintptr_t kindBits = 7;
    char *taggedSubject;
};

// An array of entries. Unlike a std::vector it can often grow in place, and its append is small enough to be inlined.
class Entries {
public:
    Entries() = default;
    Entries(const Entries &) = delete;
    Entries &operator=(const Entries &) = delete;
    ~Entries() { std::free(first); }

    Entry *begin() const { return first; }
    Entry *end() const { return unused; }
    size_t size() const { return unused - first; }
    bool empty() const { return unused == first; }
    void clear() { unused = first; }

    void append(Entry entry) {
        if (unused == limit) {
            grow();
        }
        *unused++ = entry;
    }

    void swap(Entries &other) noexcept {
        std::swap(first, other.first);
        std::swap(unused, other.unused);
        std::swap(limit, other.limit);
    }

private:
    [[gnu::noinline]] void grow() {
        const size_t count = size();
        const size_t capacity = std::max<size_t>(4, 2 * count);
        first = static_cast<Entry *>(reallocate(first, capacity * sizeof(Entry)));
        unused = first + count;
        limit = first + capacity;
    }

    Entry *first = nullptr;
    Entry *unused = nullptr;
    Entry *limit = nullptr;
};

// The queue keeps one array of entries for each date, in the order of scheduling.
//
// The present date is run in waves. While one wave runs, what it schedules for the same date is collected as the next.
// That gives the order of a single first-in, first-out list. And a wave does not change while it runs, so the loop can
// look ahead in it and prefetch.
class Queue {
public:
    // The running wave, and the place of its running entry. The wave is empty between instants.
    Entries wave;
    size_t position = 0;

    [[gnu::always_inline]] void push(Time date, Entry entry) {
        Entries &entries = date == now() ? nextWave : entriesFor(date);
        entries.append(entry);
    }

    std::optional<Time> nextDate() const {
        if (!nextWave.empty()) {
            return now();
        }
        return later.empty() ? std::nullopt : std::optional(later.begin()->first);
    }

    // Makes the entries of a new present date the next wave.
    void open(Time date) {
        if (!later.empty() && later.begin()->first == date) {
            for (const Entry &entry : later.begin()->second) {
                nextWave.append(entry);
            }
            later.erase(later.begin());
        }
    }

    // Begins the next wave, and returns false if there is none.
    bool takeWave() {
        wave.clear();
        wave.swap(nextWave);
        position = 0;
        return !wave.empty();
    }

    // Calls visit with the date of the running entry and of each that waits, and with the entry.
    template <class Visit>
    void forEach(Visit visit) {
        for (size_t i = position; i < wave.size(); i++) {
            visit(now(), wave.begin()[i]);
        }
        for (Entry &entry : nextWave) {
            visit(now(), entry);
        }
        for (auto &[date, entries] : later) {
            for (Entry &entry : entries) {
                visit(date, entry);
            }
        }
    }

    size_t size() const {
        size_t count = nextWave.size();
        for (const auto &dated : later) {
            count += dated.second.size();
        }
        return count;
    }

private:
    // A shortcut spares the search of the map for a date that was used lately. One for a date that has passed is
    // harmless, since nothing is pushed for that date again.
    struct Shortcut {
        Time date = 0;
        Entries *entries = nullptr;
    };

    Entries &entriesFor(Time date) {
        Shortcut &shortcut = shortcuts[date % shortcuts.size()];
        if (shortcut.date != date) {
            shortcut = {date, &lookUp(date)};
        }
        return *shortcut.entries;
    }

    [[gnu::noinline]] Entries &lookUp(Time date) { return later[date]; }

    Entries nextWave;
    std::map<Time, Entries> later;
    std::array<Shortcut, 256> shortcuts{};
};

// It is never destroyed, so that a program may still schedule events while it exits.
inline Queue &queue = *new Queue();

// Adds an entry for which there is no Event object, unless its date is beyond the program's own limit.
[[gnu::always_inline]] inline void post(Time date, Entry entry) {
    Event::countWithoutObject_();
    if (date <= Scheduler::instance_.maximumDate_) {
        queue.push(date, entry);
    }
}

// These carry out the entries.
void enqueue(P2PNetworkInterface *port, Message *message);
void startTransfer(P2PNetworkInterface *port);
void endTransfer(P2PNetworkInterface *port, Message *message);
void processInbox(BuildingBlock *block);

// Puts a parcel in a module's inbox. The module takes it at the given date at the earliest.
void deliver(BuildingBlock *block, Parcel *parcel, Time earliest);
void warnOfPastDate(Time date);

// A wrapper that lets a message wait in a queue while the program holds it too, or while it waits in others.
struct SharedMessage final : Message {
    MessagePtr message;

    explicit SharedMessage(MessagePtr shared) : Message(shared->type), message(std::move(shared)) {
        kind_ = Kind_::sharedMessage;
    }
    unsigned size() const override { return message->size(); }
};

// A wrapper that lets an event wait in an inbox. Every link gives two modules an event at the start of a run, so one
// that only the runtime holds does without a shared pointer until it is handed to the program.
template <class Pointer, Parcel::Kind_ kind>
struct EventWrapper final : Parcel, Pooled {
    Pointer event;

    explicit EventWrapper(Pointer wrapped) : event(std::move(wrapped)) { kind_ = kind; }
};
using OwnedEvent = EventWrapper<std::unique_ptr<Event>, Parcel::Kind_::event>;
using SharedEvent = EventWrapper<EventPtr, Parcel::Kind_::sharedEvent>;

// Returns the message that the program sees for one that the runtime owns.
inline Message &contentOf(Message &message) {
    const bool isWrapper = message.kind_ == Parcel::Kind_::sharedMessage;
    return isWrapper ? *static_cast<SharedMessage &>(message).message : message;
}

} // namespace myriad::detail
