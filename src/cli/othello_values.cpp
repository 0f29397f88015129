#include "cli/othello_values.h"

#include <QJsonObject>

#include <fmt/format.h>

#include <cmath>

namespace mohreh::cli {

using namespace othello;

QJsonValue jsonOf(Square move) {
    return QString::fromStdString(nameOf(move));
}

double scoreOf(Value value) {
    return std::round(discsOf(value) * 100) / 100 + 0.0; // which turns -0 into 0
}

std::string textOf(Value value, bool exact) {
    return fmt::format("{:+.{}f}", scoreOf(value), exact ? 0 : 2);
}

QJsonArray jsonOf(const std::vector<MoveValue>& moves) {
    QJsonArray list;
    for (const MoveValue& move : moves)
        list.append(QJsonObject{{"move", jsonOf(move.move)}, {"score", scoreOf(move.value)}});
    return list;
}

} // namespace mohreh::cli
