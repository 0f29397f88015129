#include "judge/package/package_files.h"

namespace mohreh::judge {
namespace {

constexpr qsizetype mostNamesInNote = 20;

// The names that an input's answer may have, the usual one first, all in lower case. None if it is
// no input.
QStringList answerNamesFor(const QString& input) {
    const QString name = input.toLower();
    static const QRegularExpression worded(R"(^(.*/)?input(\d+\.txt)$)");
    static const QRegularExpression inputFolder(R"((^|/)in(put)?/$)");
    static const QRegularExpression numbered(R"((^|/)\d+$)");
    if (const QRegularExpressionMatch match = worded.match(name); match.hasMatch()) {
        const QString file = "output" + match.captured(2);
        return {match.captured(1).replace(inputFolder, "\\1out\\2/") + file,
                match.captured(1) + file};
    }
    if (name.endsWith(".in") && !name.section('/', -1).startsWith('.'))
        return {name.chopped(2) + "out", name.chopped(2) + "ans", name.chopped(2) + "sol"};
    return name.contains(numbered) ? QStringList{name + ".a"} : QStringList();
}

// In the input's own letters, as far as the two are alike.
QString usualAnswerOf(const QString& input) {
    const QString answer = answerNamesFor(input).first();
    const QString lower = input.toLower();
    const auto shared = std::ranges::mismatch(answer, lower).in1 - answer.begin();
    return input.left(shared) + answer.mid(shared);
}

// In any letter case, as on Windows; but of two that differ only in that, the nearer one.
QString answerOf(const QString& input, const QMultiHash<QString, QString>& byLowerCase) {
    for (const QString& wanted : answerNamesFor(input)) {
        const QStringList found = byLowerCase.values(wanted);
        const auto sharedStart = [&](const QString& name) {
            return std::ranges::mismatch(name, input).in1 - name.begin();
        };
        if (!found.isEmpty())
            return std::ranges::max(found, {}, sharedStart);
    }
    return {};
}

// The folder that holds Quera's in/, if the tests lie there.
std::optional<QString> queraRootOf(const PackageFiles& files, const QStringList& inputs) {
    static const QRegularExpression quera(R"(^(|.*/)in/input\d+\.txt$)");
    QStringList roots;
    for (const QString& input : inputs) {
        if (const QRegularExpressionMatch match = quera.match(input); match.hasMatch())
            roots << match.captured(1);
    }
    roots.removeDuplicates();
    const auto hasSettings = [&](const QString& root) {
        return !files.firstOf({root + "tester.cpp", root + "config.json"}).isEmpty();
    };
    if (roots.size() > 1 && std::ranges::any_of(roots, hasSettings))
        files.fail({}, {core::tr("it holds several problems, such as {0} and {1}; choose one"),
                        roots.first().toStdString(), roots.last().toStdString()});
    return roots.size() == 1 ? std::optional(roots.first()) : std::nullopt;
}

// {"packages": [{"score": 20, "tests": [1, 2]}]}, where a package needs all of its tests.
Scoring scoringIn(const PackageFiles& files, const QString& root, const QStringList& inputs) {
    const QString name = root + "config.json";
    const io::Json json = files.json(name);
    const io::JsonValue config = json;
    for (const QString& key : config.keys()) {
        if (key != "packages" && key != "number_of_tests")
            files.refuseValue(name, key, {});
    }
    Scoring scoring;
    for (const io::JsonValue group : config["packages"].items()) {
        for (const QString& key : group.keys()) {
            if (key != "name" && key != "score" && key != "tests")
                files.refuseValue(name, key, group[key].text());
        }
        if (group["score"].number(-1) < 0 || !group["tests"]->is_array())
            files.fail(name, core::tr("each of its groups needs a score and a list of tests"));
        std::vector<int> tests;
        for (const io::JsonValue test : group["tests"].items()) {
            const QString input =
                root + "in/input" + test.text(QString::number(test.number())) + ".txt";
            files.pathOf(input);
            tests.push_back(static_cast<int>(inputs.indexOf(input)));
        }
        const QString number = QString::number(scoring.parts.size() + 1);
        scoring.parts.push_back(Scoring::ofCases(
            Scoring::Rule::Least, tests, group["score"].number(), group["name"].text(number)));
    }
    return scoring;
}

core::Message noteOnUnused(const std::set<QString>& unused) {
    QStringList names(unused.begin(), unused.end());
    if (names.size() > mostNamesInNote)
        names = names.first(mostNamesInNote) << QString("… (%1)").arg(names.size());
    return {core::tr("These files belong to no case of the pack: {0}"),
            names.join(", ").toStdString()};
}

} // namespace

Package readQueraPackage(const PackageFiles& files) {
    QStringList inputs = files.namesUnder({});
    std::set<QString> unused(inputs.begin(), inputs.end());
    inputs.removeIf([](const QString& name) { return answerNamesFor(name).isEmpty(); });
    if (inputs.isEmpty())
        files.fail({}, core::tr("this is not a pack: it has no in/input1.txt, 1.in or 01"));
    std::ranges::sort(inputs, {}, [](const QString& name) {
        return std::tuple(name.section('/', 0, -2), name.size(), name);
    });
    Package package;
    const std::optional<QString> root = queraRootOf(files, inputs);
    if (root && unused.erase(*root + "tester.cpp") > 0) {
        package.checker = files.checkerOf(*root + "tester.cpp", CheckerStyle::Quera);
        package.checker.isStyleGuessed = true; // converters copy other judges' checkers to it
    }
    if (root && unused.erase(*root + "config.json") > 0) {
        package.scoring = scoringIn(files, *root, inputs);
        const std::vector<int> tests = package.scoring->tests();
        if (const auto others = inputs.size() - std::ssize(std::set(tests.begin(), tests.end()));
            others > 0)
            package.notes.emplace_back(
                core::tr("Cases that are in no group, and have no points: {0}"), others);
    }
    QMultiHash<QString, QString> byLowerCase;
    for (const QString& name : unused)
        byLowerCase.insert(name.toLower(), name);
    for (const QString& input : inputs) {
        const QString answer = answerOf(input, byLowerCase);
        if (answer.isEmpty() && package.checker.command.isEmpty())
            files.fail(input, {core::tr("its answer, {0}, is missing"),
                               usualAnswerOf(input).toStdString()});
        package.cases.push_back({files.shown(input), files.pathOf(input), files.shown(answer),
                                 answer.isEmpty() ? answer : files.pathOf(answer)});
        unused.erase(input);
        unused.erase(answer);
    }
    if (!unused.empty())
        package.notes.push_back(noteOnUnused(unused));
    return package;
}

} // namespace mohreh::judge
