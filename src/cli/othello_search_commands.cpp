#include "cli/console.h"
#include "cli/othello_book.h"
#include "cli/othello_engine.h"
#include "cli/othello_input.h"
#include "cli/othello_values.h"
#include "io/reports.h"
#include "othello/formats/details.h"
#include "othello/formats/sgf.h"
#include "othello/share/annotation.h"
#include "othello/study/reason_text.h"
#include "othello/study/stored_review.h"

#include <cmath>

namespace mohreh::cli {
namespace {

using namespace othello;

Resources resourcesOf(const Arguments& arguments) {
    Resources resources;
    resources.threads = threadsOf(arguments);
    resources.memoryBytes = memoryOf(arguments).value_or(resources.memoryBytes);
    return resources;
}

Limits limitsOf(const Arguments& arguments, Limits usual) {
    const auto depth = arguments.number("depth", 0, Limits().depth);
    Limits limits = depth ? Limits{*depth} : arguments.has("time") ? Limits() : usual;
    limits.seconds = arguments.number("time", 0.0, 1e9);
    return limits;
}

int depthOf(Draft draft, const Position& position) {
    return std::min(draft.depth, position.emptyCount());
}

// Of a search to the end, in percent.
io::Json certaintyOf(Draft draft) {
    return draft.depth == Draft::toTheEnd ? io::Json(draft.percent()) : io::Json();
}

std::string draftText(Draft draft) {
    if (draft.exact())
        return "exact";
    if (draft.depth == Draft::toTheEnd && draft.margin() > 0)
        return fmt::format("to the end, 95% within {} discs", draft.margin());
    if (draft.depth == Draft::toTheEnd)
        return fmt::format("to the end, {}% certain", draft.percent());
    return fmt::format("depth {}", draft.depth);
}

int outcomeOf(Value value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

std::string resultText(Value value, Draft draft, const Limits& limits) {
    if (limits.outcomeOnly)
        return std::array{"loss", "draw", "win"}[outcomeOf(value) + 1];
    return textOf(value, draft.exact());
}

io::Json analysisJson(const Analysis& found, const Position& position) {
    io::Json line = io::Json::array();
    for (const Square move : found.line)
        line.push_back(jsonOf(move));
    return {{"move", found.moves.empty() ? io::Json() : jsonOf(found.moves.front().move)},
            {"score", scoreOf(found.value)},
            {"exact", found.draft.exact()},
            {"certainty", certaintyOf(found.draft)},
            {"margin",
             found.draft.depth == Draft::toTheEnd ? io::Json(found.draft.margin()) : io::Json()},
            {"depth", depthOf(found.draft, position)},
            {"line", line},
            {"nodes", found.nodes},
            {"seconds", std::round(found.seconds * 1e6) / 1e6}};
}

std::string forPeople(const Analysis& found, const Limits& limits,
                      const std::vector<MoveValue>& bookMoves) {
    const std::string result = resultText(found.value, found.draft, limits);
    if (found.moves.empty())
        return "the game is over, " + result + '\n';
    std::string text =
        fmt::format("{} {}, {} ({} nodes, {:.3f} s)\n  line:", nameOf(found.moves.front().move),
                    result, draftText(found.draft), found.nodes, found.seconds);
    for (const Square move : found.line)
        text += ' ' + nameOf(move);
    for (const MoveValue& move : found.moves.size() > 1 ? found.moves : std::vector<MoveValue>()) {
        text +=
            fmt::format("\n  {} {:>6}", nameOf(move.move), textOf(move.value, move.draft.exact()));
        const auto known = std::ranges::find(bookMoves, move.move, &MoveValue::move);
        if (known != bookMoves.end())
            text += fmt::format("  book {:>6}", textOf(known->value, false));
    }
    return text + '\n';
}

std::string progressText(const Analysis& now, const Limits& limits) {
    const MoveValue& best = now.moves.front();
    std::string text =
        fmt::format("{:.1f} s: {} {} ({})", now.seconds, nameOf(best.move),
                    resultText(best.value, best.draft, limits), draftText(best.draft));
    std::string round = draftText(now.current);
    if (now.current.exact())
        round = "the proof";
    else if (now.current.depth == Draft::toTheEnd)
        round = fmt::format("the {}% search", now.current.percent());
    return text + fmt::format("; {} is {:.0f}% done", round, 100 * now.done);
}

// Those that the book knows more deeply than the search.
std::vector<MoveValue> deeperBookMoves(const Position& position, Draft searched) {
    auto moves = shippedBook().movesOf(position);
    std::erase_if(moves, [&](const MoveValue& move) {
        return !shippedBook().isDeeper(move, searched.depth);
    });
    return moves;
}

int searchEach(const Arguments& arguments, const Limits& limits) {
    Searcher searcher(resourcesOf(arguments));
    return forEachGame(arguments, [&](const Record& record) {
        const Position position = record.lastPosition().position();
        const Interruption interruption;
        Analysis found;
        {
            ProgressLine line;
            found =
                searcher.analyse(position, limits, interruption.token(), [&](const Analysis& now) {
                    if (now.seconds > 0.1)
                        line.show(progressText(now, limits));
                });
        }
        io::Json json = analysisJson(found, position);
        if (limits.outcomeOnly)
            json["score"] = outcomeOf(found.value);
        std::vector<MoveValue> bookMoves;
        if (limits.lines > 1) {
            bookMoves = deeperBookMoves(position, found.draft);
            json["moves"] = jsonOf(found.moves);
            json["book"] = jsonOf(bookMoves);
        }
        print(arguments.json() ? io::jsonLine(json) : forPeople(found, limits, bookMoves));
        flushOutput();
        return !interruption.happened();
    });
}

int solve(const Arguments& arguments) {
    return searchEach(arguments, {.outcomeOnly = arguments.has("wld")});
}

int analyze(const Arguments& arguments) {
    Limits limits = limitsOf(arguments, {12});
    limits.lines = Limits::everyMove;
    return searchEach(arguments, limits);
}

// Against the move of this index.
std::vector<Reason> reasonsIn(const GameReview& review, std::size_t index, const MoveReview& move) {
    return reasonsAgainst(Game(review.start, std::span(review.played).first(index)).position(),
                          move);
}

io::Json reasonsJson(const std::vector<Reason>& reasons) {
    io::Json list = io::Json::array();
    for (const Reason& reason : reasons) {
        io::Json squares = io::Json::array();
        for (const Square square : each(reason.squares))
            squares.push_back(jsonOf(square));
        list.push_back(
            {{"kind", nameOf(reason.kind)}, {"text", sentenceOf(reason)}, {"squares", squares}});
    }
    return list;
}

std::string forPeople(const GameReview& review) {
    std::string text;
    std::array<Value, 2> totals{};
    for (std::size_t number = review.played.size() - review.moves.size();
         const MoveReview& reviewed : review.moves) {
        text += fmt::format("{:2}. {:5} {} {:>6}", ++number,
                            reviewed.side == Side::Dark ? "dark" : "light", nameOf(reviewed.move),
                            textOf(reviewed.value, reviewed.exact));
        if (reviewed.loss > 0)
            text += fmt::format("  loses {} to {}", scoreOf(reviewed.loss), nameOf(reviewed.best));
        if (reviewed.dealt || reviewed.fromBook)
            text += reviewed.dealt ? "  (dealt)" : "  (book)";
        text += '\n';
        for (const Reason& reason : reasonsIn(review, number - 1, reviewed))
            text += "      " + sentenceOf(reason) + '\n';
        totals[static_cast<int>(reviewed.side)] += reviewed.loss;
    }
    return text + fmt::format("In all, dark loses {} and light {}.\n", scoreOf(totals[0]),
                              scoreOf(totals[1]));
}

int review(const Arguments& arguments) {
    const std::string format = arguments.word("to");
    if (arguments.has("to") &&
        (arguments.json() || (format != "sgf" && format != "pgn" && format != "html")))
        throw UsageError("--to must be sgf, pgn or html, and does not go with --json");
    const bool settles = !arguments.has("depth") && !arguments.has("time");
    const Limits limits = limitsOf(arguments, quickLimits);
    const Book* book = arguments.has("no-book") ? nullptr : &shippedBook();
    Searcher searcher(resourcesOf(arguments));
    return forEachGame(arguments, [&](const Record& record) {
        const Interruption interruption;
        GameReview found{record.start, record.moves};
        {
            ProgressLine line;
            const auto progress = [&](double done) { line.showBar(done); };
            if (settles)
                bringToStage(searcher, found, settledStage, interruption.token(), progress, book);
            else
                found.moves = reviewGame(searcher, record.start, record.moves, limits,
                                         interruption.token(), progress, book);
        }
        if (!format.empty()) {
            Tree tree = treeOf(record);
            storeReview(tree, found);
            print(writeAnnotated(tree, format, false) + (format == "pgn" ? "\n" : ""));
            return !interruption.happened();
        }
        std::vector<MoveReview>& reviews = found.moves;
        io::Json moves = io::Json::array();
        const int dealt = dealtMovesOf(record);
        for (auto number = static_cast<int>(record.moves.size() - reviews.size());
             MoveReview & reviewed : reviews) {
            if (number < dealt)
                reviewed.markAsDealt();
            moves.push_back({{"number", ++number},
                             {"side", reviewed.side == Side::Dark ? "dark" : "light"},
                             {"move", jsonOf(reviewed.move)},
                             {"best", jsonOf(reviewed.best)},
                             {"loss", scoreOf(reviewed.loss)},
                             {"score", scoreOf(reviewed.value)},
                             {"exact", reviewed.exact},
                             {"book", reviewed.fromBook},
                             {"dealt", reviewed.dealt}});
            if (reviewed.loss > 0)
                moves.back()["reasons"] = reasonsJson(reasonsIn(found, number - 1, reviewed));
        }
        print(arguments.json() ? io::jsonLine({{"moves", moves}}) : forPeople(found));
        flushOutput();
        return !interruption.happened();
    });
}

} // namespace

std::vector<Command> othelloSearchCommands() {
    const QCommandLineOption depth(
        "depth", "Look this many moves ahead, and solve exactly from twice as many empty squares.",
        "D");
    const QCommandLineOption time("time", "Stop after this many seconds on each position.", "S");
    const QCommandLineOption memory = memoryOption(Resources().memoryBytes);
    return {
        {"othello solve",
         "[FILE]",
         "Find each position's best move and exact score.\nA position is an OBF line, or the "
         "end of a game in any format.",
         "mohreh-cli othello solve endings.obf --json",
         0,
         1,
         {{"wld", "Find only whether it is a win, a draw or a loss: a score of 1, 0 or -1."},
          threadsOption(),
          memory,
          encodingOption(),
          jsonOption()},
         solve},
        {"othello book",
         "[FILE]",
         "Name each position's opening, and list its moves in the opening book.",
         "echo f5d6c3d3c4 | mohreh-cli othello book",
         0,
         1,
         {encodingOption(), jsonOption()},
         showBook},
        {"othello analyze",
         "[FILE]",
         "Value every move of each position.\nThe usual depth is 12; depth 0 is the evaluation "
         "alone.",
         "echo f5d6c3 | mohreh-cli othello analyze --depth 10",
         0,
         1,
         {depth, time, threadsOption(), memory, encodingOption(), jsonOption()},
         analyze},
        {"othello review",
         "[FILE]",
         "Show what each move of each game lost, in discs, and why.\nThe last 26 squares are "
         "solved, and a deeper search confirms each other mark. --depth 10 is far quicker.",
         "mohreh-cli othello review game.sgf --json",
         0,
         1,
         {depth,
          time,
          {"no-book", "Search the moves that the opening book has, too."},
          {"to", "Write the game with its review: sgf, pgn or html.", "FORMAT"},
          threadsOption(),
          memory,
          encodingOption(),
          jsonOption()},
         review},
        {"othello engine",
         "",
         "Play for another program, on standard input and output.\nWith no depth, time or "
         "clock, a move gets one second.",
         "mohreh-cli othello engine --protocol gtp --level 5",
         0,
         0,
         {{"protocol", "gtp or nboard.", "P"},
          depth,
          time,
          {"level", "Play as the window does at this level, from 1 to 10.", "L"},
          {"book", "Play the opening book's best moves. A level always draws on the book."},
          {"seed", "Make a level's games repeatable.", "S"},
          threadsOption(),
          memory},
         [](const Arguments& arguments) { return runEngine(arguments, resourcesOf(arguments)); }}};
}

} // namespace mohreh::cli
