#include "engines/wall/wall_records.h"

#include "engines/workspace/fields.h"
#include "wall/search/puzzles.h"

namespace mohreh::engines {
namespace {

Json storedForm(const WallAchievements& achievements) {
    Json records = Json::array();
    for (const WallRecord& record : achievements.records) {
        records.push_back({{"preset", wallPresets.at(record.preset).name},
                           {"rules", wall::nameOf(record.rules)},
                           {"seed", record.seed},
                           {"score", record.score},
                           {"hinted", record.hinted},
                           {"date", record.date.toString(Qt::ISODate)}});
    }
    Json solved = Json::array();
    for (const auto& [number, hinted] : achievements.solved)
        solved.push_back({{"number", number}, {"hinted", hinted}});
    return {{"records", records}, {"solved", solved}, {"hinted", achievements.hintedPuzzles}};
}

WallAchievements achievementsIn(JsonValue state) {
    WallAchievements achievements;
    for (const JsonValue record : state["records"].items()) {
        const auto rules = wall::rulesNamed(textIn(record["rules"]));
        requireSound(rules.has_value());
        achievements.records.push_back(
            {presetIn(record["preset"]), *rules,
             numberIn<std::uint32_t>(record["seed"], 0, ~std::uint32_t{0}),
             record["score"].integer(), record["hinted"].flag(),
             QDate::fromString(record["date"].text(), Qt::ISODate)});
    }
    for (const JsonValue puzzle : state["solved"].items()) {
        achievements.solved[numberIn(puzzle["number"], 1, wall::puzzleCount)] =
            puzzle["hinted"].flag();
    }
    for (const JsonValue puzzle : state["hinted"].items())
        achievements.hintedPuzzles.insert(numberIn(puzzle, 1, wall::puzzleCount));
    return achievements;
}

} // namespace

std::vector<WallRecord> WallAchievements::recordsOf(int preset, wall::Rules rules) const {
    std::vector<WallRecord> found = records;
    std::erase_if(found, [=](const WallRecord& record) {
        return record.preset != preset || record.rules != rules;
    });
    return found;
}

int WallAchievements::puzzleAfter(int number) const {
    for (int step = 0; step < wall::puzzleCount; ++step) {
        if (const int next = (number + step) % wall::puzzleCount + 1; !solved.contains(next))
            return next;
    }
    return number % wall::puzzleCount + 1;
}

WallRecords::WallRecords(Engine& engine)
    : QObject(&engine), engine_(engine),
      autosave_(new Autosave(
          engine.workspace, "wall-records",
          [this] { return [now = achievements_](StateFolder&) { return storedForm(now); }; },
          this)) {}

void WallRecords::resume() {
    autosave_->resume([this](JsonValue state, StateFolder&, const core::Progress&) {
        return [this, stored = achievementsIn(state)] {
            const WallAchievements meanwhile = std::exchange(achievements_, stored);
            for (const WallRecord& record : meanwhile.records)
                add(record);
            for (const auto& [number, hinted] : meanwhile.solved)
                addSolvedPuzzle(number, hinted);
            for (const int number : meanwhile.hintedPuzzles)
                addHintedPuzzle(number);
            engine_.update();
        };
    });
}

void WallRecords::add(const WallRecord& record) {
    std::vector<WallRecord>& records = achievements_.records;
    const auto competes = [&](const WallRecord& other) {
        return other.preset == record.preset && other.rules == record.rules &&
               other.hinted == record.hinted;
    };
    // A look at the solver after the end must not enter the same game again, as one with hints.
    for (const WallRecord& other : achievements_.recordsOf(record.preset, record.rules)) {
        if (other.seed == record.seed && other.score >= record.score)
            return;
    }
    std::erase_if(records, [&](const WallRecord& other) {
        return competes(other) && other.seed == record.seed;
    });
    records.insert(
        std::ranges::upper_bound(records, record.score, std::greater(), &WallRecord::score),
        record);
    if (std::ranges::count_if(records, competes) > kept)
        records.erase(std::find_if(records.rbegin(), records.rend(), competes).base() - 1);
    store();
}

void WallRecords::addSolvedPuzzle(int number, bool hinted) {
    bool& tookHints = achievements_.solved.try_emplace(number, hinted).first->second;
    tookHints = tookHints && hinted;
    store();
}

void WallRecords::addHintedPuzzle(int number) {
    achievements_.hintedPuzzles.insert(number);
    store();
}

void WallRecords::store() {
    autosave_->schedule();
    engine_.update();
}

} // namespace mohreh::engines
