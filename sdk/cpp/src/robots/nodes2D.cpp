#include <myriad/robots/nodes2D.h>

namespace Nodes2D {

namespace {

// Returns a direction after some quarter turns clockwise.
SLattice::Direction turned(int direction, int quarters) {
    return SLattice::Direction(m_mod(direction + quarters, SLattice::MAX_NB_NEIGHBORS));
}

int signOf(motionDirection way) { return way == CW ? 1 : -1; }

const Nodes2DMotion *findMotion(const Nodes2DBlock *block, motionDirection way) {
    const auto goesThatWay = [way](const Nodes2DMotion &motion) { return motion.direction == way; };
    return myriad::detail::firstMotion(getWorld()->getAllMotionsForModule(block), goesThatWay);
}

const Nodes2DMotion *findMotion(const Nodes2DBlock *block, const Cell3DPosition &offset) {
    const auto hasOffset = [&](const Nodes2DMotion &motion) { return motion.finalPos == offset; };
    return myriad::detail::firstMotion(getWorld()->getAllMotionsForModule(block), hasOffset);
}

} // namespace

Nodes2DMotion::Nodes2DMotion(SLattice::Direction pivot, motionDirection way, bool turns)
    : fromConId(pivot), toConId(turns ? turned(pivot, signOf(way)) : pivot), direction(way), isRotation(turns),
      hasObstacle(!turns), pivotPos(Lattice::offsetOf_(pivot)),
      pathPos(Lattice::offsetOf_(turned(pivot, -signOf(way)))), obstaclePos(pivotPos + pathPos),
      finalPos(turns ? obstaclePos : pathPos) {}

Nodes2DMotionEngine::Nodes2DMotionEngine() {
    for (const motionDirection way : {CCW, CW}) {
        for (const SLattice::Direction pivot : {SLattice::South, SLattice::East, SLattice::North, SLattice::West}) {
            motions.emplace_back(pivot, way, false);
            motions.emplace_back(pivot, way, true);
        }
    }
}

std::vector<Nodes2DMotion *> Nodes2DMotionEngine::getAllMotionsForModule(const BuildingBlock *block,
                                                                         const Lattice *lattice) {
    const Cell3DPosition &from = block->position;
    std::vector<Nodes2DMotion *> possible;
    for (Nodes2DMotion &motion : motions) {
        const bool isOpen = lattice->cellHasBlock(from + motion.pivotPos) && lattice->isFree(from + motion.pathPos);
        if (isOpen && lattice->isFree(from + motion.obstaclePos) == motion.isRotation) {
            possible.push_back(&motion);
        }
    }
    return possible;
}

bool Nodes2DBlock::canMoveTo(const Cell3DPosition &destination) const {
    return findMotion(this, destination) != nullptr;
}

bool Nodes2DBlock::moveTo(const Cell3DPosition &destination) {
    const Nodes2DMotion *motion = findMotion(this, destination);
    if (motion == nullptr) {
        return false;
    }
    getScheduler()->schedule(new Nodes2DMotionStartEvent(getScheduler()->now(), this, destination, motion->toConId));
    return true;
}

bool Nodes2DBlock::canRoll_(bool isClockwise) const { return findMotion(this, isClockwise ? CW : CCW) != nullptr; }

bool Nodes2DBlock::roll_(bool isClockwise) {
    const Nodes2DMotion *motion = findMotion(this, isClockwise ? CW : CCW);
    if (motion == nullptr) {
        return false;
    }
    const SLattice::Direction orientation = turned(orientationCode, motion->toConId - motion->fromConId);
    const Time now = getScheduler()->now();
    getScheduler()->schedule(new Nodes2DMotionStartEvent(now, this, position + motion->finalPos, orientation));
    return true;
}

Nodes2DWorld::Nodes2DWorld() : FamilyWorld(new SLattice(), myriad::detail::nodeTraits()) {}

} // namespace Nodes2D
