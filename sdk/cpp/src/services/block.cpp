// A module's body and its program, apart from what engine/ holds.
#include "../runtime.h"

using myriad::detail::allocateLasting;
using myriad::detail::familyTable;

GlBlock::GlBlock(BuildingBlock *owner) : blockId(owner->blockId), owner_(owner) {}

void GlBlock::setColor(const Color &shown) {
    const uint32_t rgb = myriad::detail::rgbOf(shown);
    color[0] = uint8_t(rgb >> 16);
    color[1] = uint8_t(rgb >> 8);
    color[2] = uint8_t(rgb);
    if (std::exchange(shownColor_, rgb) != rgb) {
        myriad::detail::journal::paint(*owner_);
    }
}

void GlBlock::setVisible(bool isVisible) {
    if (std::exchange(visible, isVisible) != isVisible) {
        myriad::detail::journal::place(*owner_);
    }
}

void GlBlock::setDisplayedValue(int number) { showNumber_(number < 0 ? std::nullopt : std::optional(number)); }

void GlBlock::showNumber_(std::optional<int> number) {
    if (std::exchange(number_, number) != number) {
        myriad::detail::journal::number(*owner_);
    }
}

std::string GlBlock::getInfo() const { return std::to_string(blockId) + " " + owner_->position.to_string(); }

