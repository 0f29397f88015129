#include "gui/check/own_problem_panel.h"

#include "gui/file_dialogs.h"
#include "io/files.h"
#include "ui_own_problem_panel.h"

#include <QJsonDocument>
#include <QJsonObject>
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

QString OwnProblemPanel::problems() const {
    return QJsonDocument(QJsonObject{{"all", problems_}, {"chosen", ui_->known->currentIndex()}})
        .toJson(QJsonDocument::Compact);
}

void OwnProblemPanel::setProblems(const QString& json) {
    const QJsonDocument stored = QJsonDocument::fromJson(json.toUtf8());
    problems_ = stored["all"].toArray();
    choose(std::clamp(stored["chosen"].toInt(), 0, static_cast<int>(problems_.size())));
}

void OwnProblemPanel::chooseExample(const QString& name, const QString& folder) {
    const QString reference = folder + "/reference.py";
    int index = 0;
    for (; index < problems_.size(); ++index) {
        const QJsonValue problem = problems_.at(index);
        const bool isBlank = (problem["name"].toString() + problem["reference"].toString() +
                              problem["generator"].toString() + problem["checker"].toString())
                                 .isEmpty();
        if (isBlank || problem["reference"] == reference)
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
        problems_.append(QJsonObject());
    {
        const QScopedValueRollback filling(isFilling_, true);
        const QJsonValue problem = problems_.at(index);
        ui_->known->clear();
        for (const QJsonValue other : std::as_const(problems_)) {
            const QString name = other["name"].toString();
            ui_->known->addItem(name.isEmpty() ? tr("Unnamed") : name);
        }
        ui_->known->setCurrentIndex(index);
        ui_->problemName->setText(problem["name"].toString());
        ui_->reference->setText(problem["reference"].toString());
        ui_->generator->setText(problem["generator"].toString());
        ui_->checker->setText(problem["checker"].toString());
        ui_->largest->setValue(problem["size"].toInt(judge::CustomPrograms::usualSize));
        ui_->checkerStyle->setCurrentIndex(
            std::max(0, ui_->checkerStyle->findText(problem["style"].toString())));
    }
    emit chosen();
    emit changed();
}

void OwnProblemPanel::keepEdits() {
    if (isFilling_)
        return;
    const int index = ui_->known->currentIndex();
    const QString name = ui_->problemName->text();
    problems_[index] = QJsonObject{
        {"name", name},
        {"reference", ui_->reference->text()},
        {"generator", ui_->generator->text()},
        {"checker", ui_->checker->text()},
        {"style", ui_->checkerStyle->currentIndex() > 0 ? ui_->checkerStyle->currentText() : ""},
        {"size", ui_->largest->value()},
        {"options", options()}};
    ui_->known->setItemText(index, name.isEmpty() ? tr("Unnamed") : name);
    emit changed();
}

QJsonObject OwnProblemPanel::options() const {
    return problems_.at(ui_->known->currentIndex())["options"].toObject();
}

void OwnProblemPanel::setOptions(const QJsonObject& options) {
    QJsonObject problem = problems_.at(ui_->known->currentIndex()).toObject();
    problem["options"] = options;
    problems_[ui_->known->currentIndex()] = problem;
    emit changed();
}

void OwnProblemPanel::fill(problems::Task& settings) const {
    settings.largest = ui_->largest->value();
    settings.custom = {io::commandIn(ui_->reference->text().trimmed()),
                       io::commandIn(ui_->generator->text().trimmed())};
    settings.checker = io::commandIn(ui_->checker->text().trimmed());
    if (const int style = ui_->checkerStyle->currentIndex(); style > 0)
        settings.checkerStyle = static_cast<judge::CheckerStyle>(style - 1);
}

} // namespace mohreh::gui
