#include "judge/package/package_files.h"

namespace mohreh::judge {
namespace {

const QString settingsFile = "problem.json";

void addGraders(const PackageFiles& files, const QJsonObject& settings, Package& package) {
    const QString grader =
        files.fileOfProgram(settingsFile, settings["grader_name"].toString("grader"));
    const QString task = files.fileOfProgram(settingsFile, settings["name"].toString());
    for (const auto& [language, suffix] : {std::pair(Language::Cpp, QString("cpp")),
                                           {Language::Java, "java"},
                                           {Language::Python, "py"}}) {
        const QString folder = "grader/" + suffix + '/';
        const QString main = grader + '.' + suffix;
        if (!files.has(folder + main))
            continue;
        ExtraFiles& extra = package.graders[language] =
            files.extraFiles(files.headersIn(folder) << folder + main, folder);
        if (language == Language::Python) {
            extra.entry = main;
            extra.moduleName = task + ".py";
        }
    }
    if (package.graders.empty())
        files.pathOf("grader/cpp/" + grader + ".cpp");
    takeOnlyLanguagesWithGraders(package);
}

// tests/mapping has a subtask and a test on each line. A subtask gives the least of its tests.
void addTests(const PackageFiles& files, Package& package) {
    if (!files.has("tests/mapping"))
        files.caseOf("tests/mapping", {});
    const QJsonObject subtasks = files.json("subtasks.json")["subtasks"].toObject();
    std::map<QString, int> numbers;
    std::map<QString, std::vector<int>> testsOf;
    const auto numberOf = [&](const QString& test) {
        const auto [known, isNew] = numbers.emplace(test, static_cast<int>(numbers.size()));
        if (isNew) {
            package.cases.push_back(
                files.caseOf("tests/" + test + ".in", "tests/" + test + ".out"));
            package.cases.back().matching = {Matching::Ignores::Amount};
        }
        return known->second;
    };
    for (const QString& line : QString::fromStdString(files.text("tests/mapping")).split('\n')) {
        const QStringList words = line.simplified().split(' ', Qt::SkipEmptyParts);
        if (words.size() == 2 && subtasks.contains(words[0]))
            testsOf[words[0]].push_back(numberOf(words[1]));
        else if (!words.isEmpty())
            files.fail("tests/mapping",
                       {core::tr("{0} names no subtask and test"), line.toStdString()});
    }
    for (const QString& name : files.namesUnder("tests/")) {
        if (name.endsWith(".in"))
            numberOf(name.sliced(6).chopped(3));
    }
    QStringList names = subtasks.keys();
    std::ranges::stable_sort(names, {},
                             [&](const QString& name) { return subtasks[name]["index"].toInt(); });
    package.scoring.emplace();
    for (const QString& name : names) {
        const double points = subtasks[name]["score"].toDouble(-1);
        if (points < 0 || (points > 0 && testsOf[name].empty()))
            files.fail("subtasks.json",
                       core::tr("each of its groups needs a score and a list of tests"));
        package.scoring->parts.push_back(
            Scoring::ofCases(Scoring::Rule::Least, testsOf[name], points, name));
    }
}

} // namespace

Package readTpsPackage(const PackageFiles& files) {
    const QJsonObject settings = files.json(settingsFile);
    const QString type = settings["type"].toString("Batch");
    if (type == "Communication" || settings["has_manager"].toBool())
        files.refuse(settingsFile, core::tr("an interactive task (Communication)"));
    if (type == "OutputOnly")
        files.refuse(settingsFile, core::tr("an output-only task"));
    if (type != "Batch")
        files.refuseValue(settingsFile, "type", type);
    Package package;
    package.seconds =
        files.limit(settingsFile, "time_limit", settings["time_limit"].toVariant().toDouble());
    package.megabytes = static_cast<std::size_t>(
        files.limit(settingsFile, "memory_limit", settings["memory_limit"].toVariant().toDouble()));
    addTests(files, package);
    if (settings["has_checker"].toBool(!files.namesUnder("checker/").isEmpty()))
        package.checker = files.checkerOf("checker/checker.cpp", CheckerStyle::Cms);
    if (settings["has_grader"].toBool(!files.namesUnder("grader/").isEmpty()))
        addGraders(files, settings, package);
    return package;
}

} // namespace mohreh::judge
