#include "trainer/wall/self_play.h"

#include "wall/beam/similarity_counter.h"
#include "wall/generators.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

namespace mohreh::trainer {
namespace {

using namespace wall;

constexpr std::size_t beamWidth = 4;
constexpr float lookAhead = 0.8F; // the weight of a searched value against the estimate
// Both as shares of a typical score. With less noise, the network misjudges what a wide beam meets;
// but olympiad games are decided by a few bricks, which that much would drown.
constexpr float exploration(Rules rules) {
    return rules == Rules::Olympiad ? 0.02F : 0.15F;
}
constexpr float crowding = 0.04F;

Wall randomWall(Rules rules, std::mt19937_64& random) {
    if (rules == Rules::SameGame && random() % 8 != 0)
        return seededWall(15, 15, 5, random());
    const auto between = [&](int low, int high) {
        return low + static_cast<int>(random() % (high - low + 1));
    };
    const int width =
        between(7, rules == Rules::Olympiad && random() % 4 != 0 ? 9 : PackedWall::columns);
    const int height = between(7, width);
    const int colours = random() % 4 == 0 ? between(2, PackedWall::colours) : between(3, 5);
    return seededWall(width, height, colours, random());
}

class SelfPlayGame {
public:
    SelfPlayGame(Rules rules, const Network& network, std::mt19937_64& random)
        : rules_(rules), network_(network), random_(random) {}

    float play(std::vector<Rivals>& examples) {
        const Wall start = randomWall(rules_, random_);
        const PackedWall packed = *PackedWall::from(start);
        saved_ = rankedCodes(start).at(random_() % 6 == 0 ? 1 : 0).code;
        layers_.resize(start.brickCount() + 1);
        reach(packed, random_(), start.brickCount(), 0);
        for (int bricks = start.brickCount(); bricks > 0; --bricks) {
            select(layers_[bricks]);
            for (const int index : layers_[bricks])
                expand(index);
        }
        for (const auto& layer : layers_) {
            if (!layer.empty())
                examples.push_back(backUp(layer));
        }
        return best_;
    }

private:
    struct Edge {
        int child;
        float points;
    };
    struct Node {
        PackedWall wall;
        int bricks;
        float score;
        float value;
        float estimate;
        float stakes;
        float bias; // in the ranking
        std::vector<Edge> edges;
    };

    int reach(const PackedWall& wall, std::uint64_t hash, int bricks, float score) {
        const auto [entry, isNew] = known_.try_emplace(hash, static_cast<int>(nodes_.size()));
        if (!isNew) {
            nodes_[entry->second].score = std::max(nodes_[entry->second].score, score);
            return entry->second;
        }
        Features features;
        const Prospect prospect = kernel_.describe(wall, rules_, features);
        Node node{wall, bricks, score, static_cast<float>(prospect.bound), 0, 0, 0, {}};
        if (prospect.over) {
            best_ = std::max(best_, score + node.value);
        } else {
            node.value = kernel_.estimate(network_, features);
            node.stakes = score + static_cast<float>(prospect.bound);
            node.bias =
                exploration(rules_) * node.stakes * static_cast<float>(random_() % 1024) / 1024;
            layers_[bricks].push_back(entry->second);
        }
        node.estimate = node.value;
        nodes_.push_back(std::move(node));
        return entry->second;
    }

    void select(std::vector<int>& layer) {
        const auto keepBest = [&](std::size_t count) {
            const auto end = layer.begin() + static_cast<int>(std::min(layer.size(), count));
            std::ranges::partial_sort(layer, end, std::greater(), [&](int index) {
                return nodes_[index].score + nodes_[index].value + nodes_[index].bias;
            });
            layer.erase(end, layer.end());
        };
        keepBest(6 * beamWidth);
        similarWalls_.reset(layer.size());
        for (const int index : layer) {
            Node& node = nodes_[index];
            RunHashes<PackedWall> hashes;
            kernel_.hashRuns(node.wall, hashes);
            node.bias -=
                crowding * node.stakes * similarWalls_.join(similarWalls_.placesOf(hashes));
        }
        keepBest(beamWidth);
    }

    void expand(int index) {
        const int bricks = nodes_[index].bricks;
        const int count =
            kernel_.expand(nodes_[index].wall, rules_, saved_, allColumns, successors_);
        std::vector<Edge> edges;
        edges.reserve(count);
        for (const Successor<PackedWall>& next : std::span(successors_.data(), count)) {
            const auto points = static_cast<float>(moveScore(rules_, next.bricks));
            edges.push_back(
                {reach(next.wall, next.hash, bricks - next.bricks, nodes_[index].score + points),
                 points});
        }
        nodes_[index].edges = std::move(edges);
    }

    Rivals backUp(const std::vector<int>& layer) {
        Rivals rivals;
        for (const int index : layer) {
            Node& node = nodes_[index];
            Example example{{}, std::numeric_limits<float>::lowest()};
            kernel_.describe(node.wall, rules_, example.features);
            // Of the walls that were only estimated, the favourite alone counts: the best of many
            // guesses is too high, and the network would learn to believe it.
            const Edge* favourite =
                &*std::ranges::max_element(node.edges, {}, [&](const Edge& edge) {
                    return edge.points + nodes_[edge.child].estimate;
                });
            for (const Edge& edge : node.edges) {
                const Node& child = nodes_[edge.child];
                if (&edge == favourite || !child.edges.empty())
                    example.target = std::max(example.target, edge.points + child.value);
            }
            node.value += lookAhead * (example.target - node.value);
            rivals.push_back(example);
        }
        return rivals;
    }

    Rules rules_;
    const Network& network_;
    std::mt19937_64& random_;
    const Kernel<PackedWall>& kernel_ = kernelFor<PackedWall>(core::bestInstructionSet());
    std::vector<Node> nodes_;
    std::vector<std::vector<int>> layers_;
    absl::flat_hash_map<std::uint64_t, int> known_;
    int saved_ = 0;
    SimilarityCounter<PackedWall> similarWalls_;
    Successors<PackedWall> successors_{};
    float best_ = std::numeric_limits<float>::lowest();
};

} // namespace

float playGame(Rules rules, const Network& network, std::mt19937_64& random,
               std::vector<Rivals>& examples) {
    return SelfPlayGame(rules, network, random).play(examples);
}

} // namespace mohreh::trainer
