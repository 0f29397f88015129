#include "gui/shell/layout_settings.h"

#include "engines/workspace/state_folder.h"
#include "problems/contests.h"

#include <QComboBox>
#include <QDataStream>
#include <QEvent>
#include <QMetaProperty>
#include <QTabWidget>

namespace mohreh::gui {
namespace {

// A path of objects' names, and a property. They are the stored keys too, so they must not change.
// A choice comes after the values that fill its list.
constexpr std::array properties{
    "files.folder",
    "files.recent",
    "showTools.checked",
    "showMoves.checked",
    "othello/panels.toolsWidth",
    "othello/panels.movesWidth",
    "chess/panels.toolsWidth",
    "chess/panels.movesWidth",
    "wall/panels.toolsWidth",
    "wall/panels.movesWidth",
    "showValues.checked",
    "showStable.checked",
    "showOutcomes.checked",
    "showPractice.checked",
    "practice/empties.value",
    "practice/repertoire.currentIndex",
    "practice/surprises.checked",
    "othello/board.symmetry",
    "games/player.text",
    "games/colour.currentIndex",
    "games/event.text",
    "games/followBoard.checked",
    "games/years.text",
    "games/result.currentIndex",
    "scatterCount.value",
    "wall/numbers.checked",
    "wall/values.checked",
    "delta.value",
    "partA/side.value",
    "partB/side.value",
    "partB/colours.value",
    "partC/side.value",
    "partC/colours.value",
    "batch/folder/folder.text",
    "batch/folder/rules.currentIndex",
    "batch/folder/seconds.value",
    "check/own.problems",
    "check/variant.numbers",
    "check.options",
    "check/problemBox.currentIndex",
    "check/program.text",
    "check/cases.value",
    "check/seed.value",
    "check/packLayout.currentIndex",
    "check/asZip.checked",
    "check/myAnswer.text",
    "check/watch.checked",
};

// Each is stored as the name of its current page.
constexpr std::array tabWidgets{"tabs", "study/pages", "wall/pages", "batch/pages", "check/pages"};

template <class Object = QObject>
Object* objectAt(const QObject& root, const QString& key) {
    const QObject* parent = &root;
    QObject* found = nullptr;
    for (const QString& name : key.section('.', 0, 0).split('/')) {
        parent = found = parent->findChild<QObject*>(name);
        if (found == nullptr)
            qFatal("the window has no %s", qPrintable(key));
    }
    return static_cast<Object*>(found);
}

QByteArray propertyIn(const QString& key) {
    return key.section('.', 1).toLatin1();
}

// An earlier release kept the chess script's width in the state of a QSplitter.
int lastSizeIn(const QByteArray& splitterState) {
    QDataStream stream(splitterState);
    stream.setVersion(QDataStream::Qt_5_0);
    qint32 marker = 0;
    qint32 version = 0;
    qint32 count = 0;
    qint32 first = 0;
    qint32 last = 0;
    stream >> marker >> version >> count >> first >> last;
    return last;
}

// An earlier release had one pack, one pair of limits and one variant, for whichever problem was
// chosen. They become that problem's.
void migrateCheckSettings(const QObject& window, QSettings& settings) {
    using problems::ProblemKind;
    if (!settings.contains("check/seconds.value"))
        return;
    auto* box = objectAt<QComboBox>(window, "check/problemBox");
    const auto problem = static_cast<ProblemKind>(box->currentIndex());
    const int variantParts = box->count() - static_cast<int>(problems::problemNames.size());
    if (problems::isWall(problem) && variantParts > 0)
        box->setCurrentIndex(box->count() - variantParts + box->currentIndex() -
                             static_cast<int>(ProblemKind::WallA));
    const judge::Limits usual = problems::usualLimitsOf(problem);
    for (const auto& [key, unchanged] :
         {std::pair<QString, QString>("check/seconds.value", QString::number(usual.seconds)),
          {"check/megabytes.value", QString::number(usual.megabytes)},
          {"check/pack.text", ""}}) {
        if (settings.value(key, unchanged).toString() != unchanged)
            objectAt(window, key)->setProperty(propertyIn(key), settings.value(key));
        settings.remove(key);
    }
}

} // namespace

LayoutSettings::LayoutSettings(QWidget& window, QSettings& settings)
    : window_(window), settings_(settings) {
    delay_.setSingleShot(true);
    delay_.setInterval(400);
    connect(&delay_, &QTimer::timeout, this, &LayoutSettings::store);
    restore();
    watch();
}

LayoutSettings::~LayoutSettings() {
    store();
}

void LayoutSettings::restore() {
    // The checker was once a page of the Batch tab.
    if (settings_.value("batch/pages") == "check" && settings_.value("tabs") == "batch")
        settings_.setValue("tabs", "check");
    if (settings_.value("batch/pages") == "check")
        settings_.setValue("check/pages", "outcome");
    if (settings_.contains("chess/splitter") && !settings_.contains("chess/panels.movesWidth")) {
        settings_.setValue("chess/panels.movesWidth",
                           lastSizeIn(settings_.value("chess/splitter").toByteArray()));
    }
    window_.restoreGeometry(settings_.value("geometry").toByteArray());
    for (const QString key : properties) {
        if (settings_.contains(key))
            objectAt(window_, key)->setProperty(propertyIn(key), settings_.value(key));
    }
    migrateCheckSettings(window_, settings_);
    for (const QString key : tabWidgets) {
        auto* tabs = objectAt<QTabWidget>(window_, key);
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->widget(index)->objectName() == settings_.value(key).toString())
                tabs->setCurrentIndex(index);
        }
    }
}

