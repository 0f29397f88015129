#include "chess/script.h"
#include "core/phrase.h"
#include "judge/problem.h"

#include <map>

namespace mohreh::judge {
namespace {

using namespace chess;
using Kind = Operation::Kind;
using Script = std::vector<Operation>;

enum Fault : unsigned {
    OneDiagonal = 1,
    AnyPieceMates = 2,
    LosesKing = 4,
    KingsMate = 8,
    OwnPawnsMate = 16,
    NoDiagonals = 32,
    CapturesOwn = 64,
    AddsKings = 128,
    RemovesKings = 256,
    CapturesKings = 512,
};

const char* nameOf(Color color) {
    return color == Color::White ? "white" : "black";
}

// A student's board, with these faults. With none, it gives what `Board` gives.
class Misreading {
public:
    explicit Misreading(unsigned faults) : faults_(faults) {
        for (const Color color : {Color::White, Color::Black})
            pieces_[kingOf(color)] = {Sort::King, color};
    }

    std::string_view apply(const Operation& operation) {
        const auto& [kind, piece, to] = operation;
        if (kind == Kind::IsMate)
            return isMate(piece.color) ? "True" : "False";
        const Occupant given{piece.sort, piece.color};
        const auto here = pieces_.find(piece.position);
        if (kind == Kind::Add && here == pieces_.end() &&
            (piece.sort == Sort::Pawn || has(AddsKings))) {
            pieces_[piece.position] = given;
            return "";
        }
        const bool goes = here != pieces_.end() &&
                          (kind == Kind::Remove
                               ? here->second.first == Sort::Pawn || has(RemovesKings)
                               : kind == Kind::Move && here->second == given && mayLand(given, to));
        if (!goes)
            return "invalid query";
        pieces_.erase(here);
        if (kind == Kind::Move && piece.sort == Sort::King &&
            (!has(LosesKing) || pieces_.contains(to)))
            kingOf(piece.color) = to;
        if (kind == Kind::Move)
            pieces_[to] = given;
        return "";
    }

    // As the driver prints a solution's dictionary.
    std::string positions() const {
        std::string text = "position:";
        for (const auto& [at, piece] : pieces_)
            text += fmt::format(" ({}, {}) {} {};", at.x, at.y,
                                piece.first == Sort::King ? 'K' : 'P', nameOf(piece.second));
        return text + '\n';
    }

private:
    using Occupant = std::pair<Sort, Color>;

    bool has(Fault fault) const { return (faults_ & fault) != 0; }
    Position& kingOf(Color color) { return kings_[static_cast<int>(color)]; }

    bool mayLand(Occupant piece, Position to) const {
        const auto there = pieces_.find(to);
        return there == pieces_.end() ||
               ((there->second.first == Sort::Pawn || has(CapturesKings)) &&
                (there->second.second != piece.second || has(CapturesOwn)));
    }

    bool isMate(Color color) {
        for (int way = 0; way < 9; ++way) {
            const int dx = way % 3 - 1;
            const int dy = way / 3 - 1;
            const auto next = pieces_.find({kingOf(color).x + dx, kingOf(color).y + dy});
            if (way == 4 || next == pieces_.end() || (has(OneDiagonal) && dx != dy) ||
                (has(NoDiagonals) && dx * dy != 0))
                continue;
            const auto [sort, owner] = next->second;
            if (has(AnyPieceMates) ||
                ((sort == Sort::Pawn || has(KingsMate)) && (owner != color || has(OwnPawnsMate))))
                return true;
        }
        return false;
    }

    unsigned faults_;
    std::map<Position, Occupant> pieces_;
    std::array<Position, 2> kings_{Board().king(Color::White), Board().king(Color::Black)};
};

Script scriptOf(const std::string& input) {
    Script script;
    core::LineReader lines(input);
    while (const auto line = lines.next()) {
        if (const auto operation = readOperation(*line))
            script.push_back(*operation);
    }
    return script;
}

std::string textOf(const Script& script) {
    std::string text;
    for (const Operation& operation : script)
        text += writeOperation(operation) + '\n';
    return text;
}

std::string lineOf(std::string_view output) {
    return output.empty() ? "" : std::string(output) + '\n';
}

// Each is short. What follows a refusal shows whether it changed the board.
std::vector<std::string> traps() {
    std::vector<std::string> all{
        "add P white 9 9\nis_mate black\nmove K black 10 10 9 9\nremove 9 9\n"};
    for (const Color color : {Color::White, Color::Black}) {
        const int king = color == Color::White ? -10 : 10;
        // {0} and {1} are this side and the other; {2} and {3} their kings' squares; {4} is next to
        // {2}.
        for (const char* pattern :
             {"add K {0} 0 0\n", "remove {2}\n", "add P {1} {2}\n", "move K {0} {2} {3}\n",
              "move K {0} {2} {2}\n", "is_mate {0}\nadd P {0} {4}\nis_mate {0}\n",
              "move K {1} {3} {4}\nis_mate {0}\nis_mate {1}\n",
              "move K {0} {2} 0 0\nadd P {1} 1 1\nis_mate {0}\n",
              "add P {1} {4}\nmove K {0} {2} 0 0\nis_mate {0}\nadd P {0} {2}\n",
              "add P {1} 0 0\nmove K {0} {2} 0 0\nadd P {1} 0 1\nis_mate {0}\n",
              "add P {1} 0 0\nmove P {1} 0 0 {4}\nis_mate {0}\nremove 0 0\n",
              "add P {1} {4}\nadd P {0} 0 0\nmove P {0} 0 0 {4}\nis_mate {0}\n",
              "add P {1} {4}\nremove {4}\nis_mate {0}\nremove {4}\n",
              "add K {0} 0 0\nadd P {1} {2}\nremove {2}\nremove 0 0\nmove K {0} {2} 0 0\n",
              "add P {0} {4}\nadd P {1} {4}\nis_mate {0}\nmove K {0} {2} {4}\n",
              "move K {0} 0 0 1 1\nmove K {1} {2} 0 0\nmove P {0} {2} 0 0\n",
              "add P {0} 0 0\nmove P {0} 0 0 {3}\nmove P {0} 0 0 {2}\nremove 0 0\n",
              "add P {0} 0 0\nmove P {0} 0 0 0 0\nmove P {1} 0 0 1 1\nremove 0 0\n"}) {
            all.push_back(fmt::format(fmt::runtime(pattern), nameOf(color), nameOf(opposite(color)),
                                      fmt::format("{0} {0}", king), fmt::format("{0} {0}", -king),
                                      fmt::format("{0} {0}", king + 1)));
        }
        for (int way = 0; way < 9; ++way) { // the middle one stands for a square that is two away
            all.push_back(fmt::format("add P {} {} {}\nis_mate {}\n", nameOf(opposite(color)),
                                      king + (way == 4 ? 2 : way % 3 - 1), king + way / 3 - 1,
                                      nameOf(color)));
        }
    }
    return all;
}

class ChessProblem final : public Problem {
public:
    explicit ChessProblem(bool showsPositions) : showsPositions_(showsPositions) {}

