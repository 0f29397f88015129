#pragma once

#include "engines/engine.h"
#include "problems/wall_variant.h"

namespace mohreh::engines {

// Makes, reads and solves variants of the wall problem, from the worker thread. The window keeps
// the one that is in use among its settings.
class VariantMaker : public Engine {
    Q_OBJECT

public:
    using Engine::Engine;
    using KeyWriter = std::function<std::string(const problems::VariantKey&)>;

    Job* const working = makeJob();

    void makeFresh();
    void open(const QString& path);
    void assess(const problems::WallVariant& variant);
    // Solves it, and writes what `write` makes of the answers. That runs on a job's thread.
    void exportKey(const QString& path, const problems::WallVariant& variant,
                   const KeyWriter& write);

    void resume() override {}
    void publishAll() override {}

signals:
    void made(const mohreh::problems::WallVariant& variant);
    void assessed(const mohreh::problems::WallVariant& variant,
                  const std::vector<mohreh::core::Message>& warnings);
};

} // namespace mohreh::engines
