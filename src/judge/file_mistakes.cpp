#include "judge/file_mistakes.h"

#include "judge/matching.h"

namespace mohreh::judge {
namespace {

bool isBlank(const std::string& text) {
    return sameOutput(text, "");
}

// What it printed, or else wrote, and the name of that file.
std::pair<std::string, QString> answerOf(const Run& run) {
    for (const auto& [name, text] : run.files) {
        if (isBlank(run.output) && !isBlank(text))
            return {text, name};
    }
    return {run.output, {}};
}

} // namespace

std::optional<Symptom> symptomOfNamedFiles(const Program& program, const Request& request,
                                           const Case& test) {
    static const QRegularExpression fileName(
        R"(["'](?:\./)?([\w-]+\.(?i:txt|inp?|out|ans|dat))["'])");
    static const QRegularExpression ofOutput("out|ans|res",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofInput(R"(^in(put)?\d*\.|\.inp?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    Request bare = request;
    QStringList inputs;
    for (const QRegularExpressionMatch& match :
         fileName.globalMatch(QString::fromUtf8(program.source().bytes())))
        (match.captured(1).contains(ofOutput) ? bare.wantedFiles : inputs) << match.captured(1);
    inputs.removeDuplicates();
    if (inputs.isEmpty() && bare.wantedFiles.isEmpty())
        return std::nullopt;

    const Run without = program.run(bare);
    const auto [before, writtenBefore] = answerOf(without);
    QString read;
    QString written = writtenBefore;
    for (const QString& name : inputs.mid(0, 3)) {
        Request fed = bare;
        fed.files[name] = test.input;
        const Run with = program.run(fed);
        const auto [after, writtenAfter] = answerOf(with);
        // A table of its own would be missed as well, but has no such name.
        const bool wasLost = name.contains(ofInput) && (!without.succeeded() || isBlank(before));
        const bool isMended =
            sameOutput(after, test.expected) && !sameOutput(before, test.expected);
        if (with.succeeded() && !isBlank(after) && (wasLost || isMended)) {
            read = name;
            written = writtenAfter;
        }
    }
    if (read.isEmpty() && written.isEmpty())
        return std::nullopt;
    Symptom symptom{.kind = core::tr("it uses files in place of the standard input and output")};
    if (written.isEmpty())
        symptom.mistake = {core::tr("it reads {0} in place of the standard input"),
                           read.toStdString()};
    else if (read.isEmpty())
        symptom.mistake = {core::tr("it writes {0} in place of the standard output"),
                           written.toStdString()};
    else
        symptom.mistake = {
            core::tr("it reads {0} and writes {1}, in place of the standard input and output"),
            read.toStdString(), written.toStdString()};
    return symptom;
}

} // namespace mohreh::judge
