#include "gui/chess/chess_board.h"
#include "gui/driver.h"
#include "gui/job_bar.h"
#include "gui/othello/othello_board.h"
#include "gui/shell/language.h"
#include "gui/wall/score_plot.h"
#include "gui/wall/wall_board.h"
#include "support/files.h"
#include "support/public_data.h"
#include "support/suite.h"
#include "support/trials.h"
#include "wall/generators.h"
#include "wall/wall_text.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDirIterator>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QXmlStreamReader>

using namespace mohreh;
using test::Driver;

namespace {

const QString catalogue = MOHREH_SOURCE "/resources/translations/mohreh_fa.ts";

// By context and English text. An unfinished translation is empty.
QMap<std::pair<QString, QString>, QString> messagesIn(const QString& path) {
    QMap<std::pair<QString, QString>, QString> messages;
    std::pair<QString, QString> key;
    for (QXmlStreamReader xml(test::contentsOf(path)); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"name")
            key.first = xml.readElementText().replace("mohreh::core", "core");
        else if (xml.isStartElement() && xml.name() == u"source")
            key.second = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"translation")
            messages[key] =
                xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return messages;
}

QStringList matchesOf(const QString& pattern, const QString& text) {
    QStringList found;
    for (auto matches = QRegularExpression(pattern).globalMatch(text); matches.hasNext();)
        found << matches.next().captured();
    found.sort();
    return found;
}

// Words that are not names of keys, formats, programs or parts of a script.
QStringList englishIn(const QString& text) {
    static const QStringList names =
        QString("ctrl shift alt enter space del delete backspace tab esc "
                "home end ins csv json lines sgf ggf obf png svg "
                "wthor fen othello quest kde utf path rand int samegame same game "
                "log ksame piece board add remove move mate white black "
                "invalid query true false english language cpp "
                "solution txt input output out wtb chess wall python java zip pdf position xot pgn "
                "html jdk mingw msys winlibs bin exe gcc clang dll static polygon kattis tps cms "
                "quera testlib egaroucid")
            .split(' ');
    QStringList words =
        matchesOf("[a-z]{3,}", text.toLower().remove("games.txt").remove("--checker-style"));
    words.removeIf([](const QString& word) { return names.contains(word); });
    return words;
}

QStringList textsIn(const QWidget* window) {
    QStringList texts;
    for (const QObject* object : window->findChildren<QObject*>()) {
        for (const char* name : {"text", "title", "toolTip", "placeholderText", "accessibleName",
                                 "accessibleDescription"})
            texts << object->property(name).toString().remove(
                QRegularExpression("<(qt|a [^>]*|/?font[^>]*)>"));
        if (const auto* box = qobject_cast<const QComboBox*>(object)) {
            for (int index = 0; index < box->count(); ++index)
                texts << box->itemText(index) << box->itemData(index, Qt::ToolTipRole).toString();
        } else if (const auto* bar = qobject_cast<const QTabBar*>(object)) {
            for (int index = 0; index < bar->count(); ++index)
                texts << bar->tabText(index);
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(object);
                   view && view->objectName() != "contents") {
            const QAbstractItemModel* model = view->model();
            for (int column = 0; column < model->columnCount(); ++column) {
                texts << model->headerData(column, Qt::Horizontal).toString();
                for (const QModelIndex& index :
                     model->match(model->index(0, column), Qt::DisplayRole, "", -1,
                                  Qt::MatchContains | Qt::MatchRecursive))
                    texts << index.data().toString();
            }
        } else if (object->objectName() == "report") {
            texts << object->property("plainText")
                         .toString()
                         .remove(QRegularExpression("([a-h][1-8])+"));
        } else if (const auto* board = qobject_cast<const gui::BoardView*>(object)) {
            texts << board->describe({0, 0});
        }
    }
    return texts;
}

