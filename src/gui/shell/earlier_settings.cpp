#include "gui/shell/earlier_settings.h"

#include "engines/workspace/state_folder.h"
#include "gui/check/check_settings.h"
#include "gui/check/problem_settings.h"
#include "gui/settings.h"
#include "problems/wall_variant.h"

#include <QDataStream>

namespace mohreh::gui {
namespace {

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
void migrateCheckOptions(QSettings& layout) {
    const CheckSettings check = readSettings(layout, CheckSettings());
    const auto problem =
        static_cast<problems::ProblemKind>(std::clamp(check.problem, 0, firstVariantPart - 1));
    const judge::Limits usual = problems::usualLimitsOf(problem);
    ProblemOptions options{layout.value("check/pack.text").toString(),
                           layout.value("check/seconds.value").toDouble(),
                           layout.value("check/megabytes.value").toInt()};
    if (options.seconds == usual.seconds)
        options.seconds = 0;
    if (std::cmp_equal(options.megabytes, usual.megabytes))
        options.megabytes = 0;
    for (const char* key : {"check/pack.text", "check/seconds.value", "check/megabytes.value"})
        layout.remove(key);

    if (problem == problems::ProblemKind::Custom) {
        OwnProblems own = ownProblemsIn(check.ownProblems);
        if (own.chosen == own.all.size())
            own.all.emplace_back();
        own.all[own.chosen].options = options;
        return layout.setValue("check/own.problems", textOf(own));
    }
    QString name = problems::problemNames.at(static_cast<std::size_t>(problem));
    if (problems::isWall(problem) && variantIn(check.variant) != problems::WallVariant()) {
        name += "-variant";
        layout.setValue("check/problemBox.currentIndex",
                        check.problem - firstWallPart + firstVariantPart);
    }
    layout.setValue("check.options", textOf(OptionsByProblem{{name, options}}));
}

} // namespace

void migrateLayout(QSettings& layout) {
    // The checker was once a page of the Batch tab.
    if (layout.value("batch/pages") == "check" && layout.value("tabs") == "batch")
        layout.setValue("tabs", "check");
    if (layout.value("batch/pages") == "check")
        layout.setValue("check/pages", "outcome");
    if (layout.contains("chess/splitter") && !layout.contains("chess/panels.movesWidth")) {
        layout.setValue("chess/panels.movesWidth",
                        lastSizeIn(layout.value("chess/splitter").toByteArray()));
    }
    // Othello once had no modes, and only Analyse shows values.
    if (layout.contains("showPractice.checked")) {
        if (layout.value("showPractice.checked").toBool())
            layout.setValue("othello/mode", "practise");
        else if (layout.value("showValues.checked").toBool())
            layout.setValue("othello/mode", "analyse");
        layout.remove("showPractice.checked");
    }
    if (layout.contains("wall/pages")) { // likewise the wall
        layout.setValue("wall/mode",
                        layout.value("wall/values.checked").toBool() ? "study" : "play");
        layout.remove("wall/pages");
    }
    if (layout.contains("check/seconds.value"))
        migrateCheckOptions(layout);
}

void takeSettingsFromFolder(const QString& folder, QSettings& settings) {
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
