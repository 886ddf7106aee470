#include "../tracer.h"

namespace myriad::detail {

// Letting each cause destroy its parent would overflow the stack on a long chain.
Tracer::Cause::~Cause() {
    while (parent.use_count() == 1) {
        parent = std::shared_ptr<Cause>(std::move(parent->parent));
    }
}

void Tracer::noteMade(const void *object, std::string text) { origins[object] = {current.cause, std::move(text)}; }

void Tracer::noteReplaced(const void *old, const void *replacement) {
    auto origin = origins.extract(old);
    origins[replacement] = origin.empty() ? Origin() : std::move(origin.mapped());
}

void Tracer::resumeFrom(const void *object) {
    auto origin = origins.extract(object);
    current = origin.empty() ? Origin() : std::move(origin.mapped());
}

void Tracer::enter(const BuildingBlock &block, const char *kind, const std::string &text) {
    auto cause = std::make_shared<Cause>();
    cause->parent = std::move(current.cause);
    cause->at = now();
    cause->id = block.blockId;
    cause->cell = block.position;
    cause->kind = kind;
    cause->text = text;
    current.cause = std::move(cause);
}

void Tracer::enterInbox(const BuildingBlock &block, const Parcel *parcel, Event &event) {
    resumeFrom(parcel);
    switch (event.eventType) {
    case EVENT_NI_RECEIVE:
        enter(block, "message", current.text);
        if (const auto *port = static_cast<NetworkInterfaceReceiveEvent &>(event).interface; port != nullptr) {
            noteMessage(*port, false, current.text);
        }
        break;
    case EVENT_ADD_NEIGHBOR:
        enter(block, "neighbour", "added");
        break;
    case EVENT_REMOVE_NEIGHBOR:
        enter(block, "neighbour", "removed");
        break;
    case EVENT_TAP:
        break; // the command is its cause already
    default:
        enter(block, "timer", nameOf(typeid(event)));
    }
}

void Tracer::noteSend(const Message &message, const Parcel *parcel, const P2PNetworkInterface &port,
                      const char *label) {
    // The message's own name is not asked for, since that would run code which the traced run did not.
    const bool hasLabel = label != nullptr;
    const std::string text = hasLabel ? label : nameOf(typeid(message)) + ", type " + std::to_string(message.type);
    noteMade(parcel, text);
    noteMessage(port, true, text);
}

void Tracer::noteMessage(const P2PNetworkInterface &port, bool isSent, const std::string &text) {
    constexpr size_t mostMessages = 200;
    if (port.hostBlock->blockId != tracedId) {
        return;
    }
    messages.push_back({now(), isSent, port.localId, port.getConnectedBlockBId(), text});
    if (messages.size() > mostMessages) {
        messages.pop_front();
        earlierMessages++;
    }
}

void Tracer::noteChange(const BuildingBlock &block, const char *what) {
    if (block.blockId == tracedId) {
        lastChange = what;
        causeOfChange = current.cause;
    }
}

void Tracer::writeExplanation() const {
    channel::writeInt(int64_t(earlierMessages));
    channel::writeInt(int64_t(messages.size()));
    for (const TracedMessage &message : messages) {
        channel::writeInt(int64_t(message.at));
        channel::writeInt(int64_t(message.isSent));
        channel::writeInt(message.port);
        channel::writeInt(message.peer);
        channel::writeText(message.text);
    }
    channel::writeText(lastChange);
    writeChain();
}

// Writes the chain from its first cause on. The middle of a long one is left out.
void Tracer::writeChain() const {
    constexpr size_t keptAtEachEnd = 100;
    std::vector<const Cause *> chain;
    for (const Cause *cause = causeOfChange.get(); cause != nullptr; cause = cause->parent.get()) {
        chain.push_back(cause);
    }
    std::reverse(chain.begin(), chain.end());
    const size_t skipped = chain.size() - std::min(chain.size(), 2 * keptAtEachEnd);
    if (skipped > 0) {
        chain.erase(chain.begin() + keptAtEachEnd, chain.end() - keptAtEachEnd);
    }

    channel::writeInt(int64_t(skipped));
    channel::writeInt(skipped > 0 ? keptAtEachEnd : 0);
    channel::writeInt(int64_t(chain.size()));
    for (const Cause *cause : chain) {
        channel::writeInt(int64_t(cause->at));
        channel::writeInt(cause->id);
        channel::writeCell(cause->cell);
        channel::writeText(cause->kind);
        channel::writeText(cause->text);
    }
}

} // namespace myriad::detail
