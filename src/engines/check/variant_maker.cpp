#include "engines/check/variant_maker.h"

#include "engines/seeds.h"
#include "io/files.h"

namespace mohreh::engines {

void VariantMaker::makeFresh() {
    working->start([this](const Job::Context& context) {
        const auto variant = problems::freshVariant(freshSeed(), context.stop());
        context.deliver([this, variant] { emit made(variant); });
    });
}

void VariantMaker::open(const QString& path) {
    working->start([this, path](const Job::Context& context) {
        const auto variant = io::namingErrors(
            io::fileNameOf(path), [&] { return problems::readVariant(io::readFile(path)); });
        context.deliver([this, variant] { emit made(variant); });
    });
}

void VariantMaker::assess(const problems::WallVariant& variant) {
    working->start([this, variant](const Job::Context& context) {
        const problems::VariantKey key = problems::keyOf(variant, context.stop());
        context.deliver([this, variant, key] { emit assessed(variant, key.warnings); });
    });
}

void VariantMaker::exportKey(const QString& path, const problems::WallVariant& variant,
                             const KeyWriter& write) {
    exporting->add([=, this](const Job::Context& context) {
        const problems::VariantKey key = problems::keyOf(variant, context.stop());
        context.deliver([=, this] { exportFile(path, [=] { return write(key); }); });
    });
}

} // namespace mohreh::engines
