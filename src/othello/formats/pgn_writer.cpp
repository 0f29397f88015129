#include "othello/formats/pgn_writer.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/details.h"
#include "othello/formats/obf.h"
#include "othello/formats/sgf.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace mohreh::othello {
namespace {

std::string oneLine(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text;
}

std::string tagLine(std::string_view name, const std::string& value) {
    std::string escaped;
    for (const char letter : oneLine(value.empty() ? "?" : value)) {
        if (letter == '"' || letter == '\\')
            escaped += '\\';
        escaped += letter;
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string fenOf(const Setup& setup) {
    const std::string squares = squaresText(setup, "pP1");
    std::string fen;
    for (int rank = 7; rank >= 0; --rank) {
        for (const char square : squares.substr(8 * rank, 8)) {
            if (square == '1' && !fen.empty() && fen.back() >= '1' && fen.back() <= '7')
                ++fen.back();
            else
                fen += square;
        }
        fen += rank > 0 ? '/' : ' ';
    }
    return fen + (setup.toMove == Side::Dark ? 'b' : 'w');
}

std::string resultOf(const Record& record) {
    if (const auto score = scoreIn(record.result()))
        return fmt::format("{}-{}", (*score)[0], (*score)[1]);
    const auto lead = darksLeadIn(record.result());
    if (!lead)
        return "*";
    return *lead > 0 ? "1-0" : "0-1";
}

// PGN's date has dots where SGF's has dashes.
std::string dateOf(std::string date) {
    if (date.find_first_not_of("0123456789-") == std::string::npos)
        std::ranges::replace(date, '-', '.');
    return date;
}

class MoveText {
public:
    explicit MoveText(const Tree& tree) : tree_(tree) {}

    // No recursion, since variations may nest thousands deep.
    std::string from(Tree::Id start, const std::string& result) {
        for (Tree::Id id = Tree::root; id != start; id = tree_[id].children.front()) {
            refuseIf(tree_[id].move || tree_[id].children.size() > 1);
            addComment(id);
        }
        addComment(start);
        pushChildren(start, 0);
        while (!todo_.empty()) {
            const Step step = todo_.back();
            todo_.pop_back();
            if (step.bracket != 0) {
                addWord(std::string(1, step.bracket));
                continue;
            }
            if (step.writes)
                addNode(step.node, step.played);
            if (step.goesOn)
                pushChildren(step.node, step.played + (tree_[step.node].move ? 1 : 0));
        }
        addWord(result);
        return text_ + '\n';
    }

private:
    struct Step {
        Tree::Id node = Tree::root;
        int played = 0; // moves before the node
        bool writes = true;
        bool goesOn = true;
        char bracket = 0;
    };

    static void refuseIf(bool refused) {
        if (refused)
            throw core::InputError(0, core::tr("PGN cannot hold a position that is set up among "
                                               "the moves, or a line without a move; use SGF"));
    }

    // A side line follows the move that it takes the place of.
    void pushChildren(Tree::Id id, int played) {
        const std::vector<Tree::Id>& children = tree_[id].children;
        if (children.empty())
            return;
        for (const Tree::Id child : children)
            refuseIf(tree_[child].setup || (children.size() > 1 && !tree_[child].move));
        todo_.push_back({.node = children.front(), .played = played, .writes = false});
        for (const Tree::Id child : std::views::reverse(std::span(children).subspan(1)))
            todo_.insert(todo_.end(), {{.bracket = ')'}, {child, played}, {.bracket = '('}});
        todo_.push_back({.node = children.front(), .played = played, .goesOn = false});
    }

    void addNode(Tree::Id id, int played) {
        if (const auto move = tree_[id].move) {
            if (played % 2 == 0 || needsNumber_)
                addWord(fmt::format("{}{}", played / 2 + 1, played % 2 == 0 ? "." : "..."));
            addWord(core::lowered(nameOf(*move)) + markOf(id));
            needsNumber_ = false;
        }
        addComment(id);
    }

    std::string markOf(Tree::Id id) const {
        for (const auto& [name, mark] : {std::pair("BM", '?'), {"TE", '!'}}) {
            if (const auto values = tree_.valuesOf(id, name); !values.empty())
                return std::string(values.front() == "2" ? 2 : 1, mark);
        }
        if (!tree_.valuesOf(id, "DO").empty())
            return "?!";
        return tree_.valuesOf(id, "IT").empty() ? "" : "!?";
    }

    void addComment(Tree::Id id) {
        std::string comment = oneLine(tree_[id].comment);
        std::ranges::replace(comment, '{', '(');
        std::ranges::replace(comment, '}', ')');
        if (!comment.empty())
            addWord('{' + comment + '}');
    }

    void addWord(const std::string& word) {
        if (text_.size() + word.size() - lineStart_ >= 79 && !text_.empty()) {
            text_ += '\n';
            lineStart_ = text_.size();
        } else if (!text_.empty() && text_.back() != '(' && word != ")") {
            text_ += ' ';
        }
        text_ += word;
        needsNumber_ = true;
    }

    const Tree& tree_;
    std::vector<Step> todo_;
    std::string text_;
    std::size_t lineStart_ = 0;
    bool needsNumber_ = true;
};

} // namespace

std::string writePgn(const Tree& tree) {
    Tree::Id start = tree.mainEnd();
    const Record record = recordOf(tree, start);
    const Tags& tags = record.tags;
    std::string text = tagLine("Event", tags.event) + tagLine("Site", tags.place) +
                       tagLine("Date", dateOf(tags.date)) + tagLine("Black", tags.dark) +
                       tagLine("White", tags.light) + tagLine("Result", resultOf(record));
    if (!tags.name.empty())
        text += tagLine("Title", tags.name);
    if (record.start != Setup())
        text += tagLine("FEN", fenOf(record.start));
    else if (dealtMovesTo(tree, start) == xotMoves)
        text += tagLine("Variant", "xot");
    while (!tree[start].setup)
        start = tree[start].parent;
    return text + '\n' + MoveText(tree).from(start, resultOf(record));
}

} // namespace mohreh::othello
