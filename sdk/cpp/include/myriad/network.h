// Messages, and the ports through which they pass.
#pragma once

#include "memory.h"
#include "random.h"

namespace myriad::detail {

// A parcel is anything that can wait in a port's queue or a module's inbox. It carries its own link, so that waiting
// allocates nothing.
struct Parcel {
    enum class Kind_ : uint8_t {
        message,       // a Message, which the runtime owns
        sharedMessage, // a wrapper of a message that the program also holds
        event,         // a wrapper of any other event, which the runtime owns
        sharedEvent,   // a wrapper of an event that the program also holds
    };

    Parcel() = default;
    // A copy is in no queue, wherever the original is.
    Parcel(const Parcel &) {}
    Parcel &operator=(const Parcel &) { return *this; } // NOLINT(bugprone-unhandled-self-assignment)

    // It is null unless another parcel waits behind this one.
    Parcel *next_ = nullptr;
    // When the transfer began and, once the parcel is in an inbox, when it arrived.
    Time date_ = 0;
    Kind_ kind_ = Kind_::message;
    bool isSent_ = false;
};

// A first-in, first-out queue of parcels, which it owns.
class ParcelQueue {
public:
    bool empty() const { return first == nullptr; }
    size_t size() const;
    void clear();
    Parcel *peek() const { return first; }
    Parcel *back() const { return last; }

    void push(Parcel *parcel) {
        if (empty()) {
            first = parcel;
        } else {
            last->next_ = parcel;
        }
        last = parcel;
    }

    Parcel *pop() {
        Parcel *parcel = first;
        first = std::exchange(parcel->next_, nullptr);
        return parcel;
    }

private:
    Parcel *first = nullptr;
    Parcel *last = nullptr;
};

} // namespace myriad::detail

// A message. Sending one hands it over to the simulator, which deletes it. With 8 bytes of data it fills one cache
// line.
class Message : public myriad::detail::Pooled, public myriad::detail::Parcel {
public:
    unsigned type = 0;
    // These are set when the transfer begins.
    P2PNetworkInterface *sourceInterface = nullptr;
    P2PNetworkInterface *destinationInterface = nullptr;
    uint64_t id = 0;

    Message() : id(nextId++) {}
    Message(unsigned type) : type(type) {}
    virtual ~Message() = default;

    // The size in bytes decides how long a transfer takes.
    virtual unsigned size() const { return 4; }
    // A send to all neighbours sends a clone through each port.
    virtual Message *clone() const { return new Message(*this); }
    virtual std::string getMessageName() const;
    virtual bool isMessageHandleable() const { return false; }
    // Only programs call this. RePoSt's messages override it.
    virtual bool mustSendAck() const { return false; }

    static uint64_t getNbMessages() { return nextId; }
    static void incrementMessageCounts() { nextId++; }
    static void adjustClonedMessageCount() {}

protected:
    static inline uint64_t nextId = 0;
};

// A message that holds its own handler. The program's processLocalEvent calls that.
class HandleableMessage : public Message {
public:
    virtual void handle(BaseSimulator::BlockCode *) = 0;
    virtual std::string getName() const = 0;
    Message *clone() const override = 0;
    std::string getMessageName() const override { return getName(); }
    bool isMessageHandleable() const override { return true; }
};

// A message that holds a copy of a value.
template <class T>
class MessageOf : public Message {
public:
    MessageOf(unsigned type, const T &data) : Message(type), data_(data) {}
    T *getData() const { return const_cast<T *>(&data_); }

    Message *clone() const override {
        auto *copy = new MessageOf(type, data_);
        copy->sourceInterface = sourceInterface;
        copy->destinationInterface = destinationInterface;
        return copy;
    }

private:
    T data_;
};

// A port: one end of a link between two modules. It fills one cache line.
class alignas(myriad::detail::cacheLineSize) P2PNetworkInterface {
public:
    P2PNetworkInterface *connectedInterface = nullptr;
    BaseSimulator::BuildingBlock *hostBlock;
    // No transfer begins before this date.
    Time availabilityDate = 0;
    // The module at the far end, or null. It spares each transfer a look at the far port.
    BaseSimulator::BuildingBlock *peer_ = nullptr;
    myriad::detail::ParcelQueue outgoingQueue;

    // The port draws the family's rate from this generator, unless the program has given it a rate of its own.
    myriad::detail::Twister rateGenerator_;
    bool hasOwnRate_ : 1;
    bool isTransmitting_ : 1;

    // The port's number in its module, and among all ports.
    uint8_t localId;
    uint32_t globalId;

    explicit P2PNetworkInterface(BaseSimulator::BuildingBlock *host, uint8_t number = 0);

    bool isConnected() const { return connectedInterface != nullptr; }
    // These return -1 and 0 if the port is not linked.
    int getConnectedBlockId() const;
    bID getConnectedBlockBId() const;

    // Links this port to another, or unlinks it if that is null. Both modules are told.
    void connect(P2PNetworkInterface *other);

    // Sets this end of a link, and tells nobody.
    void pointAt_(P2PNetworkInterface *far);

    // Takes ownership of the rate, which is in bits per second.
    void setDataRate(BaseSimulator::Rate *rate);
    Time getTransmissionDuration(const MessagePtr &message);

    void send(Message *message);
    // Puts a message in the queue at once. It returns false if the port is not linked.
    bool addToOutgoingBuffer(const MessagePtr &message);
};
