#include "gui/check/class_panel.h"

#include "gui/check/class_dialogs.h"
#include "gui/empty_note.h"
#include "gui/file_dialogs.h"
#include "gui/look.h"
#include "gui/page.h"
#include "gui/question.h"
#include "ui_class_panel.h"

#include <QHeaderView>
#include <QMenu>

#include <numeric>

namespace mohreh::gui {

using engines::CheckEngine;
using engines::ClassMarker;
using problems::MarkedProblem;
using problems::ProblemKind;

namespace {

void setMenu(QPushButton* button, const QList<QAction*>& actions) {
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
}

// The marks of an earlier release have none.
QString shownTitle(const QString& title) {
    return title.isEmpty() ? ClassPanel::tr("Earlier marks") : title;
}

bool isWall(const MarkedProblem& problem) {
    return problems::isWall(problem.task.problem) && problem.task.pack.isEmpty() &&
           !problem.path.isEmpty();
}

QStringList troublesOf(const engines::ClassView& view) {
    QStringList troubles{view.marking.error};
    QStringList leftOut;
    bool isUnfinished = false;
    for (const MarkedProblem& problem : view.sheet->run.problems) {
        for (const core::Message& note : problem.notes)
            troubles << QString::fromStdString(note.text());
        for (const judge::ClassRowPtr& row : problem.rows) {
            isUnfinished = isUnfinished || (row->stopped && !row->mark);
            if (row->student.isEmpty() && leftOut.size() < 5 && !leftOut.contains(row->name))
                leftOut << row->name;
        }
    }
    if (isUnfinished && !view.marking.isRunning())
        troubles << ClassPanel::tr("This run was interrupted. To finish it, add what is unjudged.");
    if (!leftOut.isEmpty())
        troubles << ClassPanel::tr("Taken for no student’s work: %1")
                        .arg(leftToRight(leftOut.join(", ")));
    troubles.removeAll(QString());
    troubles.removeDuplicates();
    return troubles;
}

} // namespace

ClassPanel::ClassPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ClassPanel>()) {
    ui_->setupUi(this);
    ui_->heading->setFont(fontOf(TextSize::Heading));
    ui_->tally->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    makeQuiet(ui_->tally);
    ui_->runs->setHeaderLabels({tr("Marked"), tr("Class")});
    ui_->common->setHeaderLabels({tr("Count"), tr("The commonest mistakes")});
    ui_->runs->setColumnWidth(0, fontMetrics().horizontalAdvance("0000-00-00 00:00") + space::wide);
    ui_->common->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    setMenu(ui_->add, {ui_->lateWork, ui_->newWork, ui_->otherParts, ui_->chosenProblem});
    setMenu(ui_->exportClass, {ui_->exportFeedback, ui_->exportCsv});
    ui_->deleteRun->setShortcut(Qt::Key_Delete);
    ui_->deleteRun->setShortcutContext(Qt::WidgetShortcut);
    ui_->runs->addAction(ui_->deleteRun);
    ui_->runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    ui_->runs->setContextMenuPolicy(Qt::ActionsContextMenu);
    connectStudent();
    connectRun();
    connectExports();
    new EmptyNote(ui_->table,
                  tr("Each student will have a row here, with the mark and the attempts."));
    new EmptyNote(ui_->runs, tr("Every run is kept here."));
    new EmptyNote(ui_->common,
                  tr("The mistakes that several students share will be counted here."));
    showSheet();
    enableCommands();
}

ClassPanel::~ClassPanel() {
    for (const QObject* child : findChildren<QObject*>())
        child->disconnect(this);
}

template <class Command, class... Arguments>
void ClassPanel::sendToMarker(Command command, const Arguments&... arguments) {
    engines::post(static_cast<CheckEngine*>(Page::of(this).engine())->marker, command,
                  arguments...);
}

StudentTable::Choice ClassPanel::choice() const {
    return ui_->table->choice();
}

QList<QAction*> ClassPanel::commands() const {
    return {ui_->lateWork, ui_->exportFeedback, ui_->exportCsv, ui_->deleteRun};
}

