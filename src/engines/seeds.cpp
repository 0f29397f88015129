#include "engines/seeds.h"

#include <QRandomGenerator>

#include <mutex>

namespace mohreh::engines {
namespace {

struct Seeds {
    std::mutex mutex;
    QRandomGenerator generator = QRandomGenerator::securelySeeded();
};

Seeds& seeds() {
    static Seeds instance;
    return instance;
}

} // namespace

std::uint64_t freshSeed() {
    const std::scoped_lock lock(seeds().mutex);
    return seeds().generator.generate64();
}

void restartSeeds() {
    const std::scoped_lock lock(seeds().mutex);
    seeds().generator.seed(1);
}

} // namespace mohreh::engines
