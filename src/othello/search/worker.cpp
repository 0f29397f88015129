#include "othello/moves_portable.h"
#include "othello/search/worker_for.h"

namespace mohreh::othello {
namespace {

struct PortableOps : PortableMoves {
    static void addMoves(Features& features, Squares moves, Squares replies) {
        features.addMoves(moves, replies);
    }
    static Value infer(const Network& network, const Features& features) {
        return network.infer(features);
    }
};

} // namespace

std::unique_ptr<Worker> makeWorker(SharedState& shared,
                                   [[maybe_unused]] core::InstructionSet instructions) {
#if MOHREH_HAS_X86_PATHS
    if (instructions == core::InstructionSet::Avx512)
        return makeAvx512Worker(shared);
    if (instructions == core::InstructionSet::Avx2)
        return makeAvx2Worker(shared);
#endif
    return std::make_unique<WorkerFor<PortableOps>>(shared, core::InstructionSet::Portable);
}

} // namespace mohreh::othello
