#include "wall/beam/beam.h"

#include "core/hash.h"
#include "core/zeroed_array.h"
#include "wall/beam/pool.h"
#include "wall/beam/similarity_counter.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace mohreh::wall {
namespace {

constexpr std::size_t seenPerWidth = 48;

template <class Packed>
struct KeptWall {
    Packed wall;
    Step step;
    float estimate;
};

// Crowding reorders a pool, so it holds many times the width; less while it is far ahead.
constexpr std::size_t capacityAt(int distance, std::size_t width) {
    return 1 + 18 * width / (distance <= 4 ? 1 : distance <= 12 ? 3 : 24);
}

constexpr std::size_t roomFor(std::size_t capacity) {
    return capacity + capacity / 2 + 1;
}

template <class Packed>
int widthOf(const Packed& wall) {
    int width = 0;
    while (width < Packed::columns && wall.codeAt({0, width}) != 0)
        ++width;
    return width;
}

template <class Packed>
class Beam {
public:
    Beam(const Packed& start, const Kernel<Packed>& kernel, const BeamSettings& settings)
        : kernel_(kernel), settings_(settings), total_(start.brickCount()), pools_(total_ + 1),
          layers_(total_ + 1), seen_(seenPerWidth * settings.width + 512),
          similarWalls_(widthOf(start)), bestScore_(settings.toBeat) {
        layers_[total_].push_back({start, {}, 0});
    }

    std::optional<ScoredLine> run() {
        Kept& start = layers_[total_][0];
        start.estimate = estimateOf(start.wall, {}, total_).value_or(0);
        expand(0, 0, total_, columnsAt(total_));
        for (int bricks = total_ - 1; bricks > 0 && expandLayer(bricks); --bricks) {
            for (int distance = 2; distance <= bricks; ++distance) {
                if (capacity(distance - 1) > capacity(distance))
                    pools_[bricks - distance].threshold = Pool::noThreshold;
            }
        }
        if (bestScore_ == settings_.toBeat)
            return std::nullopt;
        return ScoredLine{bestScore_, bestMoves()};
    }

private:
    using Kept = KeptWall<Packed>;

    std::size_t capacity(int distance) const { return capacityAt(distance, settings_.width); }

    ColumnSet columnsAt(int bricks) const {
        return settings_.columns ? settings_.columns(total_ - bricks) : allColumns;
    }

    bool report() { return !settings_.proceed || settings_.proceed(std::exchange(uncounted_, 0)); }

    Packed wallAfter(Step step, int bricks) const {
        return kernel_.after(parentOf(step, bricks).wall, step.bit);
    }

    const Kept& parentOf(Step step, int bricks) const {
        return layers_[bricks + step.removed][step.parent];
    }

    bool expandLayer(int bricks) {
        Pool pool = std::move(pools_[bricks]);
        if (std::ssize(pool.candidates) > settings_.width) {
            pool.keepBest(capacity(0));
            pool.sortRoughly();
            if (!chargeForCrowding(pool.candidates, bricks))
                return false;
            pool.keepBest(settings_.width +
                          settings_.width / 5); // some guesses will prove too high
        }
        if (!replaceGuesses(pool.candidates, bricks))
            return false;
        pool.keepBest(settings_.width);
        layers_[bricks].reserve(pool.candidates.size());
        for (const Candidate& candidate : pool.candidates)
            layers_[bricks].push_back(
                {wallAfter(candidate.step, bricks), candidate.step, candidate.estimate});
        const ColumnSet columns = columnsAt(bricks);
        for (std::uint32_t index = 0; index < pool.candidates.size(); ++index) {
            expand(index, pool.candidates[index].score, bricks, columns);
            if (uncounted_ >= 4096 && !report())
                return false;
        }
        return report();
    }

