// The moves of Datoms.
//
// A move is described from the pivot, with three vectors: `middle` leads to the centre of the square that is crossed,
// `front` from the mover to that centre, and `side` from that centre to the corner on the left.
#include "../trip.h"

#include <myriad/robots/datoms.h>

namespace Datoms {

using myriad::detail::connectorCount;
using myriad::detail::connectorToward;

namespace {

constexpr double diameter = 10;

// The connectors of each piston's face, in the order of PistonId.
constexpr int pistonFaces[6][4] = {{0, 1, 2, 10}, {1, 3, 6, 11}, {4, 6, 7, 8},
                                   {0, 5, 7, 9},  {2, 3, 4, 5},  {8, 9, 10, 11}};
// The two pistons beside each connector, in the order in which programs see their links.
constexpr int pistonsBeside[connectorCount][2] = {{0, 3}, {1, 0}, {4, 0}, {1, 4}, {2, 4}, {3, 4},
                                                  {2, 1}, {3, 2}, {5, 2}, {3, 5}, {0, 5}, {1, 5}};

// Returns the offset to the centre of the neighbour on a connector.
Vector3D reachOf(int connector) { return diameter * myriad::detail::connectorVector(connector); }

// Returns the vector from the middle of a face to the corner on the left of a connector.
Vector3D sideOf(int connector, const Vector3D &middle) {
    return middle.norme() * (reachOf(connector) ^ middle).normer();
}

Vector3D asPoint(Vector3D offset) {
    offset.setPoint(true);
    return offset;
}

Cell3DPosition cellAt(const DatomsBlock &pivot, const Vector3D &offset) {
    return World::getWorld()->lattice->worldToGridPosition(pivot.ptrGlBlock->mat * asPoint(offset));
}

DatomsMotionRules &theRules() { return *DatomsWorld::getWorld()->getMotionRules(); }

World::Traits_ datomTraits() {
    World::Traits_ traits;
    traits.keepsOrientation = true;
    traits.hasPose = true;
    return traits;
}

} // namespace

DatomsMotionRulesLink::DatomsMotionRulesLink(int from, int to, DatomsMotionRulesPiston *piston)
    : piston(piston), from(short(from)), to(short(to)) {
    const Vector3D middle = piston->direction;
    const Vector3D above = 2.0 * middle;
    const Vector3D left = sideOf(from, middle);
    // VisibleSim has a wrong front for one face of connector 0, and so never offers the move straight across it.
    const bool hasWrongFront = from == 0 && piston->modelId == Piston0579;
    const Vector3D front = hasWrongFront ? -middle : middle - reachOf(from);

    const double leftness = (reachOf(to) - middle) * left / left.norme2();
    if (std::abs(leftness) < 0.5) {
        obstructions = {{middle + front, {}}, {above, {}}};
        for (const Vector3D &side : {left, -left}) {
            obstructions.push_back({middle + side, -side});
            obstructions.push_back({above + side - front, -side});
            obstructions.push_back({above + side + front, -side});
        }
        return;
    }
    const Vector3D side = leftness > 0 ? left : -left;
    obstructions = {
        {middle + side, {}},
        {above + side - front, {}},
        {above, {}},
        {middle - side, side},
        {above - side - front, side},
        {middle + front, -front},
        {above + side + front, -front},
    };
}

std::string DatomsMotionRulesLink::getID() const {
    constexpr const char *digits = "0123456789AB";
    return {digits[from], '-', '>', 'P', digits[piston->ID], '-', '>', digits[to]};
}

// A cell that must be free must also be inside the grid.
bool DatomsMotionRulesLink::isValid(const DatomsBlock *pivot) const {
    const auto blocks = [pivot](const Obstruction &each) {
        return !each.squeeze.has_value() && !World::getWorld()->lattice->isFree(cellAt(*pivot, each.place));
    };
    return std::none_of(obstructions.begin(), obstructions.end(), blocks);
}

std::vector<std::pair<Cell3DPosition, Vector3D>>
DatomsMotionRulesLink::getBlockingCellsList(const DatomsBlock *pivot) const {
    std::vector<std::pair<Cell3DPosition, Vector3D>> cells;
    cells.reserve(obstructions.size());
    for (const Obstruction &each : obstructions) {
        const Vector3D way = each.squeeze.has_value() ? pivot->ptrGlBlock->mat * *each.squeeze : asPoint({});
        cells.emplace_back(cellAt(*pivot, each.place), way);
    }
    return cells;
}

CompressedDatoms DatomsMotionRulesLink::getBlockingDatoms(const DatomsBlock *pivot) const {
    CompressedDatoms compressed;
    for (const Obstruction &each : obstructions) {
        DatomsBlock *datom = pivot->getNeighborBlock(cellAt(*pivot, each.place));
        if (datom != nullptr && each.squeeze.has_value()) {
            const Vector3D point = pivot->ptrGlBlock->mat * asPoint(*each.squeeze);
            compressed.emplace_back(datom, theRules().getPistonId(datom, point));
        }
    }
    return compressed;
}

// The mover makes a quarter turn onto the flattened face, and another off it. Each is about the edge where it touches.
Deformation DatomsMotionRulesLink::getDeformations(const DatomsBlock *mobile, const DatomsBlock *pivot,
                                                   const CompressedDatoms &) const {
    const Matrix &pivotPose = pivot->ptrGlBlock->mat;
    Matrix onto;
    onto.setRotation(90, (pivotPose * sideOf(from, piston->direction)).normer());
    Matrix off;
    off.setRotation(-90, (pivotPose * sideOf(to, piston->direction)).normer());

    Deformation deformation;
    deformation.ptrMobile = mobile;
    deformation.ptrPivot = pivot;
    deformation.mobileShape = theRules().getPistonId(mobile, pivotPose * asPoint(piston->direction));
    deformation.pivotShape = piston->modelId;
    deformation.destination_ = cellAt(*pivot, reachOf(to));
    deformation.orientation_ = myriad::detail::orientationOf(off * onto * mobile->ptrGlBlock->mat);
    return deformation;
}

Cell3DPosition DatomsMotionRulesLink::getFinalPosition(const DatomsBlock *mobile) const {
    const DatomsBlock *pivot = mobile->getNeighborBlock(uint8_t(from));
    if (pivot == nullptr) {
        myriad::detail::fail("getFinalPosition found no pivot on connector " + std::to_string(from));
    }
    return cellAt(*pivot, reachOf(to));
}

std::ostream &operator<<(std::ostream &out, const DatomsMotionRulesLink &link) {
    return out << link.getConFromID() << " -> " << link.getConToID();
}

DatomsMotionRules::DatomsMotionRules() {
    for (int number = 0; number < int(pistons.size()); number++) {
        Vector3D middle;
        for (const int connector : pistonFaces[number]) {
            middle += 0.25 * reachOf(connector);
        }
        pistons[number] = {number, middle, PistonId(Piston012A + number)};
    }
    for (int from = 0; from < connectorCount; from++) {
        for (int i = 0; i < 2; i++) {
            DatomsMotionRulesPiston *piston = &pistons[pistonsBeside[from][i]];
            pistonsAt[from][i] = piston;
            const Vector3D middle = piston->direction;
            const Vector3D left = sideOf(from, middle);
            for (const Vector3D &corner : {middle + left, 2.0 * middle - reachOf(from), middle - left}) {
                linksFrom[from].push_back(&links.emplace_back(from, connectorToward(corner), piston));
            }
        }
    }
}

const DatomsMotionRules::Links &DatomsMotionRules::getMotionRulesLinksForConnector(short connector) const {
    if (connector < 0 || connector >= connectorCount) {
        throw InvalidArgumentException("a call of the motion rules", "connector " + std::to_string(connector));
    }
    return linksFrom[connector];
}

bool DatomsMotionRules::getValidMotionList(const DatomsBlock *pivot, int from, Links &found) const {
    const size_t before = found.size();
    for (DatomsMotionRulesLink *link : getMotionRulesLinksForConnector(short(from))) {
        if (link->isValid(pivot)) {
            found.push_back(link);
        }
    }
    return found.size() > before;
}

PistonId DatomsMotionRules::getPistonId(const DatomsBlock *block, const Vector3D &point) const {
    const auto distance = [&](const DatomsMotionRulesPiston &piston) {
        return (block->ptrGlBlock->mat * asPoint(piston.direction) - point).norme2();
    };
    const auto isNearer = [&](const auto &a, const auto &b) { return distance(a) < distance(b); };
    return std::min_element(pistons.begin(), pistons.end(), isNearer)->modelId;
}

const DatomsMotionRulesLink *DatomsMotionEngine::findConnectorLink(const DatomsBlock *pivot, short from, short to) {
    for (const DatomsMotionRulesLink *link : theRules().getMotionRulesLinksForConnector(from)) {
        if (link->getConToID() == to && link->isValid(pivot)) {
            return link;
        }
    }
    return nullptr;
}

std::vector<std::pair<const DatomsMotionRulesLink *, Deformation>>
DatomsMotionEngine::getAllDeformationsForModule(const DatomsBlock *mobile) {
    std::vector<std::pair<const DatomsMotionRulesLink *, Deformation>> deformations;
    for (const P2PNetworkInterface *port : mobile->getP2PNetworkInterfaces()) {
        if (!port->isConnected()) {
            continue;
        }
        const auto *pivot = static_cast<DatomsBlock *>(port->connectedInterface->hostBlock);
        std::vector<DatomsMotionRulesLink *> links;
        theRules().getValidMotionList(pivot, port->connectedInterface->localId, links);
        for (const DatomsMotionRulesLink *link : links) {
            deformations.emplace_back(link, link->getDeformations(mobile, pivot, {}));
        }
    }
    return deformations;
}

// In the generation of 2021 the end of a teleport calls onMotionEnd twice: once here, and once in the base class.
void DatomsBlockCode::processLocalEvent(EventPtr event) {
    BlockCode::processLocalEvent(event);
    const bool endsTeleport = event->eventType == EVENT_TELEPORTATION_END;
    if (event->eventType == EVENT_DEFORMATION_END || (myriad::detail::isApi2021 && endsTeleport)) {
        onMotionEnd();
    }
}

DatomsWorld::DatomsWorld() : FamilyWorld(new SkewFCCLattice(), datomTraits()) {}

} // namespace Datoms

void DeformationStartEvent::consume() {
    constexpr Time stepTime = myriad::detail::isApi2021 ? 500'000 : 50'000;
    constexpr Time settlingTime = 2000;
    if (deformation.ptrPivot == nullptr) {
        myriad::detail::fail("it starts a deformation that has no pivot");
    }
    auto trip = std::make_unique<myriad::detail::Trip>(concernedBlock, eventType, deformation.destination_);
    trip->orientation = deformation.orientation_;
    trip->pivotCell = deformation.ptrPivot->position;
    trip->stepDelays = {settlingTime, stepTime, stepTime, stepTime};
    trip->landingDelay = stepTime;
    trip->endDelay = settlingTime;
    trip->noticeDelay = settlingTime;
    myriad::detail::Trip::start(std::move(trip));
}
