// The three games' rules, used from outside Mohreh.
#include <chess/board.h>
#include <othello/formats/formats.h>
#include <wall/game_text.h>

#include <iostream>

using namespace mohreh;

int main() {
    using namespace chess;
    Board board;
    if (board.add({Sort::Pawn, Color::White, {9, 9}}) == Verdict::Done &&
        board.isMate(Color::Black))
        std::cout << "black is mated\n";
    std::cout << reasonFor(board.remove(board.king(Color::Black))) << '\n';

    const othello::Game game = othello::readRecords("d3 e3 f5").front().end();
    std::cout << "dark has " << game.discCount(othello::Side::Dark) << " discs\n";

    wall::Wall bricks = wall::readGame("12\n11").start;
    std::cout << "the corner scores " << *wall::play(bricks, wall::Rules::Olympiad, {0, 0}) << '\n';
}