    bool replaceGuesses(std::vector<Candidate>& candidates, int bricks) {
        for (int count = 0; Candidate & candidate : candidates) {
            if (candidate.guessedFrom == 0)
                continue;
            const Step step = candidate.step;
            const auto estimate = estimateOf(wallAfter(step, bricks), candidate, bricks);
            candidate.value =
                estimate ? candidate.value + *estimate - candidate.estimate : Pool::noThreshold;
            if (estimate) {
                candidate.estimate = *estimate;
                settings_.effects->remember(candidate.guessedFrom, bricks + step.removed,
                                            *estimate - parentOf(step, bricks).estimate);
            }
            if (++count % 4096 == 0 && !report())
                return false;
        }
        std::erase_if(candidates,
                      [](const Candidate& each) { return each.value == Pool::noThreshold; });
        return true;
    }

    bool chargeForCrowding(std::vector<Candidate>& candidates, int bricks) {
        similarWalls_.reset(candidates.size());
        // In batches, so that memory has time to answer.
        std::array<RunHashes<Packed>, 16> hashes{};
        std::array<typename SimilarityCounter<Packed>::Places, 16> places{};
        for (std::span rest(candidates); !rest.empty();) {
            const auto batch = rest.first(std::min(rest.size(), places.size()));
            rest = rest.subspan(batch.size());
            for (std::size_t i = 0; i < batch.size(); ++i) {
                if (i < rest.size()) {
                    const Kept& ahead = parentOf(rest[i].step, bricks);
                    core::prefetch(&ahead.wall);
                    core::prefetch(&ahead.step);
                }
                kernel_.hashRuns(wallAfter(batch[i].step, bricks), hashes[i]);
            }
            for (std::size_t i = 0; i < batch.size(); ++i)
                places[i] = similarWalls_.placesOf(hashes[i]);
            for (std::size_t i = 0; i < batch.size(); ++i)
                batch[i].value -= settings_.crowding * similarWalls_.join(places[i]);
            if (rest.size() % 8192 < places.size() && !report())
                return false;
        }
        return true;
    }

    std::uint64_t& seenEntry(std::uint64_t hash) { return seen_[core::slotOf(hash, seen_.size())]; }

    void expand(std::uint32_t index, std::int32_t scoreSoFar, int bricks, ColumnSet columns) {
        const int count = kernel_.expand(layers_[bricks][index].wall, settings_.rules,
                                         settings_.saved, columns, successors_);
        const std::span successors(successors_.data(), count);
        uncounted_ += count;
        for (const Successor<Packed>& next : successors) {
            core::prefetch(&seenEntry(next.hash));
            if (settings_.effects != nullptr)
                settings_.effects->prefetch(next.surroundings);
        }
        for (const Successor<Packed>& next : successors) {
            const auto score =
                static_cast<std::int32_t>(scoreSoFar + moveScore(settings_.rules, next.bricks));
            // An entry is the hash's upper half, and the best score that the wall was met with.
            std::uint64_t& entry = seenEntry(next.hash);
            const std::uint64_t mine = (next.hash >> 32 << 32) + score + 1;
            if (entry >> 32 == mine >> 32 && entry >= mine)
                continue;
            entry = mine;
            const Step step{index, static_cast<std::uint16_t>(next.bit),
                            static_cast<std::uint16_t>(next.bricks)};
            consider(next, {0, 0, score, 0, step}, bricks);
        }
    }

    void consider(const Successor<Packed>& next, Candidate candidate, int bricksBefore) {
        const int bricks = bricksBefore - next.bricks;
        const float before = parentOf(candidate.step, bricks).estimate;
        // Large moves, and those near the end, change too much to be guessed.
        MoveEffects* effects = bricksBefore > 30 && next.bricks < 12 ? settings_.effects : nullptr;
        const auto guess =
            effects != nullptr ? effects->guess(next.surroundings, bricksBefore) : std::nullopt;
        if (guess) {
            candidate.estimate = before + *guess;
            candidate.guessedFrom = next.surroundings;
        } else if (const auto estimate = estimateOf(next.wall, candidate, bricks)) {
            candidate.estimate = *estimate;
            if (effects != nullptr)
                effects->remember(next.surroundings, bricksBefore, *estimate - before);
        } else {
            return;
        }
        const auto luck =
            static_cast<float>(core::scrambled(next.hash + settings_.seed) >> 48) / 65536;
        candidate.value =
            static_cast<float>(candidate.score) + luck * settings_.noise + candidate.estimate;
        addToPool(candidate, bricks);
    }

