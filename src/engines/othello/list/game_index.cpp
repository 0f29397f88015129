#include "engines/othello/list/game_index.h"

#include "core/text.h"

#include <numeric>
#include <unordered_map>

namespace mohreh::engines {
namespace {

using Entry = othello::Collection::Entry;
using Result = GameQuery::Result;

Result resultOf(std::optional<float> darksLead) {
    if (!darksLead)
        return Result::Any;
    if (*darksLead == 0)
        return Result::Draw;
    return *darksLead > 0 ? Result::DarkWins : Result::LightWins;
}

// By the first eight, which a double holds exactly.
double sortKeyOfMoves(const othello::Moves& moves) {
    constexpr int fileFirst = 4; // the symmetry that puts squares in the order of their names
    double key = 0;
    for (std::size_t index = 0; index < 8; ++index)
        key = 65 * key + (index < moves.size() ? 1 + othello::turned(moves[index], fileFirst) : 0);
    return key;
}

std::pair<int, int> yearsIn(const QString& typed) {
    const std::string years = core::cleaned(typed.toStdString());
    const auto dash = years.find('-');
    const auto yearIn = [](std::string_view text, int open) {
        return text.empty() ? open : core::parseNumber<int>(core::trimmed(text)).value_or(-1);
    };
    return {yearIn(years.substr(0, dash), 0), yearIn(years.substr(dash + 1), 9999)};
}

} // namespace

GameIndex::GameIndex(const othello::Collection& games, const core::Progress& progress) {
    std::unordered_map<std::string, int> places;
    const auto placeOf = [&](const std::string& text) {
        const auto [place, isNew] = places.try_emplace(text, static_cast<int>(keys_.size()));
        if (isNew)
            keys_.push_back(searchKeyOf(QString::fromStdString(text)));
        return place->second;
    };
    std::unordered_map<const othello::Opening*, int> openings{{nullptr, placeOf("")}};
    for (int index = 0; index < games.size(); ++index) {
        progress(static_cast<double>(index) / games.size());
        const Entry game = games[index];
        const othello::Tags& tags = game.record.tags;
        if (!openings.contains(game.opening))
            openings[game.opening] = placeOf(game.opening->name);
        const int opening = tags.name.empty() ? openings[game.opening] : placeOf(tags.name);
        facts_.push_back({placeOf(tags.dark), placeOf(tags.light),
                          placeOf(tags.event + ' ' + tags.place), opening, game.year,
                          game.monthAndDay, game.darksLead, sortKeyOfMoves(game.record.moves)});
        hasNames_ = hasNames_ || !tags.dark.empty() || !tags.light.empty();
        hasOnlyPositions_ = hasOnlyPositions_ && game.record.isPosition();
        hasResults_ = hasResults_ || game.darksLead;
    }
    std::vector<int> inOrder(keys_.size());
    std::iota(inOrder.begin(), inOrder.end(), 0);
    std::ranges::sort(inOrder, {}, [this](int place) -> const QString& { return keys_[place]; });
    ranks_.resize(keys_.size());
    for (int rank = 0; const int place : inOrder)
        ranks_[place] = rank++;
}

std::vector<bool> GameIndex::keysMatching(const QString& text) const {
    const QStringList words = searchWordsOf(text);
    std::vector<bool> matches;
    matches.reserve(keys_.size());
    for (const QString& key : keys_)
        matches.push_back(holdsAll(key, words));
    return matches;
}

std::array<bool, 2> GameIndex::sidesIn(int game, GameQuery::Colour colour,
                                       const std::vector<bool>& matches) const {
    return {colour != GameQuery::Colour::Light && matches[facts_[game].dark],
            colour != GameQuery::Colour::Dark && matches[facts_[game].light]};
}

std::vector<int> GameIndex::select(const GameQuery& query) const {
    const std::vector<bool> players = keysMatching(query.player);
    const std::vector<bool> events = keysMatching(query.event);
    const auto [firstYear, lastYear] = yearsIn(query.years);
    std::vector<int> games;
    for (int index = 0; index < std::ssize(facts_); ++index) {
        const auto [dark, light] = sidesIn(index, query.colour, players);
        if (!(dark || light) || !events[facts_[index].event])
            continue;
        const Facts& entry = facts_[index];
        if (entry.year >= firstYear && entry.year <= lastYear &&
            (query.result == Result::Any || query.result == resultOf(entry.darksLead)))
            games.push_back(index);
    }
    sort(games, query);
    return games;
}

std::vector<std::array<bool, 2>> GameIndex::sidesOfPlayer(const GameQuery& query,
                                                          std::span<const int> games) const {
    const std::vector<bool> players = keysMatching(query.player);
    std::vector<std::array<bool, 2>> sides;
    for (const int game : games)
        sides.push_back(sidesIn(game, query.colour, players));
    return sides;
}

double GameIndex::sortKeyOf(int game, GameQuery::Column column) const {
    const Facts& entry = facts_[game];
    switch (column) {
    case GameQuery::Dark:
        return ranks_[entry.dark];
    case GameQuery::Light:
        return ranks_[entry.light];
    case GameQuery::Opening:
        return ranks_[entry.opening];
    case GameQuery::Event:
        return ranks_[entry.event];
    case GameQuery::Outcome:
        return entry.darksLead.value_or(-1000);
    case GameQuery::Date:
        return 10'000.0 * entry.year + entry.monthAndDay;
    case GameQuery::Moves:
        return entry.firstMoves;
    default:
        return game;
    }
}

void GameIndex::sort(std::vector<int>& games, const GameQuery& query) const {
    std::vector<std::pair<double, int>> keyed;
    keyed.reserve(games.size());
    for (const int game : games)
        keyed.emplace_back((query.descending ? -1 : 1) * sortKeyOf(game, query.sortBy), game);
    std::ranges::sort(keyed);
    for (std::size_t row = 0; row < games.size(); ++row)
        games[row] = keyed[row].second;
}

} // namespace mohreh::engines
