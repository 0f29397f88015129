#include "gui/empty_note.h"

#include "gui/look.h"

#include <QAbstractItemView>
#include <QEvent>

namespace mohreh::gui {

EmptyNote::EmptyNote(QAbstractItemView* list, const QString& text)
    : QLabel(text, list->viewport()), list_(list) {
    setObjectName("emptyNote");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(space::wide, 0, space::wide, 0);
    makeQuiet(this);
    list->viewport()->installEventFilter(this);
    connect(list->model(), &QAbstractItemModel::modelReset, this, &EmptyNote::follow);
    connect(list->model(), &QAbstractItemModel::rowsInserted, this, &EmptyNote::follow);
    connect(list->model(), &QAbstractItemModel::rowsRemoved, this, &EmptyNote::follow);
    follow();
}

bool EmptyNote::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        follow();
    return false;
}

void EmptyNote::follow() {
    setGeometry(list_->viewport()->rect());
    setVisible(list_->model()->rowCount() == 0 && heightForWidth(width()) <= height());
}

} // namespace mohreh::gui
