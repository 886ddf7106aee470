// The grid, and which module stands in each cell.
//
// One class does the work for all families, from the tables of neighbours and positions that Myriad hands over. The
// others give each lattice its names.
#pragma once

#include "color.h"
#include "exceptions.h"

namespace BaseSimulator {

class Lattice {
public:
    using OutOfLatticeInsertionException = BaseSimulator::OutOfLatticeInsertionException;
    using DoubleInsertionException = BaseSimulator::DoubleInsertionException;
    using CellTest = std::function<bool(const Cell3DPosition &)>;
    enum Direction { MAX_NB_NEIGHBORS };

    Cell3DPosition gridSize;
    // The size of a cell, in the camera's units.
    Vector3D gridScale;
    // The module in each cell, or null, by getIndex.
    BuildingBlock **grid = nullptr;
    size_t nbModules = 0;

    Lattice();
    Lattice(const Lattice &) = delete;
    Lattice &operator=(const Lattice &) = delete;
    virtual ~Lattice();

    // Bounds. On the skewed lattice they depend on the plane z, and -1 asks for those of all planes.
    Cell3DPosition getGridLowerBounds(int z = -1) const;
    Cell3DPosition getGridUpperBounds(int z = -1) const;
    int getNumberOfCells() const { return gridSize[0] * gridSize[1] * gridSize[2]; }
    bool isInGrid(const Cell3DPosition &cell) const {
        const int lean = leanOf(cell);
        return unsigned(cell[0] + lean) < unsigned(gridSize[0]) && unsigned(cell[1] + lean) < unsigned(gridSize[1]) &&
               unsigned(cell[2]) < unsigned(gridSize[2]);
    }
    unsigned getIndex(const Cell3DPosition &cell) const {
        const int lean = leanOf(cell);
        return cell[0] + lean + (cell[1] + lean + unsigned(cell[2]) * gridSize[1]) * gridSize[0];
    }

    // Contents. A cell outside the grid is neither free nor occupied.
    BuildingBlock *getBlock(const Cell3DPosition &cell) const {
        return isInGrid(cell) ? grid[getIndex(cell)] : nullptr;
    }
    bool cellHasBlock(const Cell3DPosition &cell) const { return getBlock(cell) != nullptr; }
    bool isFree(const Cell3DPosition &cell) const { return isInGrid(cell) && grid[getIndex(cell)] == nullptr; }
    void insert(BuildingBlock *block, const Cell3DPosition &cell, bool counts = true);
    void remove(const Cell3DPosition &cell, bool counts = true);
    virtual bool cellIsBlocked(const Cell3DPosition &) const { return false; }

    // Directions.
    int getMaxNumNeighbors() const;
    short getOppositeDirection(short direction) const;
    std::string getDirectionString(short direction) const;
    static Cell3DPosition getCellInDirection(const Cell3DPosition &cell, int direction);
    // Returns the neighbour's place in getNeighborhood(cell), or -1. At the edge of the grid that is not its direction,
    // as in VisibleSim.
    short getDirection(const Cell3DPosition &cell, const Cell3DPosition &neighbor) const;
    Cell3DPosition getOppositeCell(const Cell3DPosition &cell, const Cell3DPosition &neighbor) const;
    Cell3DPosition getOppositeCell(const Cell3DPosition &cell, short direction) const;

    // Neighbours, in order of direction. All but the first keep to the grid.
    std::vector<Cell3DPosition> getRelativeConnectivity(const Cell3DPosition &cell) const;
    std::vector<Cell3DPosition> getNeighborhood(const Cell3DPosition &cell) const;
    std::vector<Cell3DPosition> getActiveNeighborCells(const Cell3DPosition &cell) const;
    // The generation of 2025 adds the free ones of the six cells that a Catoms3D reaches across a square.
    std::vector<Cell3DPosition> getFreeNeighborCells(const Cell3DPosition &cell) const;
    bool cellsAreAdjacent(const Cell3DPosition &a, const Cell3DPosition &b) const;
    // Returns the number of hops over modules, or 0 if there is no way. That is the meaning in RePoSt's fork.
    virtual unsigned getCellDistance(const Cell3DPosition &a, const Cell3DPosition &b) const;

    // Positions in space: unscaled ones in cells, and the others in the camera's units.
    static Vector3D gridToUnscaledWorldPosition_base(const Cell3DPosition &cell);
    Vector3D gridToUnscaledWorldPosition(const Cell3DPosition &cell) const {
        return gridToUnscaledWorldPosition_base(cell);
    }
    Vector3D gridToWorldPosition(const Cell3DPosition &cell) const;
    virtual Cell3DPosition unscaledWorldToGridPosition(const Vector3D &point) const;
    virtual Cell3DPosition worldToGridPosition(const Vector3D &point) const;

    // The viewer shows highlighted cells.
    void highlightCell(const Cell3DPosition &cell, const Color &color = YELLOW);
    void unhighlightCell(const Cell3DPosition &cell);
    void resetCellHighlights();
    void highlightAllCellsThatVerify(const CellTest &test, const Color &color = YELLOW);
    void unhighlightAllCellsThatVerify(const CellTest &test);
    void glDraw() const {}

    // A plane, a·x + b·y + c·z + d = 0, along which World::separate cuts the links.
    void addSeparator(float a, float b, float c, float d);
    bool hasSeparator() const { return separator.has_value(); }
    bool isFront(const Vector3D &point) const;

