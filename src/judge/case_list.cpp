#include "judge/case_list.h"

#include "judge/package/packed_text.h"

namespace mohreh::judge {
namespace {

constexpr std::size_t mostBytesKept = 64 << 20;
constexpr std::size_t bytesBesideText = 100;

} // namespace

CaseList::CaseList(const Problem& problem, std::span<const PackedCase> pack,
                   const Settings& settings, std::stop_token stop)
    : problem_(problem), pack_(pack), encoding_(settings.encodingOf(settings.pack)),
      seed_(settings.seed), asked_(pack.empty() ? settings.cases : static_cast<int>(pack.size())),
      stop_(std::move(stop)), count_(asked_), sources_(pack.size()) {}

bool CaseList::addCase() {
    // Enough to find the last of a small problem's cases, and no more than that.
    const int mostRepeats = 100 + 6 * std::min(static_cast<int>(sources_.size()), 200);
    for (int repeats = 0; repeats < mostRepeats; ++repeats) {
        if (stop_.stop_requested())
            throw core::Cancelled();
        std::string input = problem_.caseAt(nextSource_++, seed_);
        if (!hashes_.insert(std::hash<std::string>()(input)).second)
            continue;
        if (bytesKept_ < mostBytesKept) {
            bytesKept_ += input.size() + bytesBesideText;
            inputs_[static_cast<int>(sources_.size())] = std::move(input);
        }
        sources_.push_back(nextSource_ - 1);
        return true;
    }
    return false;
}

std::string CaseList::inputAt(int index, int source) const {
    return isPack() ? packedCase(pack_[index].inputPath, pack_[index].name, encoding_)
                    : problem_.caseAt(source, seed_);
}

std::string CaseList::answerAt(int index, const std::string& input) const {
    if (!isPack())
        return problem_.answer(input);
    const PackedCase& test = pack_[index];
    return test.answerPath.isEmpty() ? "" : packedCase(test.answerPath, test.answerName, encoding_);
}

std::optional<Case> CaseList::at(int index) {
    std::unique_lock lock(mutex_);
    while (index < count_ && index >= std::ssize(sources_)) {
        if (!addCase())
            count_ = static_cast<int>(sources_.size());
    }
    if (index >= count_)
        return std::nullopt;
    const bool isKept = inputs_.contains(index);
    Case test{isKept ? inputs_[index] : "", ""};
    if (isPack()) {
        test.file = pack_[index].name;
        test.index = index;
    }
    if (answers_.contains(index)) {
        test.expected = answers_[index];
        return test;
    }
    const int source = sources_[index];
    lock.unlock();
    if (!isKept)
        test.input = inputAt(index, source);
    test.expected = answerAt(index, test.input);
    lock.lock();
    if (bytesKept_ < mostBytesKept) {
        bytesKept_ += (isKept ? 0 : test.input.size()) + test.expected.size() + bytesBesideText;
        inputs_[index] = test.input;
        answers_[index] = test.expected;
    }
    return test;
}

int CaseList::count() const {
    const std::scoped_lock lock(mutex_);
    return count_;
}

void CaseList::complete() {
    for (int index = 0; at(index); ++index) {
        if (stop_.stop_requested())
            throw core::Cancelled();
    }
}

std::vector<core::Message> CaseList::notes() const {
    if (count() < asked_)
        return {{core::tr("Only {0} distinct cases were found, and none is repeated."), count()}};
    return {};
}

} // namespace mohreh::judge
