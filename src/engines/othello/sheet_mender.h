#pragma once

#include "engines/engine.h"
#include "othello/formats/sheet_repair.h"

namespace mohreh::engines {

struct MendedSheet {
    othello::Sheet sheet; // as it was asked
    othello::SheetRepairs found;
};

using MendedSheetPtr = std::shared_ptr<const MendedSheet>;

// Searches for the repairs of the score sheet that is being typed. It lives on the worker thread.
class SheetMender {
public:
    explicit SheetMender(Engine& engine) : engine_(engine), mending_(engine.makeJob()) {}

    // In place of any earlier sheet.
    void mend(const othello::Sheet& sheet);
    // Null until the first search has ended.
    const MendedSheetPtr& mended() const { return mended_; }

private:
    Engine& engine_;
    Job* const mending_;
    MendedSheetPtr mended_;
};

} // namespace mohreh::engines
