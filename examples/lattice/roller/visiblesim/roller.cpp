// Module 1 rolls along x until it is in the target. Then word spreads, and all turn green.
#include "robots/catoms3D/catoms3DBlockCode.h"
#include "robots/catoms3D/catoms3DSimulator.h"

using namespace Catoms3D;

static const int ARRIVED = 1;

class Roller : public Catoms3DBlockCode {
    Catoms3DBlock *module;
    bool informed = false;

public:
    explicit Roller(Catoms3DBlock *host) : Catoms3DBlockCode(host), module(host) {
        addMessageEventFunc2(ARRIVED, [this](std::shared_ptr<Message>, P2PNetworkInterface *from) {
            spread(from);
        });
    }

    void startup() override {
        if (getId() == 1) roll();
    }

    void onMotionEnd() override { roll(); }

    void roll() {
        if (target->isInTarget(module->position)) {
            spread(nullptr);
            return;
        }
        Cell3DPosition next = module->position + Cell3DPosition(1, 0, 0);
        if (module->canMoveTo(next)) module->moveTo(next);
        else setColor(RED);
    }

    void spread(P2PNetworkInterface *from) {
        if (informed) return;
        informed = true;
        setColor(GREEN);
        sendMessageToAllNeighbors(new Message(ARRIVED), 100, 0, 1, from);
    }

    static BlockCode *build(BuildingBlock *host) { return new Roller(static_cast<Catoms3DBlock *>(host)); }
};

int main(int argc, char **argv) {
    createSimulator(argc, argv, Roller::build);
    deleteSimulator();
}
