// The class that a program derives from. Each module runs one object of it.
#pragma once

#include "block.h"
#include "console.h"
#include "exceptions.h"
#include "handlers.h"
#include "tinyxml.h"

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
    Time &availabilityDate;
    myriad::detail::HandlerTable eventFuncMap2;
    ConsoleStream console;
    Cell3DPosition motionDest;
    // All modules have the same two, and so they take no room in each.
    static inline Scheduler *scheduler = nullptr;
    static inline Lattice *lattice = nullptr;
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
    // This form takes a lambda or the result of std::bind, and spares it the std::function.
    template <class Handler, class = std::enable_if_t<std::is_class_v<Handler>>>
    void addMessageEventFunc2(int type, Handler handler) {
        eventFuncMap2.emplace(type, std::move(handler));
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
