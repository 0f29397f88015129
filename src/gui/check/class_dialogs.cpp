#include "gui/check/class_dialogs.h"

#include "gui/check/pdf.h"
#include "gui/file_dialogs.h"
#include "gui/look.h"
#include "gui/shell/language.h"
#include "io/files.h"
#include "judge/student_names.h"
#include "ui_feedback_dialog.h"
#include "ui_late_work_dialog.h"
#include "ui_mark_dialog.h"
#include "ui_same_programs_dialog.h"

namespace mohreh::gui {
namespace {

// The form's pointers are valid while the dialog lives, which is until it is closed.
template <class Form>
std::pair<QDialog*, Form> makeDialog(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Form form{};
    form.setupUi(dialog);
    alignLabelsWithLayout(dialog);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return {dialog, form};
}

void listProblems(QComboBox& box, const problems::ClassRun& run) {
    for (const problems::MarkedProblem& problem : run.problems)
        box.addItem(QString::fromStdString(titleOf(problem.task).text()));
    box.setEnabled(run.problems.size() > 1);
}

void requireText(QDialogButtonBox* buttons, const QList<const QLineEdit*>& fields) {
    const auto follow = [=] {
        const auto isBlank = [](const QLineEdit* field) {
            return field->text().trimmed().isEmpty();
        };
        buttons->button(QDialogButtonBox::Ok)->setEnabled(std::ranges::none_of(fields, isBlank));
    };
    for (const QLineEdit* field : fields)
        QObject::connect(field, &QLineEdit::textChanged, buttons, follow);
    follow();
}

} // namespace

void askForMark(QWidget* parent, const problems::ClassRun& run, const problems::Student& student,
                std::size_t problem, const UseMark& use) {
    const auto [dialog, form] = makeDialog<Ui::MarkDialog>(parent);
    form.student->setText(student.name);
    form.student->setFont(fontOf(TextSize::Heading));
    listProblems(*form.problem, run);
    QPushButton* takeBack = form.buttons->addButton(
        QCoreApplication::translate("gui", "Use the judge’s mark"), QDialogButtonBox::ResetRole);
    takeBack->setObjectName("takeBack");
    const auto show = [ui = form, takeBack, student](int index) {
        const problems::StudentResult& result = student.results.at(index);
        ui.mark->setValue(result.finalMark().value_or(0));
        ui.markNote->setText(result.override.value_or(problems::Override()).note);
        takeBack->setEnabled(result.override.has_value());
    };
    form.problem->setCurrentIndex(static_cast<int>(problem));
    show(static_cast<int>(problem));
    QObject::connect(form.problem, &QComboBox::currentIndexChanged, dialog, show);
    const auto chosen = [box = form.problem, run] {
        return run.problems.at(box->currentIndex()).id;
    };
    QObject::connect(dialog, &QDialog::accepted, parent, [=, ui = form] {
        use(chosen(), problems::Override{ui.mark->value(), ui.markNote->text().trimmed()});
    });
    QObject::connect(takeBack, &QPushButton::clicked, parent, [=] { use(chosen(), std::nullopt); });
    QObject::connect(takeBack, &QPushButton::clicked, dialog, &QDialog::reject);
    form.mark->setFocus();
    form.mark->selectAll();
    dialog->open();
}

void askForLateWork(QWidget* parent, const engines::ClassSheet& sheet, const UseLateWork& use) {
    const auto [dialog, form] = makeDialog<Ui::LateWorkDialog>(parent);
    chooseFileFor(form.latePath, form.chooseFile, dialog->windowTitle());
    chooseFolderFor(form.latePath, form.chooseFolder, dialog->windowTitle());
    for (const problems::Student& student : sheet.students)
        form.student->addItem(student.name);
    form.student->setEditText({});
    form.student->setCompleter(nullptr); // which would turn a new "Ali" into "Alireza"
    const std::vector<problems::MarkedProblem>& all = sheet.run.problems;
    const std::size_t count = all.size();
    listProblems(*form.problem, sheet.run);
    if (count > 1)
        form.problem->addItem(QCoreApplication::translate("gui", "All of them"));
    if (count > 1 && std::ranges::count(all, all.front().path, &problems::MarkedProblem::path) ==
                         std::ssize(all))
        form.problem->setCurrentIndex(static_cast<int>(count));
    QObject::connect(
        form.latePath, &QLineEdit::textChanged, dialog, [box = form.student](const QString& text) {
            const QString path = io::pathAsMeant(text.trimmed());
            box->setEditText(judge::studentNamedBy(io::fileNameOf(path), QFileInfo(path).isDir()));
        });
    requireText(form.buttons, {form.latePath, form.student->lineEdit()});
    QObject::connect(dialog, &QDialog::accepted, parent, [=, ui = form] {
        std::vector<std::size_t> problems;
        for (std::size_t index = 0; index < count; ++index) {
            if (std::cmp_equal(ui.problem->currentIndex(), index) ||
                std::cmp_equal(ui.problem->currentIndex(), count))
                problems.push_back(index);
        }
        use(problems,
            {io::pathAsMeant(ui.latePath->text().trimmed()), ui.student->currentText().trimmed()});
    });
    dialog->open();
}

void askForFeedbackForm(QWidget* parent, const QString& folder, const UseFeedbackForm& use) {
    const auto [dialog, form] = makeDialog<Ui::FeedbackDialog>(parent);
    chooseFolderFor(form.feedbackFolder, form.chooseFolder, dialog->windowTitle());
    form.feedbackFolder->setText(QDir::toNativeSeparators(folder));
    form.feedbackLanguage->setCurrentIndex(parent->isRightToLeft() ? 1 : 0);
    requireText(form.buttons, {form.feedbackFolder});
    QObject::connect(dialog, &QDialog::accepted, parent, [use, ui = form] {
        const QString language = ui.feedbackLanguage->currentIndex() == 0 ? "en" : "fa";
        engines::FeedbackForm chosen{language, translatorFor(language), "pdf", pdfOfHtml};
        if (ui.format->currentIndex() == 1) {
            chosen.suffix = "html";
            chosen.render = &QString::toStdString;
        }
        use(io::pathAsMeant(ui.feedbackFolder->text().trimmed()), chosen);
    });
    dialog->open();
}

void showSamePrograms(QWidget* parent, const std::vector<judge::SamePrograms>& pairs) {
    const auto [dialog, form] = makeDialog<Ui::SameProgramsDialog>(parent);
    QObject::connect(form.others, &QComboBox::currentIndexChanged, dialog,
                     [pairs, ui = form](int index) {
                         const auto& [own, other] = pairs.at(index);
                         ui.ownName->setFullText(leftToRight(own->name));
                         ui.ownSource->showSource(own->source);
                         ui.otherSource->showSource(other->source);
                     });
    for (const judge::SamePrograms& pair : pairs)
        form.others->addItem(leftToRight(pair.other->name));
    dialog->resize(parent->window()->size() * 0.9);
    dialog->open();
}

} // namespace mohreh::gui
