#include "gui/check/own_problem_panel.h"

#include "gui/file_dialogs.h"
#include "io/files.h"
#include "ui_own_problem_panel.h"

#include <QScopedValueRollback>

namespace mohreh::gui {

OwnProblemPanel::OwnProblemPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::OwnProblemPanel>()) {
    ui_->setupUi(this);
    for (QLineEdit* field : {ui_->problemName, ui_->reference, ui_->generator, ui_->checker})
        connect(field, &QLineEdit::textChanged, this, &OwnProblemPanel::keepEdits);
    connect(ui_->largest, &QSpinBox::valueChanged, this, &OwnProblemPanel::keepEdits);
    connect(ui_->checkerStyle, &QComboBox::currentIndexChanged, this, &OwnProblemPanel::keepEdits);
    chooseFileFor(ui_->reference, ui_->chooseReference, tr("Choose the reference solution"));
    chooseFileFor(ui_->generator, ui_->chooseGenerator, tr("Choose the generator"));
    chooseFileFor(ui_->checker, ui_->chooseChecker, tr("Choose the checker"));
    connect(ui_->known, &QComboBox::activated, this, &OwnProblemPanel::choose);
    connect(ui_->addProblem, &QPushButton::clicked, this, [this] {
        choose(static_cast<int>(problems_.size()));
        ui_->problemName->setFocus();
    });
    connect(ui_->forgetProblem, &QPushButton::clicked, this, [this] {
        problems_.removeAt(ui_->known->currentIndex());
        choose(0);
    });
    choose(0);
}

OwnProblemPanel::~OwnProblemPanel() = default;

OwnProblems OwnProblemPanel::problems() const {
    return {problems_, ui_->known->currentIndex()};
}

void OwnProblemPanel::setProblems(const OwnProblems& problems) {
    problems_ = problems.all;
    choose(problems.chosen);
}

void OwnProblemPanel::chooseExample(const QString& name, const QString& folder) {
    const QString reference = folder + "/reference.py";
    int index = 0;
    for (; index < problems_.size(); ++index) {
        const OwnProblem& problem = problems_.at(index);
        const bool isBlank =
            (problem.name + problem.reference + problem.generator + problem.checker).isEmpty();
        if (isBlank || problem.reference == reference)
            break;
    }
    choose(index);
    ui_->problemName->setText(name);
    ui_->reference->setText(reference);
    ui_->generator->setText(folder + "/generator.py");
}

// The index past the last makes a new one.
void OwnProblemPanel::choose(int index) {
    if (index == problems_.size())
        problems_.emplace_back();
    {
        const QScopedValueRollback filling(isFilling_, true);
        const OwnProblem problem = problems_.at(index);
        ui_->known->clear();
        for (const OwnProblem& other : std::as_const(problems_))
            ui_->known->addItem(other.name.isEmpty() ? tr("Unnamed") : other.name);
        ui_->known->setCurrentIndex(index);
        ui_->problemName->setText(problem.name);
        ui_->reference->setText(problem.reference);
        ui_->generator->setText(problem.generator);
        ui_->checker->setText(problem.checker);
        ui_->largest->setValue(problem.largest);
        ui_->checkerStyle->setCurrentIndex(
            std::max(0, ui_->checkerStyle->findText(problem.checkerStyle)));
    }
    emit chosen();
}

void OwnProblemPanel::keepEdits() {
    if (isFilling_)
        return;
    const int index = ui_->known->currentIndex();
    const QString name = ui_->problemName->text();
    problems_[index] = {name,
                        ui_->reference->text(),
                        ui_->generator->text(),
                        ui_->checker->text(),
                        ui_->checkerStyle->currentIndex() > 0 ? ui_->checkerStyle->currentText()
                                                              : "",
                        ui_->largest->value(),
                        options()};
    ui_->known->setItemText(index, name.isEmpty() ? tr("Unnamed") : name);
}

ProblemOptions OwnProblemPanel::options() const {
    return problems_.at(ui_->known->currentIndex()).options;
}

void OwnProblemPanel::setOptions(const ProblemOptions& options) {
    problems_[ui_->known->currentIndex()].options = options;
}

void OwnProblemPanel::fill(problems::Task& settings) const {
    settings.name = ui_->problemName->text().trimmed();
    settings.largest = ui_->largest->value();
    settings.custom = {io::commandIn(ui_->reference->text().trimmed()),
                       io::commandIn(ui_->generator->text().trimmed())};
    settings.checker = io::commandIn(ui_->checker->text().trimmed());
    if (const int style = ui_->checkerStyle->currentIndex(); style > 0)
        settings.checkerStyle = static_cast<judge::CheckerStyle>(style - 1);
}

} // namespace mohreh::gui
