#include <myriad/robots/smartBlocks.h>

namespace SmartBlocks {

Cell3DPosition SmartBlocksBlock::getPosition(SLattice::Direction direction) const {
    return position + Cell3DPosition(-1, 1, 1) * Lattice::offsetOf_(direction);
}

void SmartBlocksBlock::getGridPosition(int &x, int &y) const {
    x = position[0];
    y = position[1];
}

// The display has three digits, and a greater number turns it off.
void SmartBlocksBlock::setDisplayedValue(uint16_t number) {
    constexpr int largest = 999;
    ptrGlBlock->showNumber_(number <= largest ? std::optional<int>(number) : std::nullopt);
}

bool SmartBlocksBlock::canMoveTo(const Cell3DPosition &destination) const {
    const Lattice &lattice = *getWorld()->lattice;
    return lattice.cellsAreAdjacent(position, destination) && lattice.isFree(destination);
}

bool SmartBlocksBlock::moveTo(const Cell3DPosition &destination) {
    if (!canMoveTo(destination)) {
        return false;
    }
    getScheduler()->schedule(new TranslationStartEvent(getScheduler()->now(), this, destination));
    return true;
}

std::vector<std::pair<Cell3DPosition, uint8_t>> SmartBlocksBlock::getAllMotions() const {
    std::vector<std::pair<Cell3DPosition, uint8_t>> motions;
    for (const Cell3DPosition &cell : getWorld()->lattice->getNeighborhood(position)) {
        if (canMoveTo(cell)) {
            motions.emplace_back(cell, orientationCode);
        }
    }
    return motions;
}

void SmartBlocksBlockCode::processLocalEvent(EventPtr event) {
    BlockCode::processLocalEvent(event);
    if (event->eventType == EVENT_TRANSLATION_END) {
        onMotionEnd();
    }
}

} // namespace SmartBlocks
