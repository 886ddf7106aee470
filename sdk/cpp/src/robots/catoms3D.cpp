// The rules of Catoms3D, and their rolls.
//
// A roll crosses one face of the pivot and the facing one of the moving module, which is its mirror image. So each
// roll is a link on either body, and both must be clear: the pivot's of other modules, and the mover's of anything
// linked to the faces beyond it.
#include "../trip.h"

#include <myriad/robots/catoms3D.h>

namespace Catoms3D {

using myriad::detail::connectorCount;
using myriad::detail::connectorVector;
using myriad::detail::isApi2021;

namespace {

using Face = std::vector<int>;

// The faces of a body, each as its connectors in order round it. Programs see the links in this order.
const std::array<Face, 14> &faces() {
    static const std::array<Face, 14> all = {{
        {1, 2, 3},
        {7, 4, 5},
        {0, 5, 2},
        {6, 3, 4},
        {1, 11, 10},
        {7, 9, 8},
        {0, 10, 9},
        {6, 8, 11},
        {0, 2, 1, 10},
        {6, 4, 7, 8},
        {1, 3, 6, 11},
        {7, 5, 0, 9},
        {2, 5, 4, 3},
        {8, 9, 10, 11},
    }};
    return all;
}

// The connectors round each connector, by ConnectorDirection.
constexpr short connectorsAround[connectorCount][NUM_CONDIRS] = {
    {5, 2, 1, 10, 9, 7},  {11, 10, 0, 2, 3, 6}, {0, 5, 4, 3, 1, 10}, {4, 6, 11, 1, 2, 5},
    {6, 3, 2, 5, 7, 8},   {2, 0, 9, 7, 4, 3},   {3, 4, 7, 8, 11, 1}, {9, 8, 6, 4, 5, 0},
    {7, 9, 10, 11, 6, 4}, {8, 7, 5, 0, 10, 11}, {1, 11, 8, 9, 0, 2}, {10, 1, 3, 6, 8, 9},
};

// The offsets that getAllReachablePositions tries, in its order.
#if MYRIAD_API == 2021
constexpr Cell3DPosition reachableOffsets[] = {
    {1, 1, -2}, {0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, -1}, {-1, -1, 0}, {0, -1, 0}, {1, -1, 0},  {1, 0, 0},
    {1, 1, 0},  {0, 1, 0},  {-1, 1, 0}, {-1, 0, 0}, {0, 0, 1},  {0, -1, 1},  {-1, 0, 1}, {-1, -1, 1}, {-1, -1, 2},
};
#else
constexpr Cell3DPosition reachableOffsets[] = {
    {-1, -1, 1}, {-1, 1, 1}, {-1, 0, 1}, {0, 0, 1},   {0, 1, 1},  {0, -1, 1}, {1, 0, 1},   {1, 1, 1},  {-1, -1, -1},
    {-1, 0, -1}, {0, 0, -1}, {0, 1, -1}, {0, -1, -1}, {1, 0, -1}, {1, 1, -1}, {-1, -1, 0}, {-1, 0, 0}, {-1, 1, 0},
    {0, -1, 0},  {0, 0, -2}, {0, 0, 2},  {0, 1, 0},   {1, -1, 0}, {1, 0, 0},  {1, 1, 0},
};
#endif

Lattice &theLattice() { return *World::getWorld()->lattice; }
Catoms3DMotionRules &theRules() { return *Catoms3DWorld::getWorld()->getMotionRules(); }

bool isConnector(int number) { return number >= 0 && number < connectorCount; }
bool holds(const Face &face, int connector) { return std::count(face.begin(), face.end(), connector) > 0; }
bool matches(RotationLinkType wanted, const Catoms3DMotionRulesLink &link) {
    return wanted == Any || wanted == link.getMRLT();
}

// Returns the connectors that must be free for a module to roll from a connector across a face: those of the faces
// beyond its far edges, and the one opposite the start.
std::vector<int> blockersOf(const Face &face, int from, int to) {
    std::vector<int> blockers;
    for (const Face &beyond : faces()) {
        const auto isShared = [&](int connector) { return holds(face, connector); };
        if (holds(beyond, from) || std::count_if(beyond.begin(), beyond.end(), isShared) != 2) {
            continue;
        }
        for (const int connector : beyond) {
            if (connector != to && !holds(blockers, connector)) {
                blockers.push_back(connector);
            }
        }
    }
    blockers.push_back((from + connectorCount / 2) % connectorCount);
    return blockers;
}

// Returns the reflection in the plane through the origin that is square to a unit vector.
Matrix reflectionAlong(const Vector3D &normal) {
    Matrix reflection;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            reflection.m[4 * row + column] -= 2 * normal[row] * normal[column];
        }
    }
    return reflection;
}

