#include "wall/proof/column_choices.h"

#include <bit>
#include <bitset>

namespace mohreh::wall {
namespace {

// Whatever goes from these rows before the move could as well go after it: the first brick above
// the move keeps them from meeting any below it.
unsigned rowsThatCanWait(const ColumnChoices::Choice& choice) {
    if (choice.taken == 0)
        return choice.before == 0 ? 0 : ~0U;
    const unsigned above = choice.before & ~0U << std::bit_width(choice.taken);
    return ~(above ^ (above - 1));
}

} // namespace

ColumnChoices::ColumnChoices(const RankedColours& colours)
    : colours_(colours),
      known_(static_cast<std::size_t>(colours.width) * colours.count() << colours.rows),
      bytes_(known_.size() * sizeof(decltype(known_)::value_type)) {}

std::span<const ColumnChoices::Choice> ColumnChoices::of(int column, Column standing, int rank) {
    std::vector<Choice>& choices =
        known_[(column * colours_.count() + rank) << colours_.rows | standing];
    if (choices.empty()) {
        choices = list(column, standing, rank);
        bytes_ += choices.capacity() * sizeof(Choice);
    }
    return choices;
}

std::vector<ColumnChoices::Choice> ColumnChoices::list(int column, Column standing,
                                                       int rank) const {
    const auto lowestColour = [&](unsigned bricks) {
        return colours_.rankAt[column * colours_.rows + std::countr_zero(bricks)];
    };
    std::vector<Choice> choices;
    std::bitset<1 << mostPlanRows> reachable;
    reachable[standing] = true;
    for (int before = standing; before >= 0; --before) {
        if (!reachable[before])
            continue;
        const std::size_t first = choices.size();
        choices.push_back({static_cast<Column>(before), 0, 0, 0});
        for (unsigned rest = before, row = 0; rest != 0;) {
            Column run = 0;
            Column rows = 0;
            for (const int colour = lowestColour(rest); rest != 0 && lowestColour(rest) == colour;
                 rest &= rest - 1) {
                run |= rest & (0 - rest);
                rows |= 1U << row++;
            }
            reachable[before & ~run] = true;
            if ((run & colours_.inColumn(colours_.bricks[rank], column)) == 0)
                continue;
            for (std::size_t index = first, end = choices.size(); index < end; ++index) {
                Choice withRun = choices[index];
                withRun.taken |= run;
                withRun.rows |= rows;
                choices.push_back(withRun);
            }
        }
    }
    std::erase_if(choices, [standing](const Choice& choice) {
        return ((standing ^ choice.before) & rowsThatCanWait(choice)) != 0;
    });
    for (Choice& choice : choices)
        choice.sure = choice.before & ~rowsThatCanWait(choice);
    choices.shrink_to_fit();
    return choices;
}

} // namespace mohreh::wall
