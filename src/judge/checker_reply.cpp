#include "judge/checker_reply.h"

#include "core/text.h"
#include "judge/run/crash.h"

#include <cmath>

namespace mohreh::judge {
namespace {

using Kind = CheckerReply::Kind;

constexpr std::size_t mostWords = 1000;
const QString scoreFile = "score.txt";
const QString shareFile = "score_multiplier.txt";
const QString messageFile = "judgemessage.txt";

std::optional<double> firstNumberIn(std::string_view text) {
    const auto words = core::split(text, " \t\r\n");
    const auto number = words.empty() ? std::nullopt : core::parseNumber<double>(words.front());
    return number && std::isfinite(*number) && *number >= 0 ? number : std::nullopt;
}

// 3 means that the checker itself, or the jury's answer, is at fault, and 7 brings points.
CheckerReply ofTestlib(const Run& run) {
    static const QRegularExpression partly(R"(^partially correct \((\d+)\))");
    static const QRegularExpression points(R"(^points\s+(\S+))",
                                           QRegularExpression::MultilineOption);
    const QString said =
        QString::fromStdString(run.errors + '\n' + run.output.substr(0, mostWords));
    if (const QRegularExpressionMatch match = partly.match(said); match.hasMatch())
        return {Kind::Accepts, match.captured(1).toDouble(), 100};
    if (run.code == 7) {
        const QRegularExpressionMatch match = points.match(said);
        const auto number =
            firstNumberIn((match.hasMatch() ? match.captured(1) : said).toStdString());
        return {number ? Kind::Accepts : Kind::Fails, number, number > 1 ? 100 : 1};
    }
    if (run.code == 0 || run.code == 3)
        return {run.code == 0 ? Kind::Accepts : Kind::Fails};
    return {run.code == 1 || run.code == 2 ? Kind::Refuses : Kind::Stumbles};
}

// TPS's testlib tells of its own failure only in words.
CheckerReply ofCms(const Run& run) {
    const std::optional<double> points = firstNumberIn(run.output);
    if (run.code != 0 || !points || run.errors.starts_with("Judge Failure"))
        return {Kind::Fails};
    return *points == 0 ? CheckerReply{Kind::Refuses} : CheckerReply{Kind::Accepts, points, 1};
}

CheckerReply ofKattis(const Run& run) {
    CheckerReply reply{run.code == 42   ? Kind::Accepts
                       : run.code == 43 ? Kind::Refuses
                                        : Kind::Fails};
    for (const auto& [file, number] :
         {std::pair(scoreFile, &reply.points), {shareFile, &reply.share}}) {
        if (reply.kind != Kind::Accepts || !run.files.contains(file))
            continue;
        *number = firstNumberIn(run.files.at(file));
        if (!*number)
            reply.kind = Kind::Fails;
    }
    return reply;
}

CheckerReply ofExit(CheckerStyle style, const Run& run) {
    // An output that it cannot parse may well make it throw, but not these.
    static const QRegularExpression ownFault(
        "^(Name|Attribute|Type|Syntax|Import|ModuleNotFound)Error");
    const std::string exception = run.code == 1 ? exceptionIn(run.errors, {}).words : "";
    if (!exception.empty())
        return {QString::fromStdString(exception).contains(ownFault) ? Kind::Fails
                                                                     : Kind::Stumbles};
    if (style == CheckerStyle::Quera)
        return {run.code == 0 ? Kind::Accepts : Kind::Refuses};
    if (style == CheckerStyle::Cms)
        return ofCms(run);
    return style == CheckerStyle::Kattis ? ofKattis(run) : ofTestlib(run);
}

} // namespace

Request requestFor(CheckerStyle style, std::string_view input, std::string_view output,
                   std::string_view answer, const QStringList& moreArguments) {
    Request request{.files = {{"case.in", input}, {"case.ans", answer}}};
    if (style == CheckerStyle::Kattis) {
        request.input = output;
        request.arguments = QStringList{"case.in", "case.ans", "./"} + moreArguments;
        request.wantedFiles = {scoreFile, shareFile, messageFile};
        return request;
    }
    request.files["case.out"] = output;
    request.arguments = style == CheckerStyle::Testlib
                            ? QStringList{"case.in", "case.out", "case.ans"}
                            : QStringList{"case.in", "case.ans", "case.out"};
    return request;
}

CheckerReply replyIn(CheckerStyle style, const Run& run) {
    CheckerReply reply = run.end == Run::End::Exited ? ofExit(style, run) : CheckerReply();
    const std::string said = run.files.contains(messageFile) ? run.files.at(messageFile)
                             : style == CheckerStyle::Cms    ? std::string()
                                                             : run.output;
    reply.words = core::trimmed(said.substr(0, mostWords) + run.errors);
    reply.run = {run.end, run.code, {}, run.errors};
    return reply;
}

} // namespace mohreh::judge
