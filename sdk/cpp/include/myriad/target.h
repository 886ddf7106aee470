// The shapes that a configuration asks the modules to take.
#pragma once

#include "color.h"
#include "exceptions.h"
#include "tinyxml.h"

class BoundingBox {
public:
    Vector3D P0; // the low corner
    Vector3D P1; // the high corner

    BoundingBox() = default;
    BoundingBox(const Vector3D &low, const Vector3D &high) : P0(low), P1(high) {}
};

// The solid of a target. Myriad holds its description, and answers the questions.
class CSGNode {
public:
    CSGNode(int targetNumber, const BoundingBox &bounds) : targetNumber(targetNumber), bounds(bounds) {}

    // Reports whether a point is inside, and sets the colour if the solid gives one there.
    bool isInside(const Vector3D &point, Color &color) const;
    // Reports whether a point is inside, and at most `depth` from the surface along one of the axes.
    bool isInBorder(const Vector3D &point, Color &color, double depth) const;
    void boundingBox(BoundingBox &result) const { result = bounds; }
    void toString() const {}
    void glDraw() const {}

private:
    int targetNumber;
    BoundingBox bounds;
};

namespace BaseSimulator {

class Target {
public:
    class InvalidPositionException : public VisibleSimException {
    public:
        InvalidPositionException(const Cell3DPosition &cell);
    };

    static inline TiXmlNode *targetListNode = nullptr;
    static inline TiXmlNode *targetNode = nullptr;
    // Returns the configuration's next target, or null after the last.
    static Target *loadNextTarget();

    Target(TiXmlNode * = nullptr) {}
    virtual ~Target() = default;

    virtual bool isInTarget(const Cell3DPosition &cell) const = 0;
    // Throws InvalidPositionException for a cell that is not in the target.
    virtual const Color getTargetColor(const Cell3DPosition &cell) const = 0; // NOLINT(readability-const-return-type)
    virtual void highlight() const = 0;
    virtual void unhighlight() const = 0;
    virtual void glDraw() {}
    virtual void print(std::ostream &) const {}
};

std::ostream &operator<<(std::ostream &out, const Target *target);

// A target that lists its cells.
class TargetGrid : public Target {
public:
    std::map<Cell3DPosition, Color> tCells;

    bool isInTarget(const Cell3DPosition &cell) const override { return tCells.count(cell) > 0; }
    const Color getTargetColor(const Cell3DPosition &cell) const override; // NOLINT(readability-const-return-type)
    void highlight() const override;
    void unhighlight() const override;
    void print(std::ostream &out) const override;
    void addTargetCell(const Cell3DPosition &cell, const Color &color = Color()) { tCells.emplace(cell, color); }
};

std::ostream &operator<<(std::ostream &out, const TargetGrid &target);

// A list of cells that count from an origin, which the program must set before it asks anything.
class RelativeTargetGrid : public TargetGrid {
public:
    // The cells by their distance from the origin through the target, then by rising x, falling y and rising z.
    std::list<Cell3DPosition> *targetCellsInConstructionOrder = nullptr;

    void setOrigin(const Cell3DPosition &origin);
    bool isInTarget(const Cell3DPosition &cell) const override;
    std::list<Cell3DPosition> *getTargetCellsInConstructionOrder() const;
    void removeTargetCell(const Cell3DPosition &cell) { tCells.erase(cell); }
    bool reconfigurationIsComplete() const { return tCells.empty(); }
    void highlightByDistanceToRoot() const;
    void relatifyAndPrint() const;

private:
    void requireOrigin() const;
    void measureDistances(const Cell3DPosition &origin);

    std::map<Cell3DPosition, int> distances;
    std::list<Cell3DPosition> constructionOrder;
};

// A target that is a solid.
class TargetCSG : public Target {
public:
    CSGNode *csgRoot = nullptr;
    BoundingBox bb;

    bool isInTarget(const Cell3DPosition &cell) const override { return colorAt(cell).has_value(); }
    const Color getTargetColor(const Cell3DPosition &cell) const override; // NOLINT(readability-const-return-type)
    bool isInTargetBorder(const Cell3DPosition &cell, double depth) const;
    void highlight() const override;
    void unhighlight() const override;
    void boundingBox(BoundingBox &result) const { csgRoot->boundingBox(result); }
    Vector3D gridToCSGPosition(const Cell3DPosition &cell) const;
    Cell3DPosition CSGToGridPosition(const Vector3D &point) const;

    // A cell's position plus this shift is its point in the solid's own coordinates.
    Vector3D shift_;
    // The colour of each cell of the grid that is inside, by its index in the grid.
    std::unordered_map<unsigned, Color> colors_;

private:
    std::optional<Color> colorAt(const Cell3DPosition &cell) const;

    // The answers for cells outside the grid, which Myriad has been asked about.
    mutable std::map<Cell3DPosition, std::optional<Color>> outsideColors;
};

} // namespace BaseSimulator
