// Catoms2D: cylinders that roll on one another in an upright plane. Their ports turn as they roll.
#pragma once

#include "../visiblesim.h"

// Speeds are in millimetres a second.
#define DEFAULT_MOTION_SPEED 0.1
#define CATOMS2D_MOTION_SPEED_MEAN 1.881119320574239116075
#define CATOMS2D_MOTION_SPEED_SD 0.01

class Catoms2DRotationMove;

namespace BaseSimulator {

// A catom's motor. It owns its speed.
class Catoms2DMotionEngine {
public:
    Catoms2DMotionEngine(Rate *speed = new StaticRate(DEFAULT_MOTION_SPEED)) : speed(speed) {}
    void setSpeed(Rate *next) { speed.reset(next); }
    double getSpeed() { return speed->get(); }
    Time getDuration(Distance millimetres) { return Time(millimetres / getSpeed() * 1e6); }

private:
    std::unique_ptr<Rate> speed;
};

} // namespace BaseSimulator

namespace Catoms2D {

inline const Vector3D defaultBlockSize(1, 5, 1);
using Catoms2DGlBlock = GlBlock;

class RelativeDirection {
public:
    enum Direction { CW = -1, CCW = 1 };
    static Direction getOpposite(Direction way) { return way == CW ? CCW : CW; }
};

class Catoms2DBlock : public BuildingBlock {
public:
    // How far the body has turned anticlockwise, in degrees.
    int angle = 0;
    Catoms2DMotionEngine *motionEngine = &ownEngine;

    using BuildingBlock::BuildingBlock;

    // An int is the number of a port. A Direction asks for the port that now faces that way.
    using BuildingBlock::getInterface;
    P2PNetworkInterface *getInterface(HLattice::Direction direction) const { return portFacing_(direction); }
    // Returns the direction that a port now faces, or 0 for a port that is not the module's.
    int getDirection(P2PNetworkInterface *port) const override;
    // Returns the next port round the body. With mustBeLinked it skips those without a link.
    P2PNetworkInterface *getNextInterface(RelativeDirection::Direction way, P2PNetworkInterface *port,
                                          bool mustBeLinked = false) const;
    // These give the neighbouring cell in a direction.
    bool getNeighborPos(uint8_t direction, Cell3DPosition &cell) const override;
    Cell3DPosition getPosition(HLattice::Direction direction) const;
    Cell3DPosition getPosition(P2PNetworkInterface *port) const;

    bool hasANeighbor(HLattice::Direction direction, bool groundCounts = false) const;
    bool hasANeighbor(P2PNetworkInterface *port, bool groundCounts = false) const;
    int nbNeighbors(bool groundCounts = false) const;
    int nbConsecutiveNeighbors(bool groundCounts = false) const { return longestRun(true, groundCounts); }
    int nbConsecutiveEmptyFaces(bool groundCounts = false) const;
    // A catom is free to roll if it has at most three neighbours, the ground included, and they lie in a row.
    bool isBlocked() const;

    // These return the id of a neighbour to roll on, or -1.
    int getCWMovePivotId() const { return findPivotId(RelativeDirection::CW); }
    int getCCWMovePivotId() const { return findPivotId(RelativeDirection::CCW); }
    bool canMove(const Catoms2DRotationMove &move) const;
    void startMove(const Catoms2DRotationMove &move, Time date);
    void startMove(const Catoms2DRotationMove &move) { startMove(move, getScheduler()->now()); }
    bool canRotate(RelativeDirection::Direction way) const;
    // The date 0 means now.
    void rotate(RelativeDirection::Direction way, Time date = 0);

    // The orientation counts sixths of a turn, and sets the angle.
    void setPositionAndOrientation(const Cell3DPosition &cell, uint8_t orientation) override;

    void drawHardware_() override;
    int directionOfPort_(int port) const override { return m_mod(port + angle / 60, 6); }
    bool canRoll_(bool isClockwise) const override;
    bool roll_(bool isClockwise) override;

private:
    // Returns the most sides in a row that have a neighbour, or that have none.
    int longestRun(bool ofNeighbors, bool groundCounts) const;
    int findPivotId(RelativeDirection::Direction way) const;

    Catoms2DMotionEngine ownEngine;
};

class Catoms2DBlockCode : public BlockCode {
public:
    Catoms2DBlockCode(Catoms2DBlock *host) : BlockCode(host) {}
    void processLocalEvent(EventPtr event) override;
};

class Catoms2DWorld : public myriad::detail::FamilyWorld<Catoms2DWorld, Catoms2DBlock> {
public:
    Catoms2DWorld();
    // These report whether two places are at most one cell apart, and not the same.
    bool areNeighborsWorldPos(const Vector3D &a, const Vector3D &b) const;
    bool areNeighborsGridPos(const Cell3DPosition &a, const Cell3DPosition &b) const;
};

class Catoms2DSimulator : public myriad::detail::FamilySimulator<Catoms2DSimulator, Catoms2DWorld> {
public:
    static constexpr const char *tag_ = "C2D";
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder) {
    Catoms2DSimulator::createSimulator(argc, argv, builder);
}
inline Catoms2DSimulator *getSimulator() { return Catoms2DSimulator::getSimulator(); }
inline Catoms2DWorld *getWorld() { return Catoms2DWorld::getWorld(); }

} // namespace Catoms2D

using namespace Catoms2D;

// A roll of a sixth of the way round a pivot.
class Catoms2DRotationMove {
public:
    Catoms2DBlock *pivot;
    RelativeDirection::Direction direction;

    Catoms2DRotationMove(Catoms2DBlock *pivot, RelativeDirection::Direction way) : pivot(pivot), direction(way) {}
    Catoms2DBlock *getPivot() const { return pivot; }
    RelativeDirection::Direction getDirection() const { return direction; }
};

// Making the event draws the roll's speed, and notes where the pivot stands.
class Catoms2DRotationStartEvent : public myriad::detail::MotionStartEvent {
public:
    Catoms2DRotationStartEvent(Time date, Catoms2DBlock *block, const Catoms2DRotationMove &move);
    void consume() override;

private:
    Cell3DPosition pivotCell;
    RelativeDirection::Direction way;
    Time duration;
};

using Catoms2DRotationEndEvent = myriad::detail::MotionEndEvent;
