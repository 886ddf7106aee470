// Vectors, matrices and the coordinates of cells.
#pragma once

#include "basics.h"

namespace myriad::detail {
// The generations differ in the precision of their geometry.
using Real = std::conditional_t<isApi2021, double, float>;
} // namespace myriad::detail

// A vector in homogeneous coordinates. The fourth is 1 for a point and 0 for a direction.
class Vector3D {
    using Real = myriad::detail::Real;

public:
    Real pt[4] = {};

    Vector3D() = default;
    Vector3D(double x, double y, double z, double w = 0) : pt{Real(x), Real(y), Real(z), Real(w)} {}

    Real operator[](int axis) const { return pt[axis]; }
    Real *getPtr() { return pt; }

    void set(double x, double y, double z, double w = 0) { *this = Vector3D(x, y, z, w); }
    void set(int axis, double value) { pt[axis] = Real(value); }
    // Takes the first count coordinates from values, and fills the others with rest.
    void set(const float *values, short count, float rest = 0);
    void setPoint(bool isPoint) { pt[3] = isPoint ? 1 : 0; }
    void setMin(double x, double y, double z);
    void setMax(double x, double y, double z);
    void setLength(double length);

    // Multiplies axis by axis, and returns a point. The scalar product is operator*.
    Vector3D dot(const Vector3D &other) const;
    double norme() const { return std::sqrt(norme2()); }
    double norme2() const { return pt[0] * pt[0] + pt[1] * pt[1] + pt[2] * pt[2]; }
    Vector3D normer() const;
    void normer_interne() { setLength(1); }

    bool hasZero() const { return pt[0] == 0 || pt[1] == 0 || pt[2] == 0; }
    bool isZero() const { return hasZero(); }
    bool isInBox(const Vector3D &low, const Vector3D &high) const;

    void operator+=(const Vector3D &other);
    void operator-=(const Vector3D &other);
    void operator*=(const Vector3D &other);
    void operator/=(const Vector3D &other);
    bool operator==(const Vector3D &other) const { return std::equal(pt, pt + 4, other.pt); }
    bool operator!=(const Vector3D &other) const { return !(*this == other); }
};

Vector3D operator+(const Vector3D &a, const Vector3D &b);
Vector3D operator-(const Vector3D &a, const Vector3D &b);
Vector3D operator-(const Vector3D &v);
Vector3D operator*(double factor, const Vector3D &v);
double operator*(const Vector3D &a, const Vector3D &b);
// The cross product.
Vector3D operator^(const Vector3D &a, const Vector3D &b);
std::ostream &operator<<(std::ostream &out, const Vector3D &v);
std::istream &operator>>(std::istream &in, Vector3D &v);

// A 4 × 4 matrix, stored row by row. Angles are in degrees.
class Matrix {
public:
    myriad::detail::Real m[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    Matrix() = default;
    Matrix(const float *values) { std::copy_n(values, 16, m); }

    double operator[](int index) const { return m[index]; }
    Vector3D getPosition() const { return {m[3], m[7], m[11], 1}; }

    void identity() { *this = Matrix(); }
    void setTranslation(const Vector3D &offset) { setTranslation(offset[0], offset[1], offset[2]); }
    void setTranslation(double x, double y, double z);
    void setHomothetie(double x, double y, double z);
    void setRotation(double angle, const Vector3D &unitAxis);
    void setRotationX(double angle) { setRotation(angle, {1, 0, 0}); }
    void setRotationY(double angle) { setRotation(angle, {0, 1, 0}); }
    void setRotationZ(double angle) { setRotation(angle, {0, 0, 1}); }

    double determinant() const;
    void inverse(Matrix &result) const;
    void transpose(Matrix &result) const;

    // OpenGL stores a matrix column by column.
    void setFromGL(const float *columns) { Matrix(columns).transpose(*this); }
    template <class Number>
    void fillArray(Number *values) const {
        std::copy_n(m, 16, values);
    }
    void glLoadMatrix() const {}
    void glMultMatrix() const {}
};

Matrix operator*(const Matrix &a, const Matrix &b);
Vector3D operator*(const Matrix &matrix, const Vector3D &v);
std::ostream &operator<<(std::ostream &out, const Matrix &matrix);

// The coordinates of a cell of the lattice, or the offset between two cells.
class Cell3DPosition {
public:
    short pt[3] = {};

