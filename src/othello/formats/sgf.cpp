#include "othello/formats/sgf.h"

#include "core/phrase.h"
#include "core/text.h"

#include <algorithm>
#include <ranges>

namespace mohreh::othello {
namespace {

using core::InputError;

constexpr std::array<std::pair<std::string_view, std::string Tags::*>, 7> tagNames{
    {{"PB", &Tags::dark},
     {"PW", &Tags::light},
     {"EV", &Tags::event},
     {"PC", &Tags::place},
     {"DT", &Tags::date},
     {"RE", &Tags::result},
     {"GN", &Tags::name}}};

// "f5" or "fe".
Square squareIn(std::string_view value, std::int64_t line) {
    std::string name = core::lowered(core::cleaned(value));
    if (name.empty() || name == "pa" || name == "ps" || name == "pass" || name == "tt")
        return pass;
    if (name.size() == 2 && name[1] >= 'a')
        name[1] = static_cast<char>(name[1] - 'a' + '1');
    if (const auto square = squareNamed(name))
        return *square;
    throw InputError(line, core::tr("{0} is not a square from A1 to H8").with(core::quoted(value)));
}

// Each value is a square, or two corners of a rectangle, as "dd:ee".
Squares squaresIn(const Property& property, std::int64_t line) {
    Squares squares = 0;
    for (const std::string_view value : property.values) {
        const Square first = squareIn(value.substr(0, value.find(':')), line);
        const Square last = squareIn(value.substr(value.find(':') + 1), line);
        if (first == pass || last == pass)
            continue;
        for (int rank = std::min(first, last) / 8; rank <= std::max(first, last) / 8; ++rank) {
            for (int file = std::min(first % 8, last % 8); file <= std::max(first % 8, last % 8);
                 ++file)
                squares |= only(8 * rank + file);
        }
    }
    return squares;
}

Side sideIn(std::string_view value, std::int64_t line) {
    const std::string name = core::lowered(core::cleaned(value));
    if (name == "w" || name == "white" || name == "2")
        return Side::Light;
    if (name == "b" || name == "black" || name == "1" || name.empty())
        return Side::Dark;
    throw InputError(line, core::tr("{0} is not a side; use B or W").with(core::quoted(value)));
}

// What one node of the file says.
struct Content {
    std::optional<Setup> setup;
    std::optional<std::pair<Side, Square>> move;
    std::string comment;
    std::vector<Property> others;

    Content(const RawNode& node, const Setup& before) {
        for (const Property& property : node.properties)
            add(property, before, node);
    }

