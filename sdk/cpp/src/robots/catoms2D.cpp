#include "../trip.h"

#include <myriad/robots/catoms2D.h>

namespace Catoms2D {

namespace {

constexpr int sideCount = HLattice::MAX_NB_NEIGHBORS;
constexpr int degreesPerSide = 60;
// A roll needs this many free cells in a row, from its destination on.
constexpr int roomForRoll = 3;

// Returns a direction after some sixths of a turn anticlockwise.
HLattice::Direction turned(int direction, int sixths) {
    return HLattice::Direction(m_mod(direction + sixths, sideCount));
}

RelativeDirection::Direction wayOf(bool isClockwise) {
    return isClockwise ? RelativeDirection::CW : RelativeDirection::CCW;
}

World::Traits_ catomTraits() {
    World::Traits_ traits;
    traits.linksWhenAdded = true;
    traits.linksByDirection = true;
    traits.keepsOrientation = true;
    return traits;
}

class PlanarRoll : public myriad::detail::Trip {
public:
    PlanarRoll(Catoms2DBlock *catom, const Cell3DPosition &destination, int sixths)
        : Trip(catom, EVENT_ROTATION2D_START, destination), catom(catom), sixths(sixths) {}

private:
    // As in VisibleSim, a roll is counted when it lands, and again when it ends.
    void beforeLanding() override {
        catom->angle = (catom->angle + sixths * degreesPerSide) % 360;
        orientation = turned(0, catom->angle / degreesPerSide);
        StatsCollector::getInstance().incMotionCount();
        StatsIndividual::incMotionCount(catom->stats);
    }

