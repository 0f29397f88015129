#include "cli/othello_values.h"

#include <fmt/format.h>

#include <cmath>

namespace mohreh::cli {

using namespace othello;

io::Json jsonOf(Square move) {
    return nameOf(move);
}

double scoreOf(Value value) {
    return std::round(discsOf(value) * 100) / 100 + 0.0; // which turns -0 into 0
}

std::string textOf(Value value, bool exact) {
    return fmt::format("{:+.{}f}", scoreOf(value), exact ? 0 : 2);
}

io::Json jsonOf(const std::vector<MoveValue>& moves) {
    io::Json list = io::Json::array();
    for (const MoveValue& move : moves)
        list.push_back({{"move", jsonOf(move.move)}, {"score", scoreOf(move.value)}});
    return list;
}

} // namespace mohreh::cli
