#include "gui/check/check_page.h"

#include "gui/button_command.h"
#include "gui/check/own_input_panel.h"
#include "gui/check/statement.h"
#include "gui/file_dialogs.h"
#include "gui/look.h"
#include "io/files.h"
#include "ui_check_page.h"

#include <QScopedValueRollback>

namespace mohreh::gui {

using engines::CheckEngine;
using problems::ProblemKind;

namespace {

constexpr int mostDecimals = 12;

} // namespace

CheckPage::CheckPage(CheckEngine* engine) : Page(engine), ui_(std::make_unique<Ui::CheckPage>()) {
    ui_->setupUi(this);
    ui_->cases->setValue(problems::Task().cases);
    ui_->chooseFile->setAccessibleName(tr("Choose a program…"));
    ui_->chooseFolder->setAccessibleName(tr("Choose a folder of submissions…"));
    addCommands(this, {new ButtonCommand(ui_->run, {Qt::CTRL | Qt::Key_R})});
    addCommands(this,
                commandsOf({ui_->chooseFile, ui_->chooseFolder, ui_->watch, ui_->exportPack}));
    addCommands(this, ui_->sheet->commands());
    for (QLabel* title : {ui_->casesTitle, ui_->limitsTitle, ui_->packTitle, ui_->exportTitle})
        title->setFont(fontOf(TextSize::Heading));
    makeQuiet(ui_->confinement);
    ui_->job->setRunButton(ui_->run);
    ui_->job->keepShown();
    ui_->packing->setRunButton(ui_->exportPack);
    for (int decimals = 1; decimals <= mostDecimals; ++decimals)
        ui_->tolerance->addItem(leftToRight(QString("1e-%1").arg(decimals)));
    connectChoices();
    connectExports();
    connect(engine, &CheckEngine::viewChanged, this, &CheckPage::showView);
    connect(ui_->job, &JobBar::runRequested, this, &CheckPage::check);
    connectClass();
    connect(ui_->outcome, &ResultPanel::playBesideRequested, this,
            [this](const judge::Fault& fault, int number) {
                send(this, &CheckEngine::playBeside, ui_->program->text().trimmed(),
                     view_.latest->task(), fault, number);
            });
    connect(ui_->outcome->ownInput(), &OwnInputPanel::runRequested, this,
            [this, engine](const QString& input) {
                engines::post(engine->debugger, &engines::Debugger::runOn, input,
                              ui_->program->text().trimmed(), task());
            });
    connect(ui_->outcome, &ResultPanel::showRequested, this,
            [this](const judge::Fault& fault, int number) {
                send(this, &CheckEngine::showCase,
                     openedRow_ ? openedRow_->task : view_.latest->task(), fault, number);
            });
    showProblem();
    showStatus();
    showRow();
}

// The panels go after this, and may still send signals.
CheckPage::~CheckPage() {
    for (const QObject* child : findChildren<QObject*>())
        child->disconnect(this);
}

void CheckPage::connectClass() {
    connect(ui_->sheet, &ClassPanel::folderRequested, this, [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose a folder of submissions"));
        if (folder.isEmpty())
            return;
        setProgram(folder);
        check();
    });
    connect(ui_->sheet, &ClassPanel::chosenProblemRequested, this, [this] {
        const QString path = io::pathAsMeant(ui_->program->text().trimmed());
        ui_->sheet->addProblems(
            path.isEmpty() ? view_.gradebook.sheet->run.problems.front().path : path, {task()});
    });
    connect(ui_->sheet, &ClassPanel::rowOpened, this, [this] {
        const StudentTable::Choice chosen = ui_->sheet->choice();
        openedRow_ = {chosen.row, view_.gradebook.sheet->run.problems.at(chosen.problem).task};
        showRow();
        ui_->pages->setCurrentWidget(ui_->outcome);
    });
}

void CheckPage::connectChoices() {
    chooseFileFor(ui_->program, ui_->chooseFile, tr("Choose a program, or a zip of submissions"));
    chooseFolderFor(ui_->program, ui_->chooseFolder, tr("Choose a folder of submissions"));
    chooseFolderFor(ui_->pack, ui_->choosePack, tr("Choose a test pack"));
    chooseFileFor(ui_->pack, ui_->choosePackZip, tr("Choose a test pack"));
    connect(ui_->problemBox, &QComboBox::currentIndexChanged, this, &CheckPage::showProblem);
    connect(ui_->variant, &VariantPanel::changed, this, &CheckPage::listVariant);
    connect(ui_->own, &OwnProblemPanel::chosen, this, &CheckPage::showOptions);
    connect(ui_->pack, &QLineEdit::textChanged, this, &CheckPage::keepOptions);
    connect(ui_->seconds, &QDoubleSpinBox::valueChanged, this, &CheckPage::keepOptions);
    connect(ui_->megabytes, &QSpinBox::valueChanged, this, &CheckPage::keepOptions);
    connect(ui_->tolerance, &QComboBox::currentIndexChanged, this, &CheckPage::keepOptions);
    connect(ui_->runUnconfined, &QPushButton::clicked, this, [this] {
        ui_->program->setFocus(); // the button is about to go
        send(this, &CheckEngine::checkAgain, true);
        emit checkStarted();
    });
    connect(ui_->program, &QLineEdit::textChanged, this, [this] {
        checksAnswer_ = false;
        watchProgram();
    });
    connect(ui_->myAnswer, &QLineEdit::textEdited, this, [this] { checksAnswer_ = true; });
    connect(ui_->watch, &QCheckBox::toggled, this, &CheckPage::watchProgram);
    for (const QLineEdit* field : {ui_->program, ui_->myAnswer}) {
        connect(field, &QLineEdit::returnPressed, this, [this, field] {
            checksAnswer_ = field == ui_->myAnswer;
            check();
        });
    }
    connect(&watcher_, &SaveWatcher::saved, this, [this] {
        checksAnswer_ = false;
        check();
    });
}

void CheckPage::connectExports() {
    connect(ui_->packing, &JobBar::runRequested, this, [this] {
        const QString path =
            ui_->asZip->isChecked()
                ? askForSavePath(this, tr("Export the pack"), "pack.zip", {"Zip (*.zip)"})
                : QFileDialog::getExistingDirectory(this,
                                                    tr("Choose an empty folder for the pack"));
        if (!path.isEmpty())
            send(this, &CheckEngine::exportPack, path, task(),
                 static_cast<judge::PackLayout>(ui_->packLayout->currentIndex()));
    });
}

bool CheckPage::isVariantChosen() const {
    return ui_->problemBox->currentIndex() >= firstVariantPart;
}

ProblemKind CheckPage::problem() const {
    const int index = std::max(0, ui_->problemBox->currentIndex());
    return static_cast<ProblemKind>(isVariantChosen() ? index - firstVariantPart + firstWallPart
                                                      : index);
}

void CheckPage::chooseWallPart(bool ofVariant) {
    const int part = problems::isWall(problem()) ? static_cast<int>(problem()) - firstWallPart : 0;
    ui_->problemBox->setCurrentIndex(part + (ofVariant ? firstVariantPart : firstWallPart));
}

void CheckPage::listVariant() {
    const bool hasVariant = ui_->variant->variant() != problems::WallVariant();
    if (hasVariant && ui_->problemBox->count() == firstVariantPart)
        ui_->problemBox->addItems(
            {tr("Your variant, part A"), tr("Your variant, part B"), tr("Your variant, part C")});
    if (problems::isWall(problem()))
        chooseWallPart(hasVariant);
    while (!hasVariant && ui_->problemBox->count() > firstVariantPart)
        ui_->problemBox->removeItem(firstVariantPart);
    showStatement();
}

QString CheckPage::keyOfOptions() const {
    const QString name = problems::problemNames.at(static_cast<std::size_t>(problem()));
    return isVariantChosen() ? name + "-variant" : name;
}

void CheckPage::showOptions() {
    const QScopedValueRollback showing(isShowingOptions_, true);
    const ProblemOptions options =
        problem() == ProblemKind::Custom ? ui_->own->options() : options_.value(keyOfOptions());
    ui_->pack->setText(options.pack);
    ui_->seconds->setValue(options.seconds);
    ui_->megabytes->setValue(options.megabytes);
    ui_->tolerance->setCurrentIndex(std::clamp(options.decimals, 0, mostDecimals));
    showPack();
}

// A pack's own limits are not known until it is read.
void CheckPage::showPack() {
    const bool hasPack = !ui_->pack->text().trimmed().isEmpty();
    ui_->packInUse->setVisible(hasPack);
    ui_->packInUse->setToolTip("<qt>" + leftToRight(ui_->pack->text()).toHtmlEscaped());
    const judge::Limits usual = problems::usualLimitsOf(problem());
    const auto own = [&](double limit) {
        return hasPack ? tr("The problem’s own") : tr("The problem’s own (%1)").arg(limit);
    };
    ui_->seconds->setSpecialValueText(own(usual.seconds));
    ui_->megabytes->setSpecialValueText(own(static_cast<double>(usual.megabytes)));
    for (QWidget* box : QWidgetList{ui_->seconds, ui_->megabytes})
        box->updateGeometry(); // which a new special text does not ask for
}

void CheckPage::keepOptions() {
    showPack();
    if (isShowingOptions_)
        return;
    const ProblemOptions options{ui_->pack->text(), ui_->seconds->value(), ui_->megabytes->value(),
                                 ui_->tolerance->currentIndex()};
    if (problem() == ProblemKind::Custom)
        return ui_->own->setOptions(options);
    options_[keyOfOptions()] = options;
}

problems::Task CheckPage::task() const {
    problems::Task settings;
    settings.problem = problem();
    settings.cases = ui_->cases->value();
    settings.seed = ui_->seed->value();
    if (ui_->seconds->value() > 0)
        settings.seconds = ui_->seconds->value();
    if (ui_->megabytes->value() > 0)
        settings.megabytes = ui_->megabytes->value();
    if (ui_->tolerance->currentIndex() > 0)
        settings.tolerance = std::pow(10.0, -ui_->tolerance->currentIndex());
    settings.pack = ui_->pack->text().trimmed();
    if (isVariantChosen())
        settings.wall = ui_->variant->variant();
    if (problem() == ProblemKind::Custom)
        ui_->own->fill(settings);
    return settings;
}

void CheckPage::check() {
    const QString answer = ui_->myAnswer->text().trimmed();
    const bool hasAnswer = problems::isWall(problem()) && !answer.isEmpty();
    if (!hasAnswer && (ui_->program->text() + ui_->pack->text()).trimmed().isEmpty()) {
        ui_->chooseFile->click();
        if (ui_->program->text().trimmed().isEmpty())
            return;
    }
    const QString program = ui_->program->text().trimmed();
    const problems::Task chosen = task();
    if (hasAnswer && (checksAnswer_ || program.isEmpty()))
        send(this, &CheckEngine::checkAnswer, answer, chosen);
    else
        send(this, &CheckEngine::check, program, chosen);
    awaitsResults_ = true;
    emit checkStarted();
}

void CheckPage::begin(ProblemKind kind, Job job) {
    if (!problems::isWall(kind) || !problems::isWall(problem()))
        ui_->problemBox->setCurrentIndex(static_cast<int>(kind));
    ui_->pages->setCurrentWidget(job == Job::MarkClass ? ui_->sheet : ui_->task);
    if (job == Job::Read)
        return ui_->statement->setFocus();
    ui_->program->setFocus();
    if (job == Job::CheckSolution)
        ui_->pages->setCurrentWidget(ui_->outcome);
}

void CheckPage::setProgram(const QString& path) {
    ui_->program->setText(path);
    ui_->program->setFocus();
}

void CheckPage::showExample(const QString& folder) {
    ui_->problemBox->setCurrentIndex(static_cast<int>(ProblemKind::Custom));
    ui_->own->chooseExample(tr("The largest sum of a run of numbers"), folder);
    ui_->pack->clear();
    ui_->pages->setCurrentWidget(ui_->task);
    setProgram(folder + "/attempt.py");
}

void CheckPage::showVariant() {
    chooseWallPart(ui_->problemBox->count() > firstVariantPart);
    ui_->pages->setCurrentWidget(ui_->variant);
}

void CheckPage::watchProgram() {
    watcher_.watch(ui_->watch->isChecked() ? io::pathAsMeant(ui_->program->text().trimmed())
                                           : QString());
}

void CheckPage::showProblem() {
    showOptions();
    ui_->tolerance->setVisible(problem() == ProblemKind::Custom);
    ui_->toleranceLabel->setVisible(problem() == ProblemKind::Custom);
    ui_->myAnswer->setVisible(problems::isWall(problem()));
    ui_->myAnswerLabel->setVisible(problems::isWall(problem()));
    ui_->pages->setTabVisible(ui_->pages->indexOf(ui_->variant), problems::isWall(problem()));
    ui_->pages->setTabVisible(ui_->pages->indexOf(ui_->steps), problems::isWall(problem()));
    ui_->own->setVisible(problem() == ProblemKind::Custom);
    showStatement();
}

void CheckPage::showStatement() {
    if (problems::isWall(problem()))
        ui_->steps->setTask(task());
    ui_->statement->showMarkdown(
        statementOf(problem(), task().wall, isRightToLeft() ? "fa" : "en"));
}

void CheckPage::showView(const engines::CheckView& view) {
    const engines::CheckView before = std::exchange(view_, view);
    ui_->job->showStatus(view.isClassLatest ? view.gradebook.marking : view.checking);
    ui_->packing->showStatus(view.packing);
    ui_->variant->showView(view);
    ui_->sheet->showView(view.gradebook);
    ui_->outcome->ownInput()->showView(view.debugger);
    ui_->steps->showView(view.debugger);
    takeNews(view.news);
    showStatus();
    const bool isNewCheck = view.latest->run != before.latest->run;
    if (awaitsResults_ && view.checksBegun != before.checksBegun) {
        ui_->pages->setCurrentWidget(view.isClassLatest ? static_cast<QWidget*>(ui_->sheet)
                                                        : ui_->outcome);
        awaitsResults_ = false;
    }
    if (isNewCheck)
        openedRow_.reset();
    if (!openedRow_ &&
        (view.latest != before.latest ||
         (view.checking.phase != before.checking.phase && view.latest->rows.empty())))
        showRow();
}

void CheckPage::takeNews(const engines::CheckNews& news) {
    if (!news.program.isEmpty())
        setProgram(news.program);
    if (!news.exampleFolder.isEmpty())
        showExample(news.exampleFolder);
    if (news.variant)
        showVariant();
}

void CheckPage::showStatus() {
    const engines::JobStatus& status = view_.checking;
    const engines::CheckResults& latest = *view_.latest;
    const bool wasCutShort =
        latest.interrupted || std::ranges::any_of(latest.rows, &judge::Report::stopped);
    ui_->interrupted->setVisible(!view_.isClassLatest && wasCutShort && !status.isRunning() &&
                                 status.error.isEmpty());
    ui_->runUnconfined->setVisible(view_.isClassLatest ? view_.gradebook.awaitsConsent
                                                       : latest.awaitsConsent);
}

void CheckPage::showRow() {
    if (openedRow_)
        return ui_->outcome->showReport(*openedRow_->row, openedRow_->task.problem,
                                        ResultPanel::Owner::Student);
    const engines::JobStatus& status = view_.checking;
    if (!status.error.isEmpty())
        return ui_->outcome->showMessage(Tone::Doubtful, tr("It could not be checked"), {},
                                         status.error);
    if (view_.latest->rows.empty()) {
        return ui_->outcome->showMessage(
            Tone::Plain, status.isRunning() ? tr("Checking…") : tr("Nothing has been checked yet"),
            tr("The verdict will be here, with each fault on a small case and on the board."));
    }
    ui_->outcome->showReport(view_.latest->rows.front(), view_.latest->problem,
                             ResultPanel::Owner::Person);
}

CheckSettings CheckPage::settings() const {
    return {currentTabOf(ui_->pages),
            textOf(ui_->own->problems()),
            textOf(options_),
            QString::fromStdString(problems::writeVariant(ui_->variant->variant())),
            ui_->problemBox->currentIndex(),
            ui_->program->text(),
            ui_->myAnswer->text(),
            ui_->watch->isChecked(),
            ui_->cases->value(),
            ui_->seed->value(),
            ui_->packLayout->currentIndex(),
            ui_->asZip->isChecked()};
}

void CheckPage::storeSettings(QSettings& stored) const {
    writeSettings(stored, settings());
}

void CheckPage::restoreSettings(const QSettings& stored) {
    const CheckSettings wanted = readSettings(stored, settings());
    ui_->own->setProblems(ownProblemsIn(wanted.ownProblems));
    options_ = optionsIn(wanted.options);
    ui_->variant->setVariant(variantIn(wanted.variant)); // which fills the list of problems
    ui_->problemBox->setCurrentIndex(wanted.problem);
    showOptions();
    ui_->program->setText(wanted.program);
    ui_->myAnswer->setText(wanted.answer);
    ui_->watch->setChecked(wanted.watches);
    ui_->cases->setValue(wanted.cases);
    ui_->seed->setValue(wanted.seed);
    ui_->packLayout->setCurrentIndex(wanted.packLayout);
    ui_->asZip->setChecked(wanted.packsAsZip);
    setCurrentTab(ui_->pages, wanted.tab);
}

} // namespace mohreh::gui
