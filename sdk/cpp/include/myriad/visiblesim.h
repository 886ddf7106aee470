// The interface that VisibleSim gives to block codes, apart from what belongs to one family of robots.
//
// Each of VisibleSim's include paths leads here, or to a header in robots/. This header is precompiled.
//
// The names and signatures are VisibleSim's, and so is all behaviour that a program can observe. Any name that
// VisibleSim lacks belongs to the runtime, and may change; most are in myriad::detail, or end in an underscore. Only
// report.h adds to the interface.
#pragma once

#include "block.h"
#include "blockcode.h"
#include "clock.h"
#include "color.h"
#include "console.h"
#include "events.h"
#include "exceptions.h"
#include "family.h"
#include "geometry.h"
#include "handlers.h"
#include "lattice.h"
#include "motion.h"
#include "network.h"
#include "opengl.h"
#include "random.h"
#include "scheduler.h"
#include "simulator.h"
#include "statistics.h"
#include "target.h"
#include "tinyxml.h"
#include "utilities.h"
#include "world.h"

// VisibleSim's headers open these namespaces, and programs rely on that.
using namespace std;
using namespace BaseSimulator;
using namespace BaseSimulator::utils;
