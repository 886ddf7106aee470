// A module's body: its place, colour, ports, inbox, clock and random numbers.
#pragma once

#include "clock.h"
#include "color.h"
#include "network.h"
#include "statistics.h"

namespace myriad::detail {
class Trip;
}

// How a module looks.
class GlBlock {
public:
    float position[3] = {};
    // The fourth channel is for programs that test whether a module is opaque.
    uint8_t color[4] = {128, 128, 128, 255};
    bID blockId;
    // A BlinkyBlock's quarter turns about z, for programs that draw. It is always 0.
    uint8_t rotCoef = 0;
    std::string popupInfoString;
    // The module's pose, for the families whose bodies turn.
    Matrix mat;

    explicit GlBlock(BaseSimulator::BuildingBlock *owner);

    Vector3D getPosition() const { return {position[0], position[1], position[2], 1}; }
    void setPosition(const Vector3D &point) { std::copy_n(point.pt, 3, position); }
    // Shows a colour, and leaves the module's own as it is.
    void setColor(const Color &shown);
    void setDisplayedValue(int number);
    bool isVisible() const { return visible; }
    // An invisible module is not shown or saved, but it runs and keeps its links.
    void setVisible(bool isVisible);

    std::string getInfo() const;
    std::string getPopupInfo() const { return popupInfoString; }
    void setPopupInfo(const std::string &text) { popupInfoString = text; }

#if MYRIAD_API == 2021
    bool isHighlighted = false;
    void setHighlight(bool value) { isHighlighted = value; }
    void toggleHighlight() { isHighlighted = !isHighlighted; }
#else
    bool isHighlighted() const { return highlighted_; }
    void setHighlight(bool value) { highlighted_ = value; }
    void toggleHighlight() { highlighted_ = !highlighted_; }
    bool highlighted_ = false;
#endif

    bool visible = true;
    void showNumber_(std::optional<int> number);
    std::optional<int> number_;
    uint32_t shownColor_ = 0;
    BaseSimulator::BuildingBlock *owner_;
};

namespace BaseSimulator {

// The members that each delivery touches come first, so that they share a cache line.
class BuildingBlock {
public:
    enum State : uint8_t { STOPPED, REMOVED, ALIVE, COMPUTING, MOVING, ACTUATING };

    BlockCode *blockCode = nullptr;
    myriad::detail::ParcelQueue inbox_;
    // This is the program's availabilityDate.
    Time availabilityDate_ = 0;
    // The ports that the family gives the module follow one another from here. Bit i says that port i is linked.
    P2PNetworkInterface *firstPort_ = nullptr;
    uint16_t linkedPorts_ = 0;
    // It says that the program has added ports to those.
    bool hasAddedPorts_ = false;
    bID blockId;
    State state_ = ALIVE;
    uint8_t orientationCode = 0;
    // It says that the configuration marks the module with master="true".
    bool isMaster = false;

protected:
    std::vector<P2PNetworkInterface *> P2PNetworkInterfaces;

public:
    Cell3DPosition position;
    myriad::detail::Twister generator;
    Color color;
#if MYRIAD_API == 2021
    // The colour before the latest change, as in the fork that RePoSt was written for.
    Color prevColor;
#endif
    // The module's place in the order of creation, from 0. It is out of range until the module is in the world.
    uint32_t index_ = UINT32_MAX;
    GlBlock *ptrGlBlock = nullptr;
    Clock *clock;
    BlockCodeBuilder buildNewBlockCode;
    utils::StatsIndividual *stats = nullptr;
    // The move that is under way, or null.
    myriad::detail::Trip *trip_ = nullptr;

    BuildingBlock(bID id, BlockCodeBuilder builder);
    BuildingBlock(const BuildingBlock &) = delete;
    BuildingBlock &operator=(const BuildingBlock &) = delete;
    virtual ~BuildingBlock() = default;

    static void *operator new(size_t size) {
        return myriad::detail::allocateLasting(size, myriad::detail::cacheLineSize);
    }
    static void operator delete(void *) {}

    State getState() const { return state_; }
    void setState(State state) { state_ = state; }
    bool isRunning_() const { return state_ >= ALIVE; }
    virtual void stop(Time, State) {}

