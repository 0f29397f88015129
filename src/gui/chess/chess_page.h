#pragma once

#include "engines/check/program_beside.h"
#include "engines/chess/chess_engine.h"
#include "gui/board_page.h"

namespace Ui {
class ChessPage;
}

namespace mohreh::gui {

struct ChessSettings {
    ColumnWidths widths;
    int pawnsToScatter;

    void forEach(const auto& visit) {
        widths.forEach("chess", visit);
        visit("scatterCount.value", pawnsToScatter);
    }
};

// The chess tab: the board, its tools and the script. It lives on the window's thread, and reaches
// its engine only through queued signals.
class ChessPage : public BoardPage {
    Q_OBJECT

public:
    ChessPage(engines::ChessEngine* engine, engines::ProgramBeside* beside);
    ~ChessPage() override;

    void restoreSettings(const QSettings& stored) override;
    void storeSettings(QSettings& stored) const override;
    QString suggestedFileName() const override { return "script.chess"; }
    QStringList fileFilters() const override {
        return {tr("Chess script (*.chess)"), tr("Text (*.txt)")};
    }

private:
    ChessSettings settings() const;
    void connectAreaEdits();
    void connectScript();
    void showView(const engines::ChessView& view);
    void showSnapshot(const engines::ChessSnapshot& snapshot);
    void showArea();

    std::unique_ptr<Ui::ChessPage> ui_;
    engines::Shared<engines::ChessSnapshot> snapshot_;
};

} // namespace mohreh::gui
