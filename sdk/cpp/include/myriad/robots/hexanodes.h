// Hexanodes: flat hexagons that swing round their neighbours.
#pragma once

#include "node.h"

namespace BaseSimulator {

class HexanodesMotionStartEvent : public myriad::detail::JumpStartEvent {
public:
    HexanodesMotionStartEvent(Time date, BuildingBlock *block, const Cell3DPosition &destination,
                              HHLattice::Direction orientation)
        : JumpStartEvent(date, block, EVENT_HEXANODESMOTION_START, destination, uint8_t(orientation)) {}
};

using HexanodesMotionEndEvent = myriad::detail::MotionEndEvent;

} // namespace BaseSimulator

namespace Hexanodes {

inline const Vector3D defaultBlockSize(50, 50, 12.5);
using HexanodesGlBlock = GlBlock;
enum motionDirection { CCW, CW };

// One move: a sixth of the way round the pivot in the direction fromConId.
class HexanodesMotion {
public:
    HHLattice::Direction fromConId;
    motionDirection direction;
    // The cells in these directions must be empty. The first is the destination.
    std::vector<HHLattice::Direction> obstacleDirs;

    HexanodesMotion(HHLattice::Direction pivot, motionDirection way);
    Cell3DPosition getFinalPos(const Cell3DPosition &from) const { return from + Lattice::offsetOf_(obstacleDirs[0]); }
    // Returns the direction of the pivot after the move.
    HHLattice::Direction getToConId() const;
    HHLattice::Direction getFinalOrientation(uint8_t orientation) const;
};

class HexanodesMotionEngine {
public:
    HexanodesMotionEngine();
    std::vector<HexanodesMotion *> getAllMotionsForModule(const BuildingBlock *block, const Lattice *lattice);

private:
    std::vector<HexanodesMotion> motions;
};

class HexanodesBlock : public myriad::detail::NodeBlock<HHLattice> {
public:
    using NodeBlock::NodeBlock;

    bool canMoveTo(const Cell3DPosition &destination) const override;
    bool moveTo(const Cell3DPosition &destination) override;
    std::vector<std::pair<Cell3DPosition, uint8_t>> getAllMotions() const override;

    bool canRoll_(bool isClockwise) const override;
    bool roll_(bool isClockwise) override;
};

class HexanodesBlockCode : public myriad::detail::NodeBlockCode<EVENT_HEXANODESMOTION_END> {
public:
    HexanodesBlockCode(HexanodesBlock *host) : NodeBlockCode(host) {}
    bool canMove(motionDirection way) const { return hostBlock->canRoll_(way == CW); }
    // Starts the first possible move of that way after a delay, in microseconds.
    void moveTo(motionDirection way, uint32_t delay = 200000);
};

class HexanodesWorld : public myriad::detail::FamilyWorld<HexanodesWorld, HexanodesBlock> {
public:
    HexanodesWorld();
    std::vector<HexanodesMotion *> getAllMotionsForModule(const HexanodesBlock *block) {
        return engine.getAllMotionsForModule(block, lattice);
    }

private:
    HexanodesMotionEngine engine;
};

class HexanodesSimulator : public myriad::detail::FamilySimulator<HexanodesSimulator, HexanodesWorld> {
public:
    static constexpr const char *tag_ = "HEX";
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder) {
    HexanodesSimulator::createSimulator(argc, argv, builder);
}
inline HexanodesSimulator *getSimulator() { return HexanodesSimulator::getSimulator(); }
inline HexanodesWorld *getWorld() { return HexanodesWorld::getWorld(); }

} // namespace Hexanodes
