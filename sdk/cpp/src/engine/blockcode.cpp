// The calls of BlockCode that send and receive.
#include "queue.h"

namespace BaseSimulator {

namespace {

// Writes the console line of a send. Only a message with a label or a name of its own has one.
void announceSend(BlockCode &sender, const char *label, const Message &message, P2PNetworkInterface &port, Time date) {
    if (label == nullptr && !message.isMessageHandleable()) {
        return;
    }
    const std::string name = label != nullptr ? label : message.getMessageName();
    sender.console << " sends " << name << " to " << port.getConnectedBlockId() << " at " << date << "\n";
}

void sendThroughLink(BlockCode &sender, const char *label, Message *message, P2PNetworkInterface *port, Time delay) {
    if (message == nullptr) {
        myriad::detail::fail("the message to send is null");
    }
    const Time date = myriad::detail::now() + delay;
    if (myriad::detail::isConsoleRead) {
        announceSend(sender, label, *message, *port, date);
    }
    myriad::detail::links::send(date, message, port, label);
}

// Visits a module's linked ports in order. It does not touch the family's ports, which have usually left the cache.
template <class Visit>
void forEachLinkedPort(const BuildingBlock &block, Visit visit) {
    for (unsigned left = block.linkedPorts_; left != 0; left &= left - 1) {
        visit(block.firstPort_ + __builtin_ctz(left));
    }
    for (int i = myriad::detail::familyTable.directionCount; block.hasAddedPorts_ && i < block.getNbInterfaces(); i++) {
        if (block.hasNeighbor(i)) {
            visit(block.getInterface(i));
        }
    }
}

// Sends a clone of a message through each linked port, but for some, and returns how many.
int broadcast(BlockCode &sender, const char *label, Message *message, Time delay, int exceptCount, va_list arguments) {
    constexpr int mostExceptions = 64;
    if (message == nullptr || exceptCount < 0 || exceptCount > mostExceptions) {
        myriad::detail::fail("sendMessageToAllNeighbors was given a null message, or a wrong number of exceptions");
    }
    std::array<const P2PNetworkInterface *, mostExceptions> exceptions; // NOLINT(*-member-init): only a few are used
    for (int i = 0; i < exceptCount; i++) {
        exceptions[i] = va_arg(arguments, P2PNetworkInterface *);
    }

    int count = 0;
    forEachLinkedPort(*sender.hostBlock, [&](P2PNetworkInterface *port) {
        if (std::count(exceptions.begin(), exceptions.begin() + exceptCount, port) == 0) {
            sendThroughLink(sender, label, message->clone(), port, delay);
            Message::incrementMessageCounts();
            count++;
        }
    });
    myriad::detail::links::checkUnsent(*message);
    delete message;
    return count;
}

} // namespace

int BlockCode::sendMessage(const char *label, Message *message, P2PNetworkInterface *port, Time t0, Time) {
    if (message == nullptr || port == nullptr) {
        myriad::detail::fail(port == nullptr ? "sendMessage was given a null port"
                                             : "sendMessage was given no message");
    }
    if (!port->isConnected()) {
        throw InterfaceNotConnectedException(this, message, port);
    }
    sendThroughLink(*this, label, message, port, t0);
    return 0;
}

int BlockCode::sendMessage(Message *message, P2PNetworkInterface *port, Time t0, Time dt) {
    return sendMessage(nullptr, message, port, t0, dt);
}

int BlockCode::sendMessage(HandleableMessage *message, P2PNetworkInterface *port, Time t0, Time dt) {
    return sendMessage(nullptr, message, port, t0, dt);
}

int BlockCode::sendMessageToAllNeighbors(Message *message, Time t0, Time, int exceptCount, ...) {
    va_list arguments;
    va_start(arguments, exceptCount);
    const int count = broadcast(*this, nullptr, message, t0, exceptCount, arguments);
    va_end(arguments);
    return count;
}

int BlockCode::sendMessageToAllNeighbors(const char *label, Message *message, Time t0, Time, int exceptCount, ...) {
    va_list arguments;
    va_start(arguments, exceptCount);
    const int count = broadcast(*this, label, message, t0, exceptCount, arguments);
    va_end(arguments);
    return count;
}

void BlockCode::addMessageEventFunc2(int type, eventFunc2 handler) { eventFuncMap2.emplace(type, std::move(handler)); }

void BlockCode::addMessageEventFunc(int type, eventFunc handler) {
    auto bound = [this, handler = std::move(handler)](MessagePtr message, P2PNetworkInterface *port) {
        handler(this, std::move(message), port);
    };
    addMessageEventFunc2(type, std::move(bound));
}

void BlockCode::handleMessageOrTap_(Event &event) {
    if (event.eventType == EVENT_NI_RECEIVE) {
        const MessagePtr &message = static_cast<NetworkInterfaceReceiveEvent &>(event).message;
        auto *handler = eventFuncMap2.find(int(message->type));
        if (handler != nullptr) {
            handler->second(message, message->destinationInterface);
        }
    } else if (event.eventType == EVENT_TAP) {
        onTap(static_cast<TapEvent &>(event).tappedFace);
    }
}

void BlockCode::processLocalEvent(EventPtr event) {
    const int type = event->eventType;
    handleMessageOrTap_(*event);
    if (type == EVENT_TELEPORTATION_END) {
        onMotionEnd();
    }
    if (myriad::detail::isApi2021) {
        return;
    }
    if (type == EVENT_ADD_NEIGHBOR) {
        onNeighborChanged(static_cast<AddNeighborEvent &>(*event).face, type);
    } else if (type == EVENT_REMOVE_NEIGHBOR) {
        onNeighborChanged(static_cast<RemoveNeighborEvent &>(*event).face, type);
    } else if (type == EVENT_INTERRUPTION) {
        onInterruptionEvent(std::move(event));
    }
}

} // namespace BaseSimulator
