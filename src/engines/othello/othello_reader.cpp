#include "engines/othello/othello_reader.h"

#include "core/text.h"
#include "engines/job.h"
#include "engines/othello/othello_state.h"
#include "engines/workspace/fields.h"
#include "io/files.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"
#include "othello/study/canonical.h"

#include <QRegularExpression>

namespace mohreh::engines {
namespace {

using othello::Record;
using othello::Tree;

bool holdsMoves(std::string_view text) {
    constexpr std::size_t trialBytes = 1 << 16;
    bool found = false;
    othello::readRecords(
        core::LineReader::sourceOf(text.substr(0, trialBytes)),
        {.take = [&](Record&& game) { found = found || !game.moves.empty(); },
         .skip = [](const core::InputError&) {},
         .salvage = [&](const Record& start) { found = found || start.moves.size() > 3; }});
    return found;
}

// Whether writing the game in the format of its file's name would lose nothing of that file.
bool isWholeFile(const Record& game, const io::GameFiles& files) {
    if (files.games.size() > 1 || files.faultCount > 0 || !files.notes.isEmpty() || files.cancelled)
        return false;
    const othello::Format format = io::formatFor(files.path);
    if (format == othello::Format::Sgf)
        return game.cameAsSgf;
    return game.sgf.empty() && game.tags == othello::Tags() && format != othello::Format::Ggf;
}

Notice noticeAbout(const io::GameFiles& files) {
    if (files.faultCount > 0)
        return {Notice::Kind::Refusal, summaryOf(files.faults, files.faultCount)};
    if (files.cancelled) {
        return {Notice::Kind::Note,
                OthelloState::tr("Reading was cancelled. Games read: %1.").arg(files.games.size())};
    }
    return {Notice::Kind::Note, summaryOf(files.notes, files.notes.size())};
}

Likelihood recogniseOthello(const io::Input& input) {
    static const QRegularExpression squares(R"(^[\d\s.,:;"()]*([a-h][1-8][\s,;"-]*)+(\d+\..*)?$)");
    static const QRegularExpression rank(R"(^([xo*.-] ?){8}$)");
    if (input.isFolder || othello::startsTaggedFormat(input.start()))
        return Likelihood::Certain;
    const QStringList lines = firstLinesOf(input);
    if (lines.isEmpty())
        return Likelihood::None;
    if (lines.size() > 1 &&
        lines.filter(rank) == lines) // with no dash, it may be a wall of letters
        return lines.join("").contains('-') ? Likelihood::Likely : Likelihood::Possible;
    const bool counted = core::isInteger(lines[0].toStdString());
    if (lines == QStringList("0") || lines.value(counted ? 1 : 0).contains(squares) ||
        holdsMoves(input.start()) || lines.join("").contains("\"position\"") ||
        input.start().find("\"board_player\"") != std::string_view::npos)
        return Likelihood::Likely;
    return lines.size() > 2 && lines.last().contains(squares) ? Likelihood::Possible
                                                              : Likelihood::None;
}

Loaded readOthello(const io::Input& input, const BoardState& shown,
                   const core::Progress& progress) {
    const io::GameFilesPtr files = io::readGameFiles(input, progress);
    if (files->games.size() == 0 && files->cancelled)
        throw core::Cancelled();
    if (files->games.size() == 0 && files->stopped) {
        Notice notice = noticeAbout(*files);
        notice.text = OthelloState::tr("%1. The game is shown up to move %2.")
                          .arg(notice.text, QString::number(files->stopped->moves.size()));
        return {std::make_shared<OthelloState>(treeOf(*files->stopped)), notice};
    }
    if (files->games.size() == 0)
        throw std::runtime_error(noticeAbout(*files).text.toStdString());

    Loaded loaded;
    if (const QString own = files->ownFiles.value(0); !own.isEmpty()) {
        const io::Input first = io::Input::ofPath(own, progress);
        loaded = readOthello(first, shown, [](double) {});
        loaded.source = first.file;
    } else {
        const Record first = files->games[0].record;
        loaded.state = std::make_shared<OthelloState>(treeOf(first));
        loaded.canOverwriteSource = !input.isFolder && isWholeFile(first, *files);
    }
    loaded.notice = noticeAbout(*files);
    if (files->games.size() > 1 || files->faultCount > 0)
        loaded.list = files;
    return loaded;
}

Loaded loadOthello(JsonValue state, StateFolder& /*folder*/, const core::Progress& /*progress*/) {
    const std::string sgf = textIn(state["sgf"]);
    core::LineReader lines(sgf);
    const auto parsed = othello::SgfParser(lines).next();
    requireSound(parsed.has_value());
    Tree tree = readSgf(*parsed);
    Tree::Id end = Tree::root;
    for (const JsonValue child : state["line"].items()) {
        const auto& children = tree[end].children;
        end = children[numberIn(child, 0, static_cast<int>(children.size()) - 1)];
    }
    Match match = Match::from(state["players"], state["match"]);
    // The computer goes on where it was cut off. A person's clock waits for the next move.
    const bool isAtEnd = state["cursor"].integer() == std::ssize(tree.lineThrough(end)) - 1;
    if (state["unsaved"].flag() && isAtEnd && !match.isOver() &&
        match.levelOf(tree[end].game.sideToMove()) != person)
        match.turn = end;
    return {OthelloState(std::move(tree), end).withMatch(match).shared()};
}

BoardStatePtr newOthello() {
    return OthelloState().withMatch({}).shared();
}

Tree::Id nodeReaching(const Tree& tree, const std::optional<othello::Game>& position) {
    for (const Tree::Id id : tree.lineThrough(Tree::root)) {
        if (position && keyOf(tree[id].game) == keyOf(*position))
            return id;
    }
    return tree.mainEnd();
}

} // namespace

Loaded readListedGame(const io::GameFiles& files, int index,
                      const std::optional<othello::Game>& position, const ReviewService& reviews,
                      const core::Progress& progress) {
    Loaded loaded;
    if (const QString path = files.ownFiles.value(index); path.isEmpty()) {
        loaded.state = OthelloState(treeOf(files.games[index].record)).shared();
    } else {
        const io::Input input = io::namingErrors(io::fileNameOf(path),
                                                 [&] { return io::Input::ofPath(path, progress); });
        loaded = othelloType.readInput(input, OthelloState(), progress);
    }
    Tree tree = *static_cast<const OthelloState&>(*loaded.state).tree();
    if (const auto review = reviews.stored(tree.playTo(tree.mainEnd())))
        storeReview(tree, *review);
    const Tree::Id at = nodeReaching(tree, position);
    loaded.state = OthelloState(std::move(tree), at).shared();
    return loaded;
}

const GameType othelloType{"othello",
                           QT_TRANSLATE_NOOP("games", "Othello"),
                           QT_TRANSLATE_NOOP("games", "&Othello"),
                           newOthello,
                           recogniseOthello,
                           readOthello,
                           loadOthello};

} // namespace mohreh::engines
