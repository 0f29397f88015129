#include "io/reports.h"

#include <fmt/format.h>

#include <cmath>

namespace mohreh::io {

Json jsonOf(const wall::Solution& solution, const QString& file, wall::Rules rules) {
    Json moves = Json::array();
    for (const auto [row, column] : solution.moves)
        moves.push_back({row, column});
    return {{"file", file},
            {"rules", wall::nameOf(rules)},
            {"score", solution.score},
            {"optimal", solution.optimal()},
            {"bound", solution.bound},
            {"moves", moves},
            {"nodes", solution.nodes},
            {"seconds", std::round(solution.seconds * 1000) / 1000}};
}

std::string csvFile(const std::string& table) {
    return "\xEF\xBB\xBF" + table;
}

std::string csvText(const QString& text) {
    const QString start = text.trimmed().left(1);
    const bool risky = !start.isEmpty() && QStringView(u"=+-@").contains(start);
    return ((risky ? "\"'" : "\"") + QString(text).replace('"', "\"\"") + '"').toStdString();
}

} // namespace mohreh::io