    const std::vector<std::string>& fixedCases() const override { return traps_; }

    std::string randomCase(std::mt19937_64& random, double size) const override {
        Board board;
        Script script(3 + random() % static_cast<int>(5 + 150 * size));
        const auto color = [&] { return static_cast<Color>(random() % 2); };
        const auto square = [&] {
            const std::uint64_t reach = random() % 12 == 0 ? 1'000'000'000 : 1 + random() % 2;
            const Position centre = reach > 2 ? Position() : board.king(color());
            const auto offset = [&] {
                return static_cast<std::int64_t>(random() % (2 * reach + 1) - reach);
            };
            return Position{centre.x + offset(), centre.y + offset()};
        };
        for (Operation& operation : script) {
            operation = {static_cast<Kind>(random() % 4),
                         {random() % 6 == 0 ? Sort::King : Sort::Pawn, color(), square()},
                         square()};
            if (operation.kind == Kind::Move && random() % 6 != 0)
                operation.piece = board.at(operation.piece.position)
                                      .value_or(*board.at(board.king(operation.piece.color)));
            apply(board, operation);
        }
        return textOf(script);
    }

    std::string answer(const std::string& input) const override {
        Board board;
        Misreading shadow(0);
        std::string output;
        for (const Operation& operation : scriptOf(input)) {
            output += lineOf(apply(board, operation).output());
            if (showsPositions_) {
                shadow.apply(operation);
                output += shadow.positions();
            }
        }
        return output;
    }

    std::vector<std::string> simplerCases(const std::string& input) const override {
        const Script script = scriptOf(input);
        const auto count = static_cast<int>(script.size());
        std::vector<std::string> cases;
        for (int dropped = count / 2; dropped > 0; dropped /= 2) {
            for (int end = count; end >= dropped; end -= dropped) {
                Script rest = script;
                rest.erase(rest.begin() + end - dropped, rest.begin() + end);
                cases.push_back(textOf(rest));
            }
        }
        return cases;
    }

    std::vector<Mistake> mistakes() const override {
        const auto mistake = [this](unsigned faults, const std::string& description) {
            return Mistake{description,
                           [faults, shows = showsPositions_](const std::string& input) {
                               Misreading board(faults);
                               std::string output;
                               for (const Operation& operation : scriptOf(input)) {
                                   output += lineOf(board.apply(operation));
                                   output += shows ? board.positions() : "";
                               }
                               return output;
                           }};
        };
        return {
            mistake(OneDiagonal, core::tr("it looks for mate along one diagonal only")),
            mistake(OwnPawnsMate, core::tr("it lets a king's own pawn mate it")),
            mistake(KingsMate, core::tr("it lets the other king mate")),
            mistake(AnyPieceMates, core::tr("it counts any piece as mating")),
            mistake(LosesKing, core::tr("it loses track of a king that moves to an empty square")),
            mistake(OneDiagonal | AnyPieceMates | LosesKing,
                    core::tr("it follows the contest's hints, which look along one diagonal, count "
                             "any piece as mating, and lose track of a king")),
            mistake(NoDiagonals, core::tr("it misses a mate from a diagonal neighbour")),
            mistake(CapturesOwn, core::tr("it lets a piece capture its own colour")),
            mistake(CapturesKings, core::tr("it lets a king be captured")),
            mistake(AddsKings, core::tr("it lets a king be added")),
            mistake(RemovesKings, core::tr("it lets a king be removed"))};
    }

private:
    bool showsPositions_;
    std::vector<std::string> traps_ = traps();
};

} // namespace

std::unique_ptr<Problem> chessProblem(bool showsPositions) {
    return std::make_unique<ChessProblem>(showsPositions);
}

} // namespace mohreh::judge