    void add(const Property& property, const Setup& before, const RawNode& node) {
        const std::string& name = property.name;
        const std::string& value = property.values.front();
        const auto edited = [&]() -> Setup& { return setup ? *setup : setup.emplace(before); };
        if (name == "B" || name == "W") {
            if (move || property.values.size() > 1)
                throw InputError(node.line,
                                 core::tr("a node has two moves; a semicolon is missing"));
            move = {name == "B" ? Side::Dark : Side::Light, squareIn(value, node.line)};
        } else if (name == "AB" || name == "AW") {
            edited().put(squaresIn(property, node.line), name == "AB" ? Side::Dark : Side::Light);
        } else if (name == "AE") {
            edited().put(squaresIn(property, node.line), std::nullopt);
        } else if (name == "PL") {
            edited().toMove = sideIn(value, node.line);
        } else if (name == "C") {
            for (const std::string& text : property.values)
                comment += (comment.empty() ? "" : "\n") + text;
        } else if (node.parent >= 0 || !(name == "FF" || name == "GM" || name == "SZ" ||
                                         name == "CA" || name == "AP")) {
            others.push_back(property);
        }
    }
};

void checkKind(const RawNode& root) {
    refuseFewestDiscsWin(root["RU"], root.line);
    if (const auto kind = core::cleaned(root["GM"]); !kind.empty() && kind != "2")
        throw InputError(
            root.line,
            core::tr("this is not Othello, which is GM[2], but GM[{0}]").with(core::quoted(kind)));
    if (const auto size = core::cleaned(root["SZ"]); !size.empty() && size != "8" && size != "8:8")
        throw InputError(root.line,
                         core::tr("the board's size is {0}, not 8").with(core::quoted(size)));
}

// A position with no PL belongs to whoever moves next in the file.
void inferSide(const RawGame& game, std::size_t index, Setup& setup) {
    if (!game[index]["PL"].empty())
        return;
    for (auto at = index; at == index || (at < game.size() && game[at].parent + 1U == at); ++at) {
        for (const Property& property : game[at].properties) {
            if (property.name == "B" || property.name == "W") {
                setup.toMove = property.name == "B" ? Side::Dark : Side::Light;
                return;
            }
        }
        if (at > index + 8)
            return;
    }
}

std::string valueOf(Square square) {
    return '[' + core::lowered(nameOf(square)) + ']';
}

std::string setupText(const Setup& before, const Setup& after) {
    std::string text;
    for (const auto& [name, squares] :
         {std::pair("AB", after.dark & ~before.dark), std::pair("AW", after.light & ~before.light),
          std::pair("AE", (before.dark | before.light) & ~(after.dark | after.light))}) {
        text += squares != 0 ? name : "";
        for (const Square square : each(squares))
            text += valueOf(square);
    }
    return text + (after.toMove == Side::Dark ? "PL[B]" : "PL[W]");
}

std::string nodeText(const Tree& tree, Tree::Id id) {
    const Tree::Node& node = tree[id];
    const Game& before = tree[node.parent].game;
    std::string text = ";";
    if (id == Tree::root) {
        text += "GM[2]FF[4]CA[UTF-8]AP[Mohreh:1]SZ[8]";
        // A root with no discs at all would be read as the usual start.
        const bool bare = (node.setup->dark | node.setup->light) == 0;
        text += setupText(bare ? Setup() : Setup{0, 0}, *node.setup);
    } else if (node.setup) {
        text += setupText(before.setup(), *node.setup);
    } else if (node.move) {
        text += (before.sideToMove() == Side::Dark ? "B" : "W") + valueOf(*node.move);
    }
    for (const Property& property : node.properties)
        text += textOf(property);
    return node.comment.empty() ? text : text + textOf({"C", {node.comment}});
}

} // namespace

Tree readSgf(const RawGame& game) {
    const RawNode& first = game.front();
    checkKind(first);
    const bool placesDiscs = !first["AB"].empty() || !first["AW"].empty();
    Tree tree;
    std::vector<Tree::Id> ids;
    std::vector<std::size_t> moveCounts;
    for (const RawNode& node : game) {
        const bool isRoot = node.parent < 0;
        const Tree::Id parent = isRoot ? Tree::root : ids[node.parent];
        Content content(node, isRoot && placesDiscs ? Setup{0, 0} : tree[parent].game.setup());
        Tree::Id id = parent;
        if (content.setup) {
            inferSide(game, ids.size(), *content.setup);
            if (isRoot)
                tree.changeSetup(id, *content.setup);
            else
                id = tree.addSetup(id, *content.setup);
        }
        moveCounts.push_back(isRoot ? 0 : moveCounts[node.parent]);
        const bool passes = content.move && content.move->second == pass;
        if (content.move && !passes) {
            Game checked = tree[id].game;
            try {
                playOrRefuse(checked, content.move->second, content.move->first,
                             ++moveCounts.back(), node.line);
            } catch (const InputError& fault) {
                throw StoppedGame(fault, wholeRecordOf(tree));
            }
            id = tree.addMove(id, content.move->second);
        }
        const bool speaks = !content.comment.empty() || !content.others.empty();
        if (id == parent && !isRoot && (speaks || !passes))
            id = tree.addNote(id);
        if (speaks) { // Edax puts the first move in the root, whose other properties are the game's
            tree.commentOf(isRoot ? Tree::root : id) = std::move(content.comment);
            tree.propertiesOf(isRoot ? Tree::root : id) = std::move(content.others);
        }
        ids.push_back(id);
    }
    return tree;
}

Tree treeOf(const Record& record) {
    if (!record.sgf.empty()) {
        core::LineReader lines(record.sgf);
        return readSgf(SgfParser(lines).next().value());
    }
    Tree tree(record.start);
    setTags(tree, record.tags);
    Tree::Id id = Tree::root;
    for (const Square move : record.moves)
        id = tree.addMove(id, move);
    return tree;
}

void setTags(Tree& tree, const Tags& tags) {
    for (const auto& [name, tag] : tagNames) {
        if (!(tags.*tag).empty())
            tree.setProperty(Tree::root, name, {tags.*tag});
    }
}

void replaceTags(Tree& tree, const Tags& tags) {
    const Tags before = recordOf(tree, Tree::root).tags;
    setTags(tree, tags);
    for (const auto& [name, tag] : tagNames) {
        if ((tags.*tag).empty() && !(before.*tag).empty())
            tree.setProperty(Tree::root, name, {});
    }
}

void addComment(Tree& tree, Tree::Id id, std::string_view text) {
    std::string& comment = tree.commentOf(id);
    text = core::trimmed(text);
    if (!comment.empty() && !text.empty())
        comment += '\n';
    comment += text;
}

Record recordOf(const Tree& tree, Tree::Id end) {
    Record record;
    std::tie(record.start, record.moves) = tree.playTo(end);
    for (const Property& property : tree[Tree::root].properties) {
        for (const auto& [name, tag] : tagNames) {
            if (property.name == name)
                record.tags.*tag = property.values.front();
        }
    }
    return record;
}

Record wholeRecordOf(const Tree& tree) {
    Record record = recordOf(tree, tree.mainEnd());
    record.sgf = writeSgf(tree);
    return record;
}

std::string writeSgf(const Tree& tree) {
    constexpr Tree::Id opens = -1;
    constexpr Tree::Id closes = -2;
    std::string text;
    std::size_t lineStart = 0;
    for (std::vector todo{closes, Tree::root, opens}; !todo.empty();) {
        const Tree::Id id = todo.back();
        todo.pop_back();
        if (id != closes && text.size() > lineStart + 72 && text.back() != '(') {
            text += '\n';
            lineStart = text.size();
        }
        if (id < 0) {
            text += id == opens ? '(' : ')';
            continue;
        }
        text += nodeText(tree, id);
        const auto& children = tree[id].children;
        for (const Tree::Id child : std::views::reverse(children)) {
            if (children.size() == 1)
                todo.push_back(child);
            else
                todo.insert(todo.end(), {closes, child, opens});
        }
    }
    return text + '\n';
}

} // namespace mohreh::othello
