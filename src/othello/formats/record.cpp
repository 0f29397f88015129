#include "othello/formats/record.h"

#include "core/phrase.h"
#include "core/text.h"

#include <cmath>

namespace mohreh::othello {

std::string Record::result() const {
    if (darksLeadIn(tags.result))
        return tags.result;
    const Game game = end();
    return game.isOver() ? resultFor(game.darksFinalLead()) : "";
}

int Record::year() const {
    const std::string date = core::cleaned(tags.date);
    for (const std::string_view part : core::split(date, " .,-/_")) {
        const auto number = core::parseNumber<std::int64_t>(part);
        if (number && part.size() == 4)
            return static_cast<int>(*number);
        if (number && part.size() >= 9 && part.size() <= 10) // old GGF counts seconds since 1970
            return 1970 + static_cast<int>(*number / 31'556'952);
    }
    return 0;
}

std::string resultFor(double darksLead) {
    return darksLead == 0 ? "0"
                          : fmt::format("{}+{:g}", darksLead > 0 ? 'B' : 'W', std::abs(darksLead));
}

std::optional<double> darksLeadIn(std::string_view result) {
    if (result == "0" || result == "Draw")
        return 0;
    if (!result.starts_with("B+") && !result.starts_with("W+"))
        return std::nullopt;
    const double lead = core::parseNumber<double>(result.substr(2)).value_or(0.5);
    return (result[0] == 'B' ? 1 : -1) * (lead >= 0 && lead < 1000 ? lead : 0.5);
}

std::string resultOfScore(std::string_view score) {
    if (score == "1/2-1/2" || score == "½-½" || score == "0.5-0.5")
        return "0";
    const auto parts = core::split(score, "-: ");
    const auto dark = parts.size() == 2 ? core::parseNumber<std::uint8_t>(parts[0]) : std::nullopt;
    const auto light = dark ? core::parseNumber<std::uint8_t>(parts[1]) : std::nullopt;
    if (!light)
        return "";
    if (*dark + *light == 1)
        return *dark == 1 ? "B+" : "W+";
    return resultFor(*dark - *light);
}

void refuseFewestDiscsWin(std::string_view rules, std::int64_t line) {
    const std::string name = core::lowered(rules);
    for (const char* sign : {"anti", "reverse", "misere", "misère", "losing", "losers", "fewest"}) {
        if (name.find(sign) != std::string::npos)
            throw core::InputError(line, fewestDiscsWin(rules));
    }
}

std::string fewestDiscsWin(std::string_view rules) {
    return core::tr("this is not Othello but {0}, where the fewest discs win")
        .with(core::quoted(rules));
}

void RecordSink::tell(const core::InputError& remark) const {
    if (note)
        note(remark);
}

void RecordSink::attempt(int number, const std::function<Record()>& read) const {
    Record record;
    try {
        record = read();
    } catch (const core::InputError& error) {
        const auto* stopped = dynamic_cast<const StoppedGame*>(&error);
        if (salvage && stopped != nullptr && !stopped->start->moves.empty())
            salvage(*stopped->start);
        if (number == 0)
            return skip(error);
        return skip({error.line(), core::tr("game {0}: {1}").with(number, error.what())});
    }
    take(std::move(record));
}

void playOrRefuse(Game& game, Square square, std::optional<Side> side, std::size_t number,
                  std::int64_t line) {
    const Side mover = side.value_or(game.sideToMove());
    if (mover == game.sideToMove() && game.play(square))
        return;
    if (square == pass && (game.followsPass() || game.isOver()))
        return;
    const core::Phrase why =
        game.isOver()         ? core::tr("move {0} ({1}) comes after the end of the game")
        : mover == Side::Dark ? core::tr("move {0} ({1}) is not legal for Black")
                              : core::tr("move {0} ({1}) is not legal for White");
    throw core::InputError(line, why.with(number, nameOf(square)));
}

void Replay::play(Square square, std::int64_t line, std::optional<Side> side) {
    try {
        playOrRefuse(game_, square, side, record_.moves.size() + 1, line);
    } catch (const core::InputError& fault) {
        throw StoppedGame(fault, record_);
    }
    if (square != pass)
        record_.moves.push_back(square);
}

} // namespace mohreh::othello
