// The events that the scheduler runs, and that a module's inbox hands to processLocalEvent.
#pragma once

#include "block.h"

#define EVENT_GENERIC 1
#define EVENT_CODE_START 2
#define EVENT_NI_START_TRANSMITTING 3
#define EVENT_NI_STOP_TRANSMITTING 4
#define EVENT_NI_RECEIVE 5
#define EVENT_NI_ENQUEUE_OUTGOING_MESSAGE 6
#define EVENT_PROCESS_LOCAL_EVENT 7
#define EVENT_BLOCK_TIMER 8
#define EVENT_END_SIMULATION 9
#define BLOCKEVENT_GENERIC 10
#define EVENT_SAVE_SCREEN 11
#define EVENT_VM_START_COMPUTATION 1001
#define EVENT_VM_END_COMPUTATION 1002
#define EVENT_SEND_MESSAGE 1005
#define EVENT_SET_ID 1050
#define EVENT_STOP 1051
#define EVENT_ADD_NEIGHBOR 1068
#define EVENT_REMOVE_NEIGHBOR 1069
#define EVENT_TAP 1070
#define EVENT_SET_COLOR 1071
#define EVENT_ACCEL 1072
#define EVENT_SHAKE 1073
#define EVENT_INTERRUPTION 1074
#define EVENT_PIVOT_ACTUATION_START 1075
#define EVENT_PIVOT_ACTUATION_END 1076
#define EVENT_SEND_MESSAGE_TO_BLOCK 1077
#define EVENT_RECEIVE_MESSAGE_FROM_BLOCK 1078
#define EVENT_RECEIVE_MESSAGE EVENT_NI_RECEIVE

class Event : public myriad::detail::Pooled {
public:
    int id = nextId++;
    int eventType = EVENT_GENERIC;
    Time date;
    BaseSimulator::ruint randomNumber = 0;

    Event(Time date) : date(date) {}
    Event(Event *original) : eventType(original->eventType), date(original->date) {}
    virtual ~Event() = default;

    // The scheduler calls this at the event's date.
    virtual void consume() = 0;
    virtual const std::string getEventName(); // NOLINT(readability-const-return-type): overrides repeat the type
    virtual BaseSimulator::BuildingBlock *getConcernedBlock() { return nullptr; }

    // Returns how many events have been made.
    static unsigned getNextId() { return nextId; }
    // Counts an event for which the runtime needs no object.
    static void countWithoutObject_() { nextId++; }

protected:
    static inline int nextId = 0;
};

// An event for one module. It does nothing if the module has been stopped or removed.
class BlockEvent : public Event {
public:
    virtual void consumeBlockEvent() = 0;
    BaseSimulator::BuildingBlock *getConcernedBlock() override { return concernedBlock; }

    void consume() override {
        if (concernedBlock->isRunning_()) {
            consumeBlockEvent();
        }
    }

protected:
    BlockEvent(Time date, BaseSimulator::BuildingBlock *block, int type = BLOCKEVENT_GENERIC)
        : Event(date), concernedBlock(block) {
        eventType = type;
    }
    BlockEvent(BlockEvent *original) : Event(original), concernedBlock(original->concernedBlock) {}

    BaseSimulator::BuildingBlock *concernedBlock;
};

namespace myriad::detail {

// An event that, at its date, puts a copy of itself in its module's inbox.
template <class Self, int type>
class InboxEvent : public BlockEvent {
public:
    InboxEvent(Time date, BaseSimulator::BuildingBlock *block) : BlockEvent(date, block, type) {}

    void consumeBlockEvent() override {
        Event *copy = new Self(static_cast<const Self &>(*this));
        copy->id = nextId++;
        concernedBlock->deliverEvent_(copy);
    }
};

} // namespace myriad::detail

class CodeStartEvent : public BlockEvent {
public:
    CodeStartEvent(Time date, BaseSimulator::BuildingBlock *block) : BlockEvent(date, block, EVENT_CODE_START) {}
    void consumeBlockEvent() override;
};

// Marks the scheduler as ended. As in VisibleSim at full speed, the events that are left still run.
class CodeEndSimulationEvent : public Event {
public:
    CodeEndSimulationEvent(Time date) : Event(date) { eventType = EVENT_END_SIMULATION; }
    void consume() override;
};

