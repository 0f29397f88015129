#include "judge/mark_sheet.h"

#include "io/reports.h"

namespace mohreh::judge {

std::string csvOf(const std::vector<Report>& rows) {
    const auto cell = [](const std::string& text) {
        return io::csvText(QString::fromStdString(text));
    };
    std::string text = core::tr("file,verdict,cases,mistake,passed,total,mark,mistakes,note");
    text += "\r\n";
    for (const Report& row : rows) {
        text += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", io::csvText(row.name),
                            nameOf(row.verdict), row.cases,
                            cell(row.faults.empty() ? "" : row.faults.front().mistake.text()),
                            row.passed, row.total, row.mark() ? std::to_string(*row.mark()) : "",
                            cell(row.mistakes()), cell(row.summaryOfNotes()));
    }
    return text;
}

} // namespace mohreh::judge
