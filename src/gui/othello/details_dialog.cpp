#include "gui/othello/details_dialog.h"

#include "engines/othello/list/game_index.h"
#include "gui/shell/language.h"
#include "ui_details_dialog.h"

#include <cmath>

namespace mohreh::gui {

using othello::GameDetails;

namespace {

auto textFieldsOf(const Ui::DetailsDialog& ui, GameDetails& details) {
    return std::array{
        std::pair(ui.dark, &details.tags.dark),    std::pair(ui.light, &details.tags.light),
        std::pair(ui.darkRank, &details.ranks[0]), std::pair(ui.lightRank, &details.ranks[1]),
        std::pair(ui.event, &details.tags.event),  std::pair(ui.date, &details.tags.date)};
}

// As the index of their row in the box.
int rowOf(std::array<bool, 2> sides) {
    return (sides[0] ? 1 : 0) + (sides[1] ? 2 : 0);
}

} // namespace

DetailsDialog::DetailsDialog(QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::DetailsDialog>()) {
    ui_->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    alignLabelsWithLayout(this);
    for (const auto& [text, result] : {std::pair(tr("As on the board"), ""),
                                       {tr("Black wins"), "B+"},
                                       {tr("White wins"), "W+"},
                                       {tr("A draw"), "0"},
                                       {tr("White resigned"), "B+R"},
                                       {tr("Black resigned"), "W+R"},
                                       {tr("Black wins on time"), "B+T"},
                                       {tr("White wins on time"), "W+T"}})
        ui_->result->addItem(text, result);
    connect(ui_->result, &QComboBox::currentIndexChanged, this, &DetailsDialog::followResult);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

DetailsDialog::~DetailsDialog() = default;

void DetailsDialog::offer(const GameDetails& details, const QStringList& users, Keeping keeping) {
    std::ranges::transform(users, std::back_inserter(users_), engines::identityOf);
    users_.removeAll(QString());
    offered_ = details;
    for (const auto& [field, text] : textFieldsOf(*ui_, offered_))
        field->setText(QString::fromStdString(*text).simplified());
    offeredSides_ = rowOf(details.ownSides.value_or(likelySides()));
    if (!details.ownSides || *details.ownSides == std::array{false, false})
        followNames();
    ui_->ownSides->setCurrentIndex(offeredSides_);
    showResult(details.tags.result);
    offeredResult_ = chosenResult();
    ui_->dealt->setValue(details.dealt);
    ui_->keep->setChecked(keeping != Keeping::Elsewhere);
    ui_->keep->setEnabled(keeping != Keeping::InMyGames);
    ui_->dark->setFocus();
    open();
}

std::array<bool, 2> DetailsDialog::likelySides() const {
    const std::array sides{users_.contains(engines::identityOf(ui_->dark->text())),
                           users_.contains(engines::identityOf(ui_->light->text()))};
    return sides[0] == sides[1] ? std::array{true, true} : sides;
}

// Until the person chooses a side themselves.
void DetailsDialog::followNames() {
    for (const QLineEdit* name : {ui_->dark, ui_->light}) {
        connect(name, &QLineEdit::textEdited, ui_->ownSides, [this] {
            const auto sides = likelySides();
            ui_->ownSides->setCurrentIndex(sides[0] == sides[1] ? offeredSides_ : rowOf(sides));
        });
        connect(ui_->ownSides, &QComboBox::activated, this,
                [this, name] { name->disconnect(ui_->ownSides); });
    }
}

GameDetails DetailsDialog::details() const {
    GameDetails details = offered_;
    for (const auto& [field, text] : textFieldsOf(*ui_, details)) {
        if (field->isModified())
            *text = field->text().trimmed().toStdString();
    }
    if (const int sides = ui_->ownSides->currentIndex(); sides != offeredSides_ || wantsKeeping())
        details.ownSides = {sides % 2 == 1, sides >= 2};
    if (chosenResult() != offeredResult_)
        details.tags.result = chosenResult();
    details.dealt = ui_->dealt->value();
    return details;
}

bool DetailsDialog::wantsKeeping() const {
    return ui_->keep->isChecked();
}

void DetailsDialog::showResult(const std::string& result) {
    const std::optional<double> lead = othello::darksLeadIn(result);
    int index = 0;
    if (lead == 0) {
        index = ui_->result->findData("0");
    } else if (lead) {
        const QString text = QString::fromStdString(result);
        index = std::max(ui_->result->findData(text.left(3)), ui_->result->findData(text.left(2)));
    }
    ui_->result->setCurrentIndex(index);
    ui_->margin->setValue(static_cast<int>(std::abs(lead.value_or(0))));
    followResult();
}

std::string DetailsDialog::chosenResult() const {
    std::string result = ui_->result->currentData().toString().toStdString();
    if (result.ends_with('+') && ui_->margin->value() > 0)
        result += std::to_string(ui_->margin->value());
    return result;
}

void DetailsDialog::followResult() {
    ui_->margin->setEnabled(ui_->result->currentData().toString().endsWith('+'));
}

} // namespace mohreh::gui
