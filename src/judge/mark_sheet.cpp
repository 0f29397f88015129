#include "judge/mark_sheet.h"

#include "io/reports.h"

namespace mohreh::judge {

std::string csvTitles() {
    return std::string(core::tr("file,verdict,cases,passed,total,mark,mistakes,note")) + "\r\n";
}

std::string csvRowOf(const Report& row) {
    const auto cell = [](const std::string& text) {
        return io::csvText(QString::fromStdString(text));
    };
    return fmt::format("{},{},{},{},{},{},{},{}\r\n", io::csvText(row.name), nameOf(row.verdict),
                       row.cases, row.passed, row.total, row.mark ? fmt::to_string(*row.mark) : "",
                       cell(row.mistakes()), cell(row.summaryOfNotes()));
}

std::string csvOf(std::vector<Report> rows) {
    std::ranges::stable_sort(rows, {}, &Report::name);
    std::string text = csvTitles();
    for (const Report& row : rows)
        text += csvRowOf(row);
    return text;
}

} // namespace mohreh::judge
