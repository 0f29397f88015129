// The evaluation's mean error. A peer reads OBF lines, and answers each with its value in discs.
#include "benchmarks/othello/benchmarks.h"
#include "benchmarks/othello/peer.h"
#include "othello/formats/formats.h"
#include "othello/formats/obf.h"
#include "othello/play/levels.h"

#include <utility>

namespace mohreh::bench {

using namespace othello;

namespace {

struct Solved {
    Setup setup;
    int lead = 0; // the mover's
};

// WTHOR gives dark's discs after perfect play from 24 empty squares, in each game's eighth byte.
std::vector<Solved> tournamentPositions() {
    std::vector<Solved> all;
    for (const std::string year : {"2019", "2020", "2021"}) {
        const std::string bytes = contentsOf(dataPath("wthor/WTH_" + year + ".wtb"));
        for (std::size_t at = wthorHeaderBytes + 7; const Record& record : readRecords(bytes)) {
            const int darksLead = 2 * bytes[std::exchange(at, at + 68)] - 64;
            if (record.moves.size() <= 36)
                continue;
            const Game game(std::span(record.moves).first(36));
            all.push_back({game.setup(), game.sideToMove() == Side::Dark ? darksLead : -darksLead});
        }
    }
    return all;
}

// Ten random moves, and then the engine's, down to 20 empty squares.
std::vector<Solved> enginePositions() {
    std::vector<Solved> all(1000);
    inParallel(
        [&] {
            return [&, searcher = std::make_shared<Searcher>(Resources{1, 16 << 20})](int index) {
                std::mt19937_64 random(index);
                Game game;
                while (game.position().emptyCount() > 20 || game.isOver()) {
                    if (game.isOver())
                        game = {};
                    game.play(
                        game.position().emptyCount() > 50
                            ? static_cast<Square>(random() % 64)
                            : Searcher({1, 1 << 16}).analyse(game.position(), {4}).moves[0].move);
                }
                all[index] = {game.setup(), searcher->analyse(game.position(), {}).value / perDisc};
            };
        },
        static_cast<int>(all.size()));
    return all;
}

} // namespace

void error(const Words& words) {
    Searcher searcher({1, 1 << 20});
    std::optional<Peer> peer;
    if (!words.empty())
        peer.emplace(words);
    for (const auto& [name, all] :
         {std::pair("WTHOR 2019-2021 at 24 empty squares", tournamentPositions()),
          std::pair("engine games at 20", enginePositions())}) {
        double ours = 0;
        double theirs = 0;
        for (const auto& [setup, lead] : all) {
            ours += std::abs(discsOf(searcher.analyse(setup.position(), {0}).value) - lead);
            if (peer) {
                peer->send(writeObf(setup));
                theirs += std::abs(std::stod(peer->await("+-0123456789")) - lead);
            }
        }
        const auto count = static_cast<double>(all.size());
        fmt::print("{}, {} positions: Mohreh {:.2f}{}\n", name, count, ours / count,
                   peer ? fmt::format(", the peer {:.2f}", theirs / count) : "");
    }
}

} // namespace mohreh::bench
