// Adding, removing and linking modules.
#include "../runtime.h"

std::vector<BuildingBlock *> myriad::detail::allBlocks;

namespace BaseSimulator {

using myriad::detail::allBlocks;
using myriad::detail::familyTable;

std::map<bID, BuildingBlock *> World::buildingBlocksMap;

namespace {

// The modules whose ids are small, by id. It spares a search of the map for the usual ids 1, 2, 3 and so on.
std::vector<BuildingBlock *> blocksBySmallId;

void registerBlock(BuildingBlock *block) {
    auto &byId = World::buildingBlocksMap;
    byId.emplace_hint(byId.end(), block->blockId, block);
    if (block->blockId == blocksBySmallId.size() + 1) {
        blocksBySmallId.push_back(block);
    }
    block->index_ = allBlocks.size();
    allBlocks.push_back(block);
}

// Builds a module's program. The first one to be built reads the whole configuration.
void buildProgram(BuildingBlock *block) {
    static bool hasParsedConfiguration = false;
    BuildingBlock *caller = std::exchange(getScheduler()->runningModule_, block);
    block->blockCode = block->buildNewBlockCode(block);
    if (block->blockCode == nullptr) {
        myriad::detail::fail("the function that builds block codes returned null");
    }
    if (!std::exchange(hasParsedConfiguration, true)) {
        myriad::detail::programSize = myriad::detail::lastingBytesFrom(block->blockCode);
        block->blockCode->parseUserElements(Simulator::getSimulator()->getConfigDocument());
    }
    getScheduler()->runningModule_ = caller;
}

bool areSevered(const BuildingBlock &a, const BuildingBlock &b) {
    const auto &severed = myriad::detail::links::severed;
    return !severed.empty() && severed.count(std::minmax(a.blockId, b.blockId)) > 0;
}

} // namespace

BuildingBlock *World::getBlockById(int id) const {
    if (size_t(bID(id - 1)) < blocksBySmallId.size()) {
        return blocksBySmallId[id - 1];
    }
    const auto found = buildingBlocksMap.find(id);
    return found != buildingBlocksMap.end() ? found->second : nullptr;
}

// A module in transit still has its old position, and so the lattice cannot answer this.
BuildingBlock *World::getBlockByPosition(const Cell3DPosition &cell) const {
    for (const auto &[id, block] : buildingBlocksMap) {
        if (block->position == cell) {
            return block;
        }
    }
    return nullptr;
}

GlBlock *World::getGlBlock(bID id) const {
    const BuildingBlock *block = getBlock(id);
    return block != nullptr && block->getState() != BuildingBlock::REMOVED ? block->ptrGlBlock : nullptr;
}

std::unordered_map<bID, GlBlock *> World::getMapGl() const {
    std::unordered_map<bID, GlBlock *> looks;
    for (const BuildingBlock *block : allBlocks) {
        if (block->getState() != BuildingBlock::REMOVED) {
            looks[block->blockId] = block->ptrGlBlock;
        }
    }
    return looks;
}

GlBlock *World::setselectedGlBlock(int id) {
    selectedGlBlock = getGlBlock(id);
    return selectedGlBlock;
}

void World::addBlock(bID id, BlockCodeBuilder builder, const Cell3DPosition &cell, const Color &color,
                     short orientation, bool isMaster) {
    myriad::detail::noteProgress();
    // The arguments may be members of a block that the new program's constructor changes.
    const Cell3DPosition place = cell;
    id = id == 0 ? incrementBlockId() : id;
    maxBlockId = std::max(maxBlockId, id);

    BuildingBlock *block = newBlock_(id, builder);
    buildProgram(block);
    block->drawHardware_();
    const Time startDate = myriad::detail::hardware::boot(*block, getScheduler()->now() + familyTable.startDelay);
    getScheduler()->schedule(new CodeStartEvent(startDate, block));

    block->isMaster = isMaster;
    block->orientationCode = traits_.keepsOrientation ? orientation : 0;
    block->setPositionAndOrientation(place, block->orientationCode);
    block->setColor(color);
    lattice->insert(block, place);
    registerBlock(block);
    myriad::detail::journal::place(*block);
    myriad::detail::journal::paint(*block);
    if (block->ptrGlBlock->number_.has_value()) {
        myriad::detail::journal::number(*block);
    }
    if (traits_.linksWhenAdded) {
        linkBlock(place);
    }
}

void World::deleteBlock(BuildingBlock *block) {
    if (block->getState() == BuildingBlock::REMOVED) {
        return;
    }
    if (lattice->getBlock(block->position) == block) {
        disconnectBlock(block);
    }
    block->setState(BuildingBlock::REMOVED);
    block->trip_ = nullptr;
    if (selectedGlBlock == block->ptrGlBlock) {
        selectedGlBlock = nullptr;
    }
    myriad::detail::journal::place(*block);
}

void World::addObstacle(const Cell3DPosition &cell, const Color &color) {
    incrementBlockId();
    lattice->highlightCell(cell, color);
}

void World::tapBlock(Time date, bID id, int face) {
    getBlock(id)->tap(date, face < familyTable.directionCount ? face : -1);
}

void World::connectBlock(BuildingBlock *block, bool counts) {
    lattice->insert(block, block->position, counts);
    linkBlock(block->position);
    linkNeighbors(block->position);
}

void World::disconnectBlock(BuildingBlock *block, bool counts) {
    for (P2PNetworkInterface *port : block->getP2PNetworkInterfaces()) {
        if (port->isConnected()) {
            myriad::detail::links::cut(port);
        }
    }
    lattice->remove(block->position, counts);
}

// The order in which the links are made is the order of the modules' neighbour events.
void World::linkBlock(const Cell3DPosition &cell) {
    const BuildingBlock *block = lattice->getBlock(cell);
    for (int i = 0; block != nullptr && i < familyTable.directionCount; i++) {
        const int direction = traits_.linksByDirection ? i : block->directionOfPort_(i);
        P2PNetworkInterface *port = block->portFacing_(direction);
        const BuildingBlock *neighbor = lattice->getBlock(lattice->getCellInDirection(cell, direction));
        if (neighbor == nullptr || areSevered(*block, *neighbor)) {
            port->connect(nullptr);
        } else {
            port->connect(neighbor->portFacing_(familyTable.opposites[direction]));
        }
    }
}

void World::linkNeighbors(const Cell3DPosition &cell) {
    for (int direction = 0; direction < familyTable.directionCount; direction++) {
        linkBlock(lattice->getCellInDirection(cell, direction));
    }
}

// Modules are linked in the order of their cells. As in VisibleSim, this links none on the skewed lattice.
void World::linkBlocks() {
    if (familyTable.isSkewed) {
        return;
    }
    std::vector<Cell3DPosition> cells;
    cells.reserve(allBlocks.size());
    for (const BuildingBlock *block : allBlocks) {
        cells.push_back(block->position);
    }
    if (!std::is_sorted(cells.begin(), cells.end(), Cell3DPosition::compare_ZYX)) {
        std::sort(cells.begin(), cells.end(), Cell3DPosition::compare_ZYX);
    }
    for (const Cell3DPosition &cell : cells) {
        myriad::detail::noteProgress();
        linkBlock(cell);
    }
}

bool World::isSetConnected() const {
    if (allBlocks.empty()) {
        return true;
    }
    const std::vector<int> hops = myriad::detail::hopsFrom(*buildingBlocksMap.begin()->second);
    return std::count(hops.begin(), hops.end(), -1) == 0;
}

bool World::separate() {
    if (!lattice->hasSeparator()) {
        return false;
    }
    for (const auto &[id, block] : buildingBlocksMap) {
        for (BuildingBlock *neighbor : block->getNeighbors()) {
            if (lattice->isFront(block->position) && !lattice->isFront(neighbor->position)) {
                block->breakP2PNetworkInterface(neighbor);
            }
        }
    }
    return true;
}

void World::getBoundingBox(float &xMin, float &yMin, float &zMin, float &xMax, float &yMax, float &zMax) const {
    Vector3D low(FLT_MAX, FLT_MAX, FLT_MAX);
    Vector3D high;
    for (const auto &[id, look] : getMapGl()) {
        low.setMin(look->position[0], look->position[1], look->position[2]);
        high.setMax(look->position[0], look->position[1], look->position[2]);
    }
    std::tie(xMin, yMin, zMin) = std::tuple(low[0], low[1], low[2]);
    std::tie(xMax, yMax, zMax) = std::tuple(high[0], high[1], high[2]);
}

void World::updateGlData(BuildingBlock *block) {
    updateGlData(block, block->position);
    updateGlData(block, block->color);
}

void World::updateGlData(BuildingBlock *block, const Cell3DPosition &cell) {
    block->ptrGlBlock->setPosition(lattice->gridToWorldPosition(cell));
    myriad::detail::journal::place(*block);
}

void World::exportConfiguration() { ConfigExporter(this).exportConfiguration(); }

void ConfigExporter::exportConfiguration() const {
    namespace channel = myriad::detail::channel;
    channel::begin(myriad::detail::Record::saveWorld);
    channel::writeText(path);
    myriad::detail::writeModules();
    channel::flush();
    channel::readInt();
}

} // namespace BaseSimulator
