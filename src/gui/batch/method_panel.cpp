#include "gui/batch/method_panel.h"

#include "gui/batch/wall_picture.h"
#include "gui/look.h"
#include "gui/shell/language.h"
#include "gui/wall/wall_names.h"
#include "wall/generators.h"

#include <QLabel>
#include <QVBoxLayout>

namespace mohreh::gui {
namespace {

using wall::Cell;
using wall::ContestPart;
using wall::Wall;

constexpr int exampleSize = 3;

wall::RobotTask robotOf(ContestPart part) {
    return wall::PartTask{part, exampleSize, 5}.robot();
}

struct Example {
    Wall start;
    std::vector<Cell> moves;
};

Example exampleOf(ContestPart part) {
    if (part == ContestPart::C)
        return {Wall({{0, 0, 0}, {2, 1, 1}, {0, 0, 0}}), {{1, 1}, {0, 1}, {0, 0}}};
    const wall::RobotTask task = robotOf(part);
    Example example{
        wall::filledWall(exampleSize, exampleSize, [&](Cell cell) { return task.colourAt(cell); }),
        {}};
    runRobot(task,
             {.step = [&](const wall::RobotStep& step) { example.moves.push_back(step.cell); }});
    return example;
}

QString askedOf(ContestPart part) {
    return QString::fromStdString(
        wall::decimal(runRobot(robotOf(part))->asked(robotOf(part).part)));
}

// The wall before a move, which is marked. The robot's bricks show their numbers, and in
// part A their colours too, so that the status can be added up.
WallPicture* pictureOf(const Wall& wall, Cell move, ContestPart part) {
    auto* picture = new WallPicture;
    picture->setWall(exampleSize, [wall](Cell cell) {
        return wall.hasBrick(cell) ? std::optional(wall.at(cell)) : std::nullopt;
    });
    picture->setMarked(wall.component(move));
    if (part != ContestPart::C) {
        picture->setLabels([wall, part](Cell cell) {
            int number = 0;
            while (wall.cellOfNumber(number) != cell)
                ++number;
            if (part == ContestPart::B)
                return QString::number(number);
            return leftToRight(QString("%1×%2").arg(number).arg(wall.at(cell)));
        });
    }
    return picture;
}

QLayout* firstMovesOf(ContestPart part) {
    auto* strip = new QGridLayout;
    auto [wall, moves] = exampleOf(part);
    for (int step = 0; step < 3; ++step) {
        strip->addWidget(pictureOf(wall, moves.at(step), part), 0, step);
        const QString status = QString::fromStdString(wall::decimal(wall::statusOf(wall)));
        const wall::Score points = play(wall, wall::Rules::Olympiad, moves[step]).value();
        auto* caption =
            new QLabel(part == ContestPart::A ? MethodPanel::tr("status %1").arg(status)
                                              : leftToRight('+' + QString::number(points)));
        strip->addWidget(caption, 1, step, Qt::AlignHCenter);
    }
    strip->setColumnStretch(3, 1);
    return strip;
}

} // namespace

MethodPanel::MethodPanel(QWidget* parent) : QScrollArea(parent) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setAccessibleName(tr("How it is solved"));
}

void MethodPanel::showEvent(QShowEvent* /*event*/) {
    if (widget() != nullptr)
        return;
    auto* contents = new QWidget;
    auto* columns = new QHBoxLayout(contents);
    for (const ContestPart part : {ContestPart::A, ContestPart::B, ContestPart::C})
        columns->addWidget(makeColumn(part), 1);
    setWidget(contents);
    contents->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    alignLabelsWithLayout(contents);
    sizePictures();
}

void MethodPanel::resizeEvent(QResizeEvent* event) {
    sizePictures();
    QScrollArea::resizeEvent(event);
}

void MethodPanel::sizePictures() {
    const int side = std::clamp((width() - 150) / 9, 48, 160);
    for (WallPicture* picture : findChildren<WallPicture*>())
        picture->setFixedSize(side, side);
}

QWidget* MethodPanel::makeColumn(ContestPart part) {
    auto* card = new QFrame;
    card->setFrameShape(StyledPanel);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(space::margin);
    auto* title = new QLabel(partTitle(part));
    title->setFont(fontOf(TextSize::Heading));
    column->addWidget(title);
    column->addLayout(firstMovesOf(part));
    for (const QString& paragraph : paragraphsOn(part)) {
        auto* label = new QLabel(paragraph);
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    }
    column->addStretch();
    return card;
}

QStringList MethodPanel::paragraphsOn(ContestPart part) {
    if (part == ContestPart::A) {
        return {tr("<b>Example.</b> With n = 3 the colours are 1 to 9, so each step takes one "
                   "brick. Each brick shows its number × its colour, and the status is the sum of "
                   "these. The statuses add up to %1.")
                    .arg(askedOf(part)),
                tr("<b>Method.</b> Keep the bricks in one list, column by column. Step s deletes "
                   "the brick at place rand(s, t), where t bricks are left. Every later brick "
                   "moves one place down, so the status falls by the sum of their colours, and "
                   "by the deleted brick’s own share."),
                tr("<b>Cost.</b> With a plain list, about n⁴ operations: 6 million for n = 50. "
                   "Sums kept in a tree bring it to n² log n."),
                tr("<b>Trap.</b> The first state counts too. Steps count from 1, but bricks from "
                   "0, and row 0 is at the bottom.")};
    }
    if (part == ContestPart::B) {
        return {tr("<b>Example.</b> With n = 3 and 5 colours, step s takes the brick numbered "
                   "rand(9 + s, t), with all that connect to it. The whole game scores %1.")
                    .arg(askedOf(part)),
                tr("<b>Method.</b> Keep each column as a list. Find the chosen brick by counting "
                   "through the columns, and its component by a flood fill. Delete those bricks, "
                   "and then the columns that are empty."),
                tr("<b>Cost.</b> At most n² steps, each of at most n² operations."),
                tr("<b>Trap.</b> The sum in rand passes a 32-bit int from x = 4174, and the "
                   "contest’s wall gets that far. Use 64 bits.")};
    }
    const Example example = exampleOf(part);
    const auto scoreOf = [&](const std::vector<Cell>& moves) {
        return replay(example.start, wall::Rules::Olympiad, moves).score;
    };
    return {tr("<b>Example.</b> Taking the middle column first joins the two others, and scores "
               "%1. Always taking the largest component scores %2.")
                .arg(scoreOf(example.moves))
                .arg(scoreOf({{0, 2}, {0, 0}, {1, 0}, {0, 0}})),
            tr("<b>Method.</b> Try every component, solve the wall that is left in the same way, "
               "and keep the best. Remember each wall’s result, since many orders of moves lead "
               "to the same wall."),
            tr("<b>Cost.</b> It grows exponentially. The contest’s wall is six columns of one "
               "colour each, and has only 33 states. A random wall needs bounds that cut off "
               "hopeless lines."),
            tr("<b>Trap.</b> Greed loses, because x³ rewards waiting. Empty columns must close "
               "up, or the large component never forms.")};
}

} // namespace mohreh::gui