void LayoutSettings::watch() {
    const QMetaObject& timer = QTimer::staticMetaObject;
    const QMetaMethod start = timer.method(timer.indexOfSlot("start()"));
    for (const QString key : properties) {
        const QObject* object = objectAt(window_, key);
        const QMetaObject* type = object->metaObject();
        connect(object, type->property(type->indexOfProperty(propertyIn(key))).notifySignal(),
                &delay_, start);
    }
    for (const QString key : tabWidgets) {
        connect(objectAt<QTabWidget>(window_, key), &QTabWidget::currentChanged, &delay_,
                qOverload<>(&QTimer::start));
    }
    window_.installEventFilter(this);
}

bool LayoutSettings::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        delay_.start();
    return false;
}

void LayoutSettings::store() {
    settings_.setValue("geometry", window_.saveGeometry());
    for (const QString key : properties)
        settings_.setValue(key, objectAt(window_, key)->property(propertyIn(key)));
    for (const QString key : tabWidgets)
        settings_.setValue(key, objectAt<QTabWidget>(window_, key)->currentWidget()->objectName());
}

void migrateSettings(const QString& folder, QSettings& settings) {
    // That release stored each tab by its number.
    static const QMap<QString, QStringList> pages{
        {"tabs.currentIndex", {"othello", "chess", "wall", "batch"}},
        {"study/pages.currentIndex", {"moves", "variations", "explorer"}},
        {"batch/pages.currentIndex", {"problem", "folder", "check"}}};
    if (!settings.allKeys().isEmpty())
        return;
    const io::Json json = engines::StateFolder(folder).read().value_or(io::Json());
    const io::JsonValue old = json;
    for (const QString& key : old.keys()) {
        if (pages.contains(key))
            settings.setValue(key.section('.', 0, 0), pages[key].value(old[key].integer()));
        else if (key == "geometry" || key.endsWith("/splitter"))
            settings.setValue(key, QByteArray::fromBase64(old[key].text().toLatin1()));
        else
            settings.setValue(key, old[key].text(QString::fromStdString(old[key]->dump())));
    }
}

} // namespace mohreh::gui
