// Targets. Myriad hands over their cells, and is asked about the points of a solid that are no cell of the grid.
#include "../runtime.h"

namespace myriad::detail {

namespace {

enum class TargetFormat { grid, relativeGrid, solid };

// A solid's colour is this where it gives none.
constexpr int64_t noColor = 1 << 24;

std::vector<std::pair<TiXmlElement *, Target *>> allTargets;
size_t targetsLoaded = 0;
bool areTargetsEnabled = false;

Target *readSolidTarget(int number) {
    auto *target = new TargetCSG();
    const Vector3D low = channel::readVector();
    const Vector3D high = channel::readVector();
    target->csgRoot = new CSGNode(number, {low, high});
    if (channel::readBool()) {
        target->bb = {low, high};
    }
    target->shift_ = channel::readVector();
    for (int64_t count = channel::readInt(); count > 0; count--) {
        const unsigned index = getWorld()->lattice->getIndex(channel::readCell());
        const int64_t color = channel::readInt();
        target->colors_[index] = color == noColor ? WHITE : colorOf(color);
    }
    return target;
}

Target *readListedTarget(TargetGrid *target) {
    for (int64_t count = channel::readInt(); count > 0; count--) {
        const Cell3DPosition cell = channel::readCell();
        target->addTargetCell(cell, colorOf(channel::readInt()));
    }
    return target;
}

} // namespace

void readTargets(const std::vector<TiXmlElement *> &elements) {
    const auto count = int(channel::readInt());
    for (int number = 0; number < count; number++) {
        TiXmlElement *element = elements[channel::readInt()];
        const auto format = TargetFormat(channel::readInt());
        if (format == TargetFormat::solid) {
            allTargets.emplace_back(element, readSolidTarget(number));
        } else {
            TargetGrid *list = format == TargetFormat::relativeGrid ? new RelativeTargetGrid() : new TargetGrid();
            allTargets.emplace_back(element, readListedTarget(list));
        }
    }
}

void enableTargets() {
    areTargetsEnabled = true;
    if (!allTargets.empty()) {
        Target::targetListNode = allTargets[0].first->Parent();
        BlockCode::loadNextTarget();
    }
}

} // namespace myriad::detail

bool CSGNode::isInside(const Vector3D &point, Color &color) const {
    namespace channel = myriad::detail::channel;
    channel::begin(myriad::detail::Record::isInside);
    channel::writeInt(targetNumber);
    for (int axis = 0; axis < 3; axis++) {
        channel::writeReal(point[axis]);
    }
    channel::flush();
    const bool answer = channel::readBool();
    const int64_t rgb = channel::readInt();
    if (answer && rgb != myriad::detail::noColor) {
        color = myriad::detail::colorOf(rgb);
    }
    return answer;
}

bool CSGNode::isInBorder(const Vector3D &point, Color &color, double depth) const {
    if (!isInside(point, color)) {
        return false;
    }
    // The probe goes a little further, since a point on the surface counts as inside.
    const double reach = depth + 1e-4;
    for (int axis = 0; axis < 3; axis++) {
        for (const double step : {-reach, reach}) {
            Vector3D probe = point;
            probe.set(axis, point[axis] + step);
            Color ignored;
            if (!isInside(probe, ignored)) {
                return true;
            }
        }
    }
    return false;
}

