#include "wall/proof/small_position.h"
#include "wall/proof/tree_walker.h"

namespace mohreh::wall {
namespace {
struct Portable {};
} // namespace

std::unique_ptr<Walker> smallWalker(SearchContext& context) {
    return std::make_unique<TreeWalker<SmallPosition<Portable>>>(context, SIZE_MAX);
}

} // namespace mohreh::wall
