#include "../runtime.h"

using myriad::detail::Real;

void Vector3D::set(const float *values, short count, float rest) {
    std::fill_n(pt, 4, rest);
    std::copy_n(values, count, pt);
}

void Vector3D::setMin(double x, double y, double z) {
    set(std::min<double>(pt[0], x), std::min<double>(pt[1], y), std::min<double>(pt[2], z), pt[3]);
}

void Vector3D::setMax(double x, double y, double z) {
    set(std::max<double>(pt[0], x), std::max<double>(pt[1], y), std::max<double>(pt[2], z), pt[3]);
}

void Vector3D::setLength(double length) { *this = (length / norme()) * *this; }
Vector3D Vector3D::normer() const { return (1 / norme()) * *this; }
Vector3D Vector3D::dot(const Vector3D &other) const {
    return {pt[0] * other[0], pt[1] * other[1], pt[2] * other[2], 1};
}

bool Vector3D::isInBox(const Vector3D &low, const Vector3D &high) const {
    for (int axis = 0; axis < 3; axis++) {
        if (pt[axis] < low[axis] || pt[axis] > high[axis]) {
            return false;
        }
    }
    return true;
}

void Vector3D::operator+=(const Vector3D &other) { *this = *this + other; }
void Vector3D::operator-=(const Vector3D &other) { *this = *this - other; }
void Vector3D::operator*=(const Vector3D &other) { std::transform(pt, pt + 4, other.pt, pt, std::multiplies<>()); }

// The fourth coordinate is multiplied, so that a direction can divide.
void Vector3D::operator/=(const Vector3D &other) {
    set(pt[0] / other[0], pt[1] / other[1], pt[2] / other[2], pt[3] * other[3]);
}

Vector3D operator+(const Vector3D &a, const Vector3D &b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]};
}
Vector3D operator-(const Vector3D &a, const Vector3D &b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]};
}
Vector3D operator-(const Vector3D &v) { return {-v[0], -v[1], -v[2]}; }
Vector3D operator*(double factor, const Vector3D &v) { return {v[0] * factor, v[1] * factor, v[2] * factor}; }
double operator*(const Vector3D &a, const Vector3D &b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Vector3D operator^(const Vector3D &a, const Vector3D &b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

std::ostream &operator<<(std::ostream &out, const Vector3D &v) {
    return out << '(' << v[0] << ',' << v[1] << ',' << v[2] << ',' << v[3] << ')';
}

std::istream &operator>>(std::istream &in, Vector3D &v) { return in >> v.pt[0] >> v.pt[1] >> v.pt[2]; }

namespace {

constexpr int matrixSide = 4;

// Returns the signed determinant of what is left of a matrix without one row and one column.
double cofactor(const Matrix &matrix, int row, int column) {
    std::array<Vector3D, 3> rows;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            const int keptRow = i < row ? i : i + 1;
            const int keptColumn = j < column ? j : j + 1;
            rows[i].set(j, matrix[keptRow * matrixSide + keptColumn]);
        }
    }
    const double minor = rows[0] * (rows[1] ^ rows[2]);
    return IS_EVEN(row + column) ? minor : -minor;
}

} // namespace

void Matrix::setTranslation(double x, double y, double z) {
    identity();
    m[3] = Real(x);
    m[7] = Real(y);
    m[11] = Real(z);
}

void Matrix::setHomothetie(double x, double y, double z) {
    identity();
    m[0] = Real(x);
    m[5] = Real(y);
    m[10] = Real(z);
}

// Each column is an axis turned by Rodrigues' formula.
void Matrix::setRotation(double angle, const Vector3D &unitAxis) {
    const double cosine = std::cos(angle * M_PI / 180);
    const double sine = std::sin(angle * M_PI / 180);
    identity();
    for (int column = 0; column < 3; column++) {
        Vector3D axis;
        axis.set(column, 1.0);
        const Vector3D turned =
            cosine * axis + sine * (unitAxis ^ axis) + ((1 - cosine) * (unitAxis * axis)) * unitAxis;
        for (int row = 0; row < 3; row++) {
            m[row * matrixSide + column] = turned[row];
        }
    }
}

double Matrix::determinant() const {
    double sum = 0;
    for (int column = 0; column < matrixSide; column++) {
        sum += m[column] * cofactor(*this, 0, column);
    }
    return sum;
}

void Matrix::inverse(Matrix &result) const {
    const Matrix original = *this;
    const double scale = determinant();
    for (int i = 0; i < matrixSide * matrixSide; i++) {
        result.m[i] = Real(cofactor(original, i % matrixSide, i / matrixSide) / scale);
    }
}

void Matrix::transpose(Matrix &result) const {
    const Matrix original = *this;
    for (int i = 0; i < matrixSide * matrixSide; i++) {
        result.m[i] = original.m[i % matrixSide * matrixSide + i / matrixSide];
    }
}

Vector3D operator*(const Matrix &matrix, const Vector3D &v) {
    Vector3D product;
    for (int i = 0; i < matrixSide * matrixSide; i++) {
        product.pt[i / matrixSide] += matrix.m[i] * v[i % matrixSide];
    }
    return product;
}

Matrix operator*(const Matrix &a, const Matrix &b) {
    Matrix product;
    for (int j = 0; j < matrixSide; j++) {
        const Vector3D column = a * Vector3D(b[j], b[matrixSide + j], b[2 * matrixSide + j], b[3 * matrixSide + j]);
        for (int i = 0; i < matrixSide; i++) {
            product.m[i * matrixSide + j] = column[i];
        }
    }
    return product;
}

std::ostream &operator<<(std::ostream &out, const Matrix &matrix) {
    for (int i = 0; i < matrixSide * matrixSide; i++) {
        out << matrix[i] << (i % matrixSide == matrixSide - 1 ? '\n' : '\t');
    }
    return out;
}

int Cell3DPosition::dist_taxi(const Cell3DPosition &other) const {
    const Cell3DPosition offset = *this - other;
    return std::abs(offset[0] + offset[1] + offset[2]);
}

double Cell3DPosition::dist_euclid(const Cell3DPosition &other) const { return (*this - other).l2_norm(); }

std::string Cell3DPosition::config_print() const {
    std::array<char, sizeof "-32768,-32768,-32768"> text{};
    std::snprintf(text.data(), text.size(), "%d,%d,%d", pt[0], pt[1], pt[2]);
    return text.data();
}

std::string Cell3DPosition::to_string() const { return "(" + config_print() + ")"; }

std::ostream &operator<<(std::ostream &out, const Cell3DPosition &cell) {
    return out << '(' << cell[0] << ',' << cell[1] << ',' << cell[2] << ')';
}
