// Catoms3D: spheres that roll on one another, over the triangles and squares between their connectors.
#pragma once

#include "sphere.h"

namespace Catoms3D {

inline const Vector3D defaultBlockSize(10, 10, 10);
inline constexpr myriad::detail::ConnectorVectors tabConnectorPositions;
using Catoms3DGlBlock = GlBlock;

// A "hexagonal" face lies between three connectors, and an "octagonal" one between four.
enum RotationLinkType { HexaFace, OctaFace, Any, None };
// The six connectors that share a face with one connector, as seen from outside it.
enum ConnectorDirection { NORTH_WEST, NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NUM_CONDIRS };
enum ConnectorOrientation { UP, DOWN, LEFT, RIGHT };

class Catoms3DBlock : public myriad::detail::SphereBlock<Catoms3DBlock> {
public:
    // The module that this one is rolling on, or null.
    const Catoms3DBlock *pivot = nullptr;
    int distanceToBorder = 0;

    using SphereBlock::SphereBlock;

    bool canRotateToPosition(const Cell3DPosition &destination, RotationLinkType face = Any) const;
    bool canMoveTo(const Cell3DPosition &destination) const override { return canRotateToPosition(destination); }
    bool moveTo(const Cell3DPosition &destination) override;
    std::vector<std::pair<Cell3DPosition, uint8_t>> getAllMotions() const override;
    // Returns each free neighbouring cell of the grid, with the connector that faces it.
    std::vector<std::pair<Cell3DPosition, uint8_t>> getAllFreeNeighborPos() const;
};

// One roll of a module on a pivot. It is kept relative to the module's pose, which init supplies.
class Catoms3DRotation {
public:
    // A roll takes ANIMATION_DELAY microseconds, in two halves of nbRotationSteps steps.
    static constexpr int ANIMATION_DELAY = 400000;
    static constexpr int COM_DELAY = 0;
    static constexpr int nbRotationSteps = 20;
    // Programs that export animations count their frames here.
    static inline int exportMatrixCount = 0;

    const Catoms3DBlock *mobile = nullptr;
    const Catoms3DBlock *pivot = nullptr;
    // The pivot's connectors that the module touches before the roll and after it.
    short conFromP = -1;
    short conToP = -1;

    Catoms3DRotation() = default;
    // The module rolls until its connector `to` touches the pivot.
    Catoms3DRotation(const Catoms3DBlock *mobile, const Catoms3DBlock *pivot, int to);
    // The module rolls by two angles, in degrees, about two axes in its own frame.
    Catoms3DRotation(const Catoms3DBlock *mobile, const Catoms3DBlock *pivot, double radius, const Vector3D &axis1,
                     double angle1, const Vector3D &axis2, double angle2, short from = -1, short to = -1);

    static Time getNextRotationEventDelay();
    void init(const Matrix &pose);
    void getFinalPositionAndOrientation(Cell3DPosition &cell, short &orientation) const;

    // The generation of 2025 calls the module's onBlockSelected at every second frame of a roll, init being the first.
    void countFrame_();
    void aim_(const Matrix &pose) { finalPose = pose * displacement; }

private:
    Matrix displacement;
    Matrix finalPose;
    int frames = 0;
};

std::ostream &operator<<(std::ostream &out, const Catoms3DRotation &rotation);

// A way across one face of a body, from one connector to another.
class Catoms3DMotionRulesLink {
public:
    Catoms3DMotionRulesLink(std::vector<int> corners, int from, int to, std::vector<int> blockers)
        : corners(std::move(corners)), blockers(std::move(blockers)), from(short(from)), to(short(to)) {}

    short getConFromID() const { return from; }
    short getConToID() const { return to; }
    RotationLinkType getMRLT() const { return corners.size() == 3 ? HexaFace : OctaFace; }
    bool isHexaFace() const { return getMRLT() == HexaFace; }
    bool isOctaFace() const { return getMRLT() == OctaFace; }
    bool concernsConnector(short connector) const { return connector == from || connector == to; }
    bool concernsConnectors(short a, short b) const { return concernsConnector(a) && concernsConnector(b); }
    std::string getID() const;

