#include "othello/formats/pgn.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/details.h"
#include "othello/formats/obf.h"
#include "othello/formats/sentence.h"
#include "othello/formats/sgf.h"

#include <algorithm>
#include <utility>

namespace mohreh::othello {
namespace {

using core::InputError;
using Kind = PgnToken::Kind;

// As Edax writes it: the eighth rank first, with p for dark and P for light, and then b or w.
Setup setupOfFen(const std::string& fen, std::int64_t line) {
    const auto words = core::split(fen, " ");
    std::string squares;
    for (const std::string_view rank : core::split(words.empty() ? "" : words.front(), "/")) {
        std::string symbols;
        for (const char letter : rank) {
            if (letter >= '1' && letter <= '8')
                symbols.append(letter - '0', '-');
            else if (letter == 'p' || letter == 'P')
                symbols += letter == 'p' ? 'X' : 'O';
            else
                symbols += '?';
        }
        squares.insert(0, symbols.size() == 8 && squares.size() <= 64 ? symbols : "?");
    }
    if (squares.size() != 64 || !isSquaresText(squares) || words.size() < 2 ||
        (words[1] != "b" && words[1] != "w"))
        throw InputError(line, core::tr("this FEN position cannot be read; use OBF or GGF"));
    return readPosition(squares + std::string(words[1]), line);
}

// SGF's mark for a good, bad, interesting or doubtful move.
std::optional<Property> markFor(const std::string& annotation) {
    static const std::map<std::string, Property> marks{
        {"!", {"TE", {"1"}}},  {"$1", {"TE", {"1"}}}, {"?", {"BM", {"1"}}},  {"$2", {"BM", {"1"}}},
        {"!!", {"TE", {"2"}}}, {"$3", {"TE", {"2"}}}, {"??", {"BM", {"2"}}}, {"$4", {"BM", {"2"}}},
        {"!?", {"IT", {""}}},  {"$5", {"IT", {""}}},  {"?!", {"DO", {""}}},  {"$6", {"DO", {""}}}};
    const auto found = marks.find(annotation);
    if (found == marks.end())
        return std::nullopt;
    return found->second;
}

// Plays the tokens of a game, whose brackets match, into a tree.
class TreeBuilder {
public:
    TreeBuilder(const std::vector<PgnToken>& tokens, const Setup& start, const RecordSink& sink)
        : tokens_(tokens), tree_(start), sink_(sink) {}

    // The tags are for a game that stops early.
    Tree build(const Tags& tags) {
        Line main{Tree::root, 0, true};
        try {
            playLine(main, 0, tokens_.size());
        } catch (const InputError& fault) {
            if (isTooLarge())
                throw;
            setTags(tree_, tags);
            throw StoppedGame(fault, wholeRecordOf(tree_));
        }
        if (main.doubt)
            throw InputError(*main.doubt);
        return std::move(tree_);
    }

private:
    bool isTooLarge() const { return nodeCount_ > SgfParser::mostNodes; }

    // The main line or a side line, as far as it has been played.
    struct Line {
        Tree::Id node;
        std::size_t moveCount;
        bool isMain = false;
        std::optional<Tree::Id> first = {};   // of its own moves
        std::string earlyComment = {};        // before a side line's first move
        std::optional<InputError> doubt = {}; // that a comment holds the line's last moves
    };

    void playLine(Line& line, std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const PgnToken& token = tokens_[index];
            if (token.kind == Kind::Word) {
                playWord(line, token);
            } else if (token.kind == Kind::Open) {
                playSideLine(line, index);
                index = token.close;
            } else if (token.kind == Kind::Annotation) {
                annotate(line, token.text);
            } else {
                checkForHiddenMoves(line, token);
                comment(line, token.text);
            }
        }
    }

    void playWord(Line& line, const PgnToken& token) {
        const std::string word = core::cleaned(token.text);
        const MoveLine parsed({token.line, word});
        // A pass, or a judgement such as +/- or -2.5.
        if (word.find_first_of("+-=") == 0 &&
            word.find_first_not_of("+-=/.0123456789") == std::string::npos) {
            if (word != "--" && word != "-")
                comment(line, word);
            return;
        }
        if (parsed.fault)
            throw InputError(*parsed.fault);
        for (const Square move : parsed.moves) {
            Game game = tree_[line.node].game;
            playOrRefuse(game, move, std::nullopt, line.moveCount + 1, token.line);
            if (move == pass)
                continue;
            if (++nodeCount_; isTooLarge()) {
                throw InputError(token.line,
                                 core::tr("the game has more than the limit of {0} nodes")
                                     .with(SgfParser::mostNodes));
            }
            line.node = tree_.addMove(line.node, move);
            line.first = line.first.value_or(line.node);
            ++line.moveCount;
            line.doubt.reset();
            addComment(tree_, line.node, std::exchange(line.earlyComment, {}));
        }
    }

