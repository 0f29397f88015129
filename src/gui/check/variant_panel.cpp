#include "gui/check/variant_panel.h"

#include "gui/check/pdf.h"
#include "gui/check/statement.h"
#include "gui/file_dialogs.h"
#include "gui/page.h"
#include "ui_variant_panel.h"

namespace mohreh::gui {

using engines::CheckEngine;
using engines::Engine;
using problems::WallVariant;

VariantPanel::VariantPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::VariantPanel>()) {
    ui_->setupUi(this);
    for (QSpinBox* box : {ui_->sizeA, ui_->sizeB})
        box->setRange(1, WallVariant::mostRobotSize);
    for (QSpinBox* box : {ui_->coloursB, ui_->coloursC})
        box->setRange(1, WallVariant::mostColours);
    for (QSpinBox* box : {ui_->randA, ui_->randB, ui_->randC})
        box->setRange(0, wall::Rand::most);
    ui_->sizeC->setRange(1, WallVariant::mostSizeC);
    ui_->modulus->setRange(1, std::numeric_limits<int>::max());
    ui_->handoutLanguage->setCurrentIndex(isRightToLeft() ? 1 : 0);
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &VariantPanel::assess);
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &VariantPanel::onEdit);
    connect(ui_->original, &QPushButton::clicked, this, [this] { setVariant({}); });
    connect(ui_->fresh, &QPushButton::clicked, this, [this] {
        delay_.stop();
        send(this, &CheckEngine::makeFreshVariant);
    });
    connectFiles();
    ui_->variantJob->setTitle(tr("Solving…"));
    setVariant({});
}

VariantPanel::~VariantPanel() = default;

void VariantPanel::showView(const engines::CheckView& view) {
    ui_->variantJob->showStatus(view.solvingVariant);
    if (view.news.variant)
        setVariant(*view.news.variant);
    if (view.news.assessment)
        showWarnings(view.news.assessment->variant, view.news.assessment->warnings);
}

void VariantPanel::connectFiles() {
    connect(ui_->openVariant, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a variant"));
        if (!path.isEmpty())
            send(this, &CheckEngine::openVariant, path);
    });
    connect(ui_->saveVariant, &QPushButton::clicked, this, [this] {
        const QString path = askForSavePath(this, tr("Save the variant"), "class.variant",
                                            {tr("Variant of the wall") + " (*.variant)"});
        if (!path.isEmpty())
            send(this, &Engine::exportFile, path,
                 [chosen = variant()](const engines::Job::Context&) {
                     return problems::writeVariant(chosen);
                 });
    });
    connect(ui_->handout, &QPushButton::clicked, this, [this] {
        const QString path =
            askForSavePath(this, tr("Save the handout"), "handout.pdf", {"PDF (*.pdf)"});
        if (!path.isEmpty())
            send(this, &Engine::exportFile, path,
                 [text = handoutOf(variant(), language())](const engines::Job::Context&) {
                     return pdfOfMarkdown(text);
                 });
    });
    connect(ui_->key, &QPushButton::clicked, this, [this] {
        const QString path = askForSavePath(this, tr("Save the key"), "key.pdf", {"PDF (*.pdf)"});
        if (!path.isEmpty())
            send(this, &CheckEngine::exportKey, path, variant(),
                 [chosen = variant(), language = language()](const problems::VariantKey& key) {
                     return pdfOfMarkdown(keySheetOf(chosen, key, language));
                 });
    });
}

QString VariantPanel::language() const {
    return ui_->handoutLanguage->currentIndex() == 0 ? "en" : "fa";
}

WallVariant VariantPanel::variant() const {
    const auto wide = [](const QSpinBox* box) { return static_cast<std::uint64_t>(box->value()); };
    return {ui_->sizeA->value(),
            ui_->sizeB->value(),
            ui_->coloursB->value(),
            ui_->sizeC->value(),
            ui_->coloursC->value(),
            wide(ui_->modulus),
            {wide(ui_->randA), wide(ui_->randB), wide(ui_->randC)}};
}

void VariantPanel::setVariant(const WallVariant& variant) {
    ui_->sizeA->setValue(variant.sizeA);
    ui_->sizeB->setValue(variant.sizeB);
    ui_->coloursB->setValue(variant.coloursB);
    ui_->sizeC->setValue(variant.sizeC);
    ui_->coloursC->setValue(variant.coloursC);
    ui_->modulus->setValue(static_cast<int>(variant.delta));
    ui_->randA->setValue(static_cast<int>(variant.rand.a));
    ui_->randB->setValue(static_cast<int>(variant.rand.b));
    ui_->randC->setValue(static_cast<int>(variant.rand.c));
}

void VariantPanel::onEdit() {
    ui_->warning->clear();
    ui_->original->setEnabled(variant() != WallVariant());
    if (isVisible())
        delay_.start();
    emit changed();
}

void VariantPanel::showEvent(QShowEvent* /*event*/) {
    if (ui_->warning->text().isEmpty())
        delay_.start();
}

void VariantPanel::assess() {
    send(this, &CheckEngine::assessVariant, variant());
}

void VariantPanel::showWarnings(const WallVariant& assessed,
                                const std::vector<core::Message>& warnings) {
    if (assessed != variant())
        return;
    ui_->warning->setText(warnings.empty() ? tr("Part C is proven, and is not trivial.")
                                           : "⚠ " + QString::fromStdString(core::textOf(warnings)));
}

} // namespace mohreh::gui
