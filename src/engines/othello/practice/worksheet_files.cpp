#include "engines/othello/practice/worksheet_files.h"

#include "engines/othello/lazy_searcher.h"
#include "engines/seeds.h"
#include "io/files.h"

namespace mohreh::engines {

using namespace othello;

namespace {

using Source = WorksheetOrder::Source;

std::string subjectOf(const WorksheetOrder& order) {
    if (order.source == Source::Idea)
        return lessons()[order.lesson].title;
    if (order.source == Source::Endgames)
        return core::tr("Endgames with {0} empty squares").with(order.empties);
    return core::tr("Mistakes from real games");
}

std::vector<Puzzle> puzzlesFromDeck(PuzzleMaker& maker, const Deck& deck, int count,
                                    const core::Progress& progress) {
    constexpr Day whenAllAreDue = std::numeric_limits<Day>::max();
    constexpr int cardsForEach = 10; // since a search may drop some
    std::vector<Puzzle> puzzles;
    const std::vector<Card> cards = deck.dueOn(whenAllAreDue, cardsForEach * count);
    const auto most = std::min<double>(count, std::ssize(cards));
    for (const Card& card : cards) {
        progress(std::ssize(puzzles) / most);
        if (card.file.empty()) // a slip in a drill or an endgame, which is from no game
            continue;
        if (auto puzzle = maker.fromCard(card))
            puzzles.push_back(std::move(*puzzle));
        if (std::ssize(puzzles) == count)
            break;
    }
    return puzzles;
}

std::vector<Puzzle> puzzlesFor(const WorksheetOrder& order, PuzzleMaker& maker, const Deck& deck,
                               const core::Progress& progress) {
    const int count = order.pages * Worksheet::puzzlesOnPage;
    if (order.source == Source::Deck)
        return puzzlesFromDeck(maker, deck, count, progress);
    std::vector<Puzzle> puzzles;
    for (int made = 0; made < count; ++made) {
        progress(static_cast<double>(made) / count);
        if (order.source == Source::Idea)
            puzzles.push_back(maker.forLesson(lessons()[order.lesson]));
        else
            puzzles.push_back(maker.endgame(order.empties));
    }
    return puzzles;
}

Worksheet worksheetFor(const WorksheetOrder& order, const Deck& deck, const Job::Context& context) {
    const core::ThreadTranslator language(order.translator);
    const std::uint64_t seed = freshSeed();
    Worksheet sheet{subjectOf(order), static_cast<int>(1000 + seed % 9000)};
    // One of its own, so that a game or an exercise need not wait.
    sheet.puzzles = LazySearcher().use([&](Searcher& searcher) {
        PuzzleMaker maker(searcher, seed, context.stop());
        return puzzlesFor(order, maker, deck, context.progressOrCancel());
    });
    return sheet;
}

std::string printed(const Worksheet& sheet, const WorksheetOrder::Printer& print,
                    core::Translator translator) {
    const core::ThreadTranslator language(translator);
    return print(sheet);
}

} // namespace

std::array<ExportedFile, 2> worksheetFiles(const WorksheetOrder& order, const Deck& deck,
                                           const Job::Context& context) {
    const Worksheet sheet = worksheetFor(order, deck, context);
    if (sheet.puzzles.empty())
        throw std::runtime_error(core::tr("The deck has no mistake to put on a worksheet."));
    // Each says only that it was written itself, since the disk may refuse the other.
    const std::string sheetNews =
        core::tr("The worksheet is saved as {0}.").with(io::fileNameOf(order.path).toStdString());
    const std::string keyNews =
        core::tr("Positions on the worksheet: {0}. Its key is saved as {1}.")
            .with(sheet.puzzles.size(), io::fileNameOf(order.keyPath).toStdString());
    std::array files{ExportedFile{order.path, printed(sheet, order.printSheet, order.translator),
                                  QString::fromStdString(sheetNews)},
                     ExportedFile{order.keyPath, printed(sheet, order.printKey, order.translator),
                                  QString::fromStdString(keyNews)}};
    context.progressOrCancel()(1);
    return files;
}

} // namespace mohreh::engines
