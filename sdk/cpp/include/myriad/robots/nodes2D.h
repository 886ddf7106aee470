// Nodes2D: flat squares that slide along their neighbours, and go round their corners.
#pragma once

#include "node.h"

namespace BaseSimulator {

class Nodes2DMotionStartEvent : public myriad::detail::JumpStartEvent {
public:
    Nodes2DMotionStartEvent(Time date, BuildingBlock *block, const Cell3DPosition &destination,
                            SLattice::Direction orientation)
        : JumpStartEvent(date, block, EVENT_NODES2DMOTION_START, destination, uint8_t(orientation)) {}
};

using Nodes2DMotionEndEvent = myriad::detail::MotionEndEvent;

} // namespace BaseSimulator

namespace Nodes2D {

inline const Vector3D defaultBlockSize(10, 10, 10);
using Nodes2DGlBlock = GlBlock;
enum motionDirection { CCW, CW };

// One move. Its cells are offsets from the node.
class Nodes2DMotion {
public:
    // The direction of the pivot before the move and after it.
    SLattice::Direction fromConId;
    SLattice::Direction toConId;
    motionDirection direction;
    // A slide needs a module diagonally ahead, at obstaclePos. A rotation goes into that cell instead.
    bool isRotation;
    bool hasObstacle;
    Cell3DPosition pivotPos;
    Cell3DPosition pathPos;
    Cell3DPosition obstaclePos;
    Cell3DPosition finalPos;

    Nodes2DMotion(SLattice::Direction pivot, motionDirection way, bool turns);
};

class Nodes2DMotionEngine {
public:
    Nodes2DMotionEngine();
    std::vector<Nodes2DMotion *> getAllMotionsForModule(const BuildingBlock *block, const Lattice *lattice);

private:
    std::vector<Nodes2DMotion> motions;
};

class Nodes2DBlock : public myriad::detail::NodeBlock<SLattice> {
public:
    using NodeBlock::NodeBlock;

    // As in VisibleSim, these compare the destination with each move's offset, and so refuse nearly all.
    bool canMoveTo(const Cell3DPosition &destination) const override;
    bool moveTo(const Cell3DPosition &destination) override;

    bool canRoll_(bool isClockwise) const override;
    bool roll_(bool isClockwise) override;
};

class Nodes2DBlockCode : public myriad::detail::NodeBlockCode<EVENT_NODES2DMOTION_END> {
public:
    Nodes2DBlockCode(Nodes2DBlock *host) : NodeBlockCode(host) {}
};

class Nodes2DWorld : public myriad::detail::FamilyWorld<Nodes2DWorld, Nodes2DBlock> {
public:
    Nodes2DWorld();
    std::vector<Nodes2DMotion *> getAllMotionsForModule(const Nodes2DBlock *block) {
        return engine.getAllMotionsForModule(block, lattice);
    }

private:
    Nodes2DMotionEngine engine;
};

class Nodes2DSimulator : public myriad::detail::FamilySimulator<Nodes2DSimulator, Nodes2DWorld> {
public:
    static constexpr const char *tag_ = "N2D";
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder) {
    Nodes2DSimulator::createSimulator(argc, argv, builder);
}
inline Nodes2DSimulator *getSimulator() { return Nodes2DSimulator::getSimulator(); }
inline Nodes2DWorld *getWorld() { return Nodes2DWorld::getWorld(); }

} // namespace Nodes2D
