#include "gui/othello/sheet_text.h"

#include "engines/othello/othello_state.h"
#include "othello/formats/details.h"

namespace mohreh::gui {

using engines::textOf;
using othello::SheetFault;
using othello::SheetRepair;
using othello::SheetSlip;

QString SheetText::verdictOf(const othello::SheetRepairs& found) {
    if (!found.fault && found.repairs.size() == 1)
        return tr("The sheet is legal as it stands.");
    if (!found.fault)
        return tr("The sheet is legal as it stands. With a slip, it could also be one of the other "
                  "games below.");
    const QString fault = of(*found.fault) + ' ';
    if (found.repairs.empty())
        return fault + tr("No repair was found within the search’s limits.");
    if (found.repairs.size() == 1)
        return fault + tr("One repair was found, and less likely ones may exist. Check it against "
                          "the sheet.");
    return fault + tr("Several repairs fit, and the sheet does not tell which is right. The "
                      "likeliest is first.");
}

QString SheetText::of(const SheetRepair& repair) {
    QStringList lines;
    for (const SheetSlip& slip : repair.slips)
        lines << of(slip, repair.moves);
    if (lines.empty())
        lines << tr("As it stands.");
    lines << endOf(repair);
    return lines.join('\n');
}

QString SheetText::of(const SheetFault& fault) {
    switch (fault.kind) {
    case SheetFault::Kind::Missing:
        return tr("Move %1 is missing.").arg(fault.number);
    case SheetFault::Kind::Repeated:
        return tr("Move %1 is in more than one square.").arg(fault.number);
    case SheetFault::Kind::Illegal:
        return tr("Move %1 (%2) cannot be played.").arg(fault.number).arg(textOf(fault.square));
    case SheetFault::Kind::TooLong:
        return tr("There are %1 moves, and a game has at most 60.").arg(fault.number);
    }
    return {};
}

QString SheetText::of(const SheetSlip& slip, const othello::Moves& game) {
    const auto ofMove = [&slip](const QString& pattern) {
        return pattern.arg(slip.move).arg(textOf(slip.square));
    };
    const QString written = textOf(slip.written.square);
    switch (slip.kind) {
    case SheetSlip::Kind::Swapped:
        return ofMove(tr("Move %1 is %2: it was swapped with %3.")).arg(written);
    case SheetSlip::Kind::Repeated:
        return ofMove(
            tr("Move %1 is %2: a number was used twice, so the later numbers go up by one."));
    case SheetSlip::Kind::Skipped:
        return ofMove(
            tr("Move %1 is %2: a number was skipped, so the later numbers go down by one."));
    case SheetSlip::Kind::WrongNumber:
        return ofMove(tr("Move %1 is %2: it was numbered %3.")).arg(slip.written.number);
    case SheetSlip::Kind::WrongSquare:
        return ofMove(tr("Move %1 is %2, not %3.")).arg(written);
    case SheetSlip::Kind::Blank:
        return ofMove(tr("Move %1 is %2: it was not written."));
    case SheetSlip::Kind::LeftOut:
        return ofMove(tr("Move %1 is %2: it was left out, so the later numbers go up by one."));
    case SheetSlip::Kind::Extra:
        if (std::ranges::count(game, slip.written.square) > 0)
            return tr("%2 is written twice: its number %1 is dropped.")
                .arg(slip.written.number)
                .arg(written);
        return tr("%2 was not played: its number %1 is dropped.")
            .arg(slip.written.number)
            .arg(written);
    }
    return {};
}

QString SheetText::endOf(const SheetRepair& repair) {
    const othello::Game end(repair.moves);
    if (!end.isOver())
        return tr("The game is not over after move %1.").arg(repair.moves.size());
    const auto [dark, light] = othello::tournamentScore(end);
    if (!repair.fitsScore)
        return tr("Black %1, White %2, which is not the score given.").arg(dark).arg(light);
    return tr("Black %1, White %2.").arg(dark).arg(light);
}

} // namespace mohreh::gui
