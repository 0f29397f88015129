#pragma once

#include "engines/othello/othello_view.h"

#include <QWidget>

namespace Ui {
class RepertoirePanel;
}

namespace mohreh::gui {

// The Openings mode: one colour's lines and gaps, and what the board's line is to them. It lives on
// the window's thread.
class RepertoirePanel : public QWidget {
    Q_OBJECT

public:
    explicit RepertoirePanel(QWidget* parent = nullptr);
    ~RepertoirePanel() override;

    othello::Side side() const;
    void setSide(othello::Side side);
    void showView(const engines::OthelloView& view);
    // Gaps are looked for only while it is.
    void setInUse(bool isInUse);

signals:
    void lineChosen(const mohreh::othello::Moves& moves);
    void openRequested(const QStringList& paths);

private:
    const othello::Repertoire& repertoire() const;
    void connectLists();
    void connectButtons();
    void askForGaps();
    void showLines();
    void showSecondAnswers();
    void showGaps();
    void showBoard();
    QString stateOfBoard() const;

    std::unique_ptr<Ui::RepertoirePanel> ui_;
    engines::Shared<othello::Repertoires> repertoires_;
    engines::Shared<engines::GapList> gaps_;
    othello::Record played_; // up to the board
    std::array<QString, 2> paths_;
    bool isInUse_ = false;
};

// "F5 D6 C3", to be read from the left in any language.
QString textOfLine(std::span<const othello::Square> moves);
// "C3, C5"
QString textOfChoice(std::span<const othello::Square> moves);

} // namespace mohreh::gui
