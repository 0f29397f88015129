#include "wall/tatham_id.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <regex>

namespace mohreh::wall {
namespace {

using core::InputError;

struct Heading {
    int width;
    int height;
    Colour colours;
    int subtrahend;
    bool seeded;
    std::size_t length;
};

std::optional<Heading> headingOf(std::string_view line) {
    static const std::regex pattern(
        R"(^\t*(?:\S*samegame\.html#|")?(\d{1,9})x(\d{1,9})(?:c(\d{1,9}))?(?:s(\d))?r?(:|#|%23))");
    const std::string start = core::lowered(line.substr(0, 160));
    std::smatch match;
    if (!std::regex_search(start, match, pattern))
        return std::nullopt;
    // "5x5:" alone is the size above a wall.
    if (!match[3].matched && std::ssize(start) == match.length())
        return std::nullopt;
    const auto number = [&](int group, int fallback) {
        return core::parseNumber<int>(match.str(group)).value_or(fallback);
    };
    return Heading{number(1, 0), number(2, 0),    static_cast<Colour>(number(3, 9)),
                   number(4, 2), match[5] != ":", static_cast<std::size_t>(match.length())};
}

} // namespace

bool startsTathamId(std::string_view line) {
    return headingOf(line).has_value();
}

SavedGame readTathamId(std::span<const core::Line> lines) {
    const std::int64_t place = lines.front().number;
    const Heading heading = *headingOf(lines.front().text);
    if (heading.seeded)
        throw InputError(
            place, core::tr("this is a random seed; copy the game ID, which lists the colours"));
    if (heading.width < 1 || heading.height < 1 || heading.width > maxSide ||
        heading.height > maxSide)
        throw InputError(place, core::tr("a wall is at most {0} by {0}").with(maxSide));
    if (heading.subtrahend != 1 && heading.subtrahend != 2)
        throw InputError(place, core::tr("the scoring must be s1 or s2"));

    std::vector<Colour> cells;
    for (const core::Line& line : lines) {
        const bool first = &line == &lines.front();
        if (!first && startsTathamId(line.text))
            throw InputError(line.number,
                             core::tr("a second game ID starts here; give one to a file"));
        const auto text = std::string_view(line.text).substr(first ? heading.length : 0);
        for (const auto word : core::split(text, ", \t\"")) {
            const auto colour = core::parseNumber<Colour>(word);
            if (!colour || *colour > heading.colours) {
                throw InputError(line.number, core::tr("{0} is not a colour from 0 to {1}")
                                                  .with(core::quoted(word), heading.colours));
            }
            if (cells.size() == std::size_t{maxSide} * maxSide)
                throw InputError(line.number,
                                 core::tr("a wall is at most {0} by {0}").with(maxSide));
            cells.push_back(*colour);
        }
    }
    if (std::ssize(cells) != heading.width * heading.height) {
        throw InputError(place, core::tr("the ID lists {0} cells, but {1} by {2} needs {3}")
                                    .with(cells.size(), heading.width, heading.height,
                                          heading.width * heading.height));
    }
    std::vector<std::vector<Colour>> stacks(heading.width);
    for (int column = 0; column < heading.width; ++column) {
        for (int row = 0; row < heading.height; ++row) {
            const Colour colour = cells[(heading.height - 1 - row) * heading.width + column];
            if (colour == 0)
                continue;
            if (std::ssize(stacks[column]) < row)
                throw InputError(
                    place, core::tr("the brick in column {0} is above an empty cell").with(column));
            stacks[column].push_back(colour);
        }
    }
    return {Wall(std::move(stacks)), heading.subtrahend == 1 ? Rules::Tatham1 : Rules::Tatham2, {}};
}

} // namespace mohreh::wall
