#include "../runtime.h"

namespace BaseSimulator {

using myriad::detail::familyTable;

namespace {

std::vector<Cell3DPosition> filterCells(std::vector<Cell3DPosition> cells, const Lattice::CellTest &isKept) {
    cells.erase(std::remove_if(cells.begin(), cells.end(), std::not_fn(isKept)), cells.end());
    return cells;
}

// Returns the cell whose centre is nearest to a point, plane by plane and then row by row.
Cell3DPosition nearestCell(const Vector3D &point) {
    Cell3DPosition cell;
    for (int axis = 2; axis >= 0; axis--) {
        const double distance = point[axis] - Lattice::gridToUnscaledWorldPosition_base(cell)[axis];
        cell.pt[axis] = short(std::lround(distance / familyTable.axes[axis][axis]));
    }
    return cell;
}

Vector3D unscaled(const Vector3D &point) {
    const Vector3D &size = familyTable.cellSize;
    return {point[0] / size[0], point[1] / size[1], point[2] / size[2]};
}

} // namespace

const std::string SCLattice2::directionName[] = {"+X", "+Y", "+Z", "-X", "-Y", "-Z"};
#if MYRIAD_API == 2021
const std::string SCLattice::directionName[] = {"Bottom", "Back", "Right", "Front", "Left", "Top"};
#else
const std::string SCLattice::directionName[] = {"South", "East", "North", "West", "Bottom", "Top"};
#endif

Lattice::Lattice() : gridSize(familyTable.gridSize), gridScale(familyTable.cellSize), isSkewed(familyTable.isSkewed) {
    // The pages of a large calloc take no memory until a module stands in them.
    const size_t cellCount = size_t(gridSize[0]) * gridSize[1] * gridSize[2];
    grid = static_cast<BuildingBlock **>(std::calloc(cellCount, sizeof(void *)));
    if (grid == nullptr) {
        myriad::detail::fail("there is no memory for a grid of " + gridSize.config_print() + " cells");
    }
}

Lattice::~Lattice() { std::free(static_cast<void *>(grid)); }

Cell3DPosition Lattice::getGridLowerBounds(int z) const {
    if (!isSkewed) {
        return {};
    }
    const short plane = z == -1 ? gridSize[2] : short(z);
    return {short(-plane / 2), short(-plane / 2), plane};
}

Cell3DPosition Lattice::getGridUpperBounds(int z) const {
    const auto lean = short(isSkewed ? z / 2 : 0);
    return gridSize - Cell3DPosition(lean, lean, 0) - Cell3DPosition(1, 1, 1);
}

void Lattice::insert(BuildingBlock *block, const Cell3DPosition &cell, bool counts) {
    if (!isInGrid(cell)) {
        throw OutOfLatticeInsertionException(cell);
    }
    if (!isFree(cell)) {
        throw DoubleInsertionException(cell);
    }
    grid[getIndex(cell)] = block;
    nbModules += counts ? 1 : 0;
}

void Lattice::remove(const Cell3DPosition &cell, bool counts) {
    if (isInGrid(cell)) {
        grid[getIndex(cell)] = nullptr;
    }
    nbModules -= counts ? 1 : 0;
}

int Lattice::getMaxNumNeighbors() const { return familyTable.directionCount; }

short Lattice::getOppositeDirection(short direction) const {
    return short(isInRange(direction, 0, familyTable.directionCount - 1) ? familyTable.opposites[direction] : -1);
}

std::string Lattice::getDirectionString(short direction) const {
    if (!isInRange(direction, 0, familyTable.directionCount - 1)) {
        return "undefined";
    }
    std::istringstream names(directionNames());
    std::string name;
    for (int i = 0; i <= direction; i++) {
        names >> name;
    }
    return name;
}

Cell3DPosition Lattice::offsetOf_(int direction) { return getCellInDirection({}, direction); }

Cell3DPosition Lattice::getCellInDirection(const Cell3DPosition &cell, int direction) {
    if (!isInRange(direction, 0, familyTable.directionCount - 1)) {
        myriad::detail::fail("it asked for the cell in direction " + std::to_string(direction) +
                             ", and the directions are 0 to " + std::to_string(familyTable.directionCount - 1));
    }
    return cell + familyTable.offsets[cell[2] & 1][direction];
}

int Lattice::directionBetween_(const Cell3DPosition &cell, const Cell3DPosition &neighbor) {
    const Cell3DPosition offset = neighbor - cell;
    for (int direction = 0; direction < familyTable.directionCount; direction++) {
        if (familyTable.offsets[cell[2] & 1][direction] == offset) {
            return direction;
        }
    }
    return -1;
}

short Lattice::getDirection(const Cell3DPosition &cell, const Cell3DPosition &neighbor) const {
    const std::vector<Cell3DPosition> cells = getNeighborhood(cell);
    const auto found = std::find(cells.begin(), cells.end(), neighbor);
    return short(found != cells.end() ? found - cells.begin() : -1);
}

Cell3DPosition Lattice::getOppositeCell(const Cell3DPosition &cell, const Cell3DPosition &neighbor) const {
    return getOppositeCell(cell, getDirection(cell, neighbor));
}

Cell3DPosition Lattice::getOppositeCell(const Cell3DPosition &cell, short direction) const {
    return getCellInDirection(cell, getOppositeDirection(direction));
}

std::vector<Cell3DPosition> Lattice::getRelativeConnectivity(const Cell3DPosition &cell) const {
    const auto &offsets = familyTable.offsets[cell[2] & 1];
    return {offsets.begin(), offsets.begin() + familyTable.directionCount};
}

std::vector<Cell3DPosition> Lattice::getNeighborhood(const Cell3DPosition &cell) const {
    std::vector<Cell3DPosition> cells;
    cells.reserve(familyTable.directionCount);
    for (int direction = 0; direction < familyTable.directionCount; direction++) {
        const Cell3DPosition neighbor = cell + familyTable.offsets[cell[2] & 1][direction];
        if (isInGrid(neighbor)) {
            cells.push_back(neighbor);
        }
    }
    return cells;
}

std::vector<Cell3DPosition> Lattice::getActiveNeighborCells(const Cell3DPosition &cell) const {
    return filterCells(getNeighborhood(cell), [this](const Cell3DPosition &other) { return cellHasBlock(other); });
}

std::vector<Cell3DPosition> Lattice::getFreeNeighborCells(const Cell3DPosition &cell) const {
    constexpr Cell3DPosition acrossSquares[] = {{-1, -1, 0}, {-1, 1, 0}, {1, -1, 0}, {1, 1, 0}, {0, 0, 2}, {0, 0, -2}};
    std::vector<Cell3DPosition> cells = getNeighborhood(cell);
    if (!myriad::detail::isApi2021) {
        for (const Cell3DPosition &offset : acrossSquares) {
            cells.push_back(cell + offset);
        }
    }
    return filterCells(std::move(cells), [this](const Cell3DPosition &other) { return isFree(other); });
}

bool Lattice::cellsAreAdjacent(const Cell3DPosition &a, const Cell3DPosition &b) const {
    return isInGrid(b) && directionBetween_(a, b) >= 0;
}

unsigned Lattice::getCellDistance(const Cell3DPosition &a, const Cell3DPosition &b) const {
    std::set<Cell3DPosition> reached = {a};
    std::vector<Cell3DPosition> frontier = {a};
    for (unsigned hops = 0; !frontier.empty(); hops++) {
        if (reached.count(b) > 0) {
            return hops;
        }
        for (const Cell3DPosition &cell : std::exchange(frontier, {})) {
            for (const Cell3DPosition &next : getActiveNeighborCells(cell)) {
                if (reached.insert(next).second) {
                    frontier.push_back(next);
                }
            }
        }
    }
    return 0;
}

Vector3D Lattice::gridToUnscaledWorldPosition_base(const Cell3DPosition &cell) {
    Vector3D point;
    for (int axis = 0; axis < 3; axis++) {
        double coordinate = familyTable.origin[axis] + (cell[2] & 1) * familyTable.oddShift[axis];
        for (int i = 0; i < 3; i++) {
            coordinate += cell[i] * familyTable.axes[i][axis];
        }
        point.set(axis, coordinate);
    }
    // Only the face-centred lattices mark their positions as points.
    point.setPoint(familyTable.directionCount == FCCLattice::MAX_NB_NEIGHBORS);
    return point;
}

Vector3D Lattice::gridToWorldPosition(const Cell3DPosition &cell) const {
    return gridToUnscaledWorldPosition(cell).dot(familyTable.cellSize);
}

Cell3DPosition Lattice::unscaledWorldToGridPosition(const Vector3D &point) const { return point; }

Cell3DPosition Lattice::worldToGridPosition(const Vector3D &point) const {
    return unscaledWorldToGridPosition(unscaled(point));
}

Cell3DPosition HLattice::unscaledWorldToGridPosition(const Vector3D &point) const { return nearestCell(point); }

Cell3DPosition SkewFCCLattice::unscaledWorldToGridPosition(const Vector3D &point) const { return nearestCell(point); }

// This takes the last cell whose centre is not beyond the point, with a little slack. As in VisibleSim, the result is
// one too high in x and y, which worldToGridPosition makes up for.
Cell3DPosition FCCLattice::unscaledWorldToGridPosition(const Vector3D &point) const {
    constexpr double slack = 0.05;
    const auto z = short(std::floor(point[2] / M_SQRT2_2 - 0.5 + slack));
    const auto along = [&](int axis) {
        const double coordinate = point[axis] + (IS_EVEN(z) ? 0.5 : 0);
        return short(coordinate + std::copysign(slack, coordinate));
    };
    return {along(0), along(1), z};
}

Cell3DPosition FCCLattice::worldToGridPosition(const Vector3D &point) const {
    return unscaledWorldToGridPosition(unscaled(point) - Vector3D(1, 1, 0));
}

bool FCCLattice::isPositionBlocked(const Cell3DPosition &cell, const Cell3DPosition &ignored) const {
    const auto isTaken = [&](const Cell3DPosition &other) { return other != ignored && cellHasBlock(other); };
    if ((isTaken(cell.offsetX(-1)) && isTaken(cell.offsetX(1))) ||
        (isTaken(cell.offsetY(-1)) && isTaken(cell.offsetY(1)))) {
        return false;
    }

    // The eight cells above and below are the corners of a box. Each is on the low or the high side of each axis.
    const Cell3DPosition lowCorner = IS_EVEN(cell[2]) ? Cell3DPosition(-1, -1, -1) : Cell3DPosition(0, 0, -1);
    std::bitset<3> hasLowSide;
    std::bitset<3> hasHighSide;
    for (unsigned corner = 0; corner < 8; corner++) {
        const std::bitset<3> isHigh(corner);
        if (isTaken(cell + lowCorner + Cell3DPosition(short(isHigh[0]), short(isHigh[1]), isHigh[2] ? 2 : 0))) {
            hasHighSide |= isHigh;
            hasLowSide |= ~isHigh;
        }
    }
    return hasLowSide.all() && hasHighSide.all();
}

unsigned SkewFCCLattice::getCellDistance(const Cell3DPosition &a, const Cell3DPosition &b) const {
    const Cell3DPosition offset = b - a;
    return cellsAreAdjacent(a, b) ? 1 : std::abs(offset[0]) + std::abs(offset[1]) + std::abs(offset[2]);
}

bool SkewFCCLattice::cellIsBlocked(const Cell3DPosition &cell) const {
    for (short direction = 0; direction < MAX_NB_NEIGHBORS / 2; direction++) {
        if (cellHasBlock(getCellInDirection(cell, direction)) && cellHasBlock(getOppositeCell(cell, direction))) {
            return true;
        }
    }
    return false;
}

void Lattice::forEachCell_(const std::function<void(const Cell3DPosition &)> &visit) const {
    for (short z = 0; z < gridSize[2]; z++) {
        const Cell3DPosition low = getGridLowerBounds(z);
        const Cell3DPosition high = getGridUpperBounds(z);
        for (short y = low[1]; y <= high[1]; y++) {
            for (short x = low[0]; x <= high[0]; x++) {
                visit({x, y, z});
            }
        }
    }
}

void Lattice::highlightCell(const Cell3DPosition &cell, const Color &color) {
    const auto [entry, isNew] = mapHighlightedCells.emplace(cell, color);
    if (isNew || std::exchange(entry->second, color) != color) {
        myriad::detail::journal::highlight(cell, color);
    }
}

void Lattice::unhighlightCell(const Cell3DPosition &cell) {
    if (mapHighlightedCells.erase(cell) > 0) {
        myriad::detail::journal::highlight(cell, std::nullopt);
    }
}

void Lattice::resetCellHighlights() {
    for (const auto &entry : std::exchange(mapHighlightedCells, {})) {
        myriad::detail::journal::highlight(entry.first, std::nullopt);
    }
}

void Lattice::highlightAllCellsThatVerify(const CellTest &test, const Color &color) {
    forEachCell_([&](const Cell3DPosition &cell) {
        if (test(cell)) {
            highlightCell(cell, color);
        }
    });
}

void Lattice::unhighlightAllCellsThatVerify(const CellTest &test) {
    forEachCell_([&](const Cell3DPosition &cell) {
        if (test(cell)) {
            unhighlightCell(cell);
        }
    });
}

// As in VisibleSim, the plane is exact only if its normal is a positive axis, or has equal coordinates of 1.
void Lattice::addSeparator(float a, float b, float c, float d) {
    const Vector3D normal(a, b, c);
    separator = Plane{normal, (-d / (a + b + c)) * normal};
}

bool Lattice::isFront(const Vector3D &point) const {
    return separator.has_value() && (point - separator->point) * separator->normal > 0;
}

} // namespace BaseSimulator
