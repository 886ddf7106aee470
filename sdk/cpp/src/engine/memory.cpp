// The arena and the pool take their memory from large mappings, in huge pages where the system has them.
#include "../runtime.h"

#include <sys/mman.h>

namespace myriad::detail {

namespace {

constexpr size_t hugePageSize = size_t(2) << 20;
// The pool takes this many bytes at a time.
constexpr size_t batchSize = 16 << 10;

// A region hands out consecutive pieces of zeroed memory.
class Region {
public:
    void *take(size_t size, size_t alignment) {
        if (std::align(alignment, size, next, left) == nullptr) {
            grow(size + alignment);
            std::align(alignment, size, next, left);
        }
        void *piece = next;
        next = static_cast<char *>(next) + size;
        left -= size;
        return piece;
    }

    size_t bytesFrom(const void *address) const {
        const bool isInside = std::less_equal<>()(start, address) && std::less_equal<>()(address, next);
        return isInside ? static_cast<const char *>(next) - static_cast<const char *>(address) : 0;
    }

private:
    void grow(size_t needed) {
        constexpr size_t mappingSize = 32 * hugePageSize;
        const bool isFirst = next == nullptr;
        // The first mapping is small and has ordinary pages, so that a small world starts quickly.
        left = std::max(needed, isFirst ? hugePageSize / 2 : mappingSize);
        next = mmap(nullptr, left, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (next == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr)
            fail("there is no more memory");
        }
        start = next;
#ifdef MADV_HUGEPAGE
        if (!isFirst) {
            madvise(next, left, MADV_HUGEPAGE);
        }
#endif
    }

    // The present mapping begins at start, and is unused from next on.
    void *start = nullptr;
    void *next = nullptr;
    size_t left = 0;
};

Region arena;
Region poolRegion;

} // namespace

void *allocateLasting(size_t size, size_t alignment) {
    if (usesOrdinaryHeap) {
        return std::memset(::operator new(size, std::align_val_t(alignment)), 0, size);
    }
    return arena.take(size, alignment);
}

void *reallocate(void *memory, size_t size) {
    void *moved = std::realloc(memory, size);
    if (moved == nullptr) {
        fail("there is no more memory");
    }
    return moved;
}

size_t lastingBytesFrom(const void *address) { return arena.bytesFrom(address); }

void Pool::addCells(FreeCells &free, size_t cellSize) {
    const size_t count = batchSize / cellSize;
    char *memory = static_cast<char *>(poolRegion.take(count * cellSize, cacheLineSize));
    if (free.capacity == 0) {
        enlarge(free);
    }
    for (size_t i = count; i > 0; i--) {
        free.cells[free.count++] = memory + (i - 1) * cellSize;
    }
}

// A stack always has room for one batch of the smallest cells.
void Pool::enlarge(FreeCells &free) {
    free.capacity = std::max(2 * free.capacity, batchSize / granularity);
    free.cells = static_cast<void **>(reallocate(free.cells, free.capacity * sizeof(void *)));
}

} // namespace myriad::detail
