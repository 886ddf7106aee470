// Two allocators: a pool for messages and events, which come and go by the million, and an arena for what lasts as long
// as the run. Under the address sanitizer both use the ordinary heap, so that it sees every object.
#pragma once

#include "basics.h"

namespace myriad::detail {

#ifdef MYRIAD_SANITIZE
constexpr bool usesOrdinaryHeap = true;
#else
constexpr bool usesOrdinaryHeap = false;
#endif

constexpr size_t cacheLineSize = 64;

// Starts to load an address into the cache. Without the empty asm, g++ drops every call of a function that only
// prefetches, as one that has no effect.
inline void prefetch(const void *address) {
    __builtin_prefetch(address);
    asm volatile("");
}

// Returns zeroed memory that is never freed. Successive calls return neighbouring addresses, which keeps a module's
// ports, block, program and handlers in a few adjacent cache lines.
void *allocateLasting(size_t size, size_t alignment = alignof(std::max_align_t));

// This is realloc, but it fails the run if there is no memory.
void *reallocate(void *memory, size_t size);
// Returns how many bytes the arena has handed out from an address on. It is 0 for an address that is not in the arena.
size_t lastingBytesFrom(const void *address);

// The pool keeps a stack of free cells for each multiple of 16 bytes.
//
// In a large world a free cell has usually left the cache. A stack, unlike a linked list, tells which cells come next,
// so that they can be fetched early.
class Pool {
public:
    static void *allocate(size_t size) {
        if (!holds(size)) {
            return ::operator new(size);
        }
        FreeCells &free = stacks[sizeClassOf(size)];
        if (free.count == 0) {
            addCells(free, sizeClassOf(size) * granularity);
        }
        free.count--;
        if (free.count >= lookahead) {
            prefetch(free.cells[free.count - lookahead]);
        }
        return free.cells[free.count];
    }

    static void release(void *memory, size_t size) {
        if (!holds(size)) {
            ::operator delete(memory);
            return;
        }
        FreeCells &free = stacks[sizeClassOf(size)];
        if (free.count == free.capacity) {
            enlarge(free);
        }
        free.cells[free.count++] = memory;
    }

private:
    // This is no std::vector, since it must work before and after the lifetime of every static object.
    struct FreeCells {
        void **cells;
        size_t count;
        size_t capacity;
    };

    static constexpr size_t granularity = 16;
    static constexpr size_t largestCell = 512;
    static constexpr size_t lookahead = 12;

    static constexpr bool holds(size_t size) { return !usesOrdinaryHeap && size <= largestCell; }
    static constexpr size_t sizeClassOf(size_t size) { return (size + granularity - 1) / granularity; }
    static void addCells(FreeCells &free, size_t cellSize);
    static void enlarge(FreeCells &free);

    static inline std::array<FreeCells, largestCell / granularity + 1> stacks{};
};

// Objects of a class that derives from Pooled come from the pool.
struct Pooled {
    static void *operator new(size_t size) { return Pool::allocate(size); } // NOLINT(misc-new-delete-overloads)
    static void operator delete(void *memory, size_t size) { Pool::release(memory, size); }
    static void *operator new(size_t, void *place) { return place; }
    static void operator delete(void *, void *) {}
};

// Objects of a class that derives from Lasting come from the arena. A member that a program forgets to set is then zero
// in every run. Each begins a cache line, so that a small one fills as few as can be.
struct Lasting {
    static void *operator new(size_t size) { return allocateLasting(size, cacheLineSize); }
    static void operator delete(void *) {}
    static void *operator new(size_t, void *place) { return place; }
    static void operator delete(void *, void *) {}
};

// A standard allocator over the pool, for the nodes of containers and the counts of shared pointers.
template <class T>
struct PoolAllocator {
    using value_type = T;

    PoolAllocator() = default;
    template <class Other>
    PoolAllocator(const PoolAllocator<Other> &) {}

    T *allocate(size_t count) { return static_cast<T *>(Pool::allocate(count * sizeof(T))); }
    void deallocate(T *memory, size_t count) { Pool::release(memory, count * sizeof(T)); }
    bool operator==(const PoolAllocator &) const { return true; }
    bool operator!=(const PoolAllocator &) const { return false; }
};

// Takes ownership of an object, as std::shared_ptr's constructor does, but without a call to malloc.
template <class T>
std::shared_ptr<T> share(T *object) {
    return std::shared_ptr<T>(object, std::default_delete<T>(), PoolAllocator<T>());
}

} // namespace myriad::detail
