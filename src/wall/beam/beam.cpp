#include "wall/beam/beam.h"

#include "core/hash.h"
#include "core/zeroed_array.h"
#include "wall/beam/crowd.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace mohreh::wall {
namespace {

constexpr int mostBricks = PackedWall::side * PackedWall::side;
constexpr std::size_t seenPerWidth = 48;
constexpr float noThreshold = -std::numeric_limits<float>::infinity();

// A move from a wall that the beam has kept.
struct Step {
    std::uint32_t parent; // its place in its layer
    std::uint8_t bit;
    std::uint8_t removed; // less one
};

struct Candidate {
    float value;
    std::int32_t score;
    Step step;
};

struct Kept {
    PackedWall wall;
    Step step;
};

// The ways to one number of bricks, as they arrive from fuller walls.
struct Pool {
    std::vector<Candidate> candidates;
    float threshold = noThreshold;
};

// Crowding reorders a pool, so it holds many times the width; less while it is far ahead.
constexpr std::size_t capacityAt(int distance, std::size_t width) {
    return 1 + 12 * width / (distance <= 4 ? 1 : distance <= 12 ? 3 : 24);
}

constexpr std::size_t roomFor(std::size_t capacity) {
    return capacity + capacity / 2 + 1;
}

class Beam {
public:
    Beam(const PackedWall& start, const BeamSettings& settings)
        : settings_(settings), total_(start.brickCount()),
          seen_(seenPerWidth * settings.width + 512), bestScore_(settings.toBeat) {
        layers_[total_].push_back({start, {}});
    }

    std::optional<ScoredLine> run() {
        consider(layers_[total_][0].wall, {}, 0, total_);
        expand(0, 0, total_);
        for (int bricks = total_ - 1; bricks > 0 && expandLayer(bricks); --bricks) {
            for (int distance = 2; distance <= bricks; ++distance) {
                if (capacity(distance - 1) > capacity(distance))
                    pools_[bricks - distance].threshold = noThreshold;
            }
        }
        if (bestScore_ == settings_.toBeat)
            return std::nullopt;
        return ScoredLine{bestScore_, bestMoves()};
    }

private:
    std::size_t capacity(int distance) const { return capacityAt(distance, settings_.width); }

    bool report() { return !settings_.proceed || settings_.proceed(std::exchange(uncounted_, 0)); }

    PackedWall wallAfter(Step step, int bricks) const {
        return settings_.kernel.after(parentOf(step, bricks).wall, step.bit);
    }

    const Kept& parentOf(Step step, int bricks) const {
        return layers_[bricks + step.removed + 1][step.parent];
    }

    bool expandLayer(int bricks) {
        Pool pool = std::move(pools_[bricks]);
        if (std::ssize(pool.candidates) > settings_.width) {
            keepBest(pool, capacity(0));
            if (!chargeForCrowding(pool.candidates, bricks))
                return false;
            keepBest(pool, settings_.width);
        }
        layers_[bricks].reserve(pool.candidates.size());
        for (const Candidate& candidate : pool.candidates)
            layers_[bricks].push_back({wallAfter(candidate.step, bricks), candidate.step});
        for (std::uint32_t index = 0; index < pool.candidates.size(); ++index) {
            expand(index, pool.candidates[index].score, bricks);
            if (uncounted_ >= 4096 && !report())
                return false;
        }
        return report();
    }

    bool chargeForCrowding(std::vector<Candidate>& candidates, int bricks) {
        std::ranges::sort(candidates, std::greater(), &Candidate::value);
        crowd_.reset(candidates.size());
        // In batches, so that memory has time to answer.
        std::array<Crowd::Places, 16> places{};
        for (std::span rest(candidates); !rest.empty();) {
            const auto batch = rest.first(std::min(rest.size(), places.size()));
            rest = rest.subspan(batch.size());
            for (std::size_t i = 0; i < batch.size(); ++i) {
                if (i < rest.size()) {
                    const Kept& ahead = parentOf(rest[i].step, bricks);
                    core::prefetch(&ahead.wall);
                    core::prefetch(&ahead.step);
                }
                places[i] = crowd_.placesOf(wallAfter(batch[i].step, bricks));
            }
            for (std::size_t i = 0; i < batch.size(); ++i)
                batch[i].value -= settings_.crowding * crowd_.join(places[i]);
            if (rest.size() % 8192 < places.size() && !report())
                return false;
        }
        return true;
    }

