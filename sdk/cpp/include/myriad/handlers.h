// The table from a message's type to the function that handles it.
#pragma once

#include "memory.h"

namespace myriad::detail {

// The table is a list in the arena, so it lies next to its program, and each entry holds its closure in place. A
// multimap of std::function would cost a large world several cache misses for each message.
//
// Programs may look into it as into VisibleSim's multimap, which explains the names first and second.
class HandlerTable {
public:
    struct Entry {
        Entry *next_ = nullptr;
        int first = 0; // the message's type

        virtual ~Entry() = default;
        virtual void second(MessagePtr message, P2PNetworkInterface *port) = 0;
    };

    // Adds a handler after all others. Of several for one type, only the first is called.
    template <class Closure>
    void emplace(int type, Closure closure) {
        Entry **link = &head;
        while (*link != nullptr) {
            link = &(*link)->next_;
        }
        void *memory = allocateLasting(sizeof(EntryOf<Closure>), alignof(EntryOf<Closure>));
        *link = new (memory) EntryOf<Closure>(std::move(closure));
        (*link)->first = type;
    }

    Entry *find(int type) const {
        Entry *entry = head;
        while (entry != nullptr && entry->first != type) {
            entry = entry->next_;
        }
        return entry;
    }

    Entry *end() const { return nullptr; }
    void clear() { head = nullptr; }

    void erase(int type) {
        for (Entry **link = &head; *link != nullptr;) {
            if ((*link)->first == type) {
                *link = (*link)->next_;
            } else {
                link = &(*link)->next_;
            }
        }
    }

private:
    template <class Closure>
    struct EntryOf final : Entry {
        Closure closure;

        explicit EntryOf(Closure given) : closure(std::move(given)) {}
        void second(MessagePtr message, P2PNetworkInterface *port) override { closure(std::move(message), port); }
    };

    Entry *head = nullptr;
};

} // namespace myriad::detail
