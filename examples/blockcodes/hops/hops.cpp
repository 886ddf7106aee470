// Each module learns how many hops it is from module 1, and shows that as its colour.
#include "robots/blinkyBlocks/blinkyBlocksBlockCode.h"
#include "robots/blinkyBlocks/blinkyBlocksSimulator.h"
#ifdef MYRIAD
#include "myriad/report.h"
#endif

#include <climits>

using namespace BlinkyBlocks;

const int HOPS_MESSAGE = 1;

class Hops : public BlinkyBlocksBlockCode {
public:
    // All modules share this count.
    static inline int reached = 0;

    explicit Hops(BlinkyBlocksBlock *host) : BlinkyBlocksBlockCode(host) {
        addMessageEventFunc2(HOPS_MESSAGE, [this](const MessagePtr &message, P2PNetworkInterface *from) {
            learn(*static_cast<MessageOf<int> *>(message.get())->getData(), from);
        });
    }

    void startup() override {
        if (getId() == 1) {
            learn(0, nullptr);
        }
    }

    static BlockCode *build(BuildingBlock *host) { return new Hops(static_cast<BlinkyBlocksBlock *>(host)); }

private:
    void learn(int offered, P2PNetworkInterface *from) {
        if (hops == unknown) {
            reached++;
        }
        if (offered < hops) {
            hops = offered;
            setColor(hops);
            console << "hops: " << hops << "\n";
            sendMessageToAllNeighbors("hops", new MessageOf<int>(HOPS_MESSAGE, hops + 1), 100, 0, 1, from);
        }
    }

    static constexpr int unknown = INT_MAX;
    int hops = unknown;
};

int main(int argc, char **argv) {
#ifdef MYRIAD
    myriad::metric("reached", [] { return Hops::reached; });
    myriad::check("every module was reached", [] { return Hops::reached == BaseSimulator::getWorld()->getNbBlocks(); });
#endif
    createSimulator(argc, argv, Hops::build);
    deleteSimulator();
}
