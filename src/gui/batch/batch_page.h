#pragma once

#include "engines/engine_hub.h"

#include <QWidget>

namespace Ui {
class BatchPage;
}

namespace mohreh::gui {

class PartCard;

// The Batch tab: the wall problem's three parts, how they are solved, and a folder of walls. It
// lives on the window's thread, and each of its panels has an engine of its own.
class BatchPage : public QWidget {
    Q_OBJECT

public:
    explicit BatchPage(QWidget* parent = nullptr);
    ~BatchPage() override;

    void attach(engines::EngineHub* hub);
    void run(wall::ContestPart part);
    void runAll();
    void chooseFolder();
    void cancelAll();

signals:
    // A game is on its way to the wall's board.
    void wallWanted();

private:
    std::array<PartCard*, 3> cards() const;

    std::unique_ptr<Ui::BatchPage> ui_;
};

} // namespace mohreh::gui
