#include "gui/chess/chess_board.h"
#include "gui/driver.h"
#include "gui/mode_rail.h"
#include "gui/othello/disc_art.h"
#include "gui/primary_button.h"
#include "gui/wall/wall_board.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QFocusFrame>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>
#include <QTreeWidget>

#include <cmath>
#include <numeric>

using namespace mohreh;
using test::Driver;

namespace {

void pressAll(const Driver& app, std::initializer_list<Qt::Key> keys,
              Qt::KeyboardModifiers modifiers = {}) {
    for (const Qt::Key key : keys)
        app.press(key, modifiers);
}

// As WCAG 2 defines it.
double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

// Of the most visible pixel where a shape begins, halfway down.
double contrastOfEdge(const QPixmap& shape, const QColor& ground) {
    QImage image(shape.size(), QImage::Format_RGB32);
    image.fill(ground);
    QPainter(&image).drawPixmap(0, 0, shape);
    double most = 1;
    for (int x = 0; x < 4; ++x)
        most = std::max(most, contrastOf(image.pixelColor(x, image.height() / 2), ground));
    return most;
}

// As a Persian layout sends them.
void pressPersian(const Driver& app, const QString& letters, Qt::KeyboardModifiers modifiers = {}) {
    for (const QChar letter : letters)
        QTest::sendKeyEvent(QTest::Click, app.window()->windowHandle(),
                            static_cast<Qt::Key>(letter.unicode()), QString(letter), modifiers);
}

QAccessibleInterface* readerOf(const Driver& app, const QString& page) {
    return QAccessible::queryAccessibleInterface(app.widget(page + "/board"));
}

QString underCursor(const Driver& app, const QString& page) {
    const QAccessibleInterface* square = readerOf(app, page)->focusChild();
    return square != nullptr ? square->text(QAccessible::Name) : "no cursor";
}

void verifyTabReachesAll(const Driver& app, const QWidget& page) {
    app.layOut();
    QSet<const QWidget*> reached;
    for (int step = 0; step < 45; ++step) {
        app.press(Qt::Key_Tab, {});
        reached << QApplication::focusWidget();
        const auto* ring = app.window()->findChild<QFocusFrame*>();
        QVERIFY2(ring->isVisible() && ring->widget() == QApplication::focusWidget(),
                 qPrintable(QApplication::focusWidget()->objectName()));
    }
    for (const QWidget* widget : page.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const bool control = button ? !button->text().isEmpty() && !button->autoExclusive()
                                    : widget->focusPolicy() != Qt::NoFocus &&
                                          !widget->focusProxy() && !widget->inherits("QLabel");
        if (!control || !widget->isVisible() || !widget->isEnabled() ||
            widget->inherits("QTabWidget"))
            continue;
        QVERIFY2(reached.contains(widget),
                 qPrintable(page.objectName() + '/' + widget->objectName()));
        QVERIFY2(widget->inherits("QTabBar") || widget->parent()->inherits("QAbstractSpinBox") ||
                     !QAccessible::queryAccessibleInterface(const_cast<QWidget*>(widget))
                          ->text(QAccessible::Name)
                          .isEmpty(),
                 qPrintable(widget->objectName() + " has no name"));
    }
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void othelloByCursorAndByScreenReader() {
        const Driver app;
        QCOMPARE(underCursor(app, "othello"), "no cursor");
        app.press(Qt::Key_Return, {});
        QCOMPARE(underCursor(app, "othello"), "D4, white disc");
        app.press(Qt::Key_Left, {});
        QCOMPARE(underCursor(app, "othello"), "C4, a legal move");
        app.press(Qt::Key_Space, {});
        EVENTUALLY(underCursor(app, "othello"), "C4, black disc");
        pressAll(app, {Qt::Key_Escape, Qt::Key_Left});
        QCOMPARE(app.copied(), "0\n");

        app.click("analyseMode");
        app.chooseUnder("analysis/more", "rotateBoard");
        const QAccessibleInterface* board = readerOf(app, "othello");
        QCOMPARE(board->childCount(), 64);
        QCOMPARE(board->child(0)->text(QAccessible::Name), "A8, empty");
        QAccessibleInterface* square = board->child(8 * 3 + 5);
        QCOMPARE(board->childAt(square->rect().center().x(), square->rect().center().y()), square);
        square->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(app.copied(), "d3");
    }

    void chessByKeys() {
        const Driver app;
        app.press(Qt::Key_2);
        app.press(Qt::Key_0);
        app.press(Qt::Key_W, {});
        EVENTUALLY(app.get<QAbstractButton>("whiteTool")->isChecked(), true);
        pressAll(app, {Qt::Key_Return, Qt::Key_Up, Qt::Key_Return, Qt::Key_M});
        EVENTUALLY(app.get<QAbstractButton>("moveTool")->isChecked(), true);
        EVENTUALLY(underCursor(app, "chess"), "(0, 1), white pawn");
        app.press(Qt::Key_Return, {});
        QCOMPARE(underCursor(app, "chess"), "(0, 1), white pawn, picked up");
        for (int step = 0; step < 40; ++step)
            app.press(Qt::Key_Right, {});
        app.press(Qt::Key_Return, {});
        EVENTUALLY(underCursor(app, "chess"), "(40, 1), white pawn");
        QVERIFY(app.get<gui::ChessBoard>("chess/board")->view().shows({40, 1}));
        app.press(Qt::Key_Delete, {});
        pressAll(app, {Qt::Key_Right, Qt::Key_Down}, Qt::ShiftModifier);
        QTest::keyClick(app.widget("fillBlack"), Qt::Key_Space);
        QCOMPARE(app.copied(),
                 "add P white 0 1\nmove P white 0 1 40 1\nremove 40 1\nadd P black 40 0\n"
                 "add P black 41 0\nadd P black 40 1\nadd P black 41 1\n");

        app.get<gui::ChessBoard>("chess/board")
            ->goTo({chess::Area::Range::max(), chess::Area::Range::min()});
        pressAll(app, {Qt::Key_Right, Qt::Key_Down, Qt::Key_Left});
        QCOMPARE(underCursor(app, "chess"), "(9223372036854775806, -9223372036854775808), empty");
    }

    void theWallByKeys() {
        const Driver app;
        app.paste("12\n32");
        EVENTUALLY(readerOf(app, "wall")->childCount(), 4);
        app.press(Qt::Key_Return, {});
        QCOMPARE(underCursor(app, "wall"), "row 1, column 0, colour 1, 1 brick: +1");
        app.press(Qt::Key_Return, {});
        EVENTUALLY(underCursor(app, "wall"), "row 1, column 0, empty");
        app.press(Qt::Key_Right, {}); // the columns have not closed
        QCOMPARE(underCursor(app, "wall"), "row 1, column 1, colour 2, 2 bricks: +8");
    }

    void tabReachesEveryControlAndRingsIt() {
        const Driver app;
        app.choose("fileMenu/examplesMenu", "games.txt");
        EVENTUALLY(app.widget("games/table")->isVisible(), true);
        app.paste("f5d6c6f4f3");
        app.press(Qt::Key_G);
        app.settle();
        app.press(Qt::Key_Left, {});
        auto* tabs = app.get<QTabWidget>("tabs");
        app.press(Qt::Key_5);
        app.get<QComboBox>("problemBox")->setCurrentIndex(3);
        app.type("myAnswer", "8734");
        app.press(Qt::Key_R);
        EVENTUALLY(app.widget("actualBoard")->isVisible(), true);
        for (const auto& [tab, pages] : {std::pair("home", 1),
                                         {"othello", 4},
                                         {"chess", 1},
                                         {"wall", 3},
                                         {"batch", 3},
                                         {"check", 6}}) {
            tabs->setCurrentWidget(app.widget(tab));
            for (int page = pages - 1; page >= 0; --page) {
                if (auto* modes = tabs->currentWidget()->findChild<gui::ModeRail*>())
                    modes->setMode(page);
                else if (pages > 1)
                    tabs->currentWidget()->findChild<QTabWidget*>("pages")->setCurrentIndex(page);
                if (pages == 6 && page == 0) // a problem of one's own has the most controls
                    app.get<QComboBox>("problemBox")->setCurrentIndex(5);
                verifyTabReachesAll(app, *tabs->currentWidget());
            }
        }
    }

    void theWheelChangesNoDropDownOrNumber() {
        const Driver app;
        app.press(Qt::Key_5);
        app.wheel("problemBox", -1);
        QCOMPARE(app.get<QComboBox>("problemBox")->currentIndex(), 0);
        QCOMPARE(app.widget("problemBox")->focusPolicy(), Qt::StrongFocus);
        app.press(Qt::Key_4);
        app.wheel("delta", 1);
        QCOMPARE(app.widget("delta")->property("value"), 10289);
    }

    void arrowsChooseAmongTabsAndMenusOpenByKey() {
        const Driver app;
        app.paste("f5d6");
        EVENTUALLY(app.moveList("othello").size(), 3);
        auto* bar = app.get<QTabWidget>("study/pages")->tabBar();
        bar->setFocus();
        pressAll(app, {Qt::Key_Right, Qt::Key_Left, Qt::Key_Right});
        QCOMPARE(bar->currentIndex(), 1);
        QCOMPARE(app.copied(), "f5d6");
        app.press(Qt::Key_2);
        app.press(Qt::Key_M); // Othello's, and so not for this tab
        app.press(Qt::Key_1);
        QCOMPARE(app.copied(), "f5d6");
        QCOMPARE(app.text("othello/state"), "Black to move");
        app.press(Qt::Key_F10, {});
        QVERIFY(app.widget("fileMenu")->isVisible());
    }

    void aPersianLayoutHasTheSameKeys() {
        const Driver app;
        pressPersian(app, "ب۵ی۶");
        QCOMPARE(app.copied([&] { pressPersian(app, "ز", Qt::ControlModifier); }), "f5d6");
        pressPersian(app, "ظ", Qt::ControlModifier);
        QCOMPARE(app.copied(), "f5");
        app.click("analyseMode");
        app.widget("comment")->setFocus();
        pressPersian(app, "باد۵");
        QCOMPARE(app.copied([&] { pressPersian(app, "شز", Qt::ControlModifier); }), "باد۵");
        pressPersian(app, "۲", Qt::ControlModifier);
        pressPersian(app, "ص");
        EVENTUALLY(app.get<QAbstractButton>("whiteTool")->isChecked(), true);
    }

    void theSheetListsEveryShortcut() {
        const Driver app;
        app.press(Qt::Key_K);
        QStringList listed;
        for (QTreeWidgetItemIterator item(app.get<QTreeWidget>("keys")); *item != nullptr; ++item)
            listed += (*item)->text(1).split(",  ");
        for (const char* keys : {"Ctrl+S", "Ctrl+Shift+S", "F1", "Ctrl+H", "Ctrl+G", "Ctrl+T",
                                 "Ctrl+R", "H", "W", "←"})
            QVERIFY2(listed.contains(keys), keys);
    }

    void twelveColoursDifferInGreyscale() {
        const Driver app;
        app.paste("0 1 2 3\n4 5 6 7\n8 9 10 11");
        const auto* board = app.get<gui::WallBoard>("wall/board");
        EVENTUALLY(board->grid(), QSize(4, 3));
        const QImage grey =
            app.widget("wall/board")->grab().toImage().convertToFormat(QImage::Format_Grayscale8);
        std::vector<std::vector<bool>> shapes; // where each brick stands out from its own face
        for (int index = 0; index < 12; ++index) {
            const QRect middle = board->rectAt({index % 4, index / 4}).toRect();
            const QImage brick = grey.copy(middle).scaled(40, 40).copy(8, 8, 24, 24);
            auto& shape = shapes.emplace_back();
            for (int pixel = 0; pixel < 24 * 24; ++pixel)
                shape.push_back(std::abs(qGray(brick.pixel(pixel % 24, pixel / 24)) -
                                         qGray(brick.pixel(0, 12))) > 40);
            for (int other = 0; other < index; ++other)
                QVERIFY2(std::inner_product(shape.begin(), shape.end(), shapes[other].begin(), 0,
                                            std::plus(), std::not_equal_to()) > 20,
                         qPrintable(QString("%1 and %2").arg(other).arg(index)));
        }
    }

    void everyIconShowsInBothThemes() {
        const Driver app;
        for (const auto& [theme, dark] : {std::pair("darkTheme", true), {"lightTheme", false}}) {
            app.choose("viewMenu/themeMenu", theme);
            EVENTUALLY(gui::isDark(app.window()->palette()), dark);
            const int ground = app.window()->palette().window().color().lightness();
            for (const QToolButton* button : app.window()->findChildren<QToolButton*>()) {
                if (button->text().isEmpty() || (button->icon().isNull() && !button->autoRaise()))
                    continue;
                const QImage image = button->icon().pixmap(24).toImage();
                int inked = 0;
                for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
                    const QColor colour = image.pixelColor(pixel % 24, pixel / 24);
                    inked +=
                        colour.alpha() > 100 && std::abs(colour.lightness() - ground) > 15 ? 1 : 0;
                }
                QVERIFY2(inked > 10, qPrintable(button->text()));
            }
        }
    }

