#include "engines/othello/sheet_mender.h"

namespace mohreh::engines {

void SheetMender::mend(const othello::Sheet& sheet) {
    mending_->start([this, sheet](const Job::Context& context) {
        const auto mended = std::make_shared<const MendedSheet>(
            MendedSheet{sheet, othello::repairSheet(sheet, context.stop())});
        if (context.stop().stop_requested())
            return;
        context.deliver([this, mended] {
            mended_ = mended;
            engine_.update();
        });
    });
}

} // namespace mohreh::engines
