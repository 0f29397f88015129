#include "problems/feedback.h"

#include "problems/diagram_html.h"

#include <QSet>

namespace mohreh::problems {
namespace {

using core::Message;

constexpr int mostQuotedLines = 25;
constexpr int mostQuotedLetters = 2000;

QString escaped(QString text) {
    static const QRegularExpression control(R"([\x00-\x08\x0B-\x1F])");
    return text.remove(control).toHtmlEscaped();
}

QString escaped(const Message& message) {
    return escaped(QString::fromStdString(message.text()));
}

// A name in either script leaves the sentence around it as it is.
std::string isolated(const QString& name) {
    return (QChar(0x2068) + name + QChar(0x2069)).toStdString();
}

class Page {
public:
    explicit Page(const QString& language)
        : language_(language), direction_(language == "fa" ? "rtl" : "ltr") {}

    void add(const char* tag, const Message& text, const char* colour = "#1b1e23") {
        body_ += QString(R"(<%1 dir="%2" style="color:%3">%4</%1>)")
                     .arg(tag, direction_, colour, escaped(text).replace('\n', "<br>")) +
                 '\n';
    }

    void quote(const Message& title, const std::string& text) {
        const QString whole = QString::fromStdString(text).trimmed();
        const QString start = whole.left(mostQuotedLetters).section('\n', 0, mostQuotedLines - 1);
        add("h4", title);
        body_ +=
            R"(<pre dir="ltr">)" + escaped(start) + (start == whole ? "&nbsp;" : "…") + "</pre>\n";
    }

    void addBoards(const Comparison& comparison) {
        QString captions;
        QString boards;
        for (const auto& [name, diagram] : {std::pair(core::tr("Before"), &comparison.before),
                                            {core::tr("Expected"), &comparison.expected},
                                            {core::tr("Actual"), &comparison.actual}}) {
            if (diagram->cells.empty())
                continue;
            const Message caption = diagram->caption.empty()
                                        ? name
                                        : Message(core::tr("{0}: {1}"), name, diagram->caption);
            captions += QString(R"(<td align="center"><p dir="%1" align="center">%2</p></td>)")
                            .arg(direction_, escaped(caption));
            boards += R"(<td valign="top">)" + htmlOf(comparison, *diagram) + "</td>";
        }
        if (!boards.isEmpty())
            body_ += R"(<table dir="ltr" align="center" cellpadding="4"><tr>)" + captions +
                     "</tr><tr>" + boards + "</tr></table>\n";
    }

    QString html(const QString& title) const {
        return QString(R"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>%2</title>
<style>
body { max-width: 46em; margin-left: auto; margin-right: auto; background: #fff; }
h4 { margin-top: 8px; margin-bottom: 2px; }
pre { white-space: pre-wrap; background-color: #f1f1ef; margin-top: 0; }
@media screen { html { font-family: system-ui, sans-serif; padding: 1em; } }
</style></head><body>
%3</body></html>
)")
            .arg(language_, escaped(title), body_);
    }

private:
    QString language_;
    QString direction_;
    QString body_;
};

const char* colourOf(std::optional<double> mark) {
    if (mark == 100)
        return "#1b7a43";
    return mark == 0 ? "#b3261e" : "#8a5a00";
}

void addFault(Page& page, const Fault& fault) {
    page.add("h3", Message::untranslated(fault.headline().toStdString()));
    // A checker's words and a program's own may repeat the case.
    if (!fault.failed.file.isEmpty())
        return page.add("p", {core::tr("It fails the test {0}, which is not shown."),
                              isolated(fault.failed.file)});
    const Comparison& comparison = fault.comparison;
    if (!comparison.title.empty())
        page.add("h4", comparison.title);
    page.addBoards(comparison);
    for (const auto* sentences : {&comparison.explanation, &fault.notes}) {
        if (!sentences->empty())
            page.add("p", Message::untranslated(core::textOf(*sentences)));
    }
    if (!fault.hidesAnswer) {
        page.quote(core::tr("Input"), fault.failed.input);
        page.quote(core::tr("Expected"), fault.failed.expected);
    }
    page.quote(core::tr("Actual"), fault.actual);
    if (!fault.errors.empty())
        page.quote(core::tr("The program's messages"), fault.errors);
}

void addAttempt(Page& page, const ClassRow& row) {
    page.add("p",
             {core::tr("{0}: {1}"), isolated(row.name.section('/', -1)), titleOf(row.verdict)});
    if (row.total > 1 && row.verdict != Verdict::CompileError)
        page.add("p", {core::tr("Cases passed: {0} of {1}."), row.passed, row.total});
    for (const auto& [name, points, fullPoints] : row.subtasks) {
        if (points && fullPoints > 0)
            page.add("p",
                     {core::tr("Subtask {0}: {1} of {2}."), isolated(name), *points, fullPoints});
    }
    // Of the notes, only a compiler's are sure to hold nothing but the student's own.
    if (row.verdict == Verdict::CompileError) {
        const std::string words = core::textOf(row.notes);
        page.quote(core::tr("The compiler's message"), words.substr(words.find('\n') + 1));
    }
    for (const Fault& fault : row.faults)
        addFault(page, fault);
}

void addResult(Page& page, const StudentResult& result, const Task& task) {
    const std::optional<double> mark = result.finalMark();
    page.add("h2",
             mark ? Message(core::tr("{0}: {1} of 100"), titleOf(task), *mark)
                  : Message(core::tr("{0}: the mark is not known"), titleOf(task)),
             colourOf(mark));
    if (result.override) {
        page.add("p", core::tr("The coach has set this mark."));
        if (!result.override->note.isEmpty())
            page.add("blockquote", Message::untranslated(isolated(result.override->note)));
    }
    if (!result.counted)
        return page.add("p", {core::tr("There is no program or answer: {0}."), result.remark()});
    addAttempt(page, *result.counted);
    for (const ClassRowPtr& row : result.rows) {
        if (row != result.counted && row->isAttempt && row->mark)
            page.add("p",
                     {core::tr("Another attempt, {0}, has {1} and does not count."),
                      isolated(row->name.section('/', -1)), *row->mark},
                     "#555");
    }
}

} // namespace

QString feedbackFor(const Student& student, const ClassRun& run, const QString& language) {
    Page page(language);
    page.add("h1", Message::untranslated(isolated(student.name)));
    page.add("p", {core::tr("Marked on {0}."), isolated(run.began.date().toString(Qt::ISODate))},
             "#555");
    if (run.problems.size() > 1 && student.total())
        page.add("h2",
                 {core::tr("Total: {0} of {1}"), *student.total(), 100 * run.problems.size()});
    for (std::size_t index = 0; index < run.problems.size(); ++index)
        addResult(page, student.results[index], run.problems[index].task);
    return page.html(student.name);
}

QStringList feedbackNamesOf(const std::vector<Student>& students) {
    constexpr int mostLetters = 60;
    static const QRegularExpression refused(
        R"([/\\:?*"<>|\x00-\x1f]|^[. ]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
        QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    QSet<QString> taken;
    for (const Student& student : students) {
        const QString plain = student.name.left(mostLetters).replace(refused, "_");
        QString name = plain;
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
            name = QString("%1 (%2)").arg(plain, QString::number(number));
        taken << name.toCaseFolded();
        names << name;
    }
    return names;
}

} // namespace mohreh::problems
