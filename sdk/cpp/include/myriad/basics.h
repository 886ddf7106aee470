// The basic types, and the choice between the two generations of VisibleSim's interface.
#pragma once

#include "standard.h"

// MYRIAD_API is 2021 for VisibleSim's branch master_2021, and 2025 for its master.
#ifndef MYRIAD_API
#define MYRIAD_API 2025
#endif

// A module's identifier. No module has the identifier 0.
using bID = uint32_t;
#define BID_MAX UINT32_MAX

// A date or a duration in simulated microseconds.
using Time = uint64_t;
#define TIME_MAX UINT64_MAX

using Distance = double;

enum ModuleType { BB, RB, SB, C2D, C3D, MR };

class Event;
class Message;
class HandleableMessage;
class P2PNetworkInterface;
using EventPtr = std::shared_ptr<Event>;
using MessagePtr = std::shared_ptr<Message>;

namespace BaseSimulator {

class BlockCode;
class BuildingBlock;
class Lattice;
class Scheduler;
class Target;
class World;

// A builder makes the program's object for one module.
using BlockCodeBuilder = BlockCode *(*)(BuildingBlock *);

} // namespace BaseSimulator

namespace myriad::detail {

constexpr bool isApi2021 = MYRIAD_API == 2021;

// Ends the run with an error that names the running module, the time and the cause.
[[noreturn]] void fail(const std::string &cause);

} // namespace myriad::detail