    std::uint64_t& seenEntry(std::uint64_t hash) { return seen_[core::slotOf(hash, seen_.size())]; }

    void expand(std::uint32_t index, std::int32_t scoreSoFar, int bricks) {
        const int count = settings_.kernel.expand(layers_[bricks][index].wall, settings_.rules,
                                                  settings_.saved, successors_);
        const std::span successors(successors_.data(), count);
        uncounted_ += count;
        for (const Successor& next : successors)
            core::prefetch(&seenEntry(next.hash));
        for (const Successor& next : successors) {
            const auto score =
                static_cast<std::int32_t>(scoreSoFar + moveScore(settings_.rules, next.bricks));
            // An entry is the hash's upper half, and the best score that the wall was met with.
            std::uint64_t& entry = seenEntry(next.hash);
            const std::uint64_t mine = (next.hash >> 32 << 32) + score + 1;
            if (entry >> 32 == mine >> 32 && entry >= mine)
                continue;
            entry = mine;
            const Step step{index, static_cast<std::uint8_t>(next.bit),
                            static_cast<std::uint8_t>(next.bricks - 1)};
            consider(next.wall, {0, score, step}, next.hash, bricks - next.bricks);
        }
    }

    void consider(const PackedWall& wall, Candidate candidate, std::uint64_t hash, int bricks) {
        const Prospect prospect = settings_.kernel.describe(wall, settings_.rules, features_);
        if (candidate.score + prospect.bound <= bestScore_)
            return;
        if (prospect.over) {
            bestScore_ = candidate.score + prospect.bound;
            lastStep_ = candidate.step;
            lastBricks_ = bricks;
            return;
        }
        const auto luck = static_cast<float>(core::scrambled(hash + settings_.seed) >> 48) / 65536;
        candidate.value = static_cast<float>(candidate.score) + luck * settings_.noise +
                          settings_.kernel.estimate(settings_.network, features_);
        Pool& pool = pools_[bricks];
        if (candidate.value <= pool.threshold)
            return;
        const std::size_t wanted = capacity(candidate.step.removed + 1);
        if (pool.candidates.size() == pool.candidates.capacity())
            pool.candidates.reserve(roomFor(wanted));
        pool.candidates.push_back(candidate);
        if (pool.candidates.size() == roomFor(wanted))
            keepBest(pool, wanted);
    }

    static void keepBest(Pool& pool, std::size_t count) {
        if (pool.candidates.size() <= count)
            return;
        const auto cut = pool.candidates.begin() + static_cast<std::ptrdiff_t>(count);
        std::ranges::nth_element(pool.candidates, cut, std::greater(), &Candidate::value);
        pool.threshold = cut->value;
        pool.candidates.resize(count);
    }

    std::vector<Cell> bestMoves() const {
        std::vector<Cell> moves;
        Step step = lastStep_;
        for (int bricks = lastBricks_; bricks < total_; step = layers_[bricks][step.parent].step) {
            moves.push_back(PackedWall::cellOf(step.bit));
            bricks += step.removed + 1;
        }
        std::ranges::reverse(moves);
        return moves;
    }

    const BeamSettings& settings_;
    int total_;
    std::array<Pool, mostBricks + 1> pools_;
    std::array<std::vector<Kept>, mostBricks + 1> layers_;
    core::ZeroedArray<std::uint64_t> seen_;
    Crowd crowd_;
    std::uint64_t uncounted_ = 0;

    Score bestScore_;
    Step lastStep_{};
    int lastBricks_ = 0;

    Successors successors_{};
    Features features_{};
};

} // namespace

int widestBeam(int bricks, std::size_t memoryBytes) {
    constexpr std::size_t sample = 1024;
    std::size_t bytes = sample * (seenPerWidth * sizeof(std::uint64_t) + bricks * sizeof(Kept));
    for (int distance = -2; distance <= bricks; ++distance) // with the crowd, and a pool that grows
        bytes += roomFor(capacityAt(distance, sample)) * sizeof(Candidate);
    // A wider one would sort for longer than a stop may take.
    return static_cast<int>(std::clamp<std::size_t>(memoryBytes / (bytes / sample), 1, 40'000));
}

std::optional<ScoredLine> runBeam(const PackedWall& start, const BeamSettings& settings) {
    return std::make_unique<Beam>(start, settings)->run();
}

} // namespace mohreh::wall