Matrix translationBy(const Vector3D &offset) {
    Matrix translation;
    translation.setTranslation(offset);
    return translation;
}

// Returns the way from a body's centre to its pivot's, in the body's own frame.
Vector3D toPivot(const Matrix &pose, const Catoms3DBlock &pivot) {
    Matrix inverse;
    pose.inverse(inverse);
    return inverse * pivot.ptrGlBlock->mat.getPosition() - Vector3D(0, 0, 0, 1);
}

// Returns the displacement of a body that rolls by an angle on an equal one: it turns about its own centre, and by as
// much about the other's.
Matrix rollAbout(const Vector3D &toCentre, const Vector3D &axis, double angle) {
    Matrix turn;
    turn.setRotation(angle, axis.normer());
    return translationBy(toCentre) * turn * translationBy(-toCentre) * turn;
}

class Roll : public myriad::detail::Trip {
public:
    Roll(Catoms3DBlock *catom, const Catoms3DRotation &rotation)
        : Trip(catom, EVENT_ROTATION3D_START, {}), catom(catom), rotation(rotation) {
        Catoms3DRotation preview = rotation;
        preview.aim_(catom->ptrGlBlock->mat);
        short finalOrientation = 0;
        preview.getFinalPositionAndOrientation(destination, finalOrientation);
        orientation = finalOrientation;
        pivotCell = rotation.pivot->position;
        stepDelays.assign(size_t(2) * Catoms3DRotation::nbRotationSteps, Catoms3DRotation::getNextRotationEventDelay());
    }

private:
    template <class Actuation>
    void tellPivot() {
        auto *pivot = const_cast<Catoms3DBlock *>(rotation.pivot);
        const Time now = getScheduler()->now();
        getScheduler()->schedule(new Actuation(now, pivot, catom, rotation.conFromP, rotation.conToP));
    }

    void beforeDeparture() override {
        catom->setState(BuildingBlock::MOVING);
        catom->pivot = rotation.pivot;
        tellPivot<PivotActuationStartEvent>();
    }

    void afterDeparture() override {
        catom->blockCode->processLocalEvent(std::make_shared<Catoms3DRotationStartEvent>(departure, catom, rotation));
        rotation.init(catom->ptrGlBlock->mat);
    }

    void onStep() override { rotation.countFrame_(); }
    void beforeLanding() override { catom->pivot = nullptr; }
    void afterLanding() override { tellPivot<PivotActuationEndEvent>(); }
    void beforeEnd() override { catom->setState(BuildingBlock::ALIVE); }

    Catoms3DBlock *catom;
    Catoms3DRotation rotation;
};

World::Traits_ catomTraits() {
    World::Traits_ traits;
    traits.linksWhenAdded = true;
    traits.keepsOrientation = true;
    traits.hasPose = true;
    if (!isApi2021) {
        traits.firstRandomCode = 2 * connectorCount;
        traits.randomCodeCount = 2 * connectorCount;
    }
    return traits;
}

} // namespace

