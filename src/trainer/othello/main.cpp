#include "core/in_parallel.h"
#include "core/progress.h"
#include "core/text.h"
#include "trainer/othello/calibration.h"
#include "trainer/othello/spreads.h"
#include "trainer/othello/student.h"
#include "trainer/whole_file.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

namespace {

using namespace mohreh;
using othello::Network;
using std::filesystem::path;
using trainer::Lesson;

constexpr int gamesPerBatch = 500;

// The rounds up to `lastRound`, over which the pace moves evenly to `pace`.
struct Stage {
    int lastRound;
    int batches; // in a round
    trainer::PlaySettings play;
    float pace;
};

// Cheap games teach the most at first; deeper ones then correct what those get wrong.
constexpr std::array<Stage, 7> stages{{{50, 2, {1, 8}, 1},
                                       {70, 6, {1, 9}, 1},
                                       {260, 30, {1, 10}, 0.7F},
                                       {455, 30, {1, 10}, 0.356F},
                                       {520, 30, {1, 11}, 0.17F},
                                       {575, 16, {6, 12}, 0.02F},
                                       {800, 8, {16, 10}, 0.003F}}};

Stage stageOf(int round) {
    Stage before{0, 0, {}, 1};
    for (const Stage& stage : stages) {
        if (round <= stage.lastRound) {
            const float done = static_cast<float>(round - before.lastRound) /
                               static_cast<float>(stage.lastRound - before.lastRound);
            return {stage.lastRound, stage.batches, stage.play,
                    std::lerp(before.pace, stage.pace, done)};
        }
        before = stage;
    }
    return before;
}

struct Checkpoint {
    trainer::Student student;
    int roundsLearned;
};

template <class Item>
void save(std::span<const Item> items, const path& to) {
    if (!trainer::saveWhole(std::as_bytes(items), to))
        throw std::runtime_error(fmt::format("{}: cannot be written", to.string()));
}

template <class Item>
void load(std::span<Item> items, const path& from) {
    if (std::filesystem::file_size(from) != items.size_bytes() ||
        !std::ifstream(from, std::ios::binary)
             .read(reinterpret_cast<char*>(items.data()),
                   static_cast<std::streamsize>(items.size_bytes())))
        throw std::runtime_error(
            fmt::format("{}: cannot be read, or was made for another network", from.string()));
}

path lessonsFile(const path& folder, int round) {
    return folder / fmt::format("lessons-{:04}", round);
}

// Plays a round's games on all cores, unless they are in the folder already. One of the cores does
// `meanwhile` first.
void playRound(const Network& network, int round, const path& folder,
               const std::function<void()>& meanwhile) {
    if (std::filesystem::exists(lessonsFile(folder, round))) {
        meanwhile();
        return;
    }
    const Stage stage = stageOf(round);
    std::vector<std::vector<Lesson>> batches(stage.batches);
    core::inParallel(core::coreCount(), stage.batches + 1, [&](int /*thread*/, int index) {
        if (index == 0)
            return meanwhile();
        const int batch = index - 1;
        trainer::SelfPlay player(network); // a new one, so that it does not matter who plays
        const auto first = static_cast<std::uint64_t>(round * 100 + batch) * gamesPerBatch;
        for (int game = 0; game < gamesPerBatch; ++game) {
            const auto lessons = player.play(first + game, stage.play);
            batches[batch].insert(batches[batch].end(), lessons.begin(), lessons.end());
        }
    });
    std::vector<Lesson> lessons;
    for (const auto& batch : batches)
        lessons.insert(lessons.end(), batch.begin(), batch.end());
    save<Lesson>(lessons, lessonsFile(folder, round));
}

// A round's own lessons, and those of another from the latest eighth: to learn from a position
// costs less than to play it.
float learnRound(trainer::Student& student, int round, const path& folder) {
    std::mt19937_64 random(round);
    int earlier = round - static_cast<int>(random() % (round / 8 + 1));
    while (earlier < round && !std::filesystem::exists(lessonsFile(folder, earlier)))
        earlier = round - (round - earlier) / 2; // a run from given weights lacks the first rounds
    std::vector<Lesson> lessons;
    for (const int from : {round, earlier}) {
        const path file = lessonsFile(folder, from);
        const std::size_t count = std::filesystem::file_size(file) / sizeof(Lesson);
        lessons.resize(lessons.size() + count);
        load(std::span(lessons).last(count), file);
    }
    std::ranges::shuffle(lessons, random);
    return student.learn(lessons, stageOf(round).pace);
}

void train(const path& folder, int lastRound) {
    std::filesystem::create_directories(folder);
    core::ZeroedArray<Checkpoint> checkpoint(1);
    auto& [student, roundsLearned] = checkpoint[0];
    core::ZeroedArray<Network> network(1);
    if (std::filesystem::exists(folder / "checkpoint")) {
        load(std::span(&checkpoint[0], 1), folder / "checkpoint");
    } else if (std::filesystem::exists(folder / "othello.bin")) {
        load(std::span(&network[0], 1), folder / "othello.bin");
        student.startFrom(network[0]);
        roundsLearned = stages[stages.size() - 2].lastRound;
    } else {
        student.startLearning();
    }
    student.writeTo(network[0]);
    playRound(network[0], roundsLearned + 1, folder, [] {});
    const core::Stopwatch clock;
    while (roundsLearned < lastRound) {
        const int round = ++roundsLearned;
        float error = 0;
        playRound(network[0], round + 1, folder,
                  [&] { error = learnRound(checkpoint[0].student, round, folder); });
        student.writeTo(network[0]);
        if (round % 5 == 0 || round == lastRound) {
            fmt::print(stderr, "round {} of {}, {:.0f} s: {:.3f} discs from the targets\n", round,
                       lastRound, clock.seconds(), error);
            save<Checkpoint>({&checkpoint[0], 1}, folder / "checkpoint");
            save<Network>({&network[0], 1}, folder / "othello.bin");
        }
    }
    const int games = std::clamp(lastRound / 3, 10, 200);
    trainer::evenOutDepths(network[0], 20 * games);
    trainer::fitSpreads(network[0], games);
    save<Network>({&network[0], 1}, folder / "othello.bin");
}

} // namespace

int main(int argc, char** argv) {
    const auto rounds = argc == 3 ? core::parseNumber<int>(argv[2]) : stages.back().lastRound;
    if (argc < 2 || argc > 3 || !rounds || *rounds < 1) {
        fmt::print(stderr, "usage: train-othello FOLDER [LAST_ROUND]\nIt goes on from what the "
                           "folder holds, and writes othello.bin there.\nWeights without a "
                           "checkpoint get the last stage of training.\n");
        return 2;
    }
    try {
        train(argv[1], *rounds);
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
