// The world: all modules, their lattice, and the links between them.
#pragma once

#include "block.h"
#include "lattice.h"
#include "opengl.h"

namespace BaseSimulator {

class World {
public:
    static inline World *world = nullptr;
    // All modules by id. One that has been deleted stays here, in the state REMOVED.
    static std::map<bID, BuildingBlock *> buildingBlocksMap;

    Lattice *lattice;
    bID maxBlockId = 0;

    World(const World &) = delete;
    World &operator=(const World &) = delete;
    virtual ~World() = default;

    static World *getWorld() { return world; }
    static void deleteWorld() {}

    std::map<bID, BuildingBlock *> &getMap() { return buildingBlocksMap; }
    int getSize() const { return int(buildingBlocksMap.size()); }
    int getNbBlocks() const { return getSize(); }
    // These return null if there is no such module.
    BuildingBlock *getBlockById(int id) const;
    BuildingBlock *getBlock(bID id) const { return getBlockById(int(id)); }
    BuildingBlock *getBlockByPosition(const Cell3DPosition &cell) const;
    GlBlock *getGlBlock(bID id) const;
    GlBlock *getBlockByNum(bID id) const { return getGlBlock(id); }
    std::unordered_map<bID, GlBlock *> getMapGl() const;
    bID incrementBlockId() { return ++maxBlockId; }

    // Adds a module and schedules its start. The id 0 asks for the next free one. As in VisibleSim, it is linked at
    // once only in the families Catoms2D, Catoms3D, Hexanodes and Nodes2D.
    void addBlock(bID id, BlockCodeBuilder builder, const Cell3DPosition &cell, const Color &color,
                  short orientation = 0, bool isMaster = false);
    void deleteBlock(BuildingBlock *block);
    // An obstacle uses up an id, and blocks nothing.
    void addObstacle(const Cell3DPosition &cell, const Color &color);
    void tapBlock(Time date, bID id, int face);

    // These put a module into the lattice and link it, or unlink it and take it out. `counts` says whether the
    // lattice's count of modules follows.
    void connectBlock(BuildingBlock *block, bool counts = true);
    void disconnectBlock(BuildingBlock *block, bool counts = true);
    void linkBlock(const Cell3DPosition &cell);
    void linkNeighbors(const Cell3DPosition &cell);
    void linkBlocks();
    // Reports whether links join all modules.
    bool isSetConnected() const;
    // Cuts each link that crosses the lattice's separator. It returns false if there is no separator.
    bool separate();

    // Saves the world as a configuration file, as -e does.
    void exportConfiguration();
    void getBoundingBox(float &xMin, float &yMin, float &zMin, float &xMax, float &yMax, float &zMax) const;

    // These show what a program has changed directly in a block.
    void updateGlData(BuildingBlock *block);
    void updateGlData(BuildingBlock *block, const Color &color) { block->ptrGlBlock->setColor(color); }
    void updateGlData(BuildingBlock *block, bool isVisible) { block->setVisible(isVisible); }
    void updateGlData(BuildingBlock *block, const Matrix &pose) { block->ptrGlBlock->mat = pose; }
    void updateGlData(BuildingBlock *block, const Vector3D &point) { block->ptrGlBlock->setPosition(point); }
    void updateGlData(BuildingBlock *block, const Cell3DPosition &cell);

    // The selected module is the one that the last command "select" named, or null.
    GlBlock *selectedGlBlock = nullptr;
    GlBlock *getselectedGlBlock() const { return selectedGlBlock; }
    BuildingBlock *getSelectedBuildingBlock() const {
        return selectedGlBlock != nullptr ? selectedGlBlock->owner_ : nullptr;
    }
    GlBlock *setselectedGlBlock(int id);
    Camera *getCamera() { return &camera; }

    void stopSimulation() {}
    void lock() {}
    void unlock() {}
    void printInfo() {}

    // What differs between families in the making of a module.
    struct Traits_ {
        bool linksWhenAdded = false;
        // Its links are made in the order of the lattice's directions, and not in that of its ports.
        bool linksByDirection = false;
        bool keepsOrientation = false;
        // The body has a pose matrix that follows its orientation.
        bool hasPose = false;
        // A code in the configuration from firstRandomCode on asks for one of the first randomCodeCount.
        int firstRandomCode = INT_MAX;
        int randomCodeCount = 0;
    };

    const Traits_ traits_;

protected:
    World(Lattice *lattice, Traits_ traits) : lattice(lattice), traits_(traits) {}
    virtual BuildingBlock *newBlock_(bID id, BlockCodeBuilder builder) = 0;

private:
    Camera camera;
};

inline World *getWorld() { return World::getWorld(); }
inline void deleteWorld() {}

// Saves the world as a configuration file. Without a path, the file gets an automatic name.
class ConfigExporter {
public:
    ConfigExporter(World *, std::string path = "") : path(std::move(path)) {}
    void exportConfiguration() const;

private:
    std::string path;
};

using BlinkyBlocksConfigExporter = ConfigExporter;
using Catoms2DConfigExporter = ConfigExporter;
using Catoms3DConfigExporter = ConfigExporter;
using DatomsConfigExporter = ConfigExporter;
using HexanodesConfigExporter = ConfigExporter;
using Nodes2DConfigExporter = ConfigExporter;
using SlidingCubesConfigExporter = ConfigExporter;
using SmartBlocksConfigExporter = ConfigExporter;

} // namespace BaseSimulator
