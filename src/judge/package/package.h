#pragma once

#include "io/file_tree.h"
#include "judge/matching.h"
#include "judge/run/toolchains/toolchain.h"
#include "judge/scoring.h"

#include <array>
#include <set>

namespace mohreh::judge {

// How a checker is called, and how it answers.
enum class CheckerStyle { Testlib, Quera, Cms, Kattis };
inline constexpr std::array checkerStyleNames{"testlib", "quera", "cms", "kattis"};

struct CheckerProgram {
    QStringList command = {}; // none if outputs are matched
    CheckerStyle style = CheckerStyle::Testlib;
    bool isStyleGuessed = false;
    ExtraFiles extra = {};
};

struct PackedCase {
    QString name; // of the input, as messages give it
    QString inputPath;
    QString answerName;
    QString answerPath; // empty if the checker needs none
    Matching matching = {Matching::Ignores::AmountAndBlankLines};
    QStringList arguments = {};
    QStringList checkerArguments = {};
    std::optional<double> checkerScale = {}; // the checker's points for a full answer, if stated
    double points = 0;                       // of this case alone, if it has any
};

// For a package that states no time limit, but how to get one from its right solutions.
struct TimeRule {
    QStringList solutions = {};
    double factor = 1;
    double step = 1; // in seconds; the limit is a multiple of it
};

// All that a problem's package says about judging it. Its paths are valid while it lives.
struct Package {
    std::vector<PackedCase> cases = {};
    std::optional<Scoring> scoring = {}; // none if the cases have no points
    std::optional<double> fullPoints = {};
    // The points of a case are those that the checker gives, with no upper bound.
    bool takesCheckersPoints = false;

    std::optional<double> seconds = {};
    TimeRule timeRule = {};
    std::optional<std::size_t> megabytes = {};
    std::optional<std::size_t> mostOutput = {};
    std::optional<qint64> mostSourceBytes = {};

    CheckerProgram checker = {};
    std::map<Language, ExtraFiles> graders = {};
    std::optional<std::set<Language>> languages = {}; // if it takes only some
    QString inputFile = {};                           // in place of the standard input
    QString outputFile = {};

    std::vector<core::Message> notes = {};
    std::shared_ptr<const io::FileTree> files = {};
};

// A folder or a zip in any of the formats. It throws Error for whatever the package asks for that
// we cannot honour, and core::Cancelled.
Package readPackage(const QString& path, const std::stop_token& stop = {},
                    const core::EncodingChoice& encoding = {});

} // namespace mohreh::judge