class ProcessLocalEvent : public BlockEvent {
public:
    ProcessLocalEvent(Time date, BaseSimulator::BuildingBlock *block)
        : BlockEvent(date, block, EVENT_PROCESS_LOCAL_EVENT) {}
    void consumeBlockEvent() override { concernedBlock->processLocalEvent(); }
};

// Sends a message at the event's date.
class NetworkInterfaceEnqueueOutgoingEvent : public Event {
public:
    MessagePtr message;
    P2PNetworkInterface *sourceInterface;

    NetworkInterfaceEnqueueOutgoingEvent(Time date, Message *message, P2PNetworkInterface *port);
    NetworkInterfaceEnqueueOutgoingEvent(Time date, MessagePtr message, P2PNetworkInterface *port);
    void consume() override;
};

class NetworkInterfaceReceiveEvent : public Event {
public:
    P2PNetworkInterface *interface;
    MessagePtr message;

    NetworkInterfaceReceiveEvent(Time date, P2PNetworkInterface *port, MessagePtr message)
        : Event(date), interface(port), message(std::move(message)) {
        eventType = EVENT_NI_RECEIVE;
    }
    void consume() override {}
};

// As in VisibleSim, the face of a neighbour event is the opposite of the number of the module's own port.
class AddNeighborEvent : public myriad::detail::InboxEvent<AddNeighborEvent, EVENT_ADD_NEIGHBOR> {
public:
    uint64_t face;
    uint64_t target; // the neighbour's id

    AddNeighborEvent(Time date, BaseSimulator::BuildingBlock *block, uint64_t face, uint64_t neighborId)
        : InboxEvent(date, block), face(face), target(neighborId) {}
};

class RemoveNeighborEvent : public myriad::detail::InboxEvent<RemoveNeighborEvent, EVENT_REMOVE_NEIGHBOR> {
public:
    uint64_t face;

    RemoveNeighborEvent(Time date, BaseSimulator::BuildingBlock *block, uint64_t face)
        : InboxEvent(date, block), face(face) {}
};

class TapEvent : public myriad::detail::InboxEvent<TapEvent, EVENT_TAP> {
public:
    const int tappedFace;

    TapEvent(Time date, BaseSimulator::BuildingBlock *block, int face) : InboxEvent(date, block), tappedFace(face) {}
};

// Tells a program of a colour, and does not paint the module. Making one takes a draw from the module's generator.
class SetColorEvent : public myriad::detail::InboxEvent<SetColorEvent, EVENT_SET_COLOR> {
public:
    Color color;

    SetColorEvent(Time date, BaseSimulator::BuildingBlock *block, const Color &color);
    SetColorEvent(Time date, BaseSimulator::BuildingBlock *block, float red, float green, float blue, float alpha);
};

class AccelEvent : public myriad::detail::InboxEvent<AccelEvent, EVENT_ACCEL> {
public:
    uint64_t x;
    uint64_t y;
    uint64_t z;

    AccelEvent(Time date, BaseSimulator::BuildingBlock *block, uint64_t x, uint64_t y, uint64_t z)
        : InboxEvent(date, block), x(x), y(y), z(z) {}
};

class ShakeEvent : public myriad::detail::InboxEvent<ShakeEvent, EVENT_SHAKE> {
public:
    uint64_t force;

    ShakeEvent(Time date, BaseSimulator::BuildingBlock *block, uint64_t force)
        : InboxEvent(date, block), force(force) {}
};

// An interruption is a timer.
#if MYRIAD_API == 2021

class InterruptionEvent : public myriad::detail::InboxEvent<InterruptionEvent, EVENT_INTERRUPTION> {
public:
    uint64_t mode;

    InterruptionEvent(Time date, BaseSimulator::BuildingBlock *block, uint64_t mode)
        : InboxEvent(date, block), mode(mode) {}
    InterruptionEvent(InterruptionEvent *original) : InterruptionEvent(*original) {}
};

#else

template <class T>
class InterruptionEvent : public myriad::detail::InboxEvent<InterruptionEvent<T>, EVENT_INTERRUPTION> {
public:
    T data;

    InterruptionEvent(Time date, BaseSimulator::BuildingBlock *block, T data)
        : myriad::detail::InboxEvent<InterruptionEvent, EVENT_INTERRUPTION>(date, block), data(std::move(data)) {}
    InterruptionEvent(InterruptionEvent *original) : InterruptionEvent(*original) {}
};

#endif
