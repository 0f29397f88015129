#pragma once

#include "engines/othello/othello_state.h"

#include <QDialog>

namespace Ui {
class DiagramDialog;
}

namespace mohreh::gui {

// Shows the game as a printed diagram, to be copied or saved.
class DiagramDialog : public QDialog {
    Q_OBJECT

public:
    explicit DiagramDialog(QWidget* parent);
    ~DiagramDialog() override;

    // The transcript is of the whole line, and the position is the board's.
    void offer(const engines::OthelloState& game);

signals:
    void saveRequested(const QString& path, const QByteArray& bytes);

private:
    QByteArray svg() const;
    QImage image(double scale) const;
    void showPreview();
    void copy();
    void save();

    std::unique_ptr<Ui::DiagramDialog> ui_;
    othello::Record wholeLine_;
    othello::Record toBoard_;
};

} // namespace mohreh::gui
