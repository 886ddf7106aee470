// Datoms: deformable spheres that flatten a face of their pivot, and cross it.
#pragma once

#include "sphere.h"

namespace Datoms {

inline const Vector3D defaultBlockSize(10, 10, 10);
inline constexpr myriad::detail::ConnectorVectors tabConnectorPositions;
using DatomsGlBlock = GlBlock;

// A piston flattens the square face between the four connectors of its name.
enum PistonId { AllPistonsOff = 1, Piston012A, Piston136B, Piston4678, Piston0579, Piston2345, Piston89AB };

class DatomsBlock : public myriad::detail::SphereBlock<DatomsBlock> {
public:
    using SphereBlock::SphereBlock;
};

// Modules in the way of a move, each with the piston that it compresses.
using CompressedDatoms = std::vector<std::pair<DatomsBlock *, PistonId>>;

} // namespace Datoms

// One move of a module across a face of its pivot.
class Deformation {
public:
    const Datoms::DatomsBlock *ptrMobile = nullptr;
    const Datoms::DatomsBlock *ptrPivot = nullptr;
    Datoms::PistonId mobileShape = Datoms::AllPistonsOff;
    Datoms::PistonId pivotShape = Datoms::AllPistonsOff;

    void init() {}
    void getFinalPositionAndOrientation(Cell3DPosition &cell, short &orientation) const {
        cell = destination_;
        orientation = orientation_;
    }

    Cell3DPosition destination_;
    uint8_t orientation_ = 0;
};

class DeformationStartEvent : public myriad::detail::MotionStartEvent {
public:
    DeformationStartEvent(Time date, Datoms::DatomsBlock *mobile, const Deformation &deformation)
        : MotionStartEvent(date, mobile, EVENT_DEFORMATION_START), deformation(deformation) {}
    void consume() override;

private:
    Deformation deformation;
};

using DeformationEndEvent = myriad::detail::MotionEndEvent;

namespace Datoms {

// Vectors are in the body's own frame, and in the camera's units.
class DatomsMotionRulesPiston {
public:
    int ID;
    Vector3D direction; // to the middle of the face
    PistonId modelId;
};

// A way across a square face of the pivot, from one of its connectors to another.
class DatomsMotionRulesLink {
public:
    DatomsMotionRulesPiston *piston;

    DatomsMotionRulesLink(int from, int to, DatomsMotionRulesPiston *piston);

    short getConFromID() const { return from; }
    int getConToID() const { return to; }
    std::array<short, 2> getConnectors() const { return {from, to}; }
    bool concernsConnector(short connector) const { return connector == from || connector == to; }
    bool concernsConnectors(short a, short b) const { return concernsConnector(a) && concernsConnector(b); }
    std::string getID() const;

    bool isValid(const DatomsBlock *pivot) const;
    // Returns each cell in the way. Its vector is the point 0,0,0 if it must be free, or else the way it is squeezed.
    std::vector<std::pair<Cell3DPosition, Vector3D>> getBlockingCellsList(const DatomsBlock *pivot) const;
    CompressedDatoms getBlockingDatoms(const DatomsBlock *pivot) const;
    Deformation getDeformations(const DatomsBlock *mobile, const DatomsBlock *pivot, const CompressedDatoms &) const;
    Cell3DPosition getFinalPosition(const DatomsBlock *mobile) const;

private:
    // A cell in the way, in the pivot's frame. A module there is squeezed along a vector, or else blocks the move.
    struct Obstruction {
        Vector3D place;
        std::optional<Vector3D> squeeze;
    };

    short from;
    short to;
    std::vector<Obstruction> obstructions;
};

std::ostream &operator<<(std::ostream &out, const DatomsMotionRulesLink &link);

class DatomsMotionRules {
    using Links = std::vector<DatomsMotionRulesLink *>;

public:
    DatomsMotionRules();

    const Links &getMotionRulesLinksForConnector(short connector) const;
    // Appends the valid links from one of the pivot's connectors, and reports whether there is any.
    bool getValidMotionList(const DatomsBlock *pivot, int from, Links &found) const;
    // Returns the module's piston that is nearest to a point.
    PistonId getPistonId(const DatomsBlock *block, const Vector3D &point) const;
    // Returns the two pistons beside a connector, and then two null pointers.
    DatomsMotionRulesPiston **getTabPtrPistons(short connector) { return pistonsAt.at(connector).data(); }

private:
    std::array<DatomsMotionRulesPiston, 6> pistons{};
    std::array<std::array<DatomsMotionRulesPiston *, 4>, myriad::detail::connectorCount> pistonsAt{};
    std::deque<DatomsMotionRulesLink> links;
    std::array<Links, myriad::detail::connectorCount> linksFrom;
};

class DatomsMotionEngine {
public:
    static const DatomsMotionRulesLink *findConnectorLink(const DatomsBlock *pivot, short from, short to);
    static std::vector<std::pair<const DatomsMotionRulesLink *, Deformation>>
    getAllDeformationsForModule(const DatomsBlock *mobile);
};

class DatomsBlockCode : public BlockCode {
public:
    DatomsBlockCode(DatomsBlock *host) : BlockCode(host) {}
    void processLocalEvent(EventPtr event) override;
};

// As in VisibleSim, datoms start without links. A module is linked when it or a neighbour lands.
class DatomsWorld : public myriad::detail::FamilyWorld<DatomsWorld, DatomsBlock> {
public:
    DatomsWorld();
    DatomsMotionRules *getMotionRules() { return &rules; }

    using World::updateGlData;
    // The viewer does not show pistons.
    void updateGlData(const DatomsBlock *, PistonId) {}

private:
    DatomsMotionRules rules;
};

class DatomsSimulator : public myriad::detail::FamilySimulator<DatomsSimulator, DatomsWorld> {
public:
    static constexpr const char *tag_ = "DAT";
};

inline void createSimulator(int argc, char **argv, BlockCodeBuilder builder) {
    DatomsSimulator::createSimulator(argc, argv, builder);
}
inline DatomsSimulator *getSimulator() { return DatomsSimulator::getSimulator(); }
inline DatomsWorld *getWorld() { return DatomsWorld::getWorld(); }

} // namespace Datoms

using namespace Datoms;
