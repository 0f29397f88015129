#include "gui/othello/diagram_dialog.h"

#include "gui/file_dialogs.h"
#include "othello/share/diagram.h"
#include "ui_diagram_dialog.h"

#include <QBuffer>
#include <QClipboard>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QSvgRenderer>

namespace mohreh::gui {
namespace {

constexpr double printScale = 2;

QByteArray pngOf(const QImage& image) {
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

} // namespace

DiagramDialog::DiagramDialog(QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::DiagramDialog>()) {
    ui_->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(ui_->transcript, &QRadioButton::toggled, this, &DiagramDialog::showPreview);
    connect(ui_->copyDiagram, &QPushButton::clicked, this, &DiagramDialog::copy);
    connect(ui_->saveDiagram, &QPushButton::clicked, this, &DiagramDialog::save);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

DiagramDialog::~DiagramDialog() = default;

void DiagramDialog::offer(const engines::OthelloState& game) {
    wholeLine_ = game.at(game.line().back()).record();
    toBoard_ = game.record();
    if (wholeLine_.moves.empty())
        ui_->position->setChecked(true);
    showPreview();
    open();
}

QByteArray DiagramDialog::svg() const {
    return QByteArray::fromStdString(ui_->transcript->isChecked() ? transcriptDiagram(wholeLine_)
                                                                  : positionDiagram(toBoard_));
}

QImage DiagramDialog::image(double scale) const {
    QSvgRenderer renderer(svg());
    QImage image(renderer.defaultSize() * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

void DiagramDialog::showPreview() {
    const double fit = std::min(1.0, screen()->availableSize().height() / 600.0);
    QImage preview = image(fit * devicePixelRatio());
    preview.setDevicePixelRatio(devicePixelRatio());
    ui_->preview->setPixmap(QPixmap::fromImage(preview));
}

void DiagramDialog::copy() {
    const QImage diagram = image(printScale);
    auto data = std::make_unique<QMimeData>();
    data->setImageData(diagram);
    // On Wayland, Qt 6.4 would offer only a form of its own.
    data->setData("image/png", pngOf(diagram));
    QGuiApplication::clipboard()->setMimeData(data.release());
    accept();
}

void DiagramDialog::save() {
    const QString path = askForSavePath(this, tr("Save the diagram"), "diagram.png",
                                        {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)")});
    if (path.isEmpty())
        return;
    emit saveRequested(path, path.endsWith(".svg", Qt::CaseInsensitive) ? svg()
                                                                        : pngOf(image(printScale)));
    accept();
}

} // namespace mohreh::gui
