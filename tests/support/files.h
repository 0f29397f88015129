#pragma once

#include <QDir>

namespace mohreh::test {

inline void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

// Each line adds a pawn of its own.
inline QByteArray longScript(int lines) {
    QByteArray script;
    for (int line = 0; line < lines; ++line)
        script += "add P white " + QByteArray::number(line) + " 50\n";
    return script;
}

} // namespace mohreh::test
