#include "othello/search/node.h"
#include "othello/search/parity.h"
#include "othello/search/proof_guess.h"
#include "othello/search/trial/trial_proof.h"
#include "othello/search/watch.h"
#include "othello/stability.h"

#if MOHREH_HAS_X86_PATHS

#include "core/intrinsics.h"

#include <span>
#include <utility>

MOHREH_BEGIN_AVX2
#include "othello/eval/network_avx2.h"
#include "othello/moves_avx2.h"
MOHREH_END_TARGET
MOHREH_BEGIN_AVX512
#include "othello/eval/network_avx512.h"
#include "othello/moves_avx512.h"
#include "othello/search/worker_for.h"
MOHREH_END_TARGET

namespace mohreh::othello {
namespace {
struct Avx512Ops : Avx512Moves, Avx512Network {};
} // namespace

std::unique_ptr<Worker> makeAvx512Worker(SharedState& shared) {
    return std::make_unique<WorkerFor<Avx512Ops>>(shared, core::InstructionSet::Avx512);
}

} // namespace mohreh::othello

#endif
