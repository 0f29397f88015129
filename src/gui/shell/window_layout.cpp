#include "gui/shell/window_layout.h"

#include <QSplitter>

namespace mohreh::gui {
namespace {

// A path of objects' names, and a property. They are the stored keys too, so they must not change.
// A choice comes before the values that it resets.
constexpr std::array properties{
    "tabs.currentIndex",
    "files.folder",
    "study/pages.currentIndex",
    "showValues.checked",
    "showStable.checked",
    "othello/board.symmetry",
    "games/player.text",
    "games/years.text",
    "games/result.currentIndex",
    "scatterCount.value",
    "wall/numbers.checked",
    "wall/values.checked",
    "batch/pages.currentIndex",
    "delta.value",
    "partA/side.value",
    "partB/side.value",
    "partB/colours.value",
    "partC/side.value",
    "partC/colours.value",
    "batch/folder/folder.text",
    "batch/folder/rules.currentIndex",
    "batch/folder/seconds.value",
    "check/problemBox.currentIndex",
    "check/seconds.value",
    "check/megabytes.value",
    "check/program.text",
    "check/cases.value",
    "check/seed.value",
    "check/pack.text",
};

constexpr std::array splitters{"othello/splitter", "chess/splitter"};

QObject* objectAt(const QObject& root, const QString& key) {
    const QObject* parent = &root;
    QObject* found = nullptr;
    for (const QString& name : key.section('.', 0, 0).split('/')) {
        parent = found = parent->findChild<QObject*>(name);
        if (found == nullptr)
            qFatal("the window has no %s", qPrintable(key));
    }
    return found;
}

QByteArray propertyIn(const QString& key) {
    return key.section('.', 1).toLatin1();
}

QByteArray bytesIn(const QJsonValue& value) {
    return QByteArray::fromBase64(value.toString().toLatin1());
}

} // namespace

QJsonObject layoutOf(const QWidget& window) {
    QJsonObject layout{{"geometry", QString(window.saveGeometry().toBase64())}};
    for (const QString key : properties)
        layout[key] = QJsonValue::fromVariant(objectAt(window, key)->property(propertyIn(key)));
    for (const QString key : splitters)
        layout[key] =
            QString(qobject_cast<QSplitter*>(objectAt(window, key))->saveState().toBase64());
    return layout;
}

void restoreLayout(QWidget& window, const QJsonObject& layout) {
    window.restoreGeometry(bytesIn(layout["geometry"]));
    for (const QString key : properties) {
        if (layout.contains(key))
            objectAt(window, key)->setProperty(propertyIn(key), layout[key].toVariant());
    }
    for (const QString key : splitters)
        qobject_cast<QSplitter*>(objectAt(window, key))->restoreState(bytesIn(layout[key]));
}

} // namespace mohreh::gui
