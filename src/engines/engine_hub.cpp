#include "engines/engine_hub.h"

#include "core/input_error.h"
#include "core/line_reader.h"
#include "core/text.h"
#include "engines/files.h"
#include "engines/kde_board.h"
#include "judge/wall_cases.h"
#include "wall/game_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mohreh::engines {
namespace {

QStringList firstLines(std::string_view text) {
    QStringList lines;
    try {
        core::LineReader reader(text);
        for (auto line = reader.next(); line && lines.size() < 4; line = reader.next()) {
            if (!line->text.starts_with('#') || line->text == "# infinite chess")
                lines << QString::fromStdString(core::lowered(line->text.substr(0, 400)));
        }
    } catch (const core::InputError&) {
        return {}; // the game's own reader will meet the same fault, and report it
    }
    return lines;
}

} // namespace

std::optional<GameKind> gameKindOf(std::string_view text) {
    static const QRegularExpression operation(
        R"(^((print\()?(board\.)?(add|remove|move|is_mate)\b|# infinite chess$))");
    static const QRegularExpression squares(R"(^[\d\s.,:;"()]*([a-h][1-8][\s,;"-]*)+(\d+\..*)?$)");
    static const QRegularExpression colours(R"(^[\d\s.,;|"\[\]]+$)");
    static const QRegularExpression rank(R"(^([xo*.-] ?){8}$)");
    if (othello::startsTaggedFormat(text))
        return GameKind::Othello;
    const QStringList lines = firstLines(text);
    if (lines.isEmpty())
        return std::nullopt;
    if (lines.size() > 1 &&
        lines.filter(rank) == lines) // with no dash, it might be a wall of letters
        return lines.join("").contains('-') ? std::optional(GameKind::Othello) : std::nullopt;
    if (wall::startsSavedGameOrId(lines[0].toStdString()))
        return GameKind::Wall;
    if (lines[0].contains(operation))
        return GameKind::Chess;
    const bool counted = core::isInteger(lines[0].toStdString());
    if (lines == QStringList("0") || lines.value(counted ? 1 : 0).contains(squares))
        return GameKind::Othello;
    const bool grid = lines.size() > 1 && lines.last().contains(colours);
    const bool letters = lines.size() > 2 && lines[1].size() == lines.last().size() &&
                         !lines.last().contains(squares);
    return grid || letters ? std::optional(GameKind::Wall) : std::nullopt;
}

GameEngine* EngineHub::engine(GameKind kind) const {
    return std::array<GameEngine*, 3>{othello, chess, wall}.at(static_cast<std::size_t>(kind));
}

void EngineHub::openFile(const QString& path, GameKind shown) {
    const QFileInfo file(path);
    try {
        // Long scripts and lists of games stream, and WTHOR needs the files beside it.
        const std::string start = file.isFile() ? readSome(*openForReading(path)) : "";
        const auto longKind = file.size() > std::ssize(start) ? gameKindOf(start) : std::nullopt;
        if (longKind == GameKind::Chess) {
            emit opening(GameKind::Chess);
            return chess->openScript(path);
        }
        if (file.isDir() || mohreh::othello::isWthor(start) || longKind == GameKind::Othello) {
            emit opening(GameKind::Othello);
            return othello->openGames(path);
        }
        route(readFile(path), shown, file.fileName(), path);
    } catch (const core::InputError& error) {
        emit noticed(refusalOf(error, file.fileName().isEmpty() ? path : file.fileName()));
    }
}

void EngineHub::paste(const QString& text, GameKind shown) {
    if (text.trimmed().isEmpty())
        return emit noticed({Notice::Kind::Refusal, tr("The clipboard holds no text.")});
    if (text.size() > maxFileBytes) {
        return emit noticed(
            {Notice::Kind::Refusal, tr("The clipboard's text is larger than the limit of %1 MB.")
                                        .arg(maxFileBytes >> 20)});
    }
    route(text.toStdString(), shown, tr("<clipboard>"), {});
}

void EngineHub::showCase(judge::ProblemKind problem, const judge::Report& report) {
    using judge::ProblemKind;
    const GameKind kind = problem == ProblemKind::Othello ? GameKind::Othello
                          : problem == ProblemKind::Chess ? GameKind::Chess
                                                          : GameKind::Wall;
    const QString source = tr("<case %1>").arg(report.cases);
    emit opening(kind);
    if (kind != GameKind::Wall) {
        if (engine(kind)->open(report.failed.input, source) && kind == GameKind::Chess)
            chess->locateCurrent();
        return;
    }
    try {
        if (problem == ProblemKind::WallC) {
            const wall::Wall start = judge::wallIn(report.failed.input);
            return wall->showLine(start, wall::Rules::Olympiad,
                                  solve(start, wall::Rules::Olympiad, windowSearchLimits()).moves);
        }
        const wall::RobotTask task =
            judge::robotTaskIn(report.failed.input, problem == ProblemKind::WallB);
        if (task.size > wall::maxSide)
            throw core::InputError(
                0, tr("the board shows walls of up to %1 by %1").arg(wall::maxSide).toStdString());
        wall->showRobot(task);
        wall->goTo(report.rightSteps);
    } catch (const core::InputError& error) {
        emit noticed(refusalOf(error, source));
    }
}

void EngineHub::route(const std::string& text, GameKind shown, const QString& source,
                      const QString& path) {
    const auto kind = gameKindOf(text);
    // A bare number could also be a wall of one row, which no one plays.
    const auto board = kind ? std::nullopt : kdeBoardNumberIn(text);
    if (board && (shown == GameKind::Wall || !core::isInteger(core::cleaned(text)))) {
        emit opening(GameKind::Wall);
        return wall->deal({WallRecipe::Kind::Kde, ksameWidth, ksameHeight, ksameColours, *board,
                           wall::Rules::KSame});
    }
    emit opening(kind.value_or(shown));
    engine(kind.value_or(shown))->open(text, source, path);
}

} // namespace mohreh::engines