// Rolling keeps the mover the mirror image of the pivot in their plane of contact. So it turns by the reflections in
// the planes of contact before and after the roll.
Catoms3DRotation::Catoms3DRotation(const Catoms3DBlock *mobile, const Catoms3DBlock *pivot, int to)
    : mobile(mobile), pivot(pivot), conFromP(pivot->getConnectorId(mobile->position)) {
    const Vector3D toCentre = toPivot(mobile->ptrGlBlock->mat, *pivot);
    const Matrix mirror = reflectionAlong(toCentre.normer());
    const Vector3D contact = mirror * connectorVector(to);
    displacement = translationBy(toCentre + toCentre.norme() * contact) * reflectionAlong(contact) * mirror;
    const Vector3D destination = (mobile->ptrGlBlock->mat * displacement).getPosition();
    conToP = pivot->getConnectorId(theLattice().worldToGridPosition(destination));
}

Catoms3DRotation::Catoms3DRotation(const Catoms3DBlock *mobile, const Catoms3DBlock *pivot, double,
                                   const Vector3D &axis1, double angle1, const Vector3D &axis2, double angle2,
                                   short from, short to)
    : mobile(mobile), pivot(pivot), conFromP(from), conToP(to) {
    const Matrix &pose = mobile->ptrGlBlock->mat;
    const Matrix firstHalf = rollAbout(toPivot(pose, *pivot), axis1, angle1);
    Matrix back;
    firstHalf.inverse(back);
    displacement = firstHalf * rollAbout(toPivot(pose * firstHalf, *pivot), back * axis2, angle2);
}

Time Catoms3DRotation::getNextRotationEventDelay() {
    constexpr int usualDelay = ANIMATION_DELAY / (2 * nbRotationSteps);
    return Time(motionDelayMultiplier * usualDelay);
}

void Catoms3DRotation::init(const Matrix &pose) {
    aim_(pose);
    countFrame_();
}

void Catoms3DRotation::countFrame_() {
    const int frame = frames++;
    if (isApi2021 || mobile == nullptr || IS_ODD(frame)) {
        return;
    }
    if (frame == 2 * nbRotationSteps) {
        short orientation = 0;
        getFinalPositionAndOrientation(mobile->blockCode->motionDest, orientation);
    }
    mobile->blockCode->onBlockSelected();
}

void Catoms3DRotation::getFinalPositionAndOrientation(Cell3DPosition &cell, short &orientation) const {
    cell = theLattice().worldToGridPosition(finalPose.getPosition());
    orientation = myriad::detail::orientationOf(finalPose);
}

std::ostream &operator<<(std::ostream &out, const Catoms3DRotation &rotation) {
    return out << "roll from the pivot's connector " << rotation.conFromP << " to " << rotation.conToP;
}

std::string Catoms3DMotionRulesLink::getID() const {
    constexpr const char *digits = "0123456789AB";
    return {digits[from], '-', '>', digits[to]};
}

bool Catoms3DMotionRulesLink::isValid(const Catoms3DBlock *mobile) const {
    const auto isLinked = [mobile](int connector) { return mobile->hasNeighbor(connector); };
    return !isLinked(to) && std::none_of(blockers.begin(), blockers.end(), isLinked);
}

// A connector that faces the ground leaves `cell` as it was, which programs can observe.
bool Catoms3DMotionRulesLink::isClearOn_(const Catoms3DBlock *pivot) const {
    Cell3DPosition cell;
    pivot->getNeighborPos(to, cell);
    const auto isTaken = [&](int corner) {
        return !concernsConnector(short(corner)) && pivot->getNeighborPos(corner, cell) && !theLattice().isFree(cell);
    };
    return theLattice().isFree(cell) && std::none_of(corners.begin(), corners.end(), isTaken);
}