    Catoms2DBlock *catom;
    int sixths;
};

} // namespace

void Catoms2DBlock::drawHardware_() {
    // The generator's 5 kB are made only if the catom moves.
    auto drawSpeed = [seed = getRandomUint(), generator = doubleRNG()]() mutable {
        if (!generator) {
            generator = Random::getNormalDoubleRNG(seed, CATOMS2D_MOTION_SPEED_MEAN, CATOMS2D_MOTION_SPEED_SD);
        }
        return generator();
    };
    motionEngine->setSpeed(new RandomRate(drawSpeed));
}

void Catoms2DBlock::setPositionAndOrientation(const Cell3DPosition &cell, uint8_t orientation) {
    if (turned(0, angle / degreesPerSide) != orientation) {
        angle = orientation * degreesPerSide;
    }
    BuildingBlock::setPositionAndOrientation(cell, orientation);
}

int Catoms2DBlock::getDirection(P2PNetworkInterface *port) const {
    return getInterfaceId(port) >= 0 ? directionOfPort_(port->localId) : 0;
}

P2PNetworkInterface *Catoms2DBlock::getNextInterface(RelativeDirection::Direction way, P2PNetworkInterface *port,
                                                     bool mustBeLinked) const {
    P2PNetworkInterface *next = nullptr;
    for (int steps = 1; steps <= sideCount; steps++) {
        next = getInterface(turned(getDirection(port), steps * way));
        if (!mustBeLinked || next->isConnected()) {
            break;
        }
    }
    return next;
}

bool Catoms2DBlock::getNeighborPos(uint8_t direction, Cell3DPosition &cell) const {
    cell = getPosition(HLattice::Direction(direction));
    return getWorld()->lattice->isInGrid(cell);
}

Cell3DPosition Catoms2DBlock::getPosition(HLattice::Direction direction) const {
    return getWorld()->lattice->getCellInDirection(position, direction);
}

Cell3DPosition Catoms2DBlock::getPosition(P2PNetworkInterface *port) const {
    return getPosition(HLattice::Direction(getDirection(port)));
}

bool Catoms2DBlock::hasANeighbor(HLattice::Direction direction, bool groundCounts) const {
    return hasANeighbor(getInterface(direction), groundCounts);
}

bool Catoms2DBlock::hasANeighbor(P2PNetworkInterface *port, bool groundCounts) const {
    return port->isConnected() || (groundCounts && getPosition(port)[2] < 0);
}

int Catoms2DBlock::nbNeighbors(bool groundCounts) const {
    const auto hasOne = [&](P2PNetworkInterface *port) { return hasANeighbor(port, groundCounts); };
    return int(std::count_if(P2PNetworkInterfaces.begin(), P2PNetworkInterfaces.end(), hasOne));
}

// Going round twice finds a run that passes the first side.
int Catoms2DBlock::longestRun(bool ofNeighbors, bool groundCounts) const {
    int longest = 0;
    int run = 0;
    for (int side = 0; side < 2 * sideCount; side++) {
        run = hasANeighbor(turned(side, 0), groundCounts) == ofNeighbors ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return std::min(longest, sideCount);
}

// As in VisibleSim, a catom without any neighbour has 0.
int Catoms2DBlock::nbConsecutiveEmptyFaces(bool groundCounts) const {
    return longestRun(false, groundCounts) % sideCount;
}

bool Catoms2DBlock::isBlocked() const {
    const int count = nbNeighbors(true);
    return count > sideCount - roomForRoll || count != nbConsecutiveNeighbors(true);
}

// The search goes round the catom in the way of the roll. The destination is on the other side of the pivot's
// direction.
int Catoms2DBlock::findPivotId(RelativeDirection::Direction way) const {
    for (int i = 0; i < sideCount; i++) {
        const int side = way == RelativeDirection::CCW ? i : sideCount - 1 - i;
        bool isPossible =
            hasANeighbor(turned(side, 0)) && getWorld()->lattice->isInGrid(getPosition(turned(side, -way)));
        for (int steps = 1; steps <= roomForRoll; steps++) {
            isPossible = isPossible && !hasANeighbor(turned(side, -way * steps));
        }
        if (isPossible) {
            return getInterface(turned(side, 0))->getConnectedBlockId();
        }
    }
    return -1;
}

// Unlike the search for a pivot, this needs all three cells to be inside the grid.
bool Catoms2DBlock::canMove(const Catoms2DRotationMove &move) const {
    P2PNetworkInterface *port = getP2PNetworkInterfaceByBlockRef(move.pivot);
    bool isPossible = port != nullptr;
    for (int steps = 1; isPossible && steps <= roomForRoll; steps++) {
        isPossible = getWorld()->lattice->isFree(getPosition(turned(getDirection(port), -move.direction * steps)));
    }
    return isPossible;
}

void Catoms2DBlock::startMove(const Catoms2DRotationMove &move, Time date) {
    getScheduler()->schedule(new Catoms2DRotationStartEvent(date, this, move));
}

bool Catoms2DBlock::canRotate(RelativeDirection::Direction way) const {
    return canMove({getWorld()->getBlockById(findPivotId(way)), way});
}

void Catoms2DBlock::rotate(RelativeDirection::Direction way, Time date) {
    Catoms2DBlock *pivot = getWorld()->getBlockById(findPivotId(way));
    if (pivot != nullptr) {
        startMove({pivot, way}, date != 0 ? date : getScheduler()->now());
    }
}

bool Catoms2DBlock::canRoll_(bool isClockwise) const { return findPivotId(wayOf(isClockwise)) >= 0; }

bool Catoms2DBlock::roll_(bool isClockwise) {
    rotate(wayOf(isClockwise));
    return canRoll_(isClockwise);
}

void Catoms2DBlockCode::processLocalEvent(EventPtr event) {
    BlockCode::processLocalEvent(event);
    if (event->eventType == EVENT_ROTATION2D_END) {
        onMotionEnd();
    }
}

Catoms2DWorld::Catoms2DWorld() : FamilyWorld(new HLattice(), catomTraits()) { lattice->gridScale = defaultBlockSize; }

bool Catoms2DWorld::areNeighborsWorldPos(const Vector3D &a, const Vector3D &b) const {
    const auto distance = float((b - a).norme());
    return distance > 0 && distance <= lattice->gridScale[0];
}

bool Catoms2DWorld::areNeighborsGridPos(const Cell3DPosition &a, const Cell3DPosition &b) const {
    return Lattice::directionBetween_(a, b) >= 0;
}

} // namespace Catoms2D

Catoms2DRotationStartEvent::Catoms2DRotationStartEvent(Time date, Catoms2DBlock *block,
                                                       const Catoms2DRotationMove &move)
    : MotionStartEvent(date, block, EVENT_ROTATION2D_START), way(move.direction) {
    if (move.pivot == nullptr) {
        myriad::detail::fail("a roll was given a null pivot");
    }
    const Distance radius = Catoms2D::defaultBlockSize[0] / 2;
    pivotCell = move.pivot->position;
    duration = block->motionEngine->getDuration(radius * M_PI / 3);
}

void Catoms2DRotationStartEvent::consume() {
    const int fromPivot = Lattice::directionBetween_(pivotCell, concernedBlock->position);
    if (fromPivot < 0) {
        myriad::detail::fail("it rolls on cell " + pivotCell.config_print() + ", which it does not touch");
    }
    const Cell3DPosition destination =
        World::getWorld()->lattice->getCellInDirection(pivotCell, turned(fromPivot, way));
    auto roll = std::make_unique<PlanarRoll>(static_cast<Catoms2DBlock *>(concernedBlock), destination, way);
    roll->pivotCell = pivotCell;
    roll->noticeDelay = 2000;

    // Each of the six steps takes this share of the time that is left.
    Time left = duration;
    for (const Time divisor : {5, 5, 4, 3, 2, 1}) {
        roll->stepDelays.push_back(left / divisor);
        left -= left / divisor;
    }
    myriad::detail::Trip::start(std::move(roll));
}
