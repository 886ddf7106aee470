// The commands of a user or a scenario. Myriad has checked their words, and this file checks them against the world.
#include "../tracer.h"

namespace myriad::detail {

namespace {

struct Command {
    Time date = 0;
    std::string verb;
    std::string line; // as the user wrote it
    // The modules that it names. One that it does not name is null.
    BuildingBlock *subject = nullptr;
    BuildingBlock *other = nullptr;
    // The port of a tap, the code of a key, 1 for a clockwise roll, or the colour of a new module.
    int64_t value = 0;
    Cell3DPosition cell;
};

// Finds the module whose id comes next. If there is none, it says so in the obstacle.
BuildingBlock *readModule(std::string &obstacle) {
    const int64_t id = channel::readInt();
    BuildingBlock *block = id > 0 && id <= BID_MAX ? getWorld()->getBlock(id) : nullptr;
    if (id != 0 && (block == nullptr || block->getState() == BuildingBlock::REMOVED)) {
        obstacle = "there is no module " + std::to_string(uint64_t(id));
    }
    return block;
}

std::pair<bID, bID> pairOf(const Command &command) {
    return std::minmax(command.subject->blockId, command.other->blockId);
}

bool isFreeForGood(const Cell3DPosition &cell) {
    const auto isHeadingThere = [&](const BuildingBlock *block) { return destinationOf(*block) == cell; };
    return getWorld()->lattice->isFree(cell) && std::none_of(allBlocks.begin(), allBlocks.end(), isHeadingThere);
}

// Returns why a command is impossible now, or nothing.
std::string findObstacle(const Command &command) {
    const std::string &verb = command.verb;
    if (verb == "add") {
        return isFreeForGood(command.cell) ? "" : "cell " + command.cell.config_print() + " is not free";
    }
    if (command.subject == nullptr) {
        return "there is no module";
    }
    if (verb == "cut" && command.subject->getP2PNetworkInterfaceByBlockRef(command.other) == nullptr) {
        return "the modules are not linked";
    }
    if (verb == "restore" && links::severed.count(pairOf(command)) == 0) {
        return "the modules are not cut apart";
    }
    if (verb == "roll" && (command.subject->trip_ != nullptr || !command.subject->canRoll_(command.value != 0))) {
        return "module " + std::to_string(command.subject->blockId) + " cannot roll that way";
    }
    return "";
}

BuildingBlock *add(const Command &command) {
    World &world = *getWorld();
    world.addBlock(0, Simulator::getSimulator()->getBlockCodeBuilder(), command.cell, colorOf(command.value));
    world.linkBlock(command.cell);
    return allBlocks.back();
}

// Calls a handler of the program, unless its module has crashed.
void call(BuildingBlock *block, const std::function<void(BlockCode &)> &handler) {
    if (block != nullptr && block->isRunning_()) {
        Scheduler::instance_.runningModule_ = block;
        handler(*block->blockCode);
    }
}

void select(BuildingBlock *block) {
    BuildingBlock *before = getWorld()->getSelectedBuildingBlock();
    getWorld()->selectedGlBlock = block->ptrGlBlock;
    if (before != block) {
        call(before, &BlockCode::onBlockUnselected);
    }
    call(block, &BlockCode::onBlockSelected);
}

// An arrow key goes to every module. A handler may add modules, so the list is copied.
void pressArrow(unsigned char key) {
    const std::map<bID, BuildingBlock *> blocks = World::buildingBlocksMap;
    for (const auto &entry : blocks) {
        call(entry.second, [key](BlockCode &code) { code.onUserArrowKeyPressed(key, 0, 0); });
    }
}

void actOnModule(const Command &command) {
    const std::string &verb = command.verb;
    BuildingBlock *block = command.subject;
    if (verb == "tap") {
        block->scheduleLocalEvent(share<Event>(new TapEvent(now(), block, int(command.value))));
    } else if (verb == "remove") {
        getWorld()->deleteBlock(block);
    } else if (verb == "crash") {
        block->setState(BuildingBlock::STOPPED);
        journal::place(*block);
    } else if (verb == "cut") {
        links::severed.insert(pairOf(command));
        links::cut(block->getP2PNetworkInterfaceByBlockRef(command.other));
    } else if (verb == "restore") {
        links::severed.erase(pairOf(command));
        getWorld()->linkBlock(block->position);
    } else if (verb == "roll") {
        block->roll_(command.value != 0);
    } else if (verb == "select") {
        select(block);
    } else if (verb == "key") {
        call(block, [&](BlockCode &code) { code.onUserKeyPressed(command.value, 0, 0); });
    } else if (verb == "arrow") {
        pressArrow(command.value);
    }
}

} // namespace

void obeyCommand() {
    Command command;
    std::string obstacle;
    command.date = channel::readInt();
    command.verb = channel::readText();
    command.line = channel::readText();
    command.subject = readModule(obstacle);
    command.other = readModule(obstacle);
    command.value = channel::readInt();
    command.cell = channel::readCell();

    if (obstacle.empty() && command.subject == nullptr) {
        command.subject = blockInFocus();
    }
    if (obstacle.empty()) {
        obstacle = findObstacle(command);
    }
    if (!obstacle.empty()) {
        channel::begin(Record::refusal);
        channel::writeText(obstacle);
        return;
    }

    loop::moveTo(command.date);
    historyHash = mixed(historyHash, command.date);
    if (tracer != nullptr) {
        tracer->resumeFrom(nullptr);
    }
    if (tracer != nullptr && command.verb != "add") {
        tracer->enter(*command.subject, "command", command.line);
    }
    if (command.verb == "add") {
        command.subject = add(command);
    } else {
        actOnModule(command);
    }
    replyToAdvance();
    channel::writeInt(command.subject->blockId);
}

} // namespace myriad::detail
