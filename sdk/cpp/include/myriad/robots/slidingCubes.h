// SlidingCubes: cubes that slide along their neighbours, and swing round their edges.
#pragma once

#include "../visiblesim.h"

namespace SlidingCubes {

inline const Vector3D defaultBlockSize(10, 10, 10);
using SlidingCubesGlBlock = GlBlock;

// The directions of the motion rules.
#if MYRIAD_API == 2021
enum NeighborDirection { SOUTH, EAST, TOP, BOTTOM, WEST, NORTH, NUM_CONDIRS };
#else
enum NeighborDirection { PlusX, PlusY, PlusZ, MinusX, MinusY, MinusZ, NUM_CONDIRS };
#endif

// A cube's ports stay tied to the world's axes, however it has turned.
class SlidingCubesBlock : public BuildingBlock {
public:
    using BuildingBlock::BuildingBlock;

    P2PNetworkInterface *getP2PNetworkInterfaceByRelPos(const Cell3DPosition &offset) const {
        return portAlong_(offset);
    }
    int getDirection(P2PNetworkInterface *port) const override;
    // In the generation of 2025 this turns with the cube, although the port does not.
    bool getNeighborPos(uint8_t port, Cell3DPosition &cell) const override;

    // A move is a teleport that starts a second after the call.
    bool canMoveTo(const Cell3DPosition &destination) const override;
    bool moveTo(const Cell3DPosition &destination) override;
    std::vector<std::pair<Cell3DPosition, uint8_t>> getAllMotions() const override;

    static Matrix getMatrixFromPositionAndOrientation(const Cell3DPosition &cell, uint8_t orientation) {
        return myriad::detail::poseOf(cell, orientation);
    }
    static uint8_t getOrientationFromMatrix(const Matrix &pose) { return myriad::detail::orientationOf(pose); }

    int directionOfPort_(int port) const override { return port; }
};

// One move, relative to the cube: a slide along the pivot, or a half turn about one of the pivot's edges.
class SlidingCubesMotionRule {
public:
    // The second direction is that of the slide, or of the axis of the turn.
    SlidingCubesMotionRule(NeighborDirection pivot, NeighborDirection second, bool turns);

    bool isValid(const SlidingCubesBlock *block) const;
    bool isRotation() const { return turns; }
    short getFromID() const { return pivot; }
    short getToID() const { return second; }
    Cell3DPosition getFinalPosition(const SlidingCubesBlock *block) const { return block->position + destination; }
    void getFinalPositionAndOrientation(const SlidingCubesBlock *block, Cell3DPosition &cell, short &orientation) const;

private:
    NeighborDirection pivot;
    NeighborDirection second;
    bool turns;
    // These are offsets from the cube.
    Cell3DPosition destination;
    std::vector<Cell3DPosition> supports;
    std::vector<Cell3DPosition> swept;
};

class SlidingCubesMotionRules {
public:
    SlidingCubesMotionRules();
    std::vector<SlidingCubesMotionRule *> getValidMotionList(const SlidingCubesBlock *block);

private:
    std::vector<SlidingCubesMotionRule> rules;
};

class SlidingCubesBlockCode : public BlockCode {
public:
    SlidingCubesBlockCode(SlidingCubesBlock *host) : BlockCode(host) {}
    void processLocalEvent(EventPtr event) override;
};

class SlidingCubesWorld : public myriad::detail::FamilyWorld<SlidingCubesWorld, SlidingCubesBlock> {
public:
    SlidingCubesWorld();
    SlidingCubesMotionRules *getMotionRules() { return &rules; }

private:
    SlidingCubesMotionRules rules;
};

class SlidingCubesSimulator : public myriad::detail::FamilySimulator<SlidingCubesSimulator, SlidingCubesWorld> {
public:
    static constexpr const char *tag_ = "RB";
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder) {
    SlidingCubesSimulator::createSimulator(argc, argv, builder);
}
inline SlidingCubesSimulator *getSimulator() { return SlidingCubesSimulator::getSimulator(); }
inline SlidingCubesWorld *getWorld() { return SlidingCubesWorld::getWorld(); }

} // namespace SlidingCubes
