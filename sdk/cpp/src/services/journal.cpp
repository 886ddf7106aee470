// The records that tell Myriad what there is to see.
#include "../tracer.h"
#include "../trip.h"

std::ofstream log_file;

namespace myriad::detail {

namespace {

// Starts a record of a change to one module.
void beginChange(Record kind, const BuildingBlock &block) {
    channel::begin(kind);
    channel::writeInt(int64_t(now()));
    channel::writeInt(block.index_);
}

void writeNumber(const BuildingBlock &block) {
    const std::optional<int> &shown = block.ptrGlBlock->number_;
    channel::writeInt(int64_t(shown.has_value()));
    channel::writeInt(shown.value_or(0));
}

// A module that is still being built has no place yet.
bool isInWorld(const BuildingBlock &block) { return block.index_ < allBlocks.size(); }

// Notes a change for the tracer, and reports whether the journal wants it too.
bool noteChange(const BuildingBlock &block, const char *what) {
    if (tracer != nullptr) {
        tracer->noteChange(block, what);
    }
    return journal::isOn && isInWorld(block);
}

} // namespace

void journal::writePlace(const BuildingBlock &block) {
    channel::writeInt(block.blockId);
    channel::writeCell(block.position);
    channel::writeInt(block.orientationCode);
    channel::writeInt(int64_t(block.getState() == BuildingBlock::STOPPED));
    channel::writeInt(int64_t(block.getState() == BuildingBlock::REMOVED));
    channel::writeInt(int64_t(block.ptrGlBlock->isVisible()));

    const Trip *trip = block.trip_;
    channel::writeInt(int64_t(trip != nullptr));
    if (trip != nullptr) {
        channel::writeCell(trip->destination);
        channel::writeCell(trip->pivotCell.value_or(block.position));
        channel::writeInt(int64_t(trip->departure));
        channel::writeInt(int64_t(trip->landing));
    }
}

void journal::place(const BuildingBlock &block) {
    if (noteChange(block, "position")) {
        beginChange(Record::place, block);
        writePlace(block);
        channel::end();
    }
}

void journal::paint(const BuildingBlock &block) {
    if (noteChange(block, "colour")) {
        beginChange(Record::paint, block);
        channel::writeInt(block.ptrGlBlock->shownColor_);
        channel::end();
    }
}

void journal::number(const BuildingBlock &block) {
    if (noteChange(block, "number")) {
        beginChange(Record::number, block);
        writeNumber(block);
        channel::end();
    }
}

void journal::highlight(const Cell3DPosition &cell, const std::optional<Color> &color) {
    if (isOn) {
        channel::begin(Record::highlight);
        channel::writeInt(int64_t(now()));
        channel::writeCell(cell);
        channel::writeInt(int64_t(color.has_value()));
        channel::writeInt(rgbOf(color.value_or(BLACK)));
        channel::end();
    }
}

void journal::line(bID id, const std::string &text) {
    if (!isConsoleRead) {
        return;
    }
    const BuildingBlock *block = Scheduler::instance_.runningModule_;
    if (id != 0 && (block == nullptr || block->blockId != id)) {
        block = getWorld()->getBlock(id);
    }
    channel::begin(Record::line);
    channel::writeInt(int64_t(now()));
    channel::writeInt(block != nullptr ? int64_t(isInWorld(*block) ? block->index_ : allBlocks.size()) : -1);
    channel::writeInt(block != nullptr ? block->blockId : 0);
    channel::writeText(text);
    channel::end();
}

void writeModules() {
    channel::writeInt(int64_t(allBlocks.size()));
    for (const BuildingBlock *block : allBlocks) {
        journal::writePlace(*block);
        channel::writeInt(rgbOf(block->color));
        channel::writeInt(block->ptrGlBlock->shownColor_);
        writeNumber(*block);
    }
}

void warnOnce(const char *topic, const std::string &text) {
    static auto &topics = *new std::set<std::string>();
    if (topics.insert(topic).second) {
        const BuildingBlock *block = Scheduler::instance_.runningModule_;
        channel::begin(Record::warning);
        channel::writeInt(int64_t(now()));
        channel::writeInt(block != nullptr ? block->blockId : 0);
        channel::writeText(text);
        channel::end();
    }
}

} // namespace myriad::detail

std::ostream &ConsoleStream::line() {
    if (pending == nullptr) {
        pending = new std::ostringstream();
    }
    return *pending;
}

void ConsoleStream::append(const char *text) {
    const std::string_view piece = text != nullptr ? text : "";
    if (piece.empty() || piece.back() != '\n') {
        line() << piece;
        return;
    }
    line() << piece.substr(0, piece.size() - 1);
    flush();
}

void ConsoleStream::flush() {
    if (pending != nullptr) {
        myriad::detail::journal::line(blockId, pending->str());
        pending->str("");
    }
}

void Scheduler::trace(const std::string &line, bID id, const Color &) { myriad::detail::journal::line(id, line); }
