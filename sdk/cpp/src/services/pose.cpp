// The conversions between a body's orientation code and its pose matrix.
#include "../runtime.h"

namespace myriad::detail {

namespace {

Vector3D unitVectorOf(int direction) {
    const Vector3D centre = Lattice::gridToUnscaledWorldPosition_base({});
    return (Lattice::gridToUnscaledWorldPosition_base(Lattice::offsetOf_(direction)) - centre).normer();
}

// Returns the rotation that takes x to one lattice direction, and the plane of x and y to the plane of that direction
// and a second.
Matrix frameOf(int firstDirection, int secondDirection) {
    const Vector3D x = unitVectorOf(firstDirection);
    const Vector3D z = (x ^ unitVectorOf(secondDirection)).normer();
    const Vector3D y = z ^ x;
    Matrix frame;
    for (size_t row = 0; row < 3; row++) {
        frame.m[4 * row] = x.pt[row];
        frame.m[4 * row + 1] = y.pt[row];
        frame.m[4 * row + 2] = z.pt[row];
    }
    return frame;
}

// Returns the rotation of each orientation. Where two sides of a body face decides where all do.
const std::vector<Matrix> &rotations() {
    static const std::vector<Matrix> all = [] {
        Matrix toReference;
        frameOf(0, 1).transpose(toReference);
        std::vector<Matrix> made;
        made.reserve(familyTable.turns.size());
        for (const auto &turn : familyTable.turns) {
            made.push_back(frameOf(turn[0], turn[1]) * toReference);
        }
        return made;
    }();
    return all;
}

} // namespace

Matrix poseOf(const Cell3DPosition &cell, uint8_t orientation) {
    Matrix pose = rotations().empty() ? Matrix() : rotations()[orientation % rotations().size()];
    const Vector3D centre = getWorld()->lattice->gridToWorldPosition(cell);
    for (size_t row = 0; row < 3; row++) {
        pose.m[4 * row + 3] = centre.pt[row];
    }
    return pose;
}

uint8_t orientationOf(const Matrix &pose) {
    // Two rotations are the nearer, the greater the sum of the products of their entries is.
    constexpr int entryCount = 12;
    const auto similarity = [&](const Matrix &rotation) {
        return std::inner_product(rotation.m, rotation.m + entryCount, pose.m, 0.0);
    };
    const auto isLessSimilar = [&](const Matrix &a, const Matrix &b) { return similarity(a) < similarity(b); };
    return std::max_element(rotations().begin(), rotations().end(), isLessSimilar) - rotations().begin();
}

} // namespace myriad::detail
