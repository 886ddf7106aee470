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

// Returns zeroed memory that is never freed. Successive calls return neighbouring addresses, which keeps a module's
// ports, block, program and handlers in a few adjacent cache lines.
void *allocateLasting(size_t size, size_t alignment = alignof(std::max_align_t));

// The pool keeps a list of free cells for each multiple of 16 bytes.
class Pool {
public:
    static void *allocate(size_t size) {
        if (!holds(size)) {
            return ::operator new(size);
        }
        Cell *&list = freeLists[sizeClassOf(size)];
        if (list == nullptr) {
            list = newCells(sizeClassOf(size) * granularity);
        }
        Cell *cell = list;
        list = cell->next;
        return cell;
    }

    static void release(void *memory, size_t size) {
        if (!holds(size)) {
            ::operator delete(memory);
            return;
        }
        Cell *&list = freeLists[sizeClassOf(size)];
        list = new (memory) Cell{list};
    }

private:
    struct Cell {
        Cell *next;
    };

    static constexpr size_t granularity = 16;
    static constexpr size_t largestCell = 512;

    static constexpr bool holds(size_t size) { return !usesOrdinaryHeap && size <= largestCell; }
    static constexpr size_t sizeClassOf(size_t size) { return (size + granularity - 1) / granularity; }
    static Cell *newCells(size_t cellSize);

    static inline std::array<Cell *, largestCell / granularity + 1> freeLists{};
};

// Objects of a class that derives from Pooled come from the pool.
struct Pooled {
    static void *operator new(size_t size) { return Pool::allocate(size); } // NOLINT(misc-new-delete-overloads)
    static void operator delete(void *memory, size_t size) { Pool::release(memory, size); }
    static void *operator new(size_t, void *place) { return place; }
    static void operator delete(void *, void *) {}
};

// Objects of a class that derives from Lasting come from the arena. A member that a program forgets to set is then zero
// in every run.
struct Lasting {
    static void *operator new(size_t size) { return allocateLasting(size); }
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
