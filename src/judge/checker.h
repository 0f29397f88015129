#pragma once

#include "judge/checker_reply.h"
#include "judge/diagnosis.h"
#include "judge/helper.h"

namespace mohreh::judge {

// A problem's own program for judging an output. Any thread may call it. It throws CheckerFailure
// where the checker gives no verdict. `packed` is what a package says of the case.
class Checker {
public:
    Checker(Sandbox& sandbox, const CheckerProgram& program, const Limits& limits,
            bool isOtherPeoples);

    // Sets the grade and the comments of a run that succeeded. Its share may be above 1.
    void grade(Trial& trial, const PackedCase& packed) const;
    // What it gives the jury's answer, if it gives points.
    std::optional<double> pointsOfAnswer(const Case& test, const PackedCase& packed) const;
    // A checker that is called in the wrong style may accept anything. Throws Error if it does.
    void refuseIfItAcceptsJunk(const Case& test, const PackedCase& packed) const;

private:
    CheckerReply ask(const Case& test, std::string_view output, const PackedCase& packed) const;
    CheckerReply replyToAnswer(const Case& test, const PackedCase& packed) const;
    double shareOf(const CheckerReply& reply, const Case& test, const PackedCase& packed) const;

    Helper helper_;
    CheckerStyle style_;
    bool isStyleGuessed_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, std::size_t>, CheckerReply> repliesToAnswers_;
};

} // namespace mohreh::judge
