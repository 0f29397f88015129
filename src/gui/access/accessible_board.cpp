#include "gui/access/accessible_board.h"

#include "gui/access/board_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace mohreh::gui {
namespace {

class AccessibleSquare final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSquare(BoardView* board, int number) : board_(board), number_(number) {}

    int number() const { return number_; }

    bool isValid() const override {
        return board_ && number_ < board_->grid().width() * board_->grid().height();
    }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return board_ ? parent()->window() : nullptr; }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(board_);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? board_->describe(place()) : QString();
    }

    QRect rect() const override {
        return isValid()
                   ? board_->rectAt(place()).toRect().translated(board_->mapToGlobal(QPoint()))
                   : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && board_->cursorPlace() == place();
        state.offscreen = !isValid() || !board_->rectAt(place()).intersects(board_->rect());
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        if (action == pressAction() && isValid())
            board_->choose(place(), Qt::LeftButton);
    }

private:
    QPoint place() const {
        return {number_ % board_->grid().width(), number_ / board_->grid().width()};
    }

    QPointer<BoardView> board_;
    int number_;
};

class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* board) : QAccessibleWidget(board, QAccessible::Grouping) {}

    ~AccessibleBoard() override {
        for (const QAccessible::Id square : std::as_const(squares_))
            QAccessible::deleteAccessibleInterface(square);
    }

    int childCount() const override {
        return board() ? board()->grid().width() * board()->grid().height() : 0;
    }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!squares_.contains(index))
            squares_[index] =
                QAccessible::registerAccessibleInterface(new AccessibleSquare(board(), index));
        return QAccessible::accessibleInterface(squares_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* square = dynamic_cast<const AccessibleSquare*>(child);
        return square != nullptr && square->parent() == this ? square->number() : -1;
    }

    QAccessibleInterface* focusChild() const override {
        const auto place = board() ? board()->cursorPlace() : std::nullopt;
        return place ? child(place->y() * board()->grid().width() + place->x()) : nullptr;
    }

private:
    // None while the widget is being destroyed.
    BoardView* board() const { return qobject_cast<BoardView*>(object()); }

    mutable QHash<int, QAccessible::Id> squares_;
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<BoardView*>(object);
    return board != nullptr ? new AccessibleBoard(board) : nullptr;
}

} // namespace

void exposeBoardsToScreenReaders() {
    QAccessible::installFactory(interfaceFor);
}

} // namespace mohreh::gui
