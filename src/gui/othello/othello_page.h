#pragma once

#include "engines/othello_engine.h"
#include "gui/board_page.h"

namespace Ui {
class OthelloPage;
}

namespace mohreh::gui {

class OthelloPage : public BoardPage {
    Q_OBJECT

public:
    explicit OthelloPage(QWidget* parent = nullptr);
    ~OthelloPage() override;

    void attach(engines::OthelloEngine* engine);
    QString suggestedFileName() const override { return "othello.txt"; }

private:
    void showSnapshot(const engines::OthelloSnapshot& snapshot);
    static QString stateOf(const engines::OthelloSnapshot& snapshot);

    std::unique_ptr<Ui::OthelloPage> ui_;
};

} // namespace mohreh::gui