    // It takes the place of the move before it.
    void playSideLine(Line& line, std::size_t open) {
        const std::size_t close = tokens_[open].close;
        if (!line.first) {
            if (line.isMain)
                sink_.tell({tokens_[open].line,
                            core::tr("a side line before the first move is kept as a comment")});
            return comment(line, textOf(open, close));
        }
        Line side{tree_[line.node].parent, line.moveCount - 1};
        try {
            playLine(side, open + 1, close);
            comment(line, side.earlyComment);
        } catch (const InputError& error) {
            if (isTooLarge())
                throw;
            if (side.first)
                tree_.remove(*side.first);
            if (holdsNextMove(open, close, tree_[line.node].game))
                line.doubt = error;
            comment(line, textOf(open, close));
            sink_.tell({error.line(),
                        core::tr("a side line is kept as a comment: {0}").with(error.what())});
        }
    }

    // If so, the side line may have lost its bracket, and found another in a smiley.
    bool holdsNextMove(std::size_t open, std::size_t close, const Game& game) const {
        return std::ranges::any_of(std::span(tokens_).subspan(open, close - open),
                                   [&](const PgnToken& token) {
                                       const MoveLine word({token.line, core::cleaned(token.text)});
                                       return token.kind == Kind::Word && !word.moves.empty() &&
                                              Game(game).play(word.moves.front());
                                   });
    }

    std::string textOf(std::size_t open, std::size_t close) const {
        std::string text;
        for (std::size_t index = open; index <= close; ++index) {
            const bool joined = index == open || tokens_[index - 1].kind == Kind::Open ||
                                tokens_[index].kind == Kind::Close;
            text += (joined ? "" : " ") + tokens_[index].text;
        }
        return text;
    }

    void annotate(Line& line, const std::string& annotation) {
        const auto mark = markFor(annotation);
        if (mark && line.first && tree_[line.node].properties.empty())
            tree_.propertiesOf(line.node).push_back(*mark);
        else
            comment(line, annotation);
    }

    void comment(Line& line, std::string_view text) {
        if (line.isMain || line.first)
            addComment(tree_, line.node, text);
        else if (!text.empty())
            line.earlyComment += (line.earlyComment.empty() ? "" : "\n") + std::string(text);
    }

    // In "f5; d6", or in "f5 {good d6 {bad}", the comment may not be meant as one. For the first,
    // that is ruled out if the game goes on after it.
    void checkForHiddenMoves(Line& line, const PgnToken& token) const {
        const Game& game = tree_[line.node].game;
        if (token.kind == Kind::LineComment) {
            const core::Line clean{token.line, core::cleaned(token.text)};
            const MoveLine moves(clean);
            if (moves.moves.empty() || !Game(game).play(moves.moves.front()))
                return;
            const InputError doubt(
                token.line, core::tr("{0} could be moves or a comment; use braces for a comment")
                                .with(core::quoted(';' + token.text)));
            if (!moves.fault && moves.moves.size() > 1 && moves.canFollow(game))
                throw InputError(doubt);
            if (!moves.fault || Sentence(clean).isDamagedMoves() ||
                clean.text.find(';') != std::string::npos)
                line.doubt = doubt;
            return;
        }
        const auto brace = token.text.rfind('{');
        if (brace == std::string::npos)
            return;
        std::string before = core::cleaned(token.text.substr(0, brace));
        std::ranges::replace(before, '\n', ' ');
        if (!Sentence({token.line, before}).run().moves.empty())
            throw InputError(token.line, core::tr("{0} is never closed").with(core::quoted("{")));
    }

    const std::vector<PgnToken>& tokens_;
    Tree tree_;
    const RecordSink& sink_;
    std::size_t nodeCount_ = 1;
};

} // namespace

Record readPgn(const PgnGame& game, const RecordSink& sink) {
    const auto tag = [&](const char* name) {
        const auto found = game.tags.find(name);
        return found == game.tags.end() || found->second == "?" ? "" : found->second;
    };
    if (game.note)
        sink.tell(*game.note);
    if (game.fault)
        throw InputError(*game.fault);
    refuseFewestDiscsWin(tag("variant"), game.lastLine);
    const auto isWord = [](const PgnToken& token) { return token.kind == Kind::Word; };
    if (game.result.empty() && std::ranges::none_of(game.tokens, isWord))
        throw InputError(game.lastLine, core::tr("the text ends before the game's moves"));

    const Setup start = tag("fen").empty() ? Setup() : setupOfFen(tag("fen"), game.lastLine);
    Tags tags{tag("black"), tag("white"), tag("event"), tag("site"), tag("date"), "", tag("title")};
    Tree tree = TreeBuilder(game.tokens, start, sink).build(tags);
    if (core::lowered(tag("variant")).find("xot") != std::string::npos && start == Setup())
        markDealt(tree, xotMoves);
    const Tree::Id end = tree.mainEnd();
    Record record = recordOf(tree, end);
    std::string result = resultOfScore(core::cleaned(tag("result")));
    if (result.empty())
        result = resultOfScore(game.result);
    if (result.size() == 2 && tree[end].game.isOver())
        result.clear(); // the board says more than who won
    tags.result = result;
    record.tags = std::move(tags);
    if (!tree.isJustMovesTo(end)) {
        setTags(tree, record.tags);
        record.sgf = writeSgf(tree);
    }
    return record;
}

} // namespace mohreh::othello