void ClassPanel::connectStudent() {
    connect(ui_->table, &QTreeWidget::currentItemChanged, this, &ClassPanel::enableCommands);
    connect(ui_->table, &QTreeWidget::itemActivated, ui_->openRow, &QPushButton::click);
    connect(ui_->openRow, &QPushButton::clicked, this, &ClassPanel::rowOpened);
    connect(ui_->changeMark, &QPushButton::clicked, this, [this] {
        askForMark(this, run(), *choice().student, choice().problem,
                   [this, name = choice().student->name](qint64 problem, const auto& given) {
                       sendToMarker(&ClassMarker::setOverride, problem, name, given);
                   });
    });
    connect(ui_->judgeAgain, &QPushButton::clicked, this,
            [this] { sendToMarker(&ClassMarker::judgeAgain, run().id, choice().student->name); });
    connect(ui_->compare, &QPushButton::clicked, this,
            [this] { showSamePrograms(this, samePrograms()); });
}

void ClassPanel::connectRun() {
    connect(ui_->markClass, &QPushButton::clicked, this, &ClassPanel::folderRequested);
    connect(ui_->chosenProblem, &QAction::triggered, this, &ClassPanel::chosenProblemRequested);
    connect(ui_->runs, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            sendToMarker(&ClassMarker::open, item->data(0, Qt::UserRole).toLongLong());
    });
    connect(ui_->rule, &QComboBox::activated, this, [this](int index) {
        sendToMarker(&ClassMarker::setRule, run().id, static_cast<judge::AttemptRule>(index));
    });
    connect(ui_->lateWork, &QAction::triggered, this, [this] {
        askForLateWork(this, *view_.sheet,
                       [this, id = run().id](const auto& problems, const judge::ClassWork& work) {
                           sendToMarker(&ClassMarker::addWork, id, problems, work);
                       });
    });
    connect(ui_->newWork, &QAction::triggered, this, [this] {
        std::vector<std::size_t> all(run().problems.size());
        std::iota(all.begin(), all.end(), 0);
        sendToMarker(&ClassMarker::addWork, run().id, all, judge::ClassWork());
    });
    connect(ui_->otherParts, &QAction::triggered, this, [this] {
        addProblems(std::ranges::find_if(run().problems, isWall)->path, otherParts());
    });
    connect(ui_->deleteRun, &QAction::triggered, this, [this] {
        const qint64 id = run().id;
        if (confirm(this, tr("Delete the run"),
                    tr("Delete the marks and the kept files of %1? This cannot be undone.")
                        .arg(shownTitle(run().title)),
                    tr("Delete")))
            sendToMarker(&ClassMarker::remove, id);
    });
}

void ClassPanel::connectExports() {
    connect(ui_->exportCsv, &QAction::triggered, this, [this] {
        const QString path =
            askForSavePath(this, tr("Export the sheet"), "marks.csv", {"CSV (*.csv)"});
        if (!path.isEmpty())
            send(this, &CheckEngine::exportMarks, view_.sheet, path);
    });
    connect(ui_->exportFeedback, &QAction::triggered, this, [this] {
        const QString path = run().problems.front().path;
        askForFeedbackForm(this, path.isEmpty() ? QDir::homePath() : QFileInfo(path).path(),
                           [this](const QString& folder, const engines::FeedbackForm& form) {
                               send(this, &CheckEngine::exportFeedback, view_.sheet, folder, form);
                           });
    });
}

void ClassPanel::addProblems(const QString& path, const std::vector<problems::Task>& tasks) {
    sendToMarker(&ClassMarker::addProblems, run().id, path, tasks);
}

std::vector<problems::Task> ClassPanel::otherParts() const {
    const auto first = std::ranges::find_if(run().problems, isWall);
    std::vector<problems::Task> tasks;
    for (const ProblemKind part : {ProblemKind::WallA, ProblemKind::WallB, ProblemKind::WallC}) {
        const auto isThatPart = [part](const MarkedProblem& problem) {
            return problem.task.problem == part;
        };
        if (first != run().problems.end() && std::ranges::none_of(run().problems, isThatPart))
            tasks.emplace_back(first->task).problem = part;
    }
    return tasks;
}

