#include "engines/toy_game.h"

#include "core/text.h"

#include <numeric>

namespace mohreh::test {

using engines::BoardStatePtr;
using engines::GameType;
using engines::Likelihood;

namespace {

BoardStatePtr newToy() {
    return std::make_shared<ToyState>();
}

Likelihood recogniseToy(const io::Input& input) {
    return input.start().starts_with("sticks") ? Likelihood::Certain : Likelihood::None;
}

engines::Loaded readToy(const io::Input& input, const engines::BoardState& /*shown*/,
                        const core::Progress& progress) {
    const std::string text = input.readAll(progress);
    auto game = std::make_shared<const ToyState>();
    for (const std::string_view word : core::split(text, " \n")) {
        if (word != "sticks")
            game = game->after(core::parseNumber<int>(word).value_or(0));
        if (game == nullptr)
            throw core::InputError(1, core::quoted(word) + " is no move");
    }
    return {.state = game, .canOverwriteSource = true};
}

} // namespace

std::shared_ptr<const ToyState> ToyState::after(int sticks) const {
    if (sticks < 1 || sticks > 3 ||
        std::accumulate(moves_.begin(), moves_.begin() + cursor_, sticks) > 21)
        return nullptr;
    const auto next = std::make_shared<ToyState>(*this);
    next->moves_.resize(next->cursor_++);
    next->moves_.push_back(sticks);
    return next;
}

BoardStatePtr ToyState::seek(int moves) const {
    const auto moved = std::make_shared<ToyState>(*this);
    moved->cursor_ = moves;
    return moved;
}

std::string ToyState::text(const core::Progress& /*progress*/) const {
    std::string line = "sticks";
    for (const int sticks : moves_)
        line += ' ' + std::to_string(sticks);
    return line + '\n';
}

const GameType toyType{"toy", "Sticks", "&Sticks", newToy, recogniseToy, readToy};

} // namespace mohreh::test
