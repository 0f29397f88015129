#pragma once

#include "judge/package/package.h"
#include "judge/run/program.h"

// How each judge calls a checker, and how it reads the reply.
namespace mohreh::judge {

// The texts must outlive the request.
Request requestFor(CheckerStyle style, std::string_view input, std::string_view output,
                   std::string_view answer, const QStringList& moreArguments);

struct CheckerReply {
    enum class Kind {
        Accepts, // perhaps with only some of the points
        Refuses,
        Stumbles, // as a sound checker may, on an output that it cannot parse
        Fails,
    };

    Kind kind = Kind::Fails;
    std::optional<double> points = {};
    std::optional<double> scale =
        {}; // what its style counts points out of, where nothing else says
    std::optional<double> share = {}; // in place of points
    std::string words = {};
    Run run = {};
};

CheckerReply replyIn(CheckerStyle style, const Run& run);

} // namespace mohreh::judge
