// What Hexanodes and Nodes2D share.
#pragma once

#include "../visiblesim.h"

namespace myriad::detail {

// A flat module that turns about z as it moves, while its ports stay tied to the world's axes.
template <class NodeLattice>
class NodeBlock : public BuildingBlock {
    using Direction = typename NodeLattice::Direction;

public:
    using BuildingBlock::BuildingBlock;

    // These return the neighbouring cell.
    Cell3DPosition getPosition(Direction direction) const { return position + Lattice::offsetOf_(direction); }
    Cell3DPosition getPosition(P2PNetworkInterface *port) const { return getPosition(Direction(getDirection(port))); }
    // This turns with the body, although the port does not.
    bool getNeighborPos(uint8_t port, Cell3DPosition &cell) const override { return findTurnedNeighbor_(port, cell); }
    // No cell of a flat lattice is below the ground, so the second argument makes no difference.
    bool hasANeighbor(Direction direction, bool = false) const { return hasNeighbor(direction); }
    bool hasANeighbor(P2PNetworkInterface *port, bool = false) const { return port->isConnected(); }

    void setDisplayedValue(int number) { ptrGlBlock->setDisplayedValue(number); }

    static Matrix getMatrixFromPositionAndOrientation(const Cell3DPosition &cell, uint8_t orientation) {
        return poseOf(cell, orientation);
    }
    static uint8_t getOrientationFromMatrix(const Matrix &pose) { return orientationOf(pose); }

    int directionOfPort_(int port) const override { return port; }
};

inline World::Traits_ nodeTraits() {
    World::Traits_ traits;
    traits.linksWhenAdded = true;
    traits.keepsOrientation = true;
    traits.hasPose = true;
    return traits;
}

// Returns the first of some moves that passes a test, or null.
template <class Motion, class Test>
const Motion *firstMotion(const std::vector<Motion *> &motions, Test test) {
    const auto found =
        std::find_if(motions.begin(), motions.end(), [&](const Motion *motion) { return test(*motion); });
    return found != motions.end() ? *found : nullptr;
}

// As in VisibleSim, the default handler of these families passes on only messages, taps and the ends of their own
// moves.
template <int motionEndType>
class NodeBlockCode : public BlockCode {
public:
    using BlockCode::BlockCode;

    void processLocalEvent(EventPtr event) override {
        handleMessageOrTap_(*event);
        if (event->eventType == motionEndType) {
            onMotionEnd();
        }
    }
};

} // namespace myriad::detail
