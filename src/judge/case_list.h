#pragma once

#include "core/progress.h"
#include "judge/problem.h"
#include "judge/settings.h"

#include <mutex>
#include <unordered_set>

namespace mohreh::judge {

// The cases of one check: a pack's, or a problem's own, with no case twice. Each is read or made
// when it is first asked for. Any thread may call it. It throws what a Problem throws.
class CaseList {
public:
    // The problem and the pack must outlive it. An empty pack stands for the problem's own cases.
    CaseList(const Problem& problem, std::span<const PackedCase> pack, const Settings& settings,
             std::stop_token stop);

    const Problem& problem() const { return problem_; }
    bool isPack() const { return !pack_.empty(); }

    // None past the last.
    std::optional<Case> at(int index);
    // Fewer than were asked for, once the problem is known to have no more.
    int count() const;
    // Reads or makes every case, so that the count is final and a bad one shows.
    void complete();
    std::vector<core::Message> notes() const;

private:
    bool addCase();
    std::string inputAt(int index, int source) const;
    std::string answerAt(int index, const std::string& input) const;

    const Problem& problem_;
    std::span<const PackedCase> pack_;
    core::EncodingChoice encoding_;
    std::uint64_t seed_;
    int asked_;
    std::stop_token stop_;

    mutable std::mutex mutex_;
    int count_;
    std::vector<int> sources_; // of each case, the index that the problem makes it from
    int nextSource_ = 0;
    std::unordered_set<std::size_t> hashes_;
    // For as long as there is room, so that a class shares them.
    std::map<int, std::string> inputs_;
    std::map<int, std::string> answers_;
    std::size_t bytesKept_ = 0;
};

} // namespace mohreh::judge