std::vector<judge::SamePrograms> ClassPanel::samePrograms() const {
    std::vector<judge::SamePrograms> pairs;
    if (const problems::Student* student = choice().student) {
        for (const problems::StudentResult& result : student->results)
            std::ranges::copy(result.same, std::back_inserter(pairs));
    }
    return pairs;
}

void ClassPanel::showView(const engines::ClassView& view) {
    const engines::ClassView before = std::exchange(view_, view);
    {
        const QSignalBlocker quiet(ui_->table);
        ui_->table->showSheet(view.sheet, view.marking.isRunning());
    }
    if (view.runs != before.runs)
        showRuns();
    if (view.sheet != before.sheet || view.marking.phase != before.marking.phase)
        showSheet();
    enableCommands();
}

void ClassPanel::showRuns() {
    const QSignalBlocker quiet(ui_->runs);
    while (ui_->runs->topLevelItemCount() > std::ssize(*view_.runs))
        delete ui_->runs->topLevelItem(0);
    for (int index = 0; const auto& [id, began, title] : *view_.runs) {
        QTreeWidgetItem* item = index < ui_->runs->topLevelItemCount()
                                    ? ui_->runs->topLevelItem(index)
                                    : new QTreeWidgetItem(ui_->runs);
        item->setText(0, leftToRight(began.toString("yyyy-MM-dd HH:mm")));
        item->setText(1, shownTitle(title));
        item->setData(0, Qt::UserRole, id);
        if (id == run().id)
            ui_->runs->setCurrentItem(item);
        ++index;
    }
}

void ClassPanel::showSheet() {
    const std::vector<problems::Student>& students = view_.sheet->students;
    QStringList titles;
    for (const MarkedProblem& problem : run().problems)
        titles << QString::fromStdString(titleOf(problem.task).text());
    ui_->heading->setFullText(
        run().id == 0 ? tr("Choose the students’ folder or zip")
                      : tr("%1 – %2").arg(shownTitle(run().title), titles.join(tr(", "))));
    ui_->rule->setCurrentIndex(static_cast<int>(run().rule));
    const QStringList troubles = troublesOf(view_);
    ui_->trouble->say(view_.marking.error.isEmpty() ? Tone::Plain : Tone::Doubtful,
                      troubles.join('\n').left(600));
    ui_->trouble->setVisible(!troubles.isEmpty());
    std::vector<const judge::Report*> counted;
    int full = 0;
    for (const problems::Student& student : students) {
        full += student.total() == 100.0 * static_cast<double>(student.results.size()) ? 1 : 0;
        for (const problems::StudentResult& result : student.results) {
            if (result.counted)
                counted.push_back(result.counted.get());
        }
    }
    ui_->tally->setFullText(
        students.empty() ? QString()
                         : tr("Students: %1. Full marks: %2.").arg(students.size()).arg(full));
    ui_->common->clear();
    for (const auto& [kind, programs] : judge::commonMistakes(counted)) {
        auto* item = new QTreeWidgetItem(
            ui_->common, {QString::number(programs), QString::fromStdString(kind.text())});
        item->setTextAlignment(0, Qt::AlignCenter);
    }
}

void ClassPanel::enableCommands() {
    const bool hasRun = run().id != 0;
    const bool canMark = hasRun && !view_.marking.isRunning();
    const StudentTable::Choice chosen = choice();
    ui_->markClass->setVisible(!hasRun);
    for (QWidget* widget : QWidgetList{ui_->rule, ui_->add, ui_->exportClass})
        widget->setVisible(hasRun);
    for (QAction* action :
         {ui_->lateWork, ui_->chosenProblem, ui_->deleteRun, ui_->exportFeedback, ui_->exportCsv})
        action->setEnabled(canMark);
    ui_->newWork->setEnabled(canMark && !run().problems.front().path.isEmpty());
    ui_->otherParts->setEnabled(canMark && !otherParts().empty());
    ui_->openRow->setEnabled(chosen.row != nullptr);
    ui_->changeMark->setEnabled(chosen.student != nullptr);
    ui_->judgeAgain->setEnabled(canMark && chosen.student != nullptr);
    ui_->compare->setEnabled(!samePrograms().empty());
}

} // namespace mohreh::gui
