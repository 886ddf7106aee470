// The templates from which each family makes its own world and simulator.
#pragma once

#include "simulator.h"
#include "world.h"

namespace myriad::detail {

// A world whose calls have the family's own types.
template <class Self, class Block>
class FamilyWorld : public BaseSimulator::World {
public:
    static Self *getWorld() { return static_cast<Self *>(world); }
    Block *getBlockById(int id) const { return static_cast<Block *>(World::getBlockById(id)); }

protected:
    using World::World;

    BaseSimulator::BuildingBlock *newBlock_(bID id, BaseSimulator::BlockCodeBuilder builder) override {
        return new Block(id, builder);
    }
};

template <class Self, class World>
class FamilySimulator : public BaseSimulator::Simulator {
public:
    static Self *getSimulator() { return static_cast<Self *>(simulator); }

    // Runs the whole simulation, and returns when it is over.
    static void createSimulator(int argc, char **argv, BaseSimulator::BlockCodeBuilder builder,
                                const char *familyTag = Self::tag_) {
        auto *made = new Self();
        made->run_(argc, argv, builder, familyTag, []() -> BaseSimulator::World * { return new World(); });
    }
};

// Returns the pose of a body in a cell, for a family whose orientations are in the table that Myriad hands over.
Matrix poseOf(const Cell3DPosition &cell, uint8_t orientation);
// Returns the orientation that is nearest to a pose.
uint8_t orientationOf(const Matrix &pose);

} // namespace myriad::detail
