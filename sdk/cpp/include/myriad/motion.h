// Moves: what all families share, teleporting, and sliding.
#pragma once

#include "events.h"

// Each kind of move has four types of event in a row: start, stop, step and end.
#define EVENT_ROTATION2D_START 1101
#define EVENT_ROTATION2D_STOP 1102
#define EVENT_ROTATION2D_STEP 1103
#define EVENT_ROTATION2D_END 1104
#define EVENT_ROTATION3D_START 1105
#define EVENT_ROTATION3D_STOP 1106
#define EVENT_ROTATION3D_STEP 1107
#define EVENT_ROTATION3D_END 1108
#define EVENT_TRANSLATION_START 1109
#define EVENT_TRANSLATION_STOP 1110
#define EVENT_TRANSLATION_STEP 1111
#define EVENT_TRANSLATION_END 1112
#define EVENT_TELEPORTATION_START 1117
#define EVENT_TELEPORTATION_STOP 1118
#define EVENT_TELEPORTATION_STEP 1119
#define EVENT_TELEPORTATION_END 1120
#define EVENT_DEFORMATION_START 1121
#define EVENT_DEFORMATION_STOP 1122
#define EVENT_DEFORMATION_STEP 1123
#define EVENT_DEFORMATION_END 1124
#define EVENT_NODES2DMOTION_START 1125
#define EVENT_NODES2DMOTION_STOP 1126
#define EVENT_NODES2DMOTION_STEP 1127
#define EVENT_NODES2DMOTION_END 1128
#define EVENT_HEXANODESMOTION_START 1129
#define EVENT_HEXANODESMOTION_STOP 1130
#define EVENT_HEXANODESMOTION_STEP 1131
#define EVENT_HEXANODESMOTION_END 1132

namespace myriad::detail {

// An event that starts a move. It runs whatever the module's state, and checks nothing: a program asks first.
class MotionStartEvent : public BlockEvent {
public:
    void consume() override = 0;
    void consumeBlockEvent() override {}

protected:
    MotionStartEvent(Time date, BaseSimulator::BuildingBlock *block, int type) : BlockEvent(date, block, type) {}
};

// The event that tells a program that its move is over. It does not pass through the inbox.
class MotionEndEvent : public BlockEvent {
public:
    MotionEndEvent(Time date, BaseSimulator::BuildingBlock *block, int type) : BlockEvent(date, block, type) {}
    void consumeBlockEvent() override;
};

// Starts a move that takes a module out of the lattice, and puts it down in any cell 40 ms later.
class JumpStartEvent : public MotionStartEvent {
public:
    void consume() override;

protected:
    JumpStartEvent(Time date, BaseSimulator::BuildingBlock *block, int type, const Cell3DPosition &destination,
                   std::optional<uint8_t> orientation)
        : MotionStartEvent(date, block, type), destination(destination), orientation(orientation) {}

private:
    Cell3DPosition destination;
    std::optional<uint8_t> orientation; // empty to keep it
};

} // namespace myriad::detail

namespace BaseSimulator {

class TeleportationStartEvent : public myriad::detail::JumpStartEvent {
public:
    // The module keeps its orientation in the generation of 2021, and gets orientation 0 in that of 2025.
    TeleportationStartEvent(Time date, BuildingBlock *block, const Cell3DPosition &destination)
        : JumpStartEvent(date, block, EVENT_TELEPORTATION_START, destination,
                         myriad::detail::isApi2021 ? std::nullopt : std::optional<uint8_t>(0)) {}
    TeleportationStartEvent(Time date, BuildingBlock *block, const Cell3DPosition &destination, uint8_t orientation)
        : JumpStartEvent(date, block, EVENT_TELEPORTATION_START, destination, orientation) {}
};

// Starts a slide in a straight line, at one cell a second.
class TranslationStartEvent : public myriad::detail::MotionStartEvent {
public:
    TranslationStartEvent(Time date, BuildingBlock *block, const Vector3D &destination)
        : MotionStartEvent(date, block, EVENT_TRANSLATION_START), destination(destination) {}
    TranslationStartEvent(Time date, BuildingBlock *block, const Cell3DPosition &destination)
        : MotionStartEvent(date, block, EVENT_TRANSLATION_START), destination(destination) {}
    void consume() override;

private:
    Cell3DPosition destination;
};

using TeleportationEndEvent = myriad::detail::MotionEndEvent;
using TranslationEndEvent = myriad::detail::MotionEndEvent;

} // namespace BaseSimulator
