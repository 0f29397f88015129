#include "engines/wall/kde_board.h"

#include "core/text.h"

#include <QRandomGenerator>

#include <algorithm>

namespace mohreh::engines {

wall::Wall kdeBoard(std::uint32_t number, int width, int height, wall::Colour colours) {
    QRandomGenerator random(number);
    std::vector stacks(width, std::vector<wall::Colour>(height));
    for (int row = height - 1; row >= 0; --row) {
        for (auto& stack : stacks)
            stack[row] = random.bounded(colours);
    }
    return wall::Wall(std::move(stacks));
}

std::optional<std::uint32_t> kdeBoardNumberIn(std::string_view text) {
    if (text.size() > 100)
        return std::nullopt;
    const std::string plain = core::lowered(core::cleaned(text));
    auto words = core::split(plain, " \t:#");
    std::erase_if(words, [](std::string_view word) {
        return word == "kde" || word == "ksame" || word == "board" || word == "number";
    });
    return words.size() == 1 ? core::parseNumber<std::uint32_t>(words[0]) : std::nullopt;
}

} // namespace mohreh::engines
