#include "judge/checker.h"

#include "judge/error.h"

namespace mohreh::judge {
namespace {

using core::Message;
using Kind = CheckerReply::Kind;

constexpr std::size_t mostRepliesKept = 10'000;

Message adviceOnStyle() {
    return core::tr("If it was written for another judge, choose that judge's style of checker "
                    "(--checker-style).");
}

} // namespace

Checker::Checker(Sandbox& sandbox, const CheckerProgram& program, const Limits& limits,
                 bool isOtherPeoples)
    : helper_(sandbox, program.command, core::tr("the checker"), limits,
              {.isOtherPeoples = isOtherPeoples, .extra = program.extra}),
      style_(program.style), isStyleGuessed_(program.isStyleGuessed) {}

CheckerReply Checker::ask(const Case& test, std::string_view output,
                          const PackedCase& packed) const {
    return replyIn(style_, helper_.run(requestFor(style_, test.input, output, test.expected,
                                                  packed.checkerArguments)));
}

// A class shares these, and most right outputs are the answer itself.
CheckerReply Checker::replyToAnswer(const Case& test, const PackedCase& packed) const {
    const std::pair key(test.index, std::hash<std::string>()(test.input));
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = repliesToAnswers_.find(key); known != repliesToAnswers_.end())
            return known->second;
    }
    CheckerReply reply = ask(test, test.expected, packed);
    const std::scoped_lock lock(mutex_);
    if (repliesToAnswers_.size() < mostRepliesKept)
        repliesToAnswers_.emplace(key, reply);
    return reply;
}

std::optional<double> Checker::pointsOfAnswer(const Case& test, const PackedCase& packed) const {
    return replyToAnswer(test, packed).points;
}

double Checker::shareOf(const CheckerReply& reply, const Case& test,
                        const PackedCase& packed) const {
    if (reply.share || !reply.points)
        return reply.share.value_or(1);
    std::optional<double> full = packed.checkerScale;
    if (!full)
        full = pointsOfAnswer(test, packed);
    if (!full)
        full = packed.points > 0 ? packed.points : reply.scale.value_or(1);
    if (style_ == CheckerStyle::Cms) // which states its scale, though a jury may fall short of it
        full = std::max(1.0, *full);
    return *full > 0 ? *reply.points / *full : 1;
}

void Checker::grade(Trial& trial, const PackedCase& packed) const {
    const Case& test = trial.test;
    const CheckerReply reply = trial.run.output == test.expected
                                   ? replyToAnswer(test, packed)
                                   : ask(test, trial.run.output, packed);
    const bool refusesAnswer =
        reply.kind != Kind::Accepts && replyToAnswer(test, packed).kind != Kind::Accepts;
    if (reply.kind == Kind::Fails || (reply.kind == Kind::Stumbles && refusesAnswer)) {
        const Message failure = helper_.describeFailure(reply.run, test.input);
        throw CheckerFailure(helper_.name(),
                             refusesAnswer && isStyleGuessed_
                                 ? Message(core::tr("{0}\n{1}"), failure, adviceOnStyle())
                                 : failure);
    }
    if (reply.kind == Kind::Accepts) {
        const double share = shareOf(reply, test, packed);
        trial.grade = {share, share > 0 || style_ == CheckerStyle::Kattis};
    }
    if (trial.grade.isFull())
        return;
    if (trial.grade.share > 0)
        trial.comments.emplace_back(core::tr("The checker gives it {0}% of this case's points."),
                                    std::floor(trial.grade.share * 10'000 + 1e-6) / 100);
    if (!reply.words.empty())
        trial.comments.emplace_back(core::tr("The checker says: {0}"), reply.words);
    if (trial.comments.empty())
        trial.comments.emplace_back(core::tr("The checker refuses it."));
    if (refusesAnswer && !test.expected.empty())
        trial.comments.emplace_back(core::tr("It refuses the reference's own answer too."));
}

void Checker::refuseIfItAcceptsJunk(const Case& test, const PackedCase& packed) const {
    const CheckerReply reply = ask(test, "banana ?! banana\n", packed);
    if (reply.kind == Kind::Accepts && shareOf(reply, test, packed) > 0)
        throw Error(helper_.name(),
                    {core::tr("the checker accepts an output that is junk. {0}"), adviceOnStyle()});
}

} // namespace mohreh::judge
