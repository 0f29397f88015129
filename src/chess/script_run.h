#pragma once

#include "chess/area_edit.h"
#include "core/line_reader.h"
#include "core/progress.h"

#include <memory>
#include <vector>

namespace mohreh::chess {

// A script, how far it has been run, and the board there. A copy is cheap and may go to another
// thread, so a long job works on one and hands it back.
class ScriptRun {
public:
    static constexpr int mostSteps = 20'000'000;

    // With the boards on either side of it, so that it is undone at once.
    struct Edit {
        AreaEdit edit;
        std::size_t pawns;
        MappedBoard before;
        MappedBoard after;
    };
    struct Step {
        Operation operation;
        Outcome outcome;
        std::uint8_t mates = 0;           // after it: a bit for each king
        std::shared_ptr<const Edit> edit; // in place of the operation
    };

    // Throws core::InputError, and clears `plain` if writing the script would change it.
    static ScriptRun read(core::LineReader& lines, bool& plain);

    // Throws core::InputError past the limit.
    static void checkLineCount(std::int64_t lines);

    int size() const { return size_; }
    int cursor() const { return cursor_; }
    const MappedBoard& board() const { return board_; }
    const Step& operator[](int index) const {
        return (*(*chunks_)[index / chunkSize])[index % chunkSize];
    }

    // Each drops the steps after the cursor, unless it is the next of them. `progress` is called
    // every few thousand operations, and may throw to end the job.
    void perform(const Operation& operation);
    void perform(const AreaEdit& edit, const core::Progress& progress = {});
    void seek(int steps, const core::Progress& progress = {});

    // The cursor after the next step that is refused or changes a mate; the end if there is none.
    int nextEvent(int from) const;
    // So many of the first steps are the same in both, if not more. It is quick.
    int stepsSharedWith(const ScriptRun& other) const;
    // Of the first steps, with each area edit as its single operations.
    void forEachOperation(int steps, const std::function<void(const Operation&)>& visit) const;

private:
    static constexpr int chunkSize = 1024;

    void append(Step step);
    std::uint8_t matesAfter(const Step& step) const;

    using Chunk = core::CopyOnWrite<std::vector<Step>>;

    core::CopyOnWrite<std::vector<Chunk>> chunks_{std::vector<Chunk>()};
    int size_ = 0;
    int cursor_ = 0;
    MappedBoard board_;
};

} // namespace mohreh::chess