QStringList clippedIn(const QWidget* window) {
    QStringList clipped;
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            view && view->horizontalScrollBar()->isVisible())
            clipped << view->objectName() + " scrolls sideways";
        if (widget->parent()->inherits("QTabBar")) // its arrows are as wide as the style says
            continue;
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (!widget->isVisible() || (!label && !widget->inherits("QAbstractButton") &&
                                     !widget->inherits("QAbstractSpinBox")))
            continue;
        const QSize needed = label && label->wordWrap()
                                 ? QSize(0, label->heightForWidth(label->width()))
                                 : widget->minimumSizeHint();
        if (needed.width() > widget->width() + 1 || needed.height() > widget->height() + 1 ||
            !widget->parentWidget()->rect().contains(widget->geometry()))
            clipped << QString("%1 %2 needs %3x%4, has %5x%6")
                           .arg(widget->metaObject()->className(), widget->objectName())
                           .arg(needed.width())
                           .arg(needed.height())
                           .arg(widget->width())
                           .arg(widget->height());
    }
    return clipped;
}

void speak(const Driver& app, const QString& language) {
    app.choose("viewMenu/languageMenu", language);
    app.window()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(app.window(), test::patience()));
    EVENTUALLY(app.text("wall/score").isEmpty(), false);
}

void tourCheckTab(const Driver& app, const std::function<void()>& look) {
    app.press(Qt::Key_5);
    app.get<QComboBox>("problemBox")->setCurrentIndex(5);
    look();
    app.get<QComboBox>("problemBox")->setCurrentIndex(3);
    app.type("myAnswer", "8734");
    app.press(Qt::Key_R);
    EVENTUALLY(app.widget("actualBoard")->isVisible(), true);
    const QTemporaryDir folder;
    test::writeFile(folder.filePath("کلاس/سارا.txt"), "8734");
    app.type("check/program", folder.filePath("کلاس"));
    app.press(Qt::Key_R);
    EVENTUALLY(app.get<QTreeWidget>("common")->topLevelItemCount(), 1);
    app.get<QLineEdit>("check/program")->clear();
    auto* pages = app.get<QTabWidget>("check/pages");
    for (int page = 0; page < pages->count(); ++page) {
        pages->setCurrentIndex(page);
        app.settle();
        look();
    }
}

// Each dialog is looked at while it is open.
void tourTrainer(const Driver& app, const std::function<void()>& look) {
    for (const auto& [menu, action] : {std::pair("gameMenu", "newMatchCommand"),
                                       {"gameMenu/shareMenu", "makeDiagram"},
                                       {"gameMenu", "addToMyGames"}}) {
        app.choose(menu, action);
        app.layOut();
        look();
        QTest::keyClick(QApplication::activeModalWidget(),
                        action == QString("addToMyGames") ? Qt::Key_Return : Qt::Key_Escape);
    }
    app.settle();
    app.press(Qt::Key_L);
    app.settle();
    look();
    app.click("sumUp");
    app.settle();
    look();
    app.widget("PlayerDialog")->close();
    app.click("importGames");
    app.type("ImportDialog/pasted", "f5f5");
    app.settle();
    look();
    app.click("ImportDialog/cancel");
    app.click("reference");
    app.settle();
    look();
    app.click("openingsMode");
    app.click("addLine");
    app.settle();
    look();
    app.click("progressMode");
    app.settle();
    look();
    app.click("practiseMode");
    for (const char* start : {"startSitting", "startEndgames", "startDrill"}) {
        app.settle();
        app.click(start);
        app.settle();
        app.click("showAnswer");
        app.settle();
        QVERIFY(app.widget("exercise/outcome")->isVisible());
        look();
        app.click("endExercise");
    }
    app.settle();
    look();
    app.click("analyseMode");
    app.get<QTabWidget>("study/pages")->setCurrentIndex(2);
    look();
    app.click("playMode");
    app.press(Qt::Key_N);
    app.type("NewGameDialog/minutes", "30");
    QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
    app.settle();
    app.press(Qt::Key_M);
    app.settle();
    look();
    app.withQuestion(app.text("resign"), [&] { app.click("resign"); });
    app.settle();
    look();
}

