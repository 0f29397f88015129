#pragma once

#include <QAbstractButton>
#include <QButtonGroup>

class QMenu;

namespace mohreh::gui {

// The column of a page's modes, of which one is chosen. They are numbered as they were added.
class ModeRail : public QWidget {
    Q_OBJECT

public:
    explicit ModeRail(QWidget* parent = nullptr);

    // `name` is what is stored. The first mode is the chosen one.
    void addMode(const QString& name, const QString& title, const QString& iconName);
    // Its commands have Alt and each mode's place as their keys.
    QMenu* makeMenu();

    int mode() const { return buttons_.checkedId(); }
    void setMode(int mode) { buttons_.button(mode)->setChecked(true); }
    QString modeName() const { return names_.at(mode()); }
    // One that is not known changes nothing.
    void setModeNamed(const QString& name);

signals:
    void modeChanged();
    // By the person, and after `modeChanged`.
    void modeChosen();

private:
    QButtonGroup buttons_;
    QStringList names_;
};

} // namespace mohreh::gui
