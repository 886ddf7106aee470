#include "../runtime.h"

#include <myriad/robots/blinkyBlocks.h>

namespace BlinkyBlocks {

namespace {

World::Traits_ blockTraits() {
    World::Traits_ traits;
    if (!myriad::detail::isApi2021) {
        traits.keepsOrientation = true;
        traits.firstRandomCode = 255;
        traits.randomCodeCount = 4;
    }
    return traits;
}

} // namespace

// Each port's rate has a generator of its own. This also undoes a rate that the program's constructor has set.
void BlinkyBlocksBlock::drawHardware_() {
    constexpr size_t portCount = SCLattice::MAX_NB_NEIGHBORS;
    std::array<myriad::detail::Twister *, portCount> generators{};
    std::array<uint32_t, portCount> seeds{};
    for (size_t port = 0; port < portCount; port++) {
        P2PNetworkInterfaces[port]->hasOwnRate_ = false;
        generators[port] = &P2PNetworkInterfaces[port]->rateGenerator_;
        seeds[port] = getRandomUint();
    }
    myriad::detail::Twister::seedTogether(generators.data(), seeds.data(), portCount);
}

P2PNetworkInterface *BlinkyBlocksBlock::getInterfaceToNeighborPos(const Cell3DPosition &cell) const {
    const int direction = Lattice::directionBetween_(position, cell);
    return direction >= 0 ? portFacing_(direction) : nullptr;
}

Cell3DPosition BlinkyBlocksBlock::getRelativePosition(P2PNetworkInterface *port) const {
    if (getInterfaceId(port) < 0) {
        myriad::detail::fail("getRelativePosition was given a port that is not the module's");
    }
    return getRelativePosition(getInterfaceId(port));
}

void BlinkyBlocksBlock::accel(Time date, int x, int y, int z) {
    getScheduler()->schedule(new AccelEvent(date, this, x, y, z));
}

// As in VisibleSim, the date makes no difference.
void BlinkyBlocksBlock::shake(Time, int force) {
    getScheduler()->schedule(new ShakeEvent(getScheduler()->now(), this, force));
}

void BlinkyBlocksBlock::stopBlock(Time, State state) {
    if (state == STOPPED) {
        setColor(Color(0.1F, 0.1F, 0.1F));
    }
    setState(state);
    myriad::detail::journal::place(*this);
}

bool BlinkyBlocksBlock::moveTo(const Cell3DPosition &destination) {
    getScheduler()->schedule(new TeleportationStartEvent(getScheduler()->now(), this, destination));
    return true;
}

// A block keeps the orientation that it was added with.
void BlinkyBlocksBlock::setPositionAndOrientation(const Cell3DPosition &cell, uint8_t) {
    BuildingBlock::setPositionAndOrientation(cell, orientationCode);
}

BlinkyBlocksWorld::BlinkyBlocksWorld() : FamilyWorld(new SCLattice(), blockTraits()) {}

void BlinkyBlocksWorld::stopBlock(Time, bID id) {
    BuildingBlock *block = getBlock(id);
    if (block != nullptr && block->isRunning_()) {
        disconnectBlock(block, false);
    }
}

void BlinkyBlocksWorld::dump() {
    for (const auto &[id, block] : getMap()) {
        std::cout << id << '\t' << block->color << '\n';
    }
}

} // namespace BlinkyBlocks