namespace BaseSimulator {

namespace {

// Modules share one perfect clock until they are given their own.
PerfectClock perfectClock;

// The object that only reads the command line has no module to hold its availabilityDate.
Time availabilityWithoutHost = 0;

P2PNetworkInterface *allocatePorts(size_t count) {
    void *memory = allocateLasting(count * sizeof(P2PNetworkInterface), alignof(P2PNetworkInterface));
    return static_cast<P2PNetworkInterface *>(memory);
}

} // namespace

BuildingBlock::BuildingBlock(bID id, BlockCodeBuilder builder)
    : firstPort_(allocatePorts(familyTable.directionCount)), blockId(id),
      generator(Simulator::getSimulator()->getRandomUint() * id), ptrGlBlock(new GlBlock(this)), clock(&perfectClock),
      buildNewBlockCode(builder) {
    if (StatsIndividual::enable) {
        stats = new StatsIndividual();
    }
    P2PNetworkInterfaces.resize(familyTable.directionCount);
    for (size_t number = 0; number < P2PNetworkInterfaces.size(); number++) {
        P2PNetworkInterfaces[number] = new (firstPort_ + number) P2PNetworkInterface(this, number);
    }
}

void BuildingBlock::failForPort_(int number) const {
    myriad::detail::fail("it asked for port " + std::to_string(number) + " of module " + std::to_string(blockId) +
                         ", whose ports are 0 to " + std::to_string(getNbInterfaces() - 1));
}

short BuildingBlock::getInterfaceId(const P2PNetworkInterface *port) const {
    return port != nullptr && port->hostBlock == this ? short(port->localId) : short(-1);
}

P2PNetworkInterface *BuildingBlock::getP2PNetworkInterfaceByDestBlockId(bID neighborId) const {
    for (P2PNetworkInterface *port : P2PNetworkInterfaces) {
        if (port->isConnected() && port->getConnectedBlockBId() == neighborId) {
            return port;
        }
    }
    return nullptr;
}

P2PNetworkInterface *BuildingBlock::getP2PNetworkInterfaceByBlockRef(const BuildingBlock *neighbor) const {
    return neighbor != nullptr ? getP2PNetworkInterfaceByDestBlockId(neighbor->blockId) : nullptr;
}

bool BuildingBlock::addP2PNetworkInterfaceAndConnectTo(BuildingBlock *other) {
    if (getP2PNetworkInterfaceByBlockRef(other) != nullptr) {
        return false;
    }
    for (BuildingBlock *block : {this, other}) {
        auto *port = new (allocatePorts(1)) P2PNetworkInterface(block, block->getNbInterfaces());
        block->P2PNetworkInterfaces.push_back(port);
        block->hasAddedPorts_ = true;
    }
    P2PNetworkInterfaces.back()->connect(other->P2PNetworkInterfaces.back());
    return true;
}

bool BuildingBlock::addP2PNetworkInterfaceAndConnectTo(int otherId) {
    return addP2PNetworkInterfaceAndConnectTo(getWorld()->getBlockById(otherId));
}

// Unlike all others, the events of this call give each module the number of its own port.
void BuildingBlock::breakP2PNetworkInterface(BuildingBlock *neighbor) {
    P2PNetworkInterface *port = getP2PNetworkInterfaceByBlockRef(neighbor);
    if (port == nullptr) {
        return;
    }
    for (P2PNetworkInterface *end : {port, port->connectedInterface}) {
        getScheduler()->schedule(new RemoveNeighborEvent(getScheduler()->now(), end->hostBlock, end->localId));
        end->pointAt_(nullptr);
    }
    myriad::detail::linkCount--;
}

uint8_t BuildingBlock::getNbNeighbors() const {
    const auto isLinked = [](const P2PNetworkInterface *port) { return port->isConnected(); };
    return std::count_if(P2PNetworkInterfaces.begin(), P2PNetworkInterfaces.end(), isLinked);
}

uint8_t BuildingBlock::getNbVisibleNeighbors() const {
    const std::vector<BuildingBlock *> neighbors = getNeighbors();
    const auto isVisible = [](const BuildingBlock *neighbor) { return neighbor->ptrGlBlock->isVisible(); };
    return std::count_if(neighbors.begin(), neighbors.end(), isVisible);
}

std::vector<BuildingBlock *> BuildingBlock::getNeighbors() const {
    std::vector<BuildingBlock *> neighbors;
    for (const P2PNetworkInterface *port : P2PNetworkInterfaces) {
        if (port->isConnected()) {
            neighbors.push_back(port->peer_);
        }
    }
    return neighbors;
}

// As in VisibleSim, the id passes through a short, and so one above 32,767 reads as 0.
unsigned short BuildingBlock::getNeighborIDForFace(int port) const {
    return std::max<short>(0, short(getInterface(port)->getConnectedBlockId()));
}

int BuildingBlock::getFaceForNeighborID(int neighborId) const {
    for (int port = 0; port < getNbInterfaces(); port++) {
        if (getNeighborIDForFace(port) == neighborId) {
            return port;
        }
    }
    return -1;
}

int BuildingBlock::directionOfPort_(int port) const {
    const auto &turns = familyTable.turns;
    return orientationCode == 0 || turns.empty() ? port : turns[orientationCode % turns.size()].at(port);
}

P2PNetworkInterface *BuildingBlock::portFacing_(int direction) const {
    // Most bodies have not turned, and so the search begins with the port of the same number.
    int port = direction;
    while (directionOfPort_(port) != direction) {
        port = (port + 1) % familyTable.directionCount;
    }
    return P2PNetworkInterfaces[port];
}

P2PNetworkInterface *BuildingBlock::portAlong_(const Cell3DPosition &offset) const {
    for (int axis = 0; axis < 3; axis++) {
        Cell3DPosition step;
        step.pt[axis] = offset[axis];
        const int direction = Lattice::directionBetween_({}, step);
        if (direction >= 0) {
            return P2PNetworkInterfaces[direction];
        }
    }
    return nullptr;
}

bool BuildingBlock::getNeighborPos(uint8_t port, Cell3DPosition &cell) const {
    const Lattice &lattice = *getWorld()->lattice;
    cell = lattice.getCellInDirection(position, directionOfPort_(port));
    return lattice.isInGrid(cell);
}

bool BuildingBlock::findTurnedNeighbor_(uint8_t port, Cell3DPosition &cell) const {
    const Lattice &lattice = *getWorld()->lattice;
    const Vector3D side = Vector3D(Lattice::offsetOf_(port)).dot(lattice.gridScale);
    cell = lattice.worldToGridPosition(ptrGlBlock->mat * side);
    return lattice.isInGrid(cell);
}

void BuildingBlock::tap(Time date, int face) { getScheduler()->schedule(new TapEvent(date, this, uint8_t(face))); }

void BuildingBlock::setColor(const Color &next) {
    if (!isRunning_()) {
        return;
    }
#if MYRIAD_API == 2021
    if (next != color) {
        prevColor = color;
    }
#endif
    color = next;
    ptrGlBlock->setColor(color);
}

void BuildingBlock::setColor(int paletteNumber) { setColor(myriad::detail::paletteColor(paletteNumber)); }

void BuildingBlock::setPosition(const Cell3DPosition &cell) {
    if (isRunning_()) {
        setPositionAndOrientation(cell, orientationCode);
    }
}

void BuildingBlock::setPositionAndOrientation(const Cell3DPosition &cell, uint8_t orientation) {
    World &world = *getWorld();
    position = cell;
    if (world.traits_.keepsOrientation) {
        orientationCode = orientation;
    }
    if (world.traits_.hasPose) {
        ptrGlBlock->mat = myriad::detail::poseOf(position, orientationCode);
    }
    world.updateGlData(this, position);
}

bool BuildingBlock::canMoveTo(const Cell3DPosition &) const {
    throw NotImplementedException("canMoveTo for this family");
}

bool BuildingBlock::moveTo(const Cell3DPosition &) { throw NotImplementedException("moveTo for this family"); }

std::vector<std::pair<Cell3DPosition, uint8_t>> BuildingBlock::getAllMotions() const {
    throw NotImplementedException("getAllMotions for this family");
}

void BuildingBlock::setClock(Clock *next) {
    if (clock != &perfectClock) {
        delete clock;
    }
    clock = next != nullptr ? next : &perfectClock;
}

std::ostream &operator<<(std::ostream &out, const BuildingBlock &block) { return out << '#' << block.blockId; }

BlockCode::BlockCode(BuildingBlock *host)
    : hostBlock(host), availabilityDate(host != nullptr ? host->availabilityDate_ : availabilityWithoutHost) {
    scheduler = getScheduler();
    if (host != nullptr) {
        lattice = getWorld()->lattice;
        console.setInfo(scheduler, host->blockId);
    }
}

BlockCode::InterfaceNotConnectedException::InterfaceNotConnectedException(BlockCode *, const Message *message,
                                                                          const P2PNetworkInterface *port)
    : VisibleSimException("it sent " + message->getMessageName() + " of type " + std::to_string(message->type) +
                          " through port " + std::to_string(port->localId) + ", which has no link") {}

void BlockCode::setColor(const Color &color) {
    if (hostBlock != nullptr) {
        hostBlock->setColor(color);
    }
}

void BlockCode::setColor(int paletteNumber) { setColor(myriad::detail::paletteColor(paletteNumber)); }

void BlockCode::setVisible(bool isVisible) {
    if (hostBlock != nullptr) {
        hostBlock->setVisible(isVisible);
    }
}

std::map<short, P2PNetworkInterface *> BlockCode::getAllConnectedInterfaces() {
    std::map<short, P2PNetworkInterface *> linked;
    for (P2PNetworkInterface *port : hostBlock->getP2PNetworkInterfaces()) {
        if (port->isConnected()) {
            linked[port->localId] = port;
        }
    }
    return linked;
}

bool BlockCode::loadNextTarget() {
    target = Target::loadNextTarget();
    return target != nullptr;
}

void BlockCode::onTap(int face) { console << "tapped on face " << face << "\n"; }

std::string BlockCode::onInterfaceDraw() { return ""; }

} // namespace BaseSimulator

std::string Message::getMessageName() const { return "generic message"; }

// NOLINTNEXTLINE(readability-const-return-type)
const std::string Event::getEventName() { return myriad::detail::nameOf(typeid(*this)); }

void CodeEndSimulationEvent::consume() { getScheduler()->setState(Scheduler::ENDED); }

SetColorEvent::SetColorEvent(Time date, BuildingBlock *block, const Color &color)
    : InboxEvent(date, block), color(color) {
    randomNumber = block->getRandomUint();
}

#if MYRIAD_API == 2021
SetColorEvent::SetColorEvent(Time date, BuildingBlock *block, float red, float green, float blue, float alpha)
    : SetColorEvent(date, block, Color(red, green, blue, alpha)) {}
#else
SetColorEvent::SetColorEvent(Time date, BuildingBlock *block, float red, float green, float blue, float alpha)
    : SetColorEvent(date, block, Color(red * alpha, green * alpha, blue * alpha)) {}
#endif
