#include "othello/share/web_page.h"

#include "core/phrase.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"
#include "othello/share/diagram.h"
#include "othello/study/reason_text.h"
#include "othello/study/review_text.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

constexpr const char* style = R"(
body { font: 16px/1.5 sans-serif; color: #1b1e23; background: #fff; max-width: 46em;
  margin: 2em auto; padding: 0 1em; overflow-wrap: break-word }
svg { display: block; max-width: 100%; height: auto; margin: 1em 0 }
table { border-collapse: collapse; margin: 1em 0 }
th, td { padding: .2em .8em; text-align: start; vertical-align: top; border-bottom: 1px solid #ddd }
th, .cell { white-space: nowrap }
td svg { width: 300px }
td p { margin: 0 }
summary { cursor: pointer; color: #1f63a8 }
.comment { white-space: pre-wrap; font-style: italic }
.turning { background: #fdf1d8 }
)";

// Isolated, so that its direction cannot disturb the text around it.
std::string usersText(std::string_view text) {
    return "<bdi>" + escapedForXml(text) + "</bdi>";
}

std::string leftToRight(const std::string& text) {
    return "<span dir=\"ltr\">" + text + "</span>";
}

std::string commentOn(const Tree& tree, Tree::Id id) {
    if (tree[id].comment.empty())
        return "";
    return R"(<p class="comment" dir="auto">)" + escapedForXml(tree[id].comment) + "</p>";
}

std::string lineOf(const std::string& title, const Moves& line) {
    return line.empty() ? "" : fmt::format("<p>{}: {}</p>", title, leftToRight(lineText(line)));
}

std::string graphOf(std::span<const ReviewedMove> review) {
    Value range = 8 * perDisc;
    for (const ReviewedMove& move : review)
        range = std::max(range, std::abs(move.value));
    std::string svg = fmt::format(
        R"(<svg viewBox="0 0 620 150" width="620" height="150" direction="ltr" role="img")"
        R"( aria-label="{}"><rect width="620" height="150" rx="6" fill="#268561"/>)",
        std::string(core::tr("Black’s lead after each move")));
    const double step = 600.0 / static_cast<double>(review.size());
    for (double x = 10; const ReviewedMove& move : review) {
        const double rise = 60.0 * move.darksLead() / range;
        svg += fmt::format(
            R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)", x,
            68 - std::max(0.0, rise), step - 1, std::abs(rise), rise > 0 ? "#1b1e23" : "#f4f2ea");
        if (move.number % 10 == 0) {
            svg += fmt::format(R"(<text x="{:.1f}" y="144" font-size="12" fill="#fff")"
                               R"( text-anchor="middle">{}</text>)",
                               x + step / 2, move.number);
        }
        x += step;
    }
    return svg + "</svg>\n";
}

std::string lossTable(std::span<const ReviewedMove> review) {
    std::string table = "<table><tr><th>" + std::string(core::tr("Discs lost"));
    for (int phase = 0; phase < phases; ++phase)
        table += "<th>" + phaseName(phase);
    const auto losses = lossesIn(review);
    for (const Side side : {Side::Dark, Side::Light}) {
        table += "<tr><th>" + sideName(side);
        for (const std::int64_t loss : losses[static_cast<int>(side)].byPhase)
            table += "<td>" + lossText(static_cast<Value>(loss), true);
    }
    return table + "</table>\n";
}

std::string notesOn(const Tree& tree, const ReviewedMove& move, bool opened) {
    if (move.dealt)
        return core::tr("dealt");
    if (move.loss < inaccuracy)
        return "";
    const std::vector<Reason> reasons = reasonsAgainst(tree[move.from].game.position(), move);
    std::string why;
    for (const Reason& reason : reasons)
        why += "<p>" + sentenceOf(reason) + "</p>";
    return fmt::format("<details{}><summary>{}</summary>{}{}{}{}</details>", opened ? " open" : "",
                       sentenceAbout(move), why,
                       positionDiagram(recordOf(tree, move.from), squaresOfFirst(reasons)),
                       lineOf(core::tr("Better"), move.betterLine),
                       lineOf(core::tr("Refutation"), move.refutation));
}

std::string moveTable(const Tree& tree, std::span<const ReviewedMove> review) {
    std::string table = "<table><tr>";
    for (const std::string heading :
         {core::tr("No."), core::tr("Move"), core::tr("Black’s lead"), core::tr("Notes")})
        table += "<th>" + heading;
    const std::vector<Tree::Id> line = tree.lineThrough(Tree::root);
    const ReviewedMove* turning = turningMoveOf(review);
    for (std::size_t row = 1; row < line.size(); ++row) {
        const Tree::Node& node = tree[line[row]];
        std::string move;
        if (node.move)
            move = sideName(tree[node.parent].game.sideToMove()) + ' ';
        std::string square = node.move ? nameOf(*node.move) : "";
        std::string value;
        std::string notes = node.setup ? positionDiagram(recordOf(tree, line[row])) : "";
        const auto reviewed = std::ranges::find(review, line[row], &ReviewedMove::to);
        const bool turns = reviewed != review.end() && &*reviewed == turning;
        if (reviewed != review.end()) {
            square += markOf(*reviewed);
            value = valueText(reviewed->darksLead(), reviewed->exact);
            notes = notesOn(tree, *reviewed, turns);
        }
        table += fmt::format("\n<tr{0}><td class=\"cell\">{1}<td class=\"cell\">{2}{3}"
                             "<td class=\"cell\">{4}<td>{5}{6}",
                             turns ? " class=\"turning\"" : "", row, move, leftToRight(square),
                             leftToRight(value), commentOn(tree, line[row]), notes);
    }
    return table + "</table>\n";
}

} // namespace

std::string writeWebPage(const Tree& tree, bool rightToLeft) {
    const Record record = recordOf(tree, tree.mainEnd());
    const Tags& tags = record.tags;
    const std::string dark = tags.dark.empty() ? sideName(Side::Dark) : tags.dark;
    const std::string light = tags.light.empty() ? sideName(Side::Light) : tags.light;
    std::string page =
        fmt::format("<!DOCTYPE html>\n<html {}>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width\">\n"
                    "<title>{}</title>\n<style>{}</style>\n<h1>{} – {}</h1>\n",
                    rightToLeft ? R"(lang="fa" dir="rtl")" : R"(lang="en")",
                    escapedForXml(dark + " – " + light), style, usersText(dark), usersText(light));
    std::string facts;
    for (const std::string& fact : {tags.event, tags.place, tags.date, record.result()}) {
        if (!fact.empty())
            facts += (facts.empty() ? "" : " · ") + usersText(fact);
    }
    page += "<p>" + facts + "</p>\n" + commentOn(tree, Tree::root) + transcriptDiagram(record) +
            "<p>" + leftToRight(writeTranscript(record.moves)) + "</p>\n";
    const std::vector<ReviewedMove> review = reviewIn(tree, tree.mainEnd());
    if (!review.empty())
        page += "<p>" + turningSentence(review) + ' ' + reachSentence(review) + "</p>\n" +
                graphOf(review) + lossTable(review);
    return page + moveTable(tree, review) + "</html>\n";
}

} // namespace mohreh::othello
