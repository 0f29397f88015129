#include "wall/beam/network.h"

#include <cstring>
#include <stdexcept>

namespace mohreh::embedded {
extern const std::string_view wallOlympiad;
extern const std::string_view wallSameGame;
extern const std::string_view wallKSame;
extern const std::string_view wallTatham;
} // namespace mohreh::embedded

namespace mohreh::wall {
namespace {

// A row of weights that straddled two cache lines would take twice as long to load.
struct alignas(64) AlignedNetwork : Network {};

// A weights file is the network's floats, little-endian, as `train-wall` writes them.
AlignedNetwork unpacked(std::string_view bytes) {
    Network network;
    if (bytes.size() != sizeof network)
        throw std::logic_error("the wall's weights do not fit the network");
    std::memcpy(&network, bytes.data(), sizeof network);
    return {network};
}

// A network has learned what weak play wins of each stake. Under SameGame's rules, a wide beam wins
// more of the two commonest colours, and can leave the clearing of the wall for later. Under the
// others, these factors gain nothing.
AlignedNetwork forWideBeams(AlignedNetwork network) {
    constexpr std::array<float, Features::stakeCount> factors{0.77F, 1.35F, 1.7F, 1.15F};
    for (int stake = 0; stake < Features::stakeCount; ++stake) {
        network.shares.biases[stake] *= factors[stake];
        for (auto& weights : network.shares.weights)
            weights[stake] *= factors[stake];
    }
    return network;
}

} // namespace

const Network& networkFor(Rules rules) {
    static const std::array networks{unpacked(embedded::wallOlympiad),
                                     forWideBeams(unpacked(embedded::wallSameGame)),
                                     unpacked(embedded::wallKSame), unpacked(embedded::wallTatham)};
    // Tatham's two scorings differ too little to need a network each.
    return networks.at(static_cast<std::size_t>(rules == Rules::Tatham2 ? Rules::Tatham1 : rules));
}

} // namespace mohreh::wall
