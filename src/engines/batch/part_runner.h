#pragma once

#include "engines/workspace/stored_run.h"
#include "wall/contest_parts.h"

namespace mohreh::engines {

struct PartView {
    Shared<wall::PartResult> result;
    JobStatus job;
};

// Runs one part for the Batch tab, from the worker thread. Starting it again replaces the run.
class PartRunner : public StoredRun {
    Q_OBJECT

public:
    PartRunner(wall::ContestPart part, Engine& engine);

    void resume();
    PartView view() const { return {result_, running->status()}; }
    void start(const wall::PartTask& task);

protected:
    StateFolder::Writer stored() const override;

private:
    void setResult(const wall::PartResult& result);

    Shared<wall::PartResult> result_;
};

} // namespace mohreh::engines
