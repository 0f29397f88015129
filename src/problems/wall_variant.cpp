#include "problems/wall_variant.h"

#include "core/input_error.h"
#include "core/line_reader.h"
#include "core/text.h"
#include "problems/wall_mistakes.h"
#include "wall/generators.h"

#include <random>
#include <set>

namespace mohreh::problems {
namespace {

using namespace wall;

constexpr std::string_view heading = "mohreh-wall-variant 1";

// Calls `visit(name, field, least, most)` for each line of the file.
template <class Variant, class Visit>
void visitFields(Variant& variant, const Visit& visit) {
    visit("size-a", variant.sizeA, 1, WallVariant::mostRobotSize);
    visit("size-b", variant.sizeB, 1, WallVariant::mostRobotSize);
    visit("colors-b", variant.coloursB, 1, WallVariant::mostColours);
    visit("size-c", variant.sizeC, 1, WallVariant::mostSizeC);
    visit("colors-c", variant.coloursC, 1, WallVariant::mostColours);
    visit("delta", variant.delta, 1, std::numeric_limits<int>::max());
    visit("rand-a", variant.rand.a, 0, Rand::most);
    visit("rand-b", variant.rand.b, 0, Rand::most);
    visit("rand-c", variant.rand.c, 0, Rand::most);
}

// The limit is a count and not a time, so that a busy machine proves the same walls. Past 7×7 it is
// lower, since most such walls would use it all up in vain.
Solution search(const Wall& wall, const std::stop_token& stop) {
    SearchLimits limits;
    limits.nodes = wall.brickCount() <= 49 ? 40'000'000 : 1'000'000;
    limits.threads = 1;
    limits.memoryBytes = std::size_t{wall.brickCount() > 25 ? 256U : 64U} << 20;
    Solution best = solve(wall, Rules::Olympiad, limits, stop);
    if (stop.stop_requested())
        throw core::Cancelled();
    return best;
}

std::vector<core::Message> warningsFor(const Wall& wall, const Solution& best) {
    if (!best.optimal()) {
        return {{core::tr("Part C cannot be proven: the best score found is {0}, and the bound is "
                          "{1}. Choose a smaller wall."),
                 best.score, best.bound}};
    }
    if (std::ssize(wall.components()) <= wall.width())
        return {core::tr("Part C is trivial: its wall is a few large blocks.")};
    if (bestScore(wall, WallMistake::Greedy) == best.score)
        return {core::tr("Part C is trivial: always taking the largest component is best.")};
    return {};
}

bool isPrime(std::uint64_t number) {
    for (std::uint64_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0)
            return false;
    }
    return true;
}

} // namespace

RobotTask WallVariant::robot(ContestPart part) const {
    if (part == ContestPart::A)
        return {RobotTask::Part::A, sizeA, 1, rand};
    return {RobotTask::Part::B, sizeB, static_cast<Colour>(coloursB), rand};
}

Wall WallVariant::wallC() const {
    return filledWall(sizeC, sizeC, [this](Cell cell) {
        return static_cast<Colour>(rand(cell.row * sizeC + cell.column, coloursC));
    });
}

std::optional<std::int64_t> provenBestScore(const Wall& wall, const std::stop_token& stop) {
    const Solution best = search(wall, stop);
    return best.optimal() ? std::optional(best.score) : std::nullopt;
}

VariantKey keyOf(const WallVariant& variant, const std::stop_token& stop) {
    const Solution best = search(variant.wallC(), stop);
    return {{runRobot(variant.robot(ContestPart::A))->statusSum,
             runRobot(variant.robot(ContestPart::B))->score, best.score},
            best.optimal(),
            warningsFor(variant.wallC(), best)};
}

WallVariant freshVariant(std::uint64_t seed, const std::stop_token& stop) {
    std::mt19937_64 random(seed);
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    for (WallVariant variant;;) {
        variant.sizeA = between(40, 60);
        variant.sizeB = between(40, 60);
        variant.coloursB = between(8, 14);
        variant.sizeC = 5; // which a student's own search can still finish
        variant.coloursC = between(3, 9);
        variant.rand.a = between(101, 199);
        variant.rand.b = between(1001, 1999);
        variant.rand.c = between(10'001, 19'999);
        for (variant.delta = between(10'300, 19'900); !isPrime(variant.delta);)
            ++variant.delta;
        const Wall wall = variant.wallC();
        // Many small components would be beyond a student's search, though ours can prove them.
        if (wall.components().size() <= 16 && variant.sizeB % variant.coloursB != 0 &&
            warningsFor(wall, search(wall, stop)).empty())
            return variant;
    }
}

std::string writeVariant(const WallVariant& variant) {
    std::string text = std::string(heading) + '\n';
    visitFields(variant, [&](const char* name, auto value, auto /*least*/, auto /*most*/) {
        text += fmt::format("{} {}\n", name, value);
    });
    return text;
}

WallVariant readVariant(std::string_view text, const core::EncodingChoice& encoding) {
    core::LineReader lines(text, encoding);
    const auto first = lines.next();
    if (!first || core::lowered(first->text) != heading)
        throw core::InputError(
            first ? first->number : 1,
            core::tr("a variant of the wall starts with the line {0}").with(core::quoted(heading)));
    WallVariant variant;
    std::set<std::string> seen;
    while (const auto line = lines.next()) {
        const std::string lowered = core::lowered(line->text.substr(0, line->text.find('#')));
        const auto words = core::split(lowered, " \t=:");
        bool isKnown = words.empty();
        visitFields(variant, [&](const char* name, auto& field, int least, int most) {
            if (isKnown || words[0] != name)
                return;
            const auto value = core::parseNumber<int>(words.size() == 2 ? words[1] : "");
            if (!value || *value < least || *value > most)
                throw core::InputError(
                    line->number,
                    core::tr("{0} must be a whole number from {1} to {2}").with(name, least, most));
            if (!seen.insert(name).second)
                throw core::InputError(line->number, core::tr("{0} is given twice").with(name));
            field = *value;
            isKnown = true;
        });
        if (!isKnown)
            throw core::InputError(
                line->number,
                core::tr("{0} is not one of a variant's numbers").with(core::quoted(words[0])));
    }
    visitFields(variant, [&](const char* name, auto /*value*/, auto /*least*/, auto /*most*/) {
        if (!seen.contains(name))
            throw core::InputError(0, core::tr("{0} is missing").with(name));
    });
    return variant;
}

} // namespace mohreh::problems
