#include "judge/run/toolchains/precompiled_library.h"

#include "judge/run/process.h"

#include <QDir>

namespace mohreh::judge {
namespace {

constexpr int usesBeforeItPays = 3;
constexpr Limits limits{120, 4096};

} // namespace

PrecompiledLibrary::PrecompiledLibrary(QString compiler, std::stop_token stop)
    : compiler_(std::move(compiler)), stop_(std::move(stop)) {}

// The other threads go on without it meanwhile, so it gets its name only when it is whole.
void PrecompiledLibrary::prepareFor(const QStringList& flags) {
    QString name;
    {
        const std::scoped_lock lock(mutex_);
        if (++uses_[flags] != usesBeforeItPays)
            return;
        name = QString::number(qHash(flags));
    }
    const QString header = folder_.write(name + ".h", "#include <bits/stdc++.h>\n");
    const QStringList command =
        QStringList(compiler_) + flags + QStringList{"-x", "c++-header", header, "-o", name};
    QDir here(folder());
    if (runProcess({command, folder(), {}, limits}, stop_).succeeded() &&
        here.mkpath("bits/stdc++.h.gch"))
        here.rename(name, "bits/stdc++.h.gch/" + name);
}

} // namespace mohreh::judge
