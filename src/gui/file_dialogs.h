#pragma once

#include <QFileDialog>

class QAbstractButton;
class QLineEdit;

namespace mohreh::gui {

// Empty if it is cancelled. Each filter ends like "(*.sgf)", and the chosen one gives the suffix of
// a name that has none. It asks before the file that results is replaced.
QString askForSavePath(QWidget* parent, const QString& title, const QString& suggested,
                       const QStringList& filters);

// Asks the person about a file that exists.
bool mayReplace(QWidget* parent, const QString& title, const QString& path);

// Its hint is in the window's language, and what is typed in it, such as a path, reads left to
// right.
void keepLeftToRight(QLineEdit* field);

// From now on, the button asks for a path and puts it in the field.
void chooseFileFor(QLineEdit* field, QAbstractButton* button, const QString& title);
void chooseFolderFor(QLineEdit* field, QAbstractButton* button, const QString& title);

} // namespace mohreh::gui
