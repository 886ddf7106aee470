// The way of a message from one port to another, and the time that it takes.
//
// A send schedules "enqueue". That puts the message in the port's queue and, if the port is idle, schedules "start".
// "Start" decides how long the transfer takes, and schedules "end". "End" puts the message in the receiver's inbox, and
// starts the next transfer at once. Results depend on the order of these stages, so none is merged with another.
#include "../tracer.h"
#include "queue.h"

namespace myriad::detail {

int64_t linkCount = 0;
std::set<std::pair<bID, bID>> links::severed;
std::vector<std::pair<std::string, uint64_t>> links::labelCounts;

namespace {

static_assert(sizeof(P2PNetworkInterface) == cacheLineSize);

// The rates that programs have given to ports.
auto &ownRates = *new std::unordered_map<const P2PNetworkInterface *, std::unique_ptr<Rate>>();

// Returns a number from 0 up to 1 from two draws, exactly as libstdc++'s uniform_real_distribution does.
double drawFraction(Twister &generator) {
    constexpr double range = 0x1p32;
    constexpr double largestFraction = 1 - 0x1p-53;
    const auto low = double(uint32_t(generator()));
    const auto high = double(uint32_t(generator()));
    return std::min((low + high * range) / (range * range), largestFraction);
}

// Returns a number from 0 up to 1 for loss and jitter.
double drawFault() {
    constexpr uint64_t stream = 0;
    static uint64_t draws = 0;
    return drawFromStream(stream, draws);
}

// Returns a port's rate for one transfer, in bits per second.
double drawRate(P2PNetworkInterface &port) {
    if (port.hasOwnRate_) {
        const double rate = ownRates[&port]->get();
        if (!(rate > 0)) {
            Scheduler::instance_.runningModule_ = port.hostBlock;
            fail("the data rate of port " + std::to_string(port.localId) + " is not above 0");
        }
        return rate;
    }
    const double spread = familyTable.highestRate - familyTable.lowestRate;
    return spread == 0 ? familyTable.lowestRate : drawFraction(port.rateGenerator_) * spread + familyTable.lowestRate;
}

// Returns how long a message occupies its port. This and isLost are the whole model of a link.
Time drawTransferTime(P2PNetworkInterface &port, const Message &message) {
    constexpr int64_t bitMicrosecondsPerByte = 8'000'000;
    Time duration = 0;
    if (hardware::hasFrames) {
        duration = hardware::drawFrameTime(*port.hostBlock, message.size());
    } else {
        const double rate = drawRate(port);
        duration = Time(double(message.size() * bitMicrosecondsPerByte) / rate);
    }
    if (settings.jitter > 0) {
        duration += Time(drawFault() * double(settings.jitter + 1));
    }
    return duration;
}

bool isLost() { return settings.loss > 0 && drawFault() < settings.loss; }

void discard(Message *message) {
    counts().losses_++;
    delete message;
}

void countLabel(const char *label) {
    // A program that makes up a label for each message would fill the report.
    constexpr size_t mostLabels = 32;
    for (auto &[known, count] : links::labelCounts) {
        if (std::strcmp(known.c_str(), label) == 0) {
            count++;
            return;
        }
    }
    if (links::labelCounts.size() < mostLabels) {
        links::labelCounts.emplace_back(label, 1);
    }
}

// Tells both modules that their link is gone, the given port's first, and unlinks them.
void unlink(P2PNetworkInterface *port) {
    P2PNetworkInterface *far = port->connectedInterface;
    port->hostBlock->removeNeighbor(port);
    far->hostBlock->removeNeighbor(far);
    port->pointAt_(nullptr);
    far->pointAt_(nullptr);
    linkCount--;
}

Message *wrap(const MessagePtr &message, const P2PNetworkInterface *port) {
    Message *wrapper = new SharedMessage(message);
    if (tracer != nullptr) {
        tracer->noteSend(*message, wrapper, *port, nullptr);
    }
    return wrapper;
}

// Returns the parcel for a message whose link has changed on the way. The program still sees the destination that the
// message set out for, and so a wrapper carries the port at which it arrives.
Message *redirect(Message *message, P2PNetworkInterface *arrival) {
    Message *wrapper = message;
    if (message->kind_ != Parcel::Kind_::sharedMessage) {
        wrapper = new SharedMessage(share(message));
    }
    wrapper->destinationInterface = arrival;
    if (tracer != nullptr) {
        tracer->noteReplaced(static_cast<Parcel *>(message), static_cast<Parcel *>(wrapper));
    }
    return wrapper;
}

} // namespace

void links::send(Time date, Message *message, P2PNetworkInterface *port, const char *label) {
    checkUnsent(*message);
    message->isSent_ = true;
    if (label != nullptr) {
        countLabel(label);
    }
    if (tracer != nullptr) {
        tracer->noteSend(*message, message, *port, label);
    }
    if (date < now()) {
        warnOfPastDate(date);
        delete message;
        return;
    }
    post(date, Entry(Entry::enqueue, port, message));
}

void enqueue(P2PNetworkInterface *port, Message *message) {
    if (!port->isConnected()) {
        discard(message);
        return;
    }
    const bool isIdle = port->outgoingQueue.empty() && !port->isTransmitting_;
    port->outgoingQueue.push(message);
    if (StatsIndividual::enable) {
        StatsIndividual::incOutgoingMessageQueueSize(port->hostBlock->stats);
    }
    port->availabilityDate = std::max(port->availabilityDate, now());
    if (isIdle) {
        post(port->availabilityDate, Entry(Entry::startTransfer, port, message));
    }
}

void startTransfer(P2PNetworkInterface *port) {
    // The link may have been cut, and even made again, since this entry was scheduled.
    if (!port->isConnected() || port->outgoingQueue.empty() || port->isTransmitting_) {
        return;
    }
    auto *message = static_cast<Message *>(port->outgoingQueue.pop());
    Message &content = contentOf(*message);
    content.sourceInterface = port;
    content.destinationInterface = port->connectedInterface;
    message->destinationInterface = port->connectedInterface;
    message->date_ = now();
    port->isTransmitting_ = true;
    port->availabilityDate = now() + drawTransferTime(*port, *message);
    post(port->availabilityDate, Entry(Entry::endTransfer, port, message));

    counts().transfers_++;
    if (StatsIndividual::enable) {
        StatsIndividual::decOutgoingMessageQueueSize(port->hostBlock->stats);
        StatsIndividual::incSentMessageCount(port->hostBlock->stats);
    }
}

void endTransfer(P2PNetworkInterface *port, Message *message) {
    port->isTransmitting_ = false;
    // As in VisibleSim, the message goes to whichever module is linked now.
    BuildingBlock *receiver = port->peer_;
    if (receiver == nullptr || isLost() || !receiver->isRunning_()) {
        discard(message);
    } else {
        if (message->destinationInterface != port->connectedInterface) {
            message = redirect(message, port->connectedInterface);
        }
        Event::countWithoutObject_();
        deliver(receiver, message, now());
        counts().deliveries_++;
        if (StatsIndividual::enable) {
            StatsIndividual::incReceivedMessageCount(receiver->stats);
            StatsIndividual::incIncommingMessageQueueSize(receiver->stats);
        }
    }
    port->availabilityDate = now();
    if (!port->outgoingQueue.empty()) {
        startTransfer(port);
    }
}

void links::cut(P2PNetworkInterface *port) {
    for (P2PNetworkInterface *end : {port, port->connectedInterface}) {
        counts().losses_ += end->outgoingQueue.size();
        end->outgoingQueue.clear();
    }
    unlink(port);
}

size_t ParcelQueue::size() const {
    size_t count = 0;
    for (const Parcel *parcel = first; parcel != nullptr; parcel = parcel->next_) {
        count++;
    }
    return count;
}

void ParcelQueue::clear() {
    while (!empty()) {
        Parcel *parcel = pop();
        if (parcel->kind_ == Parcel::Kind_::event) {
            delete static_cast<OwnedEvent *>(parcel);
        } else if (parcel->kind_ == Parcel::Kind_::sharedEvent) {
            delete static_cast<SharedEvent *>(parcel);
        } else {
            delete static_cast<Message *>(parcel);
        }
    }
}

} // namespace myriad::detail

