#pragma once

#include <QWidget>

namespace mohreh::gui {

// A moment of one of the games, drawn as its board draws it.
class GamePicture : public QWidget {
public:
    enum class Game { Othello, Chess, Wall };

    GamePicture(Game game, const QString& description);

    QSize sizeHint() const override { return {0, 60}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Game game_;
};

} // namespace mohreh::gui