    // None if the wall cannot beat the best line, or if it ends a game, which then is the best.
    std::optional<float> estimateOf(const Packed& wall, const Candidate& candidate, int bricks) {
        const Prospect prospect = kernel_.describe(wall, settings_.rules, features_);
        if (candidate.score + prospect.bound <= bestScore_)
            return std::nullopt;
        if (!prospect.over)
            return kernel_.estimate(settings_.network, features_);
        bestScore_ = candidate.score + prospect.bound;
        lastStep_ = candidate.step;
        lastBricks_ = bricks;
        return std::nullopt;
    }

    void addToPool(const Candidate& candidate, int bricks) {
        Pool& pool = pools_[bricks];
        if (candidate.value <= pool.threshold)
            return;
        const std::size_t wanted = capacity(candidate.step.removed);
        if (pool.candidates.size() == pool.candidates.capacity())
            pool.candidates.reserve(roomFor(wanted));
        pool.candidates.push_back(candidate);
        if (pool.candidates.size() == roomFor(wanted))
            pool.keepBest(wanted);
    }

    std::vector<Cell> bestMoves() const {
        std::vector<Cell> moves;
        Step step = lastStep_;
        for (int bricks = lastBricks_; bricks < total_; step = layers_[bricks][step.parent].step) {
            moves.push_back(cellOfBit(step.bit));
            bricks += step.removed;
        }
        std::ranges::reverse(moves);
        return moves;
    }

    const Kernel<Packed>& kernel_;
    const BeamSettings& settings_;
    int total_;
    std::vector<Pool> pools_;
    std::vector<std::vector<Kept>> layers_;
    core::ZeroedArray<std::uint64_t> seen_;
    SimilarityCounter<Packed> similarWalls_;
    std::uint64_t uncounted_ = 0;

    Score bestScore_;
    Step lastStep_{};
    int lastBricks_ = 0;

    Successors<Packed> successors_{};
    alignas(64) Features features_{};
};

} // namespace

float typicalScoreOf(const Wall& wall, Rules rules) {
    Score largest = 0;
    for (const auto& [colour, count] : wall.colourCounts())
        largest = std::max(largest, moveScore(rules, count));
    return static_cast<float>(largest + clearingBonus(rules));
}

bool suitsBeam(int width, int height, int colours, Rules rules) {
    return (LongPackedWall::holds(width, height, colours) ||
            TallPackedWall::holds(width, height, colours)) &&
           (rules != Rules::Olympiad || (width <= 24 && width * height <= 400));
}

int widestBeam(const Wall& wall, std::size_t memoryBytes) {
    constexpr std::size_t sample = 1024;
    const int bricks = wall.brickCount();
    const std::size_t keptBytes =
        withPacked(wall, []<class Packed>(const Packed&) { return sizeof(KeptWall<Packed>); });
    std::size_t bytes = sample * (seenPerWidth * sizeof(std::uint64_t) + bricks * keptBytes);
    // With three pools more: for the counts of similar walls, a sorted copy, and one that grows.
    for (int distance = -3; distance <= bricks; ++distance)
        bytes += roomFor(capacityAt(distance, sample)) * sizeof(Candidate);
    // A wider one would sort for longer than a stop may take.
    return static_cast<int>(std::clamp<std::size_t>(memoryBytes / (bytes / sample), 1, 40'000));
}

template <class Packed>
std::optional<ScoredLine> runBeam(const Packed& start, const Kernel<Packed>& kernel,
                                  const BeamSettings& settings) {
    return std::make_unique<Beam<Packed>>(start, kernel, settings)->run();
}

template std::optional<ScoredLine> runBeam(const PackedWall&, const Kernel<PackedWall>&,
                                           const BeamSettings&);

std::optional<ScoredLine> runBeam(const Wall& start, core::InstructionSet instructions,
                                  const BeamSettings& settings) {
    return withPacked(start, [&]<class Packed>(const Packed& packed) {
        return runBeam(packed, kernelFor<Packed>(instructions), settings);
    });
}

} // namespace mohreh::wall