    // These take the link as one on the moving module. It is valid if nothing is linked where the roll needs room.
    bool isValid(const Catoms3DBlock *mobile) const;
    std::vector<Cell3DPosition> getBlockingCellsList(const Catoms3DBlock *mobile) const;
    Cell3DPosition getFinalPosition(const Catoms3DBlock *mobile) const;
    Catoms3DRotation getRotations(const Catoms3DBlock *mobile, const Catoms3DBlock *pivot) const {
        return {mobile, pivot, to};
    }
    void sendRotationEvent(Catoms3DBlock *mobile, const Catoms3DBlock *pivot, Time date) const;

    // This takes the link as one on the pivot, and reports whether the face is clear.
    bool isClearOn_(const Catoms3DBlock *pivot) const;

private:
    std::vector<int> corners;
    std::vector<int> blockers;
    short from;
    short to;
};

std::ostream &operator<<(std::ostream &out, const Catoms3DMotionRulesLink &link);

class Catoms3DMotionRules {
    using Links = std::vector<Catoms3DMotionRulesLink *>;

public:
    Catoms3DMotionRules();

    const Links &getMotionRulesLinksForConnector(short connector) const;
    // These three append to the list, and report whether they found any link.
    bool getValidMotionList(const Catoms3DBlock *mobile, int from, Links &found) const;
    bool getValidSurfaceLinksOnCatom(const Catoms3DBlock *pivot, Links &found) const;
    bool getValidMotionListFromPivot(const Catoms3DBlock *pivot, int from, Links &found, const FCCLattice *lattice,
                                     const Target *target) const;
    // Returns the valid link on the module that meets a link on the pivot, or null.
    const Catoms3DMotionRulesLink *getMobileModuleLinkMatchingPivotLink(const Catoms3DMotionRulesLink *pivotLink,
                                                                        const Catoms3DBlock *mobile,
                                                                        const Catoms3DBlock *pivot) const;

    // These return -1, or null, where there is no answer.
    static const short *getNeighborConnectors(short connector);
    static short getNeighborConnector(short connector, ConnectorDirection direction);
    static short getConnectorDirection(short connector, short neighbor);
    static ConnectorDirection getMirrorConnectorDirection(ConnectorDirection direction, bool isInverted = false);
    static short getMirrorNeighborConnector(short connector, ConnectorDirection direction, bool isInverted = false);
    // Two modules touch at dockA and dockB. This returns the connector of b that lies across from a connector of a.
    static short getMirrorConnectorOnModule(const Catoms3DBlock *a, const Catoms3DBlock *b, short dockA, short dockB,
                                            short connectorOfA);

private:
    std::deque<Catoms3DMotionRulesLink> links;
    std::array<Links, myriad::detail::connectorCount> linksFrom;
};

class Catoms3DMotionEngine {
    using Link = Catoms3DMotionRulesLink;

public:
    // These return a valid link on a moving module, or a clear one on a pivot, or null.
    static const Link *findConnectorLink(const Catoms3DBlock *mobile, short from, short to, RotationLinkType face);
    static const Link *findPivotConnectorLink(const Catoms3DBlock *pivot, short from, short to, RotationLinkType face);
    static short getMirrorConnectorOnModule(const Catoms3DBlock *a, const Catoms3DBlock *b, short dockA, short dockB,
                                            short connectorOfA) {
        return Catoms3DMotionRules::getMirrorConnectorOnModule(a, b, dockA, dockB, connectorOfA);
    }

    // Returns each pivot, with the link on the module, by which it reaches a cell. Pivots come in order of cell.
    static std::vector<std::pair<Catoms3DBlock *, const Link *>>
    findPivotLinkPairsForTargetCell(const Catoms3DBlock *mobile, const Cell3DPosition &destination,
                                    RotationLinkType face = Any);
    static Catoms3DBlock *findMotionPivot(const Catoms3DBlock *mobile, const Cell3DPosition &destination,
                                          RotationLinkType face = Any);
    static bool canMoveTo(const Catoms3DBlock *mobile, const Cell3DPosition &destination, RotationLinkType face = Any) {
        return findMotionPivot(mobile, destination, face) != nullptr;
    }
    static std::vector<std::pair<const Link *, Catoms3DRotation>> getAllRotationsForModule(const Catoms3DBlock *mobile);
    // The face makes no difference, as in VisibleSim.
    static std::vector<Cell3DPosition> getAllReachablePositions(const Catoms3DBlock *mobile, RotationLinkType = Any);
    // Reports whether a destination is free and, for a roll over a square, not between two opposite modules.
    static bool isNotLockedForMotion(const Cell3DPosition &origin, const Cell3DPosition &destination, bool isHexaFace);
};

class Catoms3DBlockCode : public BlockCode {
public:
    Catoms3DBlockCode(Catoms3DBlock *host) : BlockCode(host) {}
    void processLocalEvent(EventPtr event) override;
};

class Catoms3DWorld : public myriad::detail::FamilyWorld<Catoms3DWorld, Catoms3DBlock> {
public:
    Catoms3DWorld();
    Catoms3DMotionRules *getMotionRules() { return &rules; }

private:
    Catoms3DMotionRules rules;
};

class Catoms3DSimulator : public myriad::detail::FamilySimulator<Catoms3DSimulator, Catoms3DWorld> {
public:
    static inline bool useSkewedFCCLattice = false;
    static inline bool testMode = false;

