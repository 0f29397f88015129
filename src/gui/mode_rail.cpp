#include "gui/mode_rail.h"

#include "gui/button_command.h"
#include "gui/icons.h"

#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace mohreh::gui {

ModeRail::ModeRail(QWidget* parent) : QWidget(parent) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addStretch();
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(&buttons_, &QButtonGroup::idToggled, this, [this](int /*mode*/, bool isChosen) {
        if (isChosen)
            emit modeChanged();
    });
    connect(&buttons_, &QButtonGroup::idClicked, this, &ModeRail::modeChosen);
}

void ModeRail::addMode(const QString& name, const QString& title, const QString& iconName) {
    const auto mode = static_cast<int>(names_.size());
    auto* button = new QToolButton(this);
    button->setObjectName(name + "Mode");
    button->setText(title);
    button->setIcon(icon(iconName));
    button->setIconSize({26, 26});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setAutoRaise(true);
    button->setAutoExclusive(true);
    button->setCheckable(true);
    button->setChecked(mode == 0);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setMinimumHeight(button->sizeHint().height() + space::margin);
    static_cast<QVBoxLayout*>(layout())->insertWidget(mode, button);
    buttons_.addButton(button, mode);
    names_ << name;
}

QMenu* ModeRail::makeMenu() {
    auto* menu = new QMenu(tr("Mode"), this);
    for (int mode = 0; mode < names_.size(); ++mode)
        menu->addAction(new ButtonCommand(buttons_.button(mode),
                                          {Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + mode)}));
    return menu;
}

void ModeRail::setModeNamed(const QString& name) {
    if (names_.contains(name))
        setMode(static_cast<int>(names_.indexOf(name)));
}

} // namespace mohreh::gui
