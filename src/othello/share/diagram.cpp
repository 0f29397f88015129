#include "othello/share/diagram.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/details.h"

namespace mohreh::othello {
namespace {

constexpr int cell = 48;
constexpr int left = 36;
constexpr int top = 92;
constexpr int width = 2 * left + 8 * cell;
constexpr int height = top + 8 * cell + 42;

std::string shortened(const std::string& text, std::size_t most) {
    const auto letters = core::characters(text);
    if (letters.size() <= most)
        return text;
    return text.substr(0, letters[most - 1].data() - text.data()) + "…";
}

class Diagram {
public:
    Diagram() {
        for (int i = 0; i <= 8; ++i) {
            svg_ += fmt::format(R"(<path d="M{} {}v{}M{} {}h{}" stroke="#000" stroke-width="{}")"
                                R"( stroke-linecap="square"/>)",
                                left + i * cell, top, 8 * cell, left, top + i * cell, 8 * cell,
                                i % 8 == 0 ? 2 : 1);
        }
        for (int i = 0; i < 8; ++i) {
            addText(xOf(i), top - 7, 14, "middle", std::string(1, static_cast<char>('a' + i)));
            addText(left - 13, yOf(8 * i) + 5, 14, "middle", std::to_string(i + 1));
        }
        for (const Square star : {18, 22, 50, 54})
            addCircle(xOf(star) - cell / 2, yOf(star) - cell / 2, 3, Side::Dark);
    }

    explicit Diagram(const Tags& tags) : Diagram() {
        for (const auto& [side, y] : {std::pair(Side::Dark, 21), {Side::Light, 48}}) {
            const std::string& name = side == Side::Dark ? tags.dark : tags.light;
            addCircle(left + 10, y, 9, side);
            addText(left + 28, y + 6, 16, "start", shortened(name, 30));
        }
    }

    void addCounts(std::array<int, 2> counts) {
        addText(width - left, 27, 18, "end", std::to_string(counts[0]));
        addText(width - left, 54, 18, "end", std::to_string(counts[1]));
    }

    // Before the discs.
    void shade(Squares squares) {
        for (const Square square : each(squares)) {
            svg_ += fmt::format(R"(<path d="M{} {}h{size}v{size}h-{size}z" fill="#f5c26b"/>)",
                                xOf(square) - cell / 2 + 1, yOf(square) - cell / 2 + 1,
                                fmt::arg("size", cell - 2));
        }
    }

    void addDiscs(const Setup& setup) {
        for (const Square square : each(setup.dark | setup.light))
            addDisc(square, (setup.dark & only(square)) != 0 ? Side::Dark : Side::Light);
    }

    void addDisc(Square square, Side side, const std::string& label = {}) {
        addCircle(xOf(square), yOf(square), cell / 2 - 4, side);
        addText(xOf(square), yOf(square) + 7, 19, "middle", label,
                side == Side::Dark ? "#fff" : "#000");
    }

    void addCross(Square square) {
        svg_ +=
            fmt::format(R"(<path d="M{} {}l20 20m0-20l-20 20" stroke="#000" stroke-width="3"/>)",
                        xOf(square) - 10, yOf(square) - 10);
    }

    std::string finish(const std::string& caption) {
        addText(width / 2, height - 14, 15, "middle", shortened(caption, 48));
        return between(0, height);
    }

    // The drawing from one height down to another.
    std::string between(int from, int to) const {
        return fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 {3} {0} {1}")"
            R"( font-family="sans-serif" direction="ltr"><rect y="{3}" width="{0}" height="{1}" fill="#fff"/>)"
            "\n{2}</svg>\n",
            width, to - from, svg_, from);
    }

private:
    static int xOf(Square square) { return left + square % 8 * cell + cell / 2; }
    static int yOf(Square square) { return top + square / 8 * cell + cell / 2; }

    void addCircle(int x, int y, int radius, Side side) {
        svg_ += fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="#000"/>)"
                            "\n",
                            x, y, radius, side == Side::Dark ? "#000" : "#fff");
    }

    void addText(int x, int y, int size, const char* anchor, const std::string& text,
                 const char* ink = "#000") {
        if (text.empty())
            return;
        svg_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}" fill="{}">)"
                            "{}</text>\n",
                            x, y, size, anchor, ink, escapedForXml(text));
    }

    std::string svg_;
};

} // namespace

std::string transcriptDiagram(const Record& record) {
    Diagram diagram(record.tags);
    diagram.addDiscs(record.start);
    Game game(record.start);
    for (int number = 0; const Square move : record.moves) {
        diagram.addDisc(move, game.sideToMove(), std::to_string(++number));
        game.play(move);
    }
    if (const auto score = scoreIn(record.result()))
        diagram.addCounts(*score);
    const Tags& tags = record.tags;
    const std::string& event = tags.event.empty() ? tags.place : tags.event;
    return diagram.finish(shortened(event, 34) + (event.empty() || tags.date.empty() ? "" : ", ") +
                          tags.date);
}

std::string positionDiagram(const Record& record, Squares shaded) {
    const Game game = record.end();
    Diagram diagram(record.tags);
    diagram.shade(shaded);
    diagram.addDiscs(game.setup());
    diagram.addCounts({game.discCount(Side::Dark), game.discCount(Side::Light)});
    if (game.isOver())
        return diagram.finish(core::tr("The game is over"));
    return diagram.finish(game.sideToMove() == Side::Dark ? core::tr("Black to move")
                                                          : core::tr("White to move"));
}

std::string boardDiagram(const Setup& setup, Squares crossed) {
    Diagram diagram;
    diagram.addDiscs(setup);
    for (const Square square : each(crossed))
        diagram.addCross(square);
    return diagram.between(top - cell / 2, top + 8 * cell + 2);
}

std::string escapedForXml(std::string_view text) {
    std::string escaped;
    for (const std::string_view letter : core::characters(text)) {
        if (letter.size() == 1 && std::string_view("&<>\"'").find(letter) != std::string_view::npos)
            escaped += fmt::format("&#{};", static_cast<int>(letter[0]));
        else if ((letter < " " && letter != "\n") || letter == "\uFFFE" || letter == "\uFFFF")
            escaped += ' ';
        else
            escaped += letter;
    }
    return escaped;
}

} // namespace mohreh::othello
