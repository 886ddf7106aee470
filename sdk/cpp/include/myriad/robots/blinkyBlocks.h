// BlinkyBlocks: cubes that cannot move, whose links have a rate that is drawn for each message.
#pragma once

#include "../visiblesim.h"

namespace BlinkyBlocks {

inline const Vector3D defaultBlockSize(40, 40, 41);
using BlinkyBlocksGlBlock = GlBlock;

class BlinkyBlocksBlock : public BuildingBlock {
public:
    using BuildingBlock::BuildingBlock;

    P2PNetworkInterface *getInterfaceDestId(int id) const { return getP2PNetworkInterfaceByDestBlockId(id); }
    P2PNetworkInterface *getInterfaceToNeighborPos(const Cell3DPosition &cell) const;
    // Returns 0 for a port that is not the module's.
    int getDirection(P2PNetworkInterface *port) const override { return std::max<int>(0, getInterfaceId(port)); }
    // These return the offset to the cell that a port faces.
    Cell3DPosition getRelativePosition(short port) const { return Lattice::offsetOf_(directionOfPort_(port)); }
    Cell3DPosition getRelativePosition(P2PNetworkInterface *port) const;

    void accel(Time date, int x, int y, int z);
    void shake(Time date, int force);
    void stopBlock(Time date, State state);
    void pauseClock(Time, Time) {}

    // A block has no actuator, but moveTo teleports it anywhere.
    bool canMoveTo(const Cell3DPosition &) const override { return false; }
    bool moveTo(const Cell3DPosition &destination) override;
    std::vector<std::pair<Cell3DPosition, uint8_t>> getAllMotions() const override { return {}; }
    void setPositionAndOrientation(const Cell3DPosition &cell, uint8_t) override;

    void drawHardware_() override;
};

class BlinkyBlocksBlockCode : public BlockCode {
public:
    BlinkyBlocksBlockCode(BlinkyBlocksBlock *host) : BlockCode(host) {}
};

class BlinkyBlocksWorld : public myriad::detail::FamilyWorld<BlinkyBlocksWorld, BlinkyBlocksBlock> {
public:
    BlinkyBlocksWorld();
    void accelBlock(Time date, bID id, int x, int y, int z) { getBlockById(int(id))->accel(date, x, y, z); }
    void shakeBlock(Time date, bID id, int force) { getBlockById(int(id))->shake(date, force); }
    // Unlinks a module and takes it out of the lattice. Its program goes on, as in VisibleSim.
    void stopBlock(Time date, bID id);
    void dump();
};

class BlinkyBlocksSimulator : public myriad::detail::FamilySimulator<BlinkyBlocksSimulator, BlinkyBlocksWorld> {
public:
    static constexpr const char *tag_ = "BB";
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder) {
    BlinkyBlocksSimulator::createSimulator(argc, argv, builder);
}
inline BlinkyBlocksSimulator *getSimulator() { return BlinkyBlocksSimulator::getSimulator(); }
inline BlinkyBlocksWorld *getWorld() { return BlinkyBlocksWorld::getWorld(); }

} // namespace BlinkyBlocks
