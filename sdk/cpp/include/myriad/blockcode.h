// The class that a program derives from. Each module runs one object of it.
#pragma once

#include "block.h"
#include "console.h"
#include "exceptions.h"
#include "tinyxml.h"

namespace myriad::detail {

// A standard allocator over the arena. It keeps a module's handlers next to its program.
template <class T>
struct LastingAllocator {
    using value_type = T;

    LastingAllocator() = default;
    template <class Other>
    LastingAllocator(const LastingAllocator<Other> &) {}

    T *allocate(size_t count) { return static_cast<T *>(allocateLasting(count * sizeof(T), alignof(T))); }
    void deallocate(T *, size_t) {}
    bool operator==(const LastingAllocator &) const { return true; }
    bool operator!=(const LastingAllocator &) const { return false; }
};

// Maps a message's type to its handlers, of which the first is called.
template <class Handler>
using HandlerMap = std::multimap<int, Handler, std::less<>, LastingAllocator<std::pair<const int, Handler>>>;

} // namespace myriad::detail

namespace BaseSimulator {

using eventFunc = std::function<void(BlockCode *, MessagePtr, P2PNetworkInterface *)>;
using eventFunc2 = std::function<void(MessagePtr, P2PNetworkInterface *)>;

class BlockCode : public myriad::detail::Lasting {
public:
    class InterfaceNotConnectedException : public VisibleSimException {
    public:
        InterfaceNotConnectedException(BlockCode *sender, const Message *message, const P2PNetworkInterface *port);
    };

    BuildingBlock *hostBlock;
    // The module is busy until this date, and takes nothing from its inbox before it.
    Time availabilityDate = 0;
    myriad::detail::HandlerMap<eventFunc2> eventFuncMap2;
    Scheduler *scheduler;
    Lattice *lattice;
    ConsoleStream console;
    Cell3DPosition motionDest;
    // The target that was loaded last, or null.
    static inline Target *target = nullptr;

    // The host is null for the object that only reads the command line.
    BlockCode(BuildingBlock *host);
    virtual ~BlockCode() = default;

    bID getId() const { return hostBlock != nullptr ? hostBlock->blockId : 0; }
    Color getColor() const { return hostBlock != nullptr ? hostBlock->color : BLACK; }
    void setColor(const Color &color);
    void setColor(int paletteNumber);
    void setVisible(bool isVisible);
    std::map<short, P2PNetworkInterface *> getAllConnectedInterfaces();
    static bool loadNextTarget();

    // Registers the handler for a type of message.
    void addMessageEventFunc2(int type, eventFunc2 handler);
    // This form takes a lambda or the result of std::bind. It keeps that in the arena, next to the program, whereas a
    // std::function would put it on the heap, at the cost of a cache miss for each message.
    template <class Handler, class = std::enable_if_t<std::is_class_v<Handler> && !std::is_same_v<Handler, eventFunc2>>>
    void addMessageEventFunc2(int type, Handler handler) {
        void *memory = myriad::detail::allocateLasting(sizeof(Handler), alignof(Handler));
        addMessageEventFunc2(type, eventFunc2(std::ref(*new (memory) Handler(std::move(handler)))));
    }
    // Registers a handler that gets the block code as its first argument, such as a member function.
    void addMessageEventFunc(int type, eventFunc handler);

    // A message joins the port's queue after the delay t0. The second delay has no effect, as in VisibleSim.
    virtual int sendMessage(HandleableMessage *message, P2PNetworkInterface *port, Time t0, Time dt);
    int sendMessage(Message *message, P2PNetworkInterface *port, Time t0, Time dt);
    int sendMessage(const char *label, Message *message, P2PNetworkInterface *port, Time t0, Time dt);
    // These send a clone through each linked port, but for the exceptCount ports that follow. They delete the message,
    // and return the number of clones.
    int sendMessageToAllNeighbors(Message *message, Time t0, Time dt, int exceptCount, ...);
    int sendMessageToAllNeighbors(const char *label, Message *message, Time t0, Time dt, int exceptCount, ...);

    // These are called while the world is loaded.
    virtual bool parseUserCommandLineArgument(int & /*argc*/, char **[] /*argv*/) { return false; }
    virtual void parseUserElements(TiXmlDocument *) {}
    virtual void parseUserBlockElements(TiXmlElement *) {}

    // These are called by events. processLocalEvent takes each entry of the inbox, and by default calls the others.
    virtual void startup() = 0;
    virtual void processLocalEvent(EventPtr event);
    virtual void onTap(int face);
    virtual void onMotionEnd() {}
    // The generation of 2021 never calls these three.
    virtual void onInterruptionEvent(std::shared_ptr<Event>) {} // NOLINT(performance-unnecessary-value-param)
    virtual void onNeighborChanged(uint64_t /*face*/, int /*eventType*/) {}
    virtual void onEndOfSimulation() {}

    // These are called by a user's commands.
    virtual void onBlockSelected() {}
    virtual void onBlockUnselected() {}
    virtual void onUserKeyPressed(unsigned char /*key*/, int /*x*/, int /*y*/) {}
    virtual void onUserArrowKeyPressed(unsigned char /*key*/, int /*x*/, int /*y*/) {}
    // Returns the text that the viewer shows. It runs in a copy of the process, and so changes nothing.
    virtual std::string onInterfaceDraw();

    // These are never called.
    virtual void init() {}
    virtual void addDebugAttributes(Scheduler *) {}
    virtual void onAssertTriggered() {}
    virtual void onGlDraw() {}

protected:
    // Calls the handler for a received message, or onTap for a tap.
    void handleMessageOrTap_(Event &event);
};

} // namespace BaseSimulator
