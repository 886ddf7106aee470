// SmartBlocks: square tiles that slide on a floor, and show a number.
#pragma once

#include "../visiblesim.h"

namespace SmartBlocks {

inline const Vector3D defaultBlockSize(25, 25, 11);
using SmartBlocksGlBlock = GlBlock;

class SmartBlocksBlock : public BuildingBlock {
public:
    using BuildingBlock::BuildingBlock;

    P2PNetworkInterface *getP2PNetworkInterfaceByRelPos(const Cell3DPosition &offset) const {
        return portAlong_(offset);
    }
    // Returns the neighbouring cell in a direction. As in VisibleSim, East and West are swapped.
    Cell3DPosition getPosition(SLattice::Direction direction) const;
    void getGridPosition(int &x, int &y) const;

    void setDisplayedValue(uint16_t number);
    void disableDisplay() { ptrGlBlock->showNumber_(std::nullopt); }

    // A block slides to any free cell beside it.
    bool canMoveTo(const Cell3DPosition &destination) const override;
    bool moveTo(const Cell3DPosition &destination) override;
    std::vector<std::pair<Cell3DPosition, uint8_t>> getAllMotions() const override;
};

class SmartBlocksBlockCode : public BlockCode {
public:
    SmartBlocksBlockCode(SmartBlocksBlock *host) : BlockCode(host) {}
    void processLocalEvent(EventPtr event) override;
};

class SmartBlocksWorld : public myriad::detail::FamilyWorld<SmartBlocksWorld, SmartBlocksBlock> {
public:
    SmartBlocksWorld() : FamilyWorld(new SLattice(), {}) {}
};

class SmartBlocksSimulator : public myriad::detail::FamilySimulator<SmartBlocksSimulator, SmartBlocksWorld> {
public:
    static constexpr const char *tag_ = "SB";
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder) {
    SmartBlocksSimulator::createSimulator(argc, argv, builder);
}
inline SmartBlocksSimulator *getSimulator() { return SmartBlocksSimulator::getSimulator(); }
inline SmartBlocksWorld *getWorld() { return SmartBlocksWorld::getWorld(); }

} // namespace SmartBlocks