    void textAndEmptyControlsStandOutInBothThemes() {
        const Driver app;
        for (const auto& [theme, dark] : {std::pair("darkTheme", true), {"lightTheme", false}}) {
            app.choose("viewMenu/themeMenu", theme);
            EVENTUALLY(gui::isDark(app.window()->palette()), dark);
            const QPalette palette = app.window()->palette();
            for (const QColor& ink : {palette.text().color(), palette.link().color(),
                                      palette.placeholderText().color(), gui::quietInk(palette)}) {
                for (const auto ground :
                     {QPalette::Window, QPalette::Base, QPalette::AlternateBase})
                    QVERIFY2(contrastOf(ink, palette.color(ground)) >= 4.5,
                             qPrintable(ink.name() + " on " + palette.color(ground).name()));
            }
            QVERIFY(contrastOf(palette.highlightedText().color(), palette.highlight().color()) >=
                    4.5);

            for (const auto tone :
                 {gui::Tone::Plain, gui::Tone::Good, gui::Tone::Doubtful, gui::Tone::Bad}) {
                for (const QColor& ink :
                     {inkOf(tone, palette), palette.text().color(), gui::quietInk(palette)}) {
                    for (const QColor& ground : {washOf(tone, palette), palette.window().color(),
                                                 palette.alternateBase().color()})
                        QVERIFY2(contrastOf(ink, ground) >= 4.5,
                                 qPrintable(ink.name() + " on " + ground.name()));
                }
                QVERIFY(contrastOf(inkOnDark(tone), gui::boardFrameColour) >= 4.5);
            }
            QVERIFY(contrastOf(palette.buttonText().color(), palette.button().color()) >= 4.5);
            for (const QColor& ground : {palette.window().color(), palette.base().color()}) {
                QWidget panel;
                for (QWidget* control :
                     QWidgetList{new QCheckBox(&panel), new QRadioButton(&panel),
                                 new QLineEdit(&panel), new QSpinBox(&panel), new QComboBox(&panel),
                                 new QPushButton(&panel), new QToolButton(&panel),
                                 new QPlainTextEdit(&panel), new gui::PrimaryButton(&panel)})
                    QVERIFY2(contrastOfEdge(control->grab(), ground) >= 3,
                             control->metaObject()->className());
                for (const auto side : {othello::Side::Dark, othello::Side::Light})
                    QVERIFY(contrastOfEdge(gui::discIcon(side).pixmap(32), ground) >= 3);
            }
        }
    }

    void animationsCanBeTurnedOff() {
        const Driver app;
        gui::Transition transition(app.window(), 60'000);
        transition.restart();
        QVERIFY(transition.progress() < 1);
        app.choose("viewMenu", "animations");
        transition.restart();
        QCOMPARE(transition.progress(), 1);
    }
};

MOHREH_SUITE(AccessTest)
#include "access_test.moc"