    // Ports.
    const std::vector<P2PNetworkInterface *> &getP2PNetworkInterfaces() const { return P2PNetworkInterfaces; }
    unsigned short getNbInterfaces() const { return P2PNetworkInterfaces.size(); }
    P2PNetworkInterface *getInterface(int number) const {
        if (size_t(number) >= P2PNetworkInterfaces.size()) {
            failForPort_(number);
        }
        return P2PNetworkInterfaces[number];
    }
    // These three return -1, or 255, for a port that is not the module's.
    short getInterfaceId(const P2PNetworkInterface *port) const;
    uint8_t getInterfaceBId(const P2PNetworkInterface *port) const { return getInterfaceId(port); }
    virtual int getDirection(P2PNetworkInterface *port) const { return getInterfaceId(port); }
    P2PNetworkInterface *getP2PNetworkInterfaceByDestBlockId(bID neighborId) const;
    P2PNetworkInterface *getP2PNetworkInterfaceByBlockRef(const BuildingBlock *neighbor) const;
    // These give both modules a new port and link the two, wherever they stand.
    bool addP2PNetworkInterfaceAndConnectTo(BuildingBlock *other);
    bool addP2PNetworkInterfaceAndConnectTo(int otherId);
    void breakP2PNetworkInterface(BuildingBlock *neighbor);

    // Neighbours.
    bool hasNeighbor(int port) const { return getInterface(port)->isConnected(); }
    uint8_t getNbNeighbors() const;
    uint8_t neighborCount() const { return getNbNeighbors(); }
    uint8_t getNbVisibleNeighbors() const;
    std::vector<BuildingBlock *> getNeighbors() const;
    unsigned short getNeighborIDForFace(int port) const;
    int getFaceForNeighborID(int neighborId) const;
    // Finds the cell that a port faces, and returns whether it is in the grid.
    virtual bool getNeighborPos(uint8_t port, Cell3DPosition &cell) const;
    // These schedule the events that tell the program of a link.
    void addNeighbor(P2PNetworkInterface *port, BuildingBlock *neighbor);
    void removeNeighbor(P2PNetworkInterface *port);

    // The inbox.
    void scheduleLocalEvent(EventPtr event);
    // This form takes ownership of the event.
    void deliverEvent_(Event *event);
    void processLocalEvent();
    void tap(Time date, int face);

    // Appearance.
    GlBlock *getGlBlock() const { return ptrGlBlock; }
    void setColor(const Color &next);
    void setColor(int paletteNumber);
    void setVisible(bool isVisible) { ptrGlBlock->setVisible(isVisible); }
    void setBlinkMode(bool blinks) { ptrGlBlock->setHighlight(blinks); }

    // These change the module's own record of its place, and neither the lattice nor its links.
    void setPosition(const Cell3DPosition &cell);
    virtual void setPositionAndOrientation(const Cell3DPosition &cell, uint8_t orientation);
    Vector3D getPositionVector() const { return Vector3D(position[0], position[1], position[2]); }

    // Moves. A family that has no such call throws NotImplementedException.
    virtual bool canMoveTo(const Cell3DPosition &destination) const;
    virtual bool moveTo(const Cell3DPosition &destination);
    // Returns the cell and the orientation after each possible move.
    virtual std::vector<std::pair<Cell3DPosition, uint8_t>> getAllMotions() const;

    // Time and chance.
    ruint getRandomUint() { return generator(); }
    // Takes ownership of the clock.
    void setClock(Clock *next);
    Time getLocalTime() const { return clock->getTime(); }
    Time getLocalTime(Time simulationTime) const { return clock->getTime(simulationTime); }
    Time getSimulationTime(Time localTime) const { return clock->getSimulationTime(localTime); }

    // Each family takes its own draws from the generator here, after the program's constructor has run.
    virtual void drawHardware_() {}
    // Returns the lattice direction that a port faces.
    virtual int directionOfPort_(int port) const;
    P2PNetworkInterface *portFacing_(int direction) const;
    // Starts a roll in a plane, for a user's command. It returns false if there is none.
    virtual bool roll_(bool /*isClockwise*/) { return false; }
    virtual bool canRoll_(bool /*isClockwise*/) const { return false; }

protected:
    // Returns the port that faces along the first axis on which the offset is 1 or -1, or null.
    P2PNetworkInterface *portAlong_(const Cell3DPosition &offset) const;
    // Finds the cell that the pose matrix takes a port's offset to, and returns whether it is in the grid.
    bool findTurnedNeighbor_(uint8_t port, Cell3DPosition &cell) const;

private:
    [[noreturn]] void failForPort_(int number) const;
};

std::ostream &operator<<(std::ostream &out, const BuildingBlock &block);

} // namespace BaseSimulator

inline bID P2PNetworkInterface::getConnectedBlockBId() const { return isConnected() ? peer_->blockId : 0; }

inline int P2PNetworkInterface::getConnectedBlockId() const { return isConnected() ? int(getConnectedBlockBId()) : -1; }