std::vector<Cell3DPosition> Catoms3DMotionRulesLink::getBlockingCellsList(const Catoms3DBlock *mobile) const {
    std::vector<Cell3DPosition> cells;
    for (const int connector : blockers) {
        Cell3DPosition cell;
        if (mobile->getNeighborPos(connector, cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Cell3DPosition Catoms3DMotionRulesLink::getFinalPosition(const Catoms3DBlock *mobile) const {
    const Catoms3DBlock *pivot = mobile->getNeighborBlock(uint8_t(from));
    if (pivot == nullptr) {
        throw NoAvailableRotationPivotException(mobile->position);
    }
    Catoms3DRotation rotation = getRotations(mobile, pivot);
    rotation.init(mobile->ptrGlBlock->mat);
    Cell3DPosition cell;
    short orientation = 0;
    rotation.getFinalPositionAndOrientation(cell, orientation);
    return cell;
}

void Catoms3DMotionRulesLink::sendRotationEvent(Catoms3DBlock *mobile, const Catoms3DBlock *pivot, Time date) const {
    getScheduler()->schedule(new Catoms3DRotationStartEvent(date, mobile, getRotations(mobile, pivot)));
}

std::ostream &operator<<(std::ostream &out, const Catoms3DMotionRulesLink &link) {
    return out << link.getConFromID() << " -> " << link.getConToID() << (link.isHexaFace() ? " (HEXA)" : " (OCTA)");
}

Catoms3DMotionRules::Catoms3DMotionRules() {
    for (const Face &face : faces()) {
        for (const int from : face) {
            for (const int to : face) {
                if (to != from) {
                    linksFrom[from].push_back(&links.emplace_back(face, from, to, blockersOf(face, from, to)));
                }
            }
        }
    }
}

const Catoms3DMotionRules::Links &Catoms3DMotionRules::getMotionRulesLinksForConnector(short connector) const {
    if (!isConnector(connector)) {
        throw InvalidArgumentException("a call of the motion rules", "connector " + std::to_string(connector));
    }
    return linksFrom[connector];
}

bool Catoms3DMotionRules::getValidMotionList(const Catoms3DBlock *mobile, int from, Links &found) const {
    const size_t before = found.size();
    for (Catoms3DMotionRulesLink *link : getMotionRulesLinksForConnector(short(from))) {
        if (link->isValid(mobile)) {
            found.push_back(link);
        }
    }
    return found.size() > before;
}

bool Catoms3DMotionRules::getValidSurfaceLinksOnCatom(const Catoms3DBlock *pivot, Links &found) const {
    for (const Links &fromOne : linksFrom) {
        const auto isClear = [pivot](const Catoms3DMotionRulesLink *link) { return link->isClearOn_(pivot); };
        std::copy_if(fromOne.begin(), fromOne.end(), std::back_inserter(found), isClear);
    }
    return !found.empty();
}

// This also needs the cells behind the start and the destination to be empty, and takes no module out of the target.
bool Catoms3DMotionRules::getValidMotionListFromPivot(const Catoms3DBlock *pivot, int from, Links &found,
                                                      const FCCLattice *lattice, const Target *target) const {
    Cell3DPosition cell;
    const auto isBackedUp = [&](int connector) {
        pivot->getNeighborPos(connector, cell);
        return lattice->cellHasBlock(2 * cell - pivot->position);
    };
    if (isBackedUp(from) || (lattice->cellHasBlock(cell) && target != nullptr && target->isInTarget(cell))) {
        return false;
    }
    const size_t before = found.size();
    for (Catoms3DMotionRulesLink *link : getMotionRulesLinksForConnector(short(from))) {
        if (!isBackedUp(link->getConToID()) && link->isClearOn_(pivot)) {
            found.push_back(link);
        }
    }
    return found.size() > before;
}

const Catoms3DMotionRulesLink *Catoms3DMotionRules::getMobileModuleLinkMatchingPivotLink(
    const Catoms3DMotionRulesLink *pivotLink, const Catoms3DBlock *mobile, const Catoms3DBlock *pivot) const {
    if (pivotLink == nullptr || mobile == nullptr || pivot == nullptr) {
        return nullptr;
    }
    const short from = mobile->getConnectorId(pivot->position);
    const short to =
        getMirrorConnectorOnModule(pivot, mobile, pivotLink->getConFromID(), from, pivotLink->getConToID());
    return Catoms3DMotionEngine::findConnectorLink(mobile, from, to, pivotLink->getMRLT());
}

const short *Catoms3DMotionRules::getNeighborConnectors(short connector) {
    return isConnector(connector) ? connectorsAround[connector] : nullptr;
}

short Catoms3DMotionRules::getNeighborConnector(short connector, ConnectorDirection direction) {
    return isConnector(connector) ? connectorsAround[connector][direction] : short(-1);
}

short Catoms3DMotionRules::getConnectorDirection(short connector, short neighbor) {
    for (short direction = 0; isConnector(connector) && direction < NUM_CONDIRS; direction++) {
        if (connectorsAround[connector][direction] == neighbor) {
            return direction;
        }
    }
    return -1;
}

// The directions go round the connector. A mirror reverses them, and an inverted body adds half a turn.
ConnectorDirection Catoms3DMotionRules::getMirrorConnectorDirection(ConnectorDirection direction, bool isInverted) {
    return ConnectorDirection(m_mod(NORTH_EAST - direction + (isInverted ? NUM_CONDIRS / 2 : 0), NUM_CONDIRS));
}

short Catoms3DMotionRules::getMirrorNeighborConnector(short connector, ConnectorDirection direction, bool isInverted) {
    return getNeighborConnector(connector, getMirrorConnectorDirection(direction, isInverted));
}

short Catoms3DMotionRules::getMirrorConnectorOnModule(const Catoms3DBlock *a, const Catoms3DBlock *b, short dockA,
                                                      short dockB, short connectorOfA) {
    const short direction = getConnectorDirection(dockA, connectorOfA);
    if (direction < 0) {
        return -1;
    }
    const bool isInverted = a->areOrientationsInverted(b->orientationCode);
    return getMirrorNeighborConnector(dockB, ConnectorDirection(direction), isInverted);
}

const Catoms3DMotionRulesLink *Catoms3DMotionEngine::findConnectorLink(const Catoms3DBlock *mobile, short from,
                                                                       short to, RotationLinkType face) {
    for (const Link *link : theRules().getMotionRulesLinksForConnector(from)) {
        if (link->getConToID() == to && matches(face, *link) && link->isValid(mobile)) {
            return link;
        }
    }
    return nullptr;
}

const Catoms3DMotionRulesLink *Catoms3DMotionEngine::findPivotConnectorLink(const Catoms3DBlock *pivot, short from,
                                                                            short to, RotationLinkType face) {
    if (!isConnector(from)) {
        return nullptr;
    }
    for (const Link *link : theRules().getMotionRulesLinksForConnector(from)) {
        if (link->getConToID() == to && matches(face, *link) && link->isClearOn_(pivot)) {
            return link;
        }
    }
    return nullptr;
}

std::vector<std::pair<Catoms3DBlock *, const Catoms3DMotionRulesLink *>>
Catoms3DMotionEngine::findPivotLinkPairsForTargetCell(const Catoms3DBlock *mobile, const Cell3DPosition &destination,
                                                      RotationLinkType face) {
    std::vector<std::pair<Catoms3DBlock *, const Link *>> pairs;
    if (mobile == nullptr) {
        return pairs;
    }
    std::vector<Cell3DPosition> besideStart = theLattice().getActiveNeighborCells(mobile->position);
    std::vector<Cell3DPosition> besideEnd = theLattice().getActiveNeighborCells(destination);
    for (const Cell3DPosition &cell : intersection(besideStart, besideEnd)) {
        Catoms3DBlock *pivot = mobile->getNeighborBlock(cell);
        const short from = pivot->getConnectorId(mobile->position);
        const short to = pivot->getConnectorId(destination);
        for (const RotationLinkType tried : {HexaFace, OctaFace}) {
            if (pivot->getState() == BuildingBlock::MOVING || (face != Any && face != tried)) {
                continue;
            }
            const Link *onPivot = findPivotConnectorLink(pivot, from, to, tried);
            const Link *onMobile = theRules().getMobileModuleLinkMatchingPivotLink(onPivot, mobile, pivot);
            if (onMobile != nullptr) {
                pairs.emplace_back(pivot, onMobile);
            }
        }
    }
    return pairs;
}

Catoms3DBlock *Catoms3DMotionEngine::findMotionPivot(const Catoms3DBlock *mobile, const Cell3DPosition &destination,
                                                     RotationLinkType face) {
    const auto pairs = findPivotLinkPairsForTargetCell(mobile, destination, face);
    return pairs.empty() ? nullptr : pairs.front().first;
}

bool Catoms3DMotionEngine::isNotLockedForMotion(const Cell3DPosition &origin, const Cell3DPosition &destination,
                                                bool isHexaFace) {
    const auto isTaken = [&](int direction) {
        const Cell3DPosition cell = theLattice().getCellInDirection(destination, direction);
        return cell != origin && theLattice().cellHasBlock(cell);
    };
    for (int direction = 0; !isHexaFace && direction < connectorCount / 2; direction++) {
        if (isTaken(direction) && isTaken(direction + connectorCount / 2)) {
            return false;
        }
    }
    return theLattice().isFree(destination);
}

std::vector<std::pair<const Catoms3DMotionRulesLink *, Catoms3DRotation>>
Catoms3DMotionEngine::getAllRotationsForModule(const Catoms3DBlock *mobile) {
    std::vector<std::pair<const Link *, Catoms3DRotation>> rotations;
    if (mobile == nullptr) {
        return rotations;
    }
    for (const Cell3DPosition &destination : theLattice().getFreeNeighborCells(mobile->position)) {
        for (const auto &[pivot, link] : findPivotLinkPairsForTargetCell(mobile, destination)) {
            Catoms3DRotation rotation = link->getRotations(mobile, pivot);
            rotation.init(mobile->ptrGlBlock->mat);
            if (isApi2021 || isNotLockedForMotion(mobile->position, destination, link->isHexaFace())) {
                rotations.emplace_back(link, rotation);
            }
        }
    }
    return rotations;
}

std::vector<Cell3DPosition> Catoms3DMotionEngine::getAllReachablePositions(const Catoms3DBlock *mobile,
                                                                           RotationLinkType) {
    std::vector<Cell3DPosition> cells;
    for (const Cell3DPosition &offset : reachableOffsets) {
        if (canMoveTo(mobile, mobile->position + offset)) {
            cells.push_back(mobile->position + offset);
        }
    }
    return cells;
}

bool Catoms3DBlock::canRotateToPosition(const Cell3DPosition &destination, RotationLinkType face) const {
    return Catoms3DMotionEngine::canMoveTo(this, destination, face);
}

bool Catoms3DBlock::moveTo(const Cell3DPosition &destination) {
    if (!canMoveTo(destination)) {
        return false;
    }
    getScheduler()->schedule(new Catoms3DRotationStartEvent(getScheduler()->now(), this, destination));
    return true;
}

std::vector<std::pair<Cell3DPosition, uint8_t>> Catoms3DBlock::getAllMotions() const {
    std::vector<std::pair<Cell3DPosition, uint8_t>> motions;
    for (auto &[link, rotation] : Catoms3DMotionEngine::getAllRotationsForModule(this)) {
        Cell3DPosition cell;
        short orientation = 0;
        rotation.init(ptrGlBlock->mat);
        rotation.getFinalPositionAndOrientation(cell, orientation);
        motions.emplace_back(cell, orientation);
    }
    return motions;
}

std::vector<std::pair<Cell3DPosition, uint8_t>> Catoms3DBlock::getAllFreeNeighborPos() const {
    std::vector<std::pair<Cell3DPosition, uint8_t>> found;
    for (uint8_t connector = 0; connector < connectorCount; connector++) {
        Cell3DPosition cell;
        if (getNeighborPos(connector, cell) && theLattice().isFree(cell)) {
            found.emplace_back(cell, connector);
        }
    }
    return found;
}

// As in VisibleSim, the end of a teleport calls onMotionEnd twice: once here, and once in the base class.
void Catoms3DBlockCode::processLocalEvent(EventPtr event) {
    BlockCode::processLocalEvent(event);
    if (event->eventType == EVENT_ROTATION3D_END || event->eventType == EVENT_TELEPORTATION_END) {
        onMotionEnd();
    }
}

Catoms3DWorld::Catoms3DWorld()
    : FamilyWorld(Catoms3DSimulator::useSkewedFCCLattice ? new SkewFCCLattice() : new FCCLattice(), catomTraits()) {}

namespace {

// Returns the face to roll over: the wanted one if that has a pivot or no other will do, and otherwise either.
RotationLinkType settleFace(const Catoms3DBlock *mobile, const Cell3DPosition &destination, RotationLinkType face,
                            bool isExclusive) {
    return isExclusive || Catoms3DMotionEngine::canMoveTo(mobile, destination, face) ? face : Any;
}

} // namespace
} // namespace Catoms3D

NoAvailableRotationPivotException::NoAvailableRotationPivotException(const Cell3DPosition &from)
    : VisibleSimException("the module in cell " + from.config_print() + " has no pivot for that roll") {}

NoRotationPathForFaceException::NoRotationPathForFaceException(const Cell3DPosition &from, const Cell3DPosition &pivot,
                                                               const Cell3DPosition &to, RotationLinkType face)
    : VisibleSimException("there is no roll from cell " + from.config_print() + " to " + to.config_print() + " over " +
                          (face == Any ? "any" : "that kind of") + " face of the pivot in " + pivot.config_print()) {}

Catoms3DRotationStartEvent::Catoms3DRotationStartEvent(Time date, Catoms3DBlock *mobile, const Catoms3DBlock *pivot,
                                                       short pivotConnector, RotationLinkType face, bool isExclusive)
    : MotionStartEvent(date, mobile, EVENT_ROTATION3D_START) {
    if (mobile == nullptr) {
        throw InvalidArgumentException("Catoms3DRotationStartEvent", "for the module");
    }
    if (pivot == nullptr) {
        throw NoAvailableRotationPivotException(mobile->position);
    }
    const short from = mobile->getConnectorId(pivot->position);
    const short dock = pivot->getConnectorId(mobile->position);
    const short to = Catoms3DMotionRules::getMirrorConnectorOnModule(pivot, mobile, dock, from, pivotConnector);
    const Catoms3DMotionRulesLink *link =
        to < 0 ? nullptr : Catoms3DMotionEngine::findConnectorLink(mobile, from, to, face);
    if (link == nullptr && to >= 0 && !isExclusive) {
        link = Catoms3DMotionEngine::findConnectorLink(mobile, from, to, Any);
    }
    if (link == nullptr) {
        Cell3DPosition destination(-1, -1, -1);
        pivot->getNeighborPos(pivotConnector, destination);
        throw NoRotationPathForFaceException(mobile->position, pivot->position, destination, face);
    }
    rotation = link->getRotations(mobile, pivot);
    rotation.conToP = pivotConnector;
}

Catoms3DRotationStartEvent::Catoms3DRotationStartEvent(Time date, Catoms3DBlock *mobile, const Catoms3DBlock *pivot,
                                                       const Cell3DPosition &destination, RotationLinkType face,
                                                       bool isExclusive)
    : Catoms3DRotationStartEvent(date, mobile, pivot, short(pivot != nullptr ? pivot->getConnectorId(destination) : -1),
                                 face, isExclusive) {}

Catoms3DRotationStartEvent::Catoms3DRotationStartEvent(Time date, Catoms3DBlock *mobile,
                                                       const Cell3DPosition &destination, RotationLinkType face,
                                                       bool isExclusive)
    : Catoms3DRotationStartEvent(date, mobile,
                                 Catoms3DMotionEngine::findMotionPivot(
                                     mobile, destination, settleFace(mobile, destination, face, isExclusive)),
                                 destination, settleFace(mobile, destination, face, isExclusive), isExclusive) {}

void Catoms3DRotationStartEvent::consume() {
    if (rotation.pivot == nullptr) {
        myriad::detail::fail("it starts a rotation that has no pivot");
    }
    myriad::detail::Trip::start(std::make_unique<Roll>(static_cast<Catoms3DBlock *>(concernedBlock), rotation));
}
