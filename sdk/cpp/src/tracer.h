// The answer to "Why?": the chain of events that led to a module's last change.
#pragma once

#include "runtime.h"

namespace myriad::detail {

// The tracer keeps a cause for each call of a handler. An event or a message remembers the cause that made it, and that
// becomes the parent of the cause that handles it. A chain lives only while something still leads back to it.
class Tracer {
public:
    explicit Tracer(bID tracedId) : tracedId(tracedId) {}

    // Notes that the running handler has made an event or a parcel.
    void noteMade(const void *object, std::string text = "");
    // Notes that a new parcel takes the place of another.
    void noteReplaced(const void *old, const void *replacement);
    // Goes on from whatever made an event or a parcel. Null starts a new chain.
    void resumeFrom(const void *object);
    // Notes that a module's handler is called.
    void enter(const BuildingBlock &block, const char *kind, const std::string &text);
    void enterInbox(const BuildingBlock &block, const Parcel *parcel, Event &event);

    void noteSend(const Message &message, const Parcel *parcel, const P2PNetworkInterface &port, const char *label);
    void noteChange(const BuildingBlock &block, const char *what);

    void writeExplanation() const;

private:
    struct Cause {
        std::shared_ptr<Cause> parent;
        Time at = 0;
        bID id = 0;
        Cell3DPosition cell;
        const char *kind = "";
        std::string text;

        ~Cause();
    };

    struct Origin {
        std::shared_ptr<Cause> cause;
        std::string text;
    };

    struct TracedMessage {
        Time at;
        bool isSent;
        int port;
        bID peer;
        std::string text;
    };

    void noteMessage(const P2PNetworkInterface &port, bool isSent, const std::string &text);
    void writeChain() const;

    bID tracedId;
    Origin current;
    std::unordered_map<const void *, Origin> origins;
    std::deque<TracedMessage> messages;
    size_t earlierMessages = 0;
    const char *lastChange = "";
    std::shared_ptr<Cause> causeOfChange;
};

// It is null unless a module is traced.
inline Tracer *tracer = nullptr;

} // namespace myriad::detail