    // Returns the direction from a cell to its neighbour, wherever the two lie, or -1.
    static int directionBetween_(const Cell3DPosition &cell, const Cell3DPosition &neighbor);
    static Cell3DPosition offsetOf_(int direction);
    void forEachCell_(const std::function<void(const Cell3DPosition &)> &visit) const;
    std::map<Cell3DPosition, Color> mapHighlightedCells;

protected:
    // Returns the names of the directions, with a space between them.
    virtual const char *directionNames() const = 0;

private:
    // The planes of a skewed grid shift towards low x and y, so that the grid stands upright.
    int leanOf(const Cell3DPosition &cell) const { return isSkewed ? cell[2] / 2 : 0; }

    struct Plane {
        Vector3D normal;
        Vector3D point;
    };

    bool isSkewed;
    std::optional<Plane> separator;
};

class Lattice2D : public Lattice {};
class Lattice3D : public Lattice {};

// The square lattice.
class SLattice : public Lattice2D {
public:
    enum Direction { North, East, South, West, MAX_NB_NEIGHBORS };
    static Cell3DPosition getNeighborRelativePos(Direction direction) { return offsetOf_(direction); }

protected:
    const char *directionNames() const override { return "North East South West"; }
};

// The hexagonal lattice that stands upright, in x and z.
class HLattice : public Lattice2D {
public:
    enum Direction { Right, TopRight, TopLeft, Left, BottomLeft, BottomRight, MAX_NB_NEIGHBORS };
    Cell3DPosition unscaledWorldToGridPosition(const Vector3D &point) const override;

protected:
    const char *directionNames() const override { return "Right TopRight TopLeft Left BottomLeft BottomRight"; }
};

// The hexagonal lattice that lies flat, in x and y.
class HHLattice : public HLattice {
public:
    enum Direction { EAST, NORTH_EAST, NORTH_WEST, WEST, SOUTH_WEST, SOUTH_EAST, MAX_NB_NEIGHBORS };
    static Cell3DPosition getNeighborRelativePos(Direction direction) { return offsetOf_(direction); }

protected:
    const char *directionNames() const override { return "East NorthEast NorthWest West SouthWest SouthEast"; }
};

// The cubic lattice. Each generation numbers its directions in another order, and has names of its own for the sides.
class SCLattice : public Lattice3D {
public:
#if MYRIAD_API == 2021
    enum Direction{Bottom, Back, Right, Left, Front, Top, MAX_NB_NEIGHBORS};
#else
    enum Direction { South, East, North, West, Bottom, Top, MAX_NB_NEIGHBORS };
#endif
    static const std::string directionName[MAX_NB_NEIGHBORS];
    static Cell3DPosition getNeighborRelativePos(Direction direction) { return offsetOf_(direction); }

protected:
    const char *directionNames() const override {
        return myriad::detail::isApi2021 ? "Bottom Back Right Front Left Top" : "South East North West Bottom Top";
    }
};

// The cubic lattice of SlidingCubes in the generation of 2025.
class SCLattice2 : public Lattice3D {
public:
    enum Direction { PlusX, PlusY, PlusZ, MinusX, MinusY, MinusZ, MAX_NB_NEIGHBORS };
    static const std::string directionName[MAX_NB_NEIGHBORS];
    static Cell3DPosition getNeighborRelativePos(Direction direction) { return offsetOf_(direction); }

protected:
    const char *directionNames() const override { return "+X +Y +Z -X -Y -Z"; }
};

// The face-centred cubic lattice.
class FCCLattice : public Lattice3D {
public:
    enum Direction {
        C0East,
        C1North,
        C2TopNE,
        C3TopNW,
        C4TopSW,
        C5TopSE,
        C6West,
        C7South,
        C8BottomSW,
        C9BottomSE,
        C10BottomNE,
        C11BottomNW,
        MAX_NB_NEIGHBORS
    };

    Cell3DPosition unscaledWorldToGridPosition(const Vector3D &point) const override;
    Cell3DPosition worldToGridPosition(const Vector3D &point) const override;
    // These report whether modules in the planes above and below close in on a cell from both sides along every axis,
    // while no two opposite cells of its own plane are occupied.
    bool isPositionBlocked(const Cell3DPosition &cell) const { return isPositionBlocked(cell, cell); }
    bool isPositionBlocked(const Cell3DPosition &cell, const Cell3DPosition &ignored) const;

protected:
    const char *directionNames() const override {
        return "C0East C1North C2TopNE C3TopNW C4TopSW C5TopSE C6West C7South C8BottomSW C9BottomSE C10BottomNE "
               "C11BottomNW";
    }
};

// The face-centred cubic lattice with skewed axes, on which all planes have the same offsets.
class SkewFCCLattice : public FCCLattice {
public:
    Cell3DPosition unscaledWorldToGridPosition(const Vector3D &point) const override;
    Cell3DPosition worldToGridPosition(const Vector3D &point) const override {
        return Lattice::worldToGridPosition(point); // NOLINT(bugprone-parent-virtual-call)
    }
    unsigned getCellDistance(const Cell3DPosition &a, const Cell3DPosition &b) const override;
    // Reports whether a cell lies between two opposite modules.
    bool cellIsBlocked(const Cell3DPosition &cell) const override;
};

} // namespace BaseSimulator
