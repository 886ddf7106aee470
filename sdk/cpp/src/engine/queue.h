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

    // The detail is the message of an enqueue entry. Other kinds may name something to prefetch.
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

// The queue keeps one array of entries for each date, in the order of scheduling.
//
// The present date is run in waves. While one wave runs, what it schedules for the same date is collected as the next.
// That gives the order of a single first-in, first-out list. And a wave does not change while it runs, so the loop can
// look ahead in it and prefetch.
class Queue {
public:
    using Entries = std::vector<Entry>;

    // The running wave, and the place of its running entry. The wave is empty between instants.
    Entries wave;
    size_t position = 0;

    void push(Time date, Entry entry) {
        Entries &entries = date == now() ? nextWave : entriesFor(date);
        // A copy of the whole entry would pass through the stack, and wait there for all earlier stores.
        entries.emplace_back(entry.kind(), entry.subject<void>(), entry.detail);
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
            nextWave.assign(later.begin()->second.begin(), later.begin()->second.end());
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
            visit(now(), wave[i]);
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
            shortcut = {date, &later[date]};
        }
        return *shortcut.entries;
    }

    Entries nextWave;
    std::map<Time, Entries> later;
    std::array<Shortcut, 256> shortcuts{};
};

// It is never destroyed, so that a program may still schedule events while it exits.
inline Queue &queue = *new Queue();

// Adds an entry for which there is no Event object, unless its date is beyond the program's own limit.
inline void post(Time date, Entry entry) {
    Event::countWithoutObject_();
    if (date <= Scheduler::instance_.maximumDate_) {
        queue.push(date, entry);
    }
}

// These carry out the entries.
void enqueue(P2PNetworkInterface *port, Message *message);
void startTransfer(P2PNetworkInterface *port);
void endTransfer(P2PNetworkInterface *port);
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

// A wrapper that lets an event wait in an inbox.
struct WrappedEvent final : Parcel, Pooled {
    EventPtr event;

    explicit WrappedEvent(EventPtr wrapped) : event(std::move(wrapped)) { kind_ = Kind_::event; }
};

// Returns the message that the program sees for one that the runtime owns.
inline Message &contentOf(Message &message) {
    const bool isWrapper = message.kind_ == Parcel::Kind_::sharedMessage;
    return isWrapper ? *static_cast<SharedMessage &>(message).message : message;
}

} // namespace myriad::detail