// Shows each tab with all its panels open, and calls `look` at each.
void tour(const Driver& app, const std::function<void()>& look) {
    app.choose("fileMenu/examplesMenu", "games.txt");
    EVENTUALLY(app.widget("games/table")->isVisible(), true);
    app.paste("f5d6c6f4f3g4h3b6c4c3e6h4h5b4"); // a whole game's review takes long to settle
    app.press(Qt::Key_G);
    EVENTUALLY(app.widget("graph")->isVisible(), true);
    app.press(Qt::Key_Z);
    app.press(Qt::Key_Z);
    app.press(Qt::Key_E);
    app.click("analyseMode");
    app.click("othello/edit");
    EVENTUALLY(app.widget("toMove")->isVisible() && app.widget("study/advice")->isVisible(), true);
    look();
    app.click("othello/edit");
    EVENTUALLY(app.widget("othello/values")->isEnabled(), true);
    app.press(Qt::Key_E);
    tourTrainer(app, look);
    app.choose("fileMenu/examplesMenu", "mates.chess");
    EVENTUALLY(app.moveList("chess").size(), 16);
    look();
    app.choose("fileMenu/examplesMenu", "greed.wall");
    EVENTUALLY(app.get<gui::WallBoard>("wall/board")->grid(), QSize(5, 5));
    app.get<gui::WallBoard>("wall/board")->choose({0, 0}, Qt::LeftButton);
    for (const char* mode : {"wall/playMode", "wallsMode", "studyMode"}) {
        app.click(mode);
        look();
    }
    for (const char* button : {"wall/review", "wall/values", "solve", "wall/edit"})
        app.click(button);
    EVENTUALLY(app.widget("follow")->isVisible() && app.widget("reviewState")->isVisible(), true);
    look();
    app.press(Qt::Key_R);
    EVENTUALLY(app.text("partA/answer") + app.text("partB/answer") + app.text("partC/answer"),
               "408089146480");
    look();
    for (const int page : {1, 2}) {
        app.get<QTabWidget>("batch/pages")->setCurrentIndex(page);
        look();
    }
    tourCheckTab(app, look);
    app.press(Qt::Key_4);
    app.get<QTabWidget>("batch/pages")->setCurrentIndex(0);
    app.click("partB/showOnBoard");
    EVENTUALLY(app.widget("robotCard")->isVisible(), true);
    app.press(Qt::Key_H, {});
    EVENTUALLY(app.widget("wall/plot")->isVisible(), true);
    look();
    app.paste("11\n12");
    for (int move = 0; move < 2; ++move)
        app.get<gui::WallBoard>("wall/board")->choose({0, 1}, Qt::LeftButton);
    EVENTUALLY(app.widget("ending")->isVisible(), true);
    app.click("wall/playMode");
    look();
    app.press(Qt::Key_Home, Qt::AltModifier);
    look();
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void everyMarkedTextIsTranslated() {
        if (MOHREH_CROSS_BUILD)
            QSKIP("in a cross build, lupdate is a program of the other system");
        QProcess lupdate;
        const QString source = MOHREH_SOURCE;
        lupdate.start(MOHREH_LUPDATE, {"-I", source + "/src", source + "/src", source + "/forms",
                                       "-ts", folder_.filePath("now.ts")});
        QVERIFY(lupdate.waitForFinished(120'000) && lupdate.exitCode() == 0);
        const auto persian = messagesIn(catalogue);
        const auto wanted = messagesIn(folder_.filePath("now.ts")).keys();
        QVERIFY(wanted.size() > 600);
        for (const auto& key : wanted) {
            const QString text = persian.value(key);
            QVERIFY2(!text.isEmpty() && englishIn(text).isEmpty(),
                     qPrintable(key.first + ": " + key.second));
            const QString arguments = R"(%\d|\{\d[^}]*\}|\[\*\]|\(\*\.\w+\)$)";
            QCOMPARE(matchesOf(arguments, text), matchesOf(arguments, key.second));
        }
        QCOMPARE(persian.size(), wanted.size());
    }

    void noEnglishIsLeftInTheWindow() {
        const Driver app;
        speak(app, "persian");
        QStringList english;
        const auto look = [&] { english += englishIn(textsIn(app.window()).join('\n')); };
        tour(app, look);
        for (const char* bad : {"3\nD3 E3 A1", "add P white 1", "12\n.3", "(;GM[2];B[zz])"}) {
            app.press(Qt::Key_4);
            app.paste(bad);
            EVENTUALLY(app.notice().contains("خط"), true);
            english += englishIn(app.notice());
        }
        for (const char* help : {"manual", "shortcuts"})
            app.choose("helpMenu", help);
        app.press(Qt::Key_3);
        app.press(Qt::Key_N);
        look();
        english.removeDuplicates();
        QCOMPARE(english.join(' '), "");
    }

    void nothingIsClippedInTheSmallestWindow_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("family"); // empty for the system's
        QTest::addColumn<int>("pixels");     // 0 likewise
        const std::array<std::tuple<const char*, const char*, int>, 5> fonts{
            {{"persian", "", 0},
             {"english", "", 22},
             {"english", "", 0},
             {"english", "DejaVu Sans", 12},
             {"persian", "DejaVu Sans", 12}}};
        for (const auto& [language, family, pixels] : std::span(fonts).first(test::trials(5)))
            QTest::addRow("%s, %s, %d", language, family, pixels) << language << family << pixels;
    }

    void nothingIsClippedInTheSmallestWindow() {
        QFETCH(QString, language);
        QFETCH(QString, family);
        QFETCH(int, pixels);
        // In any font the tabs may scroll, but not in the widest that a desktop commonly has.
        const bool mustFit = !family.isEmpty();
        if (mustFit &&
            !(QFontDatabase::hasFamily(family) && QFontDatabase::hasFamily("Noto Sans Arabic UI")))
            QSKIP("the fonts that the package depends on are not installed");
        gui::useLanguage("en");
        const auto restore = qScopeGuard([before = QApplication::font()] {
            gui::useLanguage("en");
            QApplication::setFont(before);
        });
        QFont font = mustFit ? QFont(family) : QApplication::font();
        if (pixels > 0)
            font.setPixelSize(pixels);
        QApplication::setFont(font);
        const Driver app;
        speak(app, language);
        QStringList clipped;
        tour(app, [&] {
            app.window()->resize(640, 560);
            app.layOut();
            const auto* overflow = app.get<QScrollArea>("overflow");
            if (mustFit && overflow->widget()->size() != overflow->size())
                clipped << QString("%1 needs %2x%3")
                               .arg(app.get<QTabWidget>("tabs")->currentWidget()->objectName())
                               .arg(overflow->widget()->width())
                               .arg(overflow->widget()->height());
            for (const auto* arrow : app.window()->findChildren<QWidget*>("ScrollLeftButton")) {
                if (mustFit && arrow->isVisible())
                    clipped << arrow->parent()->parent()->objectName() + " hides a tab";
            }
            clipped += clippedIn(app.window());
            if (app.window()->size() != QSize(640, 560))
                clipped << QString("the window needs %1x%2")
                               .arg(app.window()->width())
                               .arg(app.window()->height());
            for (const auto* board : app.window()->findChildren<gui::BoardView*>()) {
                const QRectF last =
                    board->rectAt({board->grid().width() - 1, board->grid().height() - 1});
                if (board->isVisible() && !board->inherits("mohreh::gui::MapView") &&
                    (last.width() != last.height() ||
                     !QRectF(board->rect()).contains(last | board->rectAt({0, 0}))))
                    clipped << board->accessibleName();
            }
        });
        clipped.removeDuplicates();
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join('\n')));
    }

    void theLanguageFollowsTheSystemUntilItIsChosen() {
        QCOMPARE(gui::languageFor("system", QLocale("fa_IR")), "fa");
        QCOMPARE(gui::languageFor("system", QLocale("fa_AF")), "fa");
        QCOMPARE(gui::languageFor("system", QLocale("de_DE")), "en");
        QCOMPARE(gui::languageFor("en", QLocale("fa_IR")), "en");
        const QTemporaryDir home;
        {
            const Driver app(home.path());
            app.paste("f5d6");
            app.press(Qt::Key_4);
            app.type("partC/side", "15");
            app.type("partC/colours", "11");
            app.click("partC/run");
            speak(app, "persian");
            EVENTUALLY(app.text("partC/run"), "لغو");
            QCOMPARE(app.moveList("othello").last(), "سفید D6");
        }
        QCOMPARE(Driver(home.path()).text("othello/state"), "نوبت سیاه");
    }

    void clocksRunOnThroughAChangeOfLanguage() {
        const Driver app;
        app.paste(QString::fromStdString(wall::writeWall(wall::seededWall(15, 15, 5, 1))));
        app.click("studyMode");
        app.click("wall/solve");
        app.press(Qt::Key_4);
        app.type("partC/side", "15");
        app.type("partC/colours", "11");
        app.click("partC/run");
        const auto partSeconds = [&] { return app.text("partC/jobState").chopped(2).toDouble(); };
        const auto plotSeconds = [&] { return app.get<gui::ScorePlot>("wall/plot")->seconds(); };
        EVENTUALLY(app.text("partC/jobState").endsWith(" s") && partSeconds() > 0.3, true);
        const double before = partSeconds();
        speak(app, "persian");
        speak(app, "english");
        EVENTUALLY(app.text("partC/jobState").endsWith(" s"), true);
        QVERIFY2(partSeconds() >= before, qPrintable(app.text("partC/jobState")));
        // Between two of the search's own reports, only the clock moves the plot.
        const auto* clock = app.get<gui::JobBar>("wall/searchJob");
        EVENTUALLY(plotSeconds() > before && plotSeconds() == clock->status().seconds, true);
    }

    void boardsAreNotMirrored() {
        const Driver app;
        speak(app, "persian");
        const auto xOf = [&](const QString& path) {
            return app.widget(path)->mapTo(app.window(), QPoint()).x();
        };
        QVERIFY(xOf("othello/board") > xOf("study") &&
                xOf("othello/moves/back") < xOf("othello/moves/forward"));
        const auto* othello = app.get<gui::OthelloBoard>("othello/board");
        QVERIFY(othello->squareRect(0).x() < othello->squareRect(7).x() &&
                othello->squareRect(0).y() < othello->squareRect(8).y());

        app.paste("12\n13");
        const auto* wall = app.get<gui::WallBoard>("wall/board");
        EVENTUALLY(wall->grid(), QSize(2, 2));
        const QPoint left = wall->rectAt({0, 1}).center().toPoint();
        const QPoint right = wall->rectAt({1, 1}).center().toPoint();
        const QRgb third = app.widget("wall/board")->grab().toImage().pixel(right);
        app.choose("viewMenu", "animations");
        app.clickAt("wall/board", left);
        EVENTUALLY(app.text("wall/score"), gui::leftToRight("8"));
        QCoreApplication::sendEvent(app.widget("wall/board"),
                                    std::make_unique<QEvent>(QEvent::Leave).get());
        QVERIFY(left.x() < right.x());
        QCOMPARE(app.widget("wall/board")->grab().toImage().pixel(left), third);

        app.paste("move K white -10 -10 -10 3");
        EVENTUALLY(
            app.text("whiteState").endsWith(QChar(0x2066) + QString("(-10, 3)") + QChar(0x2069)),
            true);
        QCOMPARE(app.widget("chess/moves/list")->layoutDirection(), Qt::LeftToRight);
    }

    void localDigitsGoInAndAsciiComesOut() {
        const Driver app;
        speak(app, "persian");
        app.paste("D۳");
        QCOMPARE(app.copied(), "d3");
        app.press(Qt::Key_2);
        app.type("goTo", "−۱۰، ٣");
        QTest::keyClick(app.widget("goTo"), Qt::Key_Return);
        const auto* chess = app.get<gui::ChessBoard>("chess/board");
        EVENTUALLY(chess->view().nearestSquare(QRectF(chess->rect()).center()),
                   (chess::Position{-10, 3}));
        app.press(Qt::Key_4);
        app.type("delta", "7");
        app.type("delta", "۱۰۲۸۹");
        QCOMPARE(app.get<QSpinBox>("delta")->value(), 10289);

        test::writeFile(folder_.filePath("walls/1"), "1111\n1111\n1111");
        app.withFileDialog(folder_.filePath("walls"),
                           [&] { app.choose("batchMenu", "solveFolder"); });
        app.type("batch/folder/seconds", "۲٫۵");
        QCOMPARE(app.get<QDoubleSpinBox>("batch/folder/seconds")->value(), 2.5);
        QLocale::setDefault(QLocale("fa_IR"));
        app.click("batch/folder/run");
        EVENTUALLY(app.widget("batch/folder/exportCsv")->isEnabled(), true);
        app.withFileDialog(folder_.filePath("t.csv"), [&] { app.click("batch/folder/exportCsv"); });
        EVENTUALLY(QFile::exists(folder_.filePath("t.csv")), true);
        const QString csv = test::contentsOf(folder_.filePath("t.csv"));
        QVERIFY(csv.contains("\"1\",olympiad,1728,true,1728,0."));
        QVERIFY(csv.section('\n', 0, 0).contains("فایل,قواعد,امتیاز"));
    }

    void theManualOpensInBothLanguagesAndItsLinksHold() {
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             pages.hasNext();) {
            const QFileInfo page = pages.nextFileInfo();
            for (const QString& link :
                 matchesOf(R"((?<=\]\()[^)#]+)", test::contentsOf(page.filePath())))
                QVERIFY2(QFile::exists(QDir::cleanPath(page.path() + '/' + link)),
                         qPrintable(page.filePath() + ": " + link));
        }
        const Driver app;
        for (const auto& [language, title] :
             {std::pair("english", "Infinite chess: the rules"),
              {"persian", "قواعد شطرنج بی‌نهایت"}}) {
            speak(app, language);
            app.press(Qt::Key_2);
            app.choose("helpMenu", "rulesPage");
            const auto* page = app.get<QTextBrowser>("ManualDialog/page");
            QVERIFY(page->isVisible() && page->toPlainText().startsWith(title));
            auto* contents = app.get<QListWidget>("contents");
            QCOMPARE(contents->count(), QDir(":/manual").entryList({"*.md"}).size());
            for (int row = contents->currentRow() + 1; row < contents->count(); ++row) {
                QTest::keyClick(contents, Qt::Key_Down);
                QCOMPARE(page->toPlainText().section('\n', 0, 0), contents->item(row)->text());
            }
        }
    }

    // The Persian manual has English pages too, which lie in another folder.
    void aPageOfTheManualIsTheSameAfterGoingBackToIt() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const Driver app;
        speak(app, "persian");
        app.choose("helpMenu", "rulesPage");
        auto* page = app.get<QTextBrowser>("ManualDialog/page");
        auto* contents = app.get<QListWidget>("contents");
        EVENTUALLY(QApplication::activeWindow(), page->window());
        QTest::keyClick(contents, Qt::Key_Home);
        for (int row = 0; row < contents->count() - 1; ++row) {
            QCOMPARE(contents->currentRow(), row);
            const QString shown = page->toHtml();
            QTest::keyClick(contents, Qt::Key_End);
            QVERIFY(page->toHtml() != shown);
            QTest::keyClick(page, Qt::Key_Left, Qt::AltModifier);
            QCOMPARE(page->toHtml(), shown);
            QTest::keyClick(contents, Qt::Key_Down);
        }
    }

    void everyExampleOpensOnItsBoard() {
        const Driver app;
        int count = 0;
        for (const QAction* example : app.get<QMenu>("examplesMenu")->actions()) {
            if (example->isSeparator())
                continue;
            app.press(Qt::Key_4);
            app.choose("fileMenu/examplesMenu", example->objectName());
            EVENTUALLY(app.widget("batch")->isVisible(), false);
            app.settle();
            QVERIFY2(app.notice().isEmpty() || app.notice().endsWith("taken for a title"),
                     qPrintable(app.notice()));
            QVERIFY(app.widget("check")->isVisible() || app.copied().size() > 5);
            ++count;
        }
        QCOMPARE(count, QDir(":/examples").entryList().size());
    }
};

MOHREH_SUITE(LanguageTest)
#include "language_test.moc"
