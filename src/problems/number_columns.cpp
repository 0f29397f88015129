#include "problems/number_columns.h"

#include "core/text.h"

#include <QRegularExpression>

#include <numeric>

namespace mohreh::problems {
namespace {

constexpr std::size_t mostLines = 100'000;
constexpr std::size_t mostColumns = 100;
constexpr std::size_t mostInRow = 12; // more is a row of the wall, or every step on one line
constexpr std::size_t leastValues = 3;

struct Row {
    QStringList labels;
    std::vector<std::int64_t> numbers;
};

Row rowIn(const QString& line) {
    static const QRegularExpression number("-?[0-9]+");
    static const QRegularExpression notLetters(R"(\P{L}+)");
    Row row;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(line)) {
        row.labels
            << line.sliced(end, match.capturedStart() - end).replace(notLetters, " ").trimmed();
        row.numbers.push_back(core::parseNumber<std::int64_t>(match.captured().toStdString())
                                  .value_or(std::numeric_limits<std::int64_t>::min()));
        end = match.capturedEnd();
    }
    return row;
}

bool countsSteps(const NumberColumn& column) {
    static const QRegularExpression step("^(step|turn|move|round|مرحله|گام)$");
    return column.label.contains(step) && column.values.front() >= 0 &&
           column.values.back() <= std::numeric_limits<int>::max() &&
           std::ranges::adjacent_find(column.values, std::greater_equal()) == column.values.end();
}

void numberSteps(std::vector<NumberColumn>& columns) {
    for (NumberColumn& column : columns) {
        const auto counter = std::ranges::find_if(columns, [&](const NumberColumn& other) {
            return other.values.size() == column.values.size() && countsSteps(other);
        });
        column.steps.resize(column.values.size());
        std::iota(column.steps.begin(), column.steps.end(), 0);
        if (counter != columns.end())
            column.steps = counter->values;
    }
}

} // namespace

std::vector<NumberColumn> columnsIn(std::string_view text) {
    static const QRegularExpression betweenHeadings(R"([\s,;|]+)");
    const std::vector<std::string_view> lines = core::split(text, "\r\n");
    std::vector<NumberColumn> columns;
    std::map<QStringList, std::size_t> firstColumnOf;
    std::vector<Row> longRows;
    QStringList headings;
    for (std::size_t index = 0; index < std::min(lines.size(), mostLines); ++index) {
        const QString line = QString::fromStdString(core::cleaned(lines[index])).toLower();
        const Row row = rowIn(line);
        if (row.numbers.empty())
            headings = line.split(betweenHeadings, Qt::SkipEmptyParts);
        if (row.numbers.size() > mostInRow && longRows.size() < 2)
            longRows.push_back(row);
        const bool isNew = !firstColumnOf.contains(row.labels);
        if (row.numbers.empty() || row.numbers.size() > mostInRow ||
            (isNew && columns.size() >= mostColumns))
            continue;
        if (isNew) {
            firstColumnOf[row.labels] = columns.size();
            const bool hasHeadings =
                headings.size() == row.labels.size() && row.labels.join("").isEmpty();
            for (const QString& label : hasHeadings ? headings : row.labels)
                columns.push_back({label, {}});
        }
        for (std::size_t place = firstColumnOf[row.labels];
             const std::int64_t number : row.numbers) {
            columns[place].mayEndWithAnswer = row.numbers.size() == 1 && index + 1 == lines.size();
            columns[place++].values.push_back(number);
        }
    }
    if (longRows.size() == 1)
        columns.push_back({longRows[0].labels.first(), longRows[0].numbers, {}, true});
    std::erase_if(columns,
                  [](const NumberColumn& column) { return column.values.size() < leastValues; });
    numberSteps(columns);
    return columns;
}

} // namespace mohreh::problems