P2PNetworkInterface::P2PNetworkInterface(BuildingBlock *host, uint8_t number)
    : hostBlock(host), hasOwnRate_(false), isTransmitting_(false), localId(number) {
    static uint32_t portCount = 0;
    globalId = portCount++;
}

void P2PNetworkInterface::pointAt_(P2PNetworkInterface *far) {
    connectedInterface = far;
    peer_ = far != nullptr ? far->hostBlock : nullptr;
    if (localId < myriad::detail::familyTable.directionCount) {
        const unsigned bit = 1U << localId;
        hostBlock->linkedPorts_ = (hostBlock->linkedPorts_ & ~bit) | (far != nullptr ? bit : 0);
    }
}

void P2PNetworkInterface::connect(P2PNetworkInterface *other) {
    if (other == connectedInterface) {
        return;
    }
    if (isConnected()) {
        myriad::detail::unlink(this);
    }
    if (other == nullptr) {
        return;
    }
    if (other->isConnected()) {
        myriad::detail::unlink(other->connectedInterface);
    }
    pointAt_(other);
    other->pointAt_(this);
    myriad::detail::linkCount++;
    hostBlock->addNeighbor(this, other->hostBlock);
    other->hostBlock->addNeighbor(other, hostBlock);
}

void P2PNetworkInterface::setDataRate(Rate *rate) {
    if (rate == nullptr) {
        myriad::detail::fail("setDataRate was given a null rate");
    }
    myriad::detail::ownRates[this].reset(rate);
    hasOwnRate_ = true;
}

Time P2PNetworkInterface::getTransmissionDuration(const MessagePtr &message) {
    return myriad::detail::drawTransferTime(*this, *message);
}

void P2PNetworkInterface::send(Message *message) {
    myriad::detail::links::send(myriad::detail::now(), message, this, nullptr);
}

bool P2PNetworkInterface::addToOutgoingBuffer(const MessagePtr &message) {
    myriad::detail::enqueue(this, myriad::detail::wrap(message, this));
    return isConnected();
}

NetworkInterfaceEnqueueOutgoingEvent::NetworkInterfaceEnqueueOutgoingEvent(Time date, Message *message,
                                                                           P2PNetworkInterface *port)
    : NetworkInterfaceEnqueueOutgoingEvent(date, myriad::detail::share(message), port) {}

NetworkInterfaceEnqueueOutgoingEvent::NetworkInterfaceEnqueueOutgoingEvent(Time date, MessagePtr message,
                                                                           P2PNetworkInterface *port)
    : Event(date), message(std::move(message)), sourceInterface(port) {
    eventType = EVENT_NI_ENQUEUE_OUTGOING_MESSAGE;
    if (this->message == nullptr || port == nullptr) {
        myriad::detail::fail("a message was sent that is null, or through a port that is null");
    }
}

void NetworkInterfaceEnqueueOutgoingEvent::consume() { sourceInterface->addToOutgoingBuffer(message); }
