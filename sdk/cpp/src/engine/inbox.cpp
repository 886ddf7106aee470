// A module's inbox. Messages, neighbour changes, taps and timers wait in it, first in and first out.
//
// A parcel that enters an empty inbox schedules "process". That hands one parcel to the program, and schedules itself
// again if more are waiting. It never runs before the program's availabilityDate.
#include "../tracer.h"
#include "queue.h"

namespace myriad::detail {

uint64_t historyHash = 0;

namespace {

// Returns the event that tells a program of a message. The event takes the message over.
//
// One event object serves all messages, unless a program keeps a pointer to it.
const EventPtr &receiveEventFor(Message *message) {
    static EventPtr &reused = *new EventPtr();
    if (reused.use_count() != 1) {
        reused = share<Event>(new NetworkInterfaceReceiveEvent(0, nullptr, nullptr));
    }
    auto &event = static_cast<NetworkInterfaceReceiveEvent &>(*reused);
    event.date = message->date_;
    event.eventType = EVENT_NI_RECEIVE;
    event.interface = message->destinationInterface;
    if (message->kind_ == Parcel::Kind_::sharedMessage) {
        event.message = std::move(static_cast<SharedMessage *>(message)->message);
        delete message;
    } else {
        event.message = share(message);
    }
    return reused;
}

void handToProgram(BuildingBlock *block, const Parcel *parcel, const EventPtr &event) {
    historyHash = mixed(historyHash, (now() << 32 ^ block->blockId) + (uint64_t(event->eventType) << 48));
    if (tracer != nullptr) {
        tracer->enterInbox(*block, parcel, *event);
    }
    block->blockCode->processLocalEvent(event);
}

void handMessage(BuildingBlock *block, Message *message) {
    const Parcel *parcel = message;
    const EventPtr &event = receiveEventFor(message);
    handToProgram(block, parcel, event);
    if (event.use_count() == 1) {
        static_cast<NetworkInterfaceReceiveEvent &>(*event).message.reset();
    }
    if (hardware::hasHandlingTime) {
        hardware::addHandlingTime(*block);
    }
    if (StatsIndividual::enable) {
        StatsIndividual::decIncommingMessageQueueSize(block->stats);
    }
}

template <class Wrapper>
void deliverWrapped(BuildingBlock *block, Wrapper *wrapper) {
    if (tracer != nullptr) {
        tracer->noteMade(static_cast<Parcel *>(wrapper));
    }
    deliver(block, wrapper, wrapper->event->date);
}

} // namespace

void deliver(BuildingBlock *block, Parcel *parcel, Time earliest) {
    const bool wasEmpty = block->inbox_.empty();
    parcel->date_ = now();
    block->inbox_.push(parcel);
    if (wasEmpty) {
        const Time date = std::max({earliest, block->availabilityDate_, now()});
        post(date, Entry(Entry::process, block, parcel));
    }
}

void processInbox(BuildingBlock *block) {
    if (!block->isRunning_() || block->inbox_.empty()) {
        return;
    }
    Scheduler::instance_.runningModule_ = block;
    Parcel *parcel = block->inbox_.pop();
    if (parcel->kind_ == Parcel::Kind_::event) {
        const std::unique_ptr<OwnedEvent> wrapper(static_cast<OwnedEvent *>(parcel));
        handToProgram(block, parcel, share(wrapper->event.release()));
    } else if (parcel->kind_ == Parcel::Kind_::sharedEvent) {
        const std::unique_ptr<SharedEvent> wrapper(static_cast<SharedEvent *>(parcel));
        handToProgram(block, parcel, wrapper->event);
    } else {
        handMessage(block, static_cast<Message *>(parcel));
    }

    Time &available = block->availabilityDate_;
    available = std::max(available, now());
    if (!block->inbox_.empty()) {
        post(available, Entry(Entry::process, block, block->inbox_.peek()));
    }
}

} // namespace myriad::detail

void BuildingBlock::scheduleLocalEvent(EventPtr event) {
    myriad::detail::deliverWrapped(this, new myriad::detail::SharedEvent(std::move(event)));
}

void BuildingBlock::deliverEvent_(Event *event) {
    myriad::detail::deliverWrapped(this, new myriad::detail::OwnedEvent(std::unique_ptr<Event>(event)));
}

void BuildingBlock::processLocalEvent() { myriad::detail::processInbox(this); }

void BuildingBlock::addNeighbor(P2PNetworkInterface *port, BuildingBlock *neighbor) {
    const short face = getWorld()->lattice->getOppositeDirection(short(getDirection(port)));
    getScheduler()->schedule(new AddNeighborEvent(getScheduler()->now(), this, face, neighbor->blockId));
}

void BuildingBlock::removeNeighbor(P2PNetworkInterface *port) {
    const short face = getWorld()->lattice->getOppositeDirection(short(getDirection(port)));
    getScheduler()->schedule(new RemoveNeighborEvent(getScheduler()->now(), this, face));
}

void CodeStartEvent::consumeBlockEvent() {
    if (myriad::detail::tracer != nullptr) {
        myriad::detail::tracer->enter(*concernedBlock, "start", "");
    }
    concernedBlock->blockCode->startup();
}
