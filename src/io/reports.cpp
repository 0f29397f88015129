#include "io/reports.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <fmt/format.h>

#include <cmath>

namespace mohreh::io {

QJsonObject jsonOf(const wall::Solution& solution, const QString& file, wall::Rules rules) {
    QJsonArray moves;
    for (const auto [row, column] : solution.moves)
        moves.append(QJsonArray{row, column});
    return {{"file", file},
            {"rules", QString::fromStdString(std::string(wall::nameOf(rules)))},
            {"score", static_cast<qint64>(solution.score)},
            {"optimal", solution.optimal()},
            {"bound", static_cast<qint64>(solution.bound)},
            {"moves", moves},
            {"nodes", static_cast<qint64>(solution.nodes)},
            {"seconds", std::round(solution.seconds * 1000) / 1000}};
}

std::string jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n';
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
