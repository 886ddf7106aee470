#include <myriad/robots/slidingCubes.h>

namespace SlidingCubes {

using myriad::detail::isApi2021;

namespace {

// The offset of each NeighborDirection.
#if MYRIAD_API == 2021
constexpr Cell3DPosition ruleOffsets[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}, {-1, 0, 0}};
#else
constexpr Cell3DPosition ruleOffsets[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
#endif

// Programs see the rules in this order: slides before turns, then by pivot, and then by the second direction.
constexpr Cell3DPosition pivotOrder[] = {{0, 0, -1}, {0, 0, 1}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};
constexpr Cell3DPosition secondOrder[] = {{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}, {0, 0, -1}, {0, -1, 0}, {1, 0, 0}};

NeighborDirection ruleDirectionOf(const Cell3DPosition &offset) {
    return NeighborDirection(std::find(std::begin(ruleOffsets), std::end(ruleOffsets), offset) -
                             std::begin(ruleOffsets));
}

World::Traits_ cubeTraits() {
    World::Traits_ traits;
    traits.keepsOrientation = !isApi2021;
    traits.hasPose = !isApi2021;
    return traits;
}

Lattice *newCubeLattice() {
    if (isApi2021) {
        return new SCLattice();
    }
    return new SCLattice2();
}

// Returns the orientation after the first move that leads to a cell, if there is one.
std::optional<uint8_t> findMove(const SlidingCubesBlock &block, const Cell3DPosition &destination) {
    for (const auto &[cell, orientation] : block.getAllMotions()) {
        if (cell == destination) {
            return orientation;
        }
    }
    return std::nullopt;
}

} // namespace

SlidingCubesMotionRule::SlidingCubesMotionRule(NeighborDirection pivot, NeighborDirection second, bool turns)
    : pivot(pivot), second(second), turns(turns) {
    const Cell3DPosition toPivot = ruleOffsets[pivot];
    if (!turns) {
        destination = ruleOffsets[second];
        supports = {toPivot, toPivot + destination};
        return;
    }
    const Cell3DPosition ahead = Vector3D(toPivot) ^ Vector3D(ruleOffsets[second]);
    destination = toPivot + ahead;
    supports = {toPivot};
    swept = {ahead, 2 * ahead, toPivot + 2 * ahead, -1 * toPivot, ahead - toPivot};
}

bool SlidingCubesMotionRule::isValid(const SlidingCubesBlock *block) const {
    const Lattice &lattice = *getWorld()->lattice;
    const auto isOccupied = [&](const Cell3DPosition &offset) {
        return lattice.cellHasBlock(block->position + offset);
    };
    return lattice.isFree(getFinalPosition(block)) && std::all_of(supports.begin(), supports.end(), isOccupied) &&
           std::none_of(swept.begin(), swept.end(), isOccupied);
}

void SlidingCubesMotionRule::getFinalPositionAndOrientation(const SlidingCubesBlock *block, Cell3DPosition &cell,
                                                            short &orientation) const {
    cell = getFinalPosition(block);
    orientation = block->orientationCode;
    if (turns && !isApi2021) {
        Matrix halfTurn;
        halfTurn.setRotation(180, ruleOffsets[second]);
        orientation = myriad::detail::orientationOf(halfTurn * block->ptrGlBlock->mat);
    }
}

SlidingCubesMotionRules::SlidingCubesMotionRules() {
    for (const bool turns : {false, true}) {
        for (const Cell3DPosition &pivot : pivotOrder) {
            for (const Cell3DPosition &second : secondOrder) {
                if (Vector3D(pivot) * Vector3D(second) == 0) {
                    rules.emplace_back(ruleDirectionOf(pivot), ruleDirectionOf(second), turns);
                }
            }
        }
    }
}

std::vector<SlidingCubesMotionRule *> SlidingCubesMotionRules::getValidMotionList(const SlidingCubesBlock *block) {
    std::vector<SlidingCubesMotionRule *> valid;
    for (SlidingCubesMotionRule &rule : rules) {
        if (rule.isValid(block)) {
            valid.push_back(&rule);
        }
    }
    return valid;
}

int SlidingCubesBlock::getDirection(P2PNetworkInterface *port) const {
    return std::max<int>(getInterfaceId(port), isApi2021 ? 0 : -1);
}

bool SlidingCubesBlock::getNeighborPos(uint8_t port, Cell3DPosition &cell) const {
    return isApi2021 ? BuildingBlock::getNeighborPos(port, cell) : findTurnedNeighbor_(port, cell);
}

std::vector<std::pair<Cell3DPosition, uint8_t>> SlidingCubesBlock::getAllMotions() const {
    std::vector<std::pair<Cell3DPosition, uint8_t>> motions;
    for (const SlidingCubesMotionRule *rule : getWorld()->getMotionRules()->getValidMotionList(this)) {
        Cell3DPosition cell;
        short orientation = 0;
        rule->getFinalPositionAndOrientation(this, cell, orientation);
        motions.emplace_back(cell, orientation);
    }
    return motions;
}

bool SlidingCubesBlock::canMoveTo(const Cell3DPosition &destination) const {
    return findMove(*this, destination).has_value();
}

bool SlidingCubesBlock::moveTo(const Cell3DPosition &destination) {
    constexpr Time delay = 1'000'000;
    const std::optional<uint8_t> orientation = findMove(*this, destination);
    if (!orientation.has_value()) {
        return false;
    }
    getScheduler()->schedule(
        new TeleportationStartEvent(getScheduler()->now() + delay, this, destination, *orientation));
    return true;
}

void SlidingCubesBlockCode::processLocalEvent(EventPtr event) {
    BlockCode::processLocalEvent(event);
    if (event->eventType == EVENT_TRANSLATION_END) {
        onMotionEnd();
    }
}

SlidingCubesWorld::SlidingCubesWorld() : FamilyWorld(newCubeLattice(), cubeTraits()) {}

} // namespace SlidingCubes
