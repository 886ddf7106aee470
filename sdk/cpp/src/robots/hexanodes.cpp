#include <myriad/robots/hexanodes.h>

namespace Hexanodes {

namespace {

// Returns a direction after some sixths of a turn anticlockwise.
HHLattice::Direction turned(int direction, int sixths) {
    return HHLattice::Direction(m_mod(direction + sixths, HHLattice::MAX_NB_NEIGHBORS));
}

// A clockwise move goes to the cell that follows the pivot anticlockwise, as seen from the mover.
int signOf(motionDirection way) { return way == CW ? 1 : -1; }

const HexanodesMotion *findMotion(const HexanodesBlock *block, motionDirection way) {
    const auto goesThatWay = [way](const HexanodesMotion &motion) { return motion.direction == way; };
    return myriad::detail::firstMotion(getWorld()->getAllMotionsForModule(block), goesThatWay);
}

const HexanodesMotion *findMotion(const HexanodesBlock *block, const Cell3DPosition &destination) {
    const auto leadsThere = [&](const HexanodesMotion &motion) {
        return motion.getFinalPos(block->position) == destination;
    };
    return myriad::detail::firstMotion(getWorld()->getAllMotionsForModule(block), leadsThere);
}

bool startMotion(HexanodesBlock *block, motionDirection way, Time delay) {
    const HexanodesMotion *motion = findMotion(block, way);
    if (motion == nullptr) {
        return false;
    }
    getScheduler()->schedule(new HexanodesMotionStartEvent(getScheduler()->now() + delay, block,
                                                           motion->getFinalPos(block->position),
                                                           motion->getFinalOrientation(block->orientationCode)));
    return true;
}

} // namespace

HexanodesMotion::HexanodesMotion(HHLattice::Direction pivot, motionDirection way)
    : fromConId(pivot), direction(way), obstacleDirs{turned(pivot, signOf(way)), turned(pivot, 2 * signOf(way))} {}

HHLattice::Direction HexanodesMotion::getToConId() const { return turned(fromConId, -signOf(direction)); }

HHLattice::Direction HexanodesMotion::getFinalOrientation(uint8_t orientation) const {
    return turned(orientation, 2 * signOf(direction));
}

HexanodesMotionEngine::HexanodesMotionEngine() {
    for (int pivot = 0; pivot < HHLattice::MAX_NB_NEIGHBORS; pivot++) {
        motions.emplace_back(HHLattice::Direction(pivot), CCW);
        motions.emplace_back(HHLattice::Direction(pivot), CW);
    }
}

std::vector<HexanodesMotion *> HexanodesMotionEngine::getAllMotionsForModule(const BuildingBlock *block,
                                                                             const Lattice *lattice) {
    const auto isOccupied = [&](int direction) {
        return lattice->cellHasBlock(lattice->getCellInDirection(block->position, direction));
    };
    std::vector<HexanodesMotion *> possible;
    for (HexanodesMotion &motion : motions) {
        const bool hasRoom =
            lattice->isFree(motion.getFinalPos(block->position)) && !isOccupied(motion.obstacleDirs[1]);
        if (isOccupied(motion.fromConId) && hasRoom) {
            possible.push_back(&motion);
        }
    }
    return possible;
}

bool HexanodesBlock::canMoveTo(const Cell3DPosition &destination) const {
    return findMotion(this, destination) != nullptr;
}

// As in VisibleSim, the new orientation is the direction of the pivot, and not what getAllMotions gives.
bool HexanodesBlock::moveTo(const Cell3DPosition &destination) {
    const HexanodesMotion *motion = findMotion(this, destination);
    if (motion == nullptr) {
        return false;
    }
    getScheduler()->schedule(
        new HexanodesMotionStartEvent(getScheduler()->now(), this, destination, motion->getToConId()));
    return true;
}

std::vector<std::pair<Cell3DPosition, uint8_t>> HexanodesBlock::getAllMotions() const {
    std::vector<std::pair<Cell3DPosition, uint8_t>> ends;
    for (const HexanodesMotion *motion : getWorld()->getAllMotionsForModule(this)) {
        ends.emplace_back(motion->getFinalPos(position), motion->getFinalOrientation(orientationCode));
    }
    return ends;
}

bool HexanodesBlock::canRoll_(bool isClockwise) const { return findMotion(this, isClockwise ? CW : CCW) != nullptr; }
bool HexanodesBlock::roll_(bool isClockwise) { return startMotion(this, isClockwise ? CW : CCW, 0); }

void HexanodesBlockCode::moveTo(motionDirection way, uint32_t delay) {
    startMotion(static_cast<HexanodesBlock *>(hostBlock), way, delay);
}

HexanodesWorld::HexanodesWorld() : FamilyWorld(new HHLattice(), myriad::detail::nodeTraits()) {}

} // namespace Hexanodes
