// What Catoms3D and Datoms share: a round body with twelve connectors, which turn with it.
#pragma once

#include "../visiblesim.h"

namespace myriad::detail {

constexpr int connectorCount = 12;

// Returns the unit vector from a body's centre to a connector, in the body's own frame.
inline Vector3D connectorVector(int connector) {
    const Vector3D centre = Lattice::gridToUnscaledWorldPosition_base({});
    return Lattice::gridToUnscaledWorldPosition_base(Lattice::offsetOf_(connector)) - centre;
}

// ConnectorVectors can be indexed like an array, by connector and then by axis.
struct ConnectorVectors {
    Vector3D operator[](int connector) const { return connectorVector(connector); }
};

// Returns the connector that is nearest to a direction in the body's own frame.
inline int connectorToward(const Vector3D &direction) {
    int nearest = 0;
    for (int connector = 1; connector < connectorCount; connector++) {
        if (connectorVector(connector) * direction > connectorVector(nearest) * direction) {
            nearest = connector;
        }
    }
    return nearest;
}

template <class Self>
class SphereBlock : public BuildingBlock {
public:
    using BuildingBlock::BuildingBlock;

    // Returns the connector that faces a cell, or a number above 11 if the cell is no neighbour in the grid.
    uint8_t getConnectorId(const Cell3DPosition &cell) const {
        if (!lattice().isInGrid(cell)) {
            return isApi2021 ? noConnector : outsideGrid;
        }
        const int direction = Lattice::directionBetween_(position, cell);
        return direction < 0 ? noConnector : portFacing_(direction)->localId;
    }

    using BuildingBlock::getInterface;
    // Returns the port that faces a cell, or null.
    P2PNetworkInterface *getInterface(const Cell3DPosition &cell) const {
        const int connector = getConnectorId(cell);
        return connector < connectorCount ? getInterface(connector) : nullptr;
    }

    // This leaves the cell as it was for a connector that faces the ground.
    bool getNeighborPos(uint8_t connector, Cell3DPosition &cell) const override {
        if (connector >= connectorCount) {
            return false;
        }
        const Cell3DPosition faced = lattice().getCellInDirection(position, directionOfPort_(connector));
        if (faced[2] >= 0) {
            cell = faced;
        }
        return lattice().isInGrid(faced);
    }

    Self *getNeighborBlock(const Cell3DPosition &cell) const { return static_cast<Self *>(lattice().getBlock(cell)); }
    Self *getNeighborBlock(uint8_t connector) const {
        const P2PNetworkInterface *far = getInterface(connector)->connectedInterface;
        return far != nullptr ? static_cast<Self *>(far->hostBlock) : nullptr;
    }
    Self *getNeighborOnCell(const Cell3DPosition &cell) const {
        return lattice().cellsAreAdjacent(position, cell) ? getNeighborBlock(cell) : nullptr;
    }

    // These return Lattice::getDirection for a neighbouring cell, or 255.
    uint8_t getAbsoluteDirection(const Cell3DPosition &cell) const { return lattice().getDirection(position, cell); }
    uint8_t getAbsoluteDirection(uint8_t connector) const {
        Cell3DPosition cell;
        return getNeighborPos(connector, cell) ? getAbsoluteDirection(cell) : noConnector;
    }

    // Returns the connector that faces the cell in a direction from another cell, or 255.
    uint8_t projectAbsoluteNeighborDirection(const Cell3DPosition &from, uint8_t direction) const {
        const Cell3DPosition cell = lattice().getCellInDirection(from, direction);
        return lattice().isInGrid(cell) ? getConnectorId(cell) : noConnector;
    }

    // Returns a bit for each linked neighbour, at its getAbsoluteDirection.
    std::bitset<connectorCount> getLocalNeighborhoodState() const {
        std::bitset<connectorCount> state;
        size_t bit = 0;
        for (const Cell3DPosition &cell : lattice().getNeighborhood(position)) {
            state[bit++] = getInterface(cell)->isConnected();
        }
        return state;
    }

    // The orientations from 12 on are upside down. This reports whether just one of the two is.
    bool areOrientationsInverted(uint8_t other) const {
        return orientationCode / connectorCount + other / connectorCount == 1;
    }

    static Matrix getMatrixFromPositionAndOrientation(const Cell3DPosition &cell, uint8_t orientation) {
        return poseOf(cell, orientation);
    }
    static uint8_t getOrientationFromMatrix(const Matrix &pose) { return orientationOf(pose); }
    void exportMatrix() const {}

private:
    static constexpr uint8_t noConnector = 255;
    static constexpr uint8_t outsideGrid = 128;

    static Lattice &lattice() { return *World::getWorld()->lattice; }
};

} // namespace myriad::detail