    static void createSimulator(int argc, char **argv, BlockCodeBuilder builder, bool isSkewed) {
        useSkewedFCCLattice = isSkewed;
        FamilySimulator::createSimulator(argc, argv, builder, isSkewed ? "C3DS" : "C3D");
    }
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder, bool isSkewed = false) {
    Catoms3DSimulator::createSimulator(argc, argv, builder, isSkewed);
}
inline Catoms3DSimulator *getSimulator() { return Catoms3DSimulator::getSimulator(); }
inline Catoms3DWorld *getWorld() { return Catoms3DWorld::getWorld(); }

} // namespace Catoms3D

using namespace Catoms3D;

class NoAvailableRotationPivotException : public VisibleSimException {
public:
    NoAvailableRotationPivotException(const Cell3DPosition &from);
};

class NoRotationPathForFaceException : public VisibleSimException {
public:
    NoRotationPathForFaceException(const Cell3DPosition &from, const Cell3DPosition &pivot, const Cell3DPosition &to,
                                   RotationLinkType face);
};

// The constructors that look for a roll throw one of the exceptions above if there is none. Unless isExclusive, they
// fall back on the other kind of face.
class Catoms3DRotationStartEvent : public myriad::detail::MotionStartEvent {
public:
    Catoms3DRotationStartEvent(Time date, Catoms3DBlock *mobile, const Catoms3DRotation &rotation)
        : MotionStartEvent(date, mobile, EVENT_ROTATION3D_START), rotation(rotation) {}
    Catoms3DRotationStartEvent(Time date, Catoms3DBlock *mobile, const Catoms3DBlock *pivot, short pivotConnector,
                               RotationLinkType face = Any, bool isExclusive = true);
    Catoms3DRotationStartEvent(Time date, Catoms3DBlock *mobile, const Catoms3DBlock *pivot,
                               const Cell3DPosition &destination, RotationLinkType face = Any, bool isExclusive = true);
    Catoms3DRotationStartEvent(Time date, Catoms3DBlock *mobile, const Cell3DPosition &destination,
                               RotationLinkType face = Any, bool isExclusive = true);
    void consume() override;

private:
    Catoms3DRotation rotation;
};

using Catoms3DRotationEndEvent = myriad::detail::MotionEndEvent;

namespace myriad::detail {

// Tells a pivot of a roll on it, and sets the pivot's state.
template <class Self, int type, BuildingBlock::State state>
class ActuationEvent : public InboxEvent<Self, type> {
public:
    const BuildingBlock *mobile;
    short fromConP;
    short toConP;

    ActuationEvent(Time date, BuildingBlock *pivot, const BuildingBlock *mobile, short from, short to)
        : InboxEvent<Self, type>(date, pivot), mobile(mobile), fromConP(from), toConP(to) {}

    void consumeBlockEvent() override {
        InboxEvent<Self, type>::consumeBlockEvent();
        this->concernedBlock->setState(state);
    }
};

} // namespace myriad::detail

class PivotActuationStartEvent
    : public myriad::detail::ActuationEvent<PivotActuationStartEvent, EVENT_PIVOT_ACTUATION_START,
                                            BuildingBlock::ACTUATING> {
public:
    using ActuationEvent::ActuationEvent;
};

class PivotActuationEndEvent
    : public myriad::detail::ActuationEvent<PivotActuationEndEvent, EVENT_PIVOT_ACTUATION_END, BuildingBlock::ALIVE> {
public:
    using ActuationEvent::ActuationEvent;
};
