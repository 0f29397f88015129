#include "engines/check/feedback_files.h"

#include "io/files.h"
#include "problems/feedback.h"

#include <QDir>
#include <QScopeGuard>

namespace mohreh::engines {
namespace {

QString newFolderIn(const QDir& parent, const QDate& date) {
    const QString plain = "feedback-" + date.toString(Qt::ISODate);
    QString name = plain;
    for (int number = 2; parent.exists(name); ++number)
        name = plain + '-' + QString::number(number);
    if (!parent.mkdir(name))
        throw io::Error(QDir::toNativeSeparators(parent.path()),
                        core::tr("no folder can be made in it"));
    return parent.filePath(name);
}

} // namespace

QString writeFeedback(const problems::ClassRun& run, const QString& parent,
                      const FeedbackForm& form, const core::Progress& progress) {
    QDir folder(newFolderIn(parent, run.began.date()));
    auto takeBack = qScopeGuard([&] { folder.removeRecursively(); });
    const std::vector<problems::Student> students = studentsOf(run);
    for (std::size_t index = 0; const QString& name : feedbackNamesOf(students)) {
        progress(static_cast<double>(index) / static_cast<double>(students.size()));
        std::string bytes;
        {
            const core::ThreadTranslator translator(form.translator);
            bytes = form.render(feedbackFor(students[index++], run, form.language));
        }
        const QString file = name + '.' + form.suffix;
        io::namingErrors(file, [&] { io::writeFile(folder.filePath(file), bytes); });
    }
    takeBack.dismiss();
    return folder.path();
}

} // namespace mohreh::engines