namespace BaseSimulator {

Target::InvalidPositionException::InvalidPositionException(const Cell3DPosition &cell)
    : VisibleSimException("cell " + cell.config_print() + " is not in the target") {}

// After the last target comes null, and then the first again.
Target *Target::loadNextTarget() {
    using myriad::detail::allTargets;
    using myriad::detail::targetsLoaded;
    if (!myriad::detail::areTargetsEnabled || targetsLoaded == allTargets.size()) {
        targetsLoaded = 0;
        targetNode = nullptr;
        return nullptr;
    }
    const auto [element, target] = allTargets[targetsLoaded++];
    targetNode = element;
    return target;
}

std::ostream &operator<<(std::ostream &out, const Target *target) {
    if (target != nullptr) {
        target->print(out);
    }
    return out;
}

std::ostream &operator<<(std::ostream &out, const TargetGrid &target) { return out << &target; }

// NOLINTNEXTLINE(readability-const-return-type)
const Color TargetGrid::getTargetColor(const Cell3DPosition &cell) const {
    if (!isInTarget(cell)) {
        throw InvalidPositionException(cell);
    }
    return tCells.at(cell);
}

void TargetGrid::highlight() const {
    for (const auto &[cell, color] : tCells) {
        getWorld()->lattice->highlightCell(cell, color);
    }
}

void TargetGrid::unhighlight() const {
    for (const auto &entry : tCells) {
        getWorld()->lattice->unhighlightCell(entry.first);
    }
}

void TargetGrid::print(std::ostream &out) const {
    for (const auto &[cell, color] : tCells) {
        out << "<cell position=" << cell << " color=" << color << " />\n";
    }
}

void RelativeTargetGrid::requireOrigin() const {
    if (targetCellsInConstructionOrder == nullptr) {
        throw VisibleSimException("a relative target was used before setOrigin");
    }
}

void RelativeTargetGrid::setOrigin(const Cell3DPosition &origin) {
    for (const auto &[cell, color] : std::exchange(tCells, {})) {
        addTargetCell(cell + origin, color);
    }
    measureDistances(origin);
    if (targetCellsInConstructionOrder != nullptr) {
        return;
    }
    std::map<std::array<int, 4>, Cell3DPosition> byRank;
    for (const auto &entry : tCells) {
        const Cell3DPosition &cell = entry.first;
        byRank[{distances[cell], cell[0], -cell[1], cell[2]}] = cell;
    }
    for (const auto &entry : byRank) {
        constructionOrder.push_back(entry.second);
    }
    targetCellsInConstructionOrder = &constructionOrder;
}

void RelativeTargetGrid::measureDistances(const Cell3DPosition &origin) {
    distances = {{origin, 0}};
    std::vector<Cell3DPosition> reached = {origin};
    for (size_t i = 0; i < reached.size(); i++) {
        const int distance = distances[reached[i]] + 1;
        for (const Cell3DPosition &cell : getWorld()->lattice->getNeighborhood(reached[i])) {
            if (tCells.count(cell) > 0 && distances.emplace(cell, distance).second) {
                reached.push_back(cell);
            }
        }
    }
}

bool RelativeTargetGrid::isInTarget(const Cell3DPosition &cell) const {
    requireOrigin();
    return TargetGrid::isInTarget(cell);
}

std::list<Cell3DPosition> *RelativeTargetGrid::getTargetCellsInConstructionOrder() const {
    requireOrigin();
    return targetCellsInConstructionOrder;
}

void RelativeTargetGrid::highlightByDistanceToRoot() const {
    for (const Cell3DPosition &cell : *getTargetCellsInConstructionOrder()) {
        getWorld()->lattice->highlightCell(cell, Colors[distances.at(cell) % NB_COLORS]);
    }
}

void RelativeTargetGrid::relatifyAndPrint() const {
    Cell3DPosition lowest(SHRT_MAX, SHRT_MAX, SHRT_MAX);
    for (const auto &entry : tCells) {
        lowest = std::min(lowest, entry.first, Cell3DPosition::compare_ZYX);
    }
    for (const auto &entry : tCells) {
        std::cout << "<cell position=\"" << (entry.first - lowest).config_print() << "\" />\n";
    }
}

std::optional<Color> TargetCSG::colorAt(const Cell3DPosition &cell) const {
    const Lattice &lattice = *getWorld()->lattice;
    if (lattice.isInGrid(cell)) {
        const auto found = colors_.find(lattice.getIndex(cell));
        return found != colors_.end() ? std::optional(found->second) : std::nullopt;
    }
    const auto [answer, isNew] = outsideColors.try_emplace(cell);
    Color color = WHITE;
    if (isNew && csgRoot->isInside(gridToCSGPosition(cell), color)) {
        answer->second = color;
    }
    return answer->second;
}

// NOLINTNEXTLINE(readability-const-return-type)
const Color TargetCSG::getTargetColor(const Cell3DPosition &cell) const {
    const std::optional<Color> color = colorAt(cell);
    if (!color.has_value()) {
        throw InvalidPositionException(cell);
    }
    return *color;
}

bool TargetCSG::isInTargetBorder(const Cell3DPosition &cell, double depth) const {
    Color ignored;
    return isInTarget(cell) && csgRoot->isInBorder(gridToCSGPosition(cell), ignored, depth);
}

void TargetCSG::highlight() const {
    getWorld()->lattice->forEachCell_([this](const Cell3DPosition &cell) {
        if (isInTarget(cell)) {
            getWorld()->lattice->highlightCell(cell, getTargetColor(cell));
        }
    });
}

void TargetCSG::unhighlight() const {
    getWorld()->lattice->unhighlightAllCellsThatVerify([this](const Cell3DPosition &cell) { return isInTarget(cell); });
}

Vector3D TargetCSG::gridToCSGPosition(const Cell3DPosition &cell) const {
    return Lattice::gridToUnscaledWorldPosition_base(cell) + shift_;
}

Cell3DPosition TargetCSG::CSGToGridPosition(const Vector3D &point) const {
    return getWorld()->lattice->unscaledWorldToGridPosition(point - shift_);
}

} // namespace BaseSimulator