    constexpr Cell3DPosition() = default;
    constexpr Cell3DPosition(short x, short y, short z) : pt{x, y, z} {}
    Cell3DPosition(const Vector3D &v) : pt{short(v[0]), short(v[1]), short(v[2])} {}
    operator Vector3D() const { return Vector3D(pt[0], pt[1], pt[2], 1); }

    constexpr short operator[](int axis) const { return pt[axis]; }
    void set(short x, short y, short z) { *this = {x, y, z}; }
    Cell3DPosition offsetX(short x) const { return {short(pt[0] + x), pt[1], pt[2]}; }
    Cell3DPosition offsetY(short y) const { return {pt[0], short(pt[1] + y), pt[2]}; }
    Cell3DPosition offsetZ(short z) const { return {pt[0], pt[1], short(pt[2] + z)}; }

    // Returns the magnitude of the sum of the differences. As in VisibleSim, differences of opposite sign cancel.
    int dist_taxi(const Cell3DPosition &other) const;
    double dist_euclid(const Cell3DPosition &other) const;
    double l2_norm() const { return std::sqrt(pt[0] * pt[0] + pt[1] * pt[1] + pt[2] * pt[2]); }

    // These return "x,y,z" and "(x,y,z)".
    std::string config_print() const;
    std::string to_string() const;

    void serialize(std::ostream &out) const { out.write(reinterpret_cast<const char *>(pt), sizeof pt); }
    void deserialize(std::istream &in) { in.read(reinterpret_cast<char *>(pt), sizeof pt); }

    // This hashes a cell for an unordered container.
    struct Hash {
        size_t operator()(const Cell3DPosition &cell) const { return cell[0] ^ cell[1] * 2 ^ cell[2] * 4; }
    };

    const Cell3DPosition &operator+=(const Cell3DPosition &offset);
    bool operator==(const Cell3DPosition &b) const { return pt[0] == b[0] && pt[1] == b[1] && pt[2] == b[2]; }
    bool operator!=(const Cell3DPosition &b) const { return !(*this == b); }
    // Orders by x, then y, then z.
    bool operator<(const Cell3DPosition &b) const {
        if (pt[0] != b[0]) {
            return pt[0] < b[0];
        }
        return pt[1] != b[1] ? pt[1] < b[1] : pt[2] < b[2];
    }
    static bool compare_ZYX(const Cell3DPosition &a, const Cell3DPosition &b) {
        return Cell3DPosition(a[2], a[1], a[0]) < Cell3DPosition(b[2], b[1], b[0]);
    }
};

inline Cell3DPosition operator+(const Cell3DPosition &a, const Cell3DPosition &b) {
    return {short(a[0] + b[0]), short(a[1] + b[1]), short(a[2] + b[2])};
}

inline Cell3DPosition operator-(const Cell3DPosition &a, const Cell3DPosition &b) {
    return {short(a[0] - b[0]), short(a[1] - b[1]), short(a[2] - b[2])};
}

inline Cell3DPosition operator*(const Cell3DPosition &a, const Cell3DPosition &b) {
    return {short(a[0] * b[0]), short(a[1] * b[1]), short(a[2] * b[2])};
}

inline Cell3DPosition operator*(int factor, const Cell3DPosition &cell) {
    return {short(factor * cell[0]), short(factor * cell[1]), short(factor * cell[2])};
}

inline const Cell3DPosition &Cell3DPosition::operator+=(const Cell3DPosition &offset) { return *this = *this + offset; }

std::ostream &operator<<(std::ostream &out, const Cell3DPosition &cell);
