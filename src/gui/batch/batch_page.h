#pragma once

#include "engines/batch/batch_engine.h"
#include "gui/batch/batch_settings.h"
#include "gui/page.h"

namespace Ui {
class BatchPage;
}

namespace mohreh::gui {

class PartCard;

// The Batch tab: the wall problem's three parts, how they are solved, and a folder of walls.
class BatchPage : public Page {
    Q_OBJECT

public:
    explicit BatchPage(engines::BatchEngine* engine);
    ~BatchPage() override;

    void restoreSettings(const QSettings& stored) override;
    void storeSettings(QSettings& stored) const override;
    void run(wall::ContestPart part);
    void runAll();
    void chooseFolder();

private:
    BatchSettings settings() const;
    void showView(const engines::BatchView& view);
    std::array<PartCard*, 3> cards() const;

    std::unique_ptr<Ui::BatchPage> ui_;
};

} // namespace mohreh::gui
