#include "judge/package/package_files.h"

namespace mohreh::judge {
namespace {

const QString settingsFile = "problem.json";

// Some packages have a number in quotes.
double numberIn(io::JsonValue value) {
    return value.number(value.text().toDouble());
}

void addGraders(const PackageFiles& files, io::JsonValue settings, Package& package) {
    const QString grader =
        files.fileOfProgram(settingsFile, settings["grader_name"].text("grader"));
    const QString task = files.fileOfProgram(settingsFile, settings["name"].text());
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
    const io::Json json = files.json("subtasks.json");
    const io::JsonValue subtasks = io::JsonValue(json)["subtasks"];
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
        if (words.size() == 2 && !subtasks[words[0]]->is_null())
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
    std::ranges::stable_sort(
        names, {}, [&](const QString& name) { return subtasks[name]["index"].integer(); });
    package.scoring.emplace();
    for (const QString& name : names) {
        const double points = subtasks[name]["score"].number(-1);
        if (points < 0 || (points > 0 && testsOf[name].empty()))
            files.fail("subtasks.json",
                       core::tr("each of its groups needs a score and a list of tests"));
        package.scoring->parts.push_back(
            Scoring::ofCases(Scoring::Rule::Least, testsOf[name], points, name));
    }
}

} // namespace

Package readTpsPackage(const PackageFiles& files) {
    const io::Json json = files.json(settingsFile);
    const io::JsonValue settings = json;
    const QString type = settings["type"].text("Batch");
    if (type == "Communication" || settings["has_manager"].flag())
        files.refuse(settingsFile, core::tr("an interactive task (Communication)"));
    if (type == "OutputOnly")
        files.refuse(settingsFile, core::tr("an output-only task"));
    if (type != "Batch")
        files.refuseValue(settingsFile, "type", type);
    Package package;
    package.seconds = files.limit(settingsFile, "time_limit", numberIn(settings["time_limit"]));
    package.megabytes = static_cast<std::size_t>(
        files.limit(settingsFile, "memory_limit", numberIn(settings["memory_limit"])));
    addTests(files, package);
    if (settings["has_checker"].flag(!files.namesUnder("checker/").isEmpty()))
        package.checker = files.checkerOf("checker/checker.cpp", CheckerStyle::Cms);
    if (settings["has_grader"].flag(!files.namesUnder("grader/").isEmpty()))
        addGraders(files, settings, package);
    return package;
}

} // namespace mohreh::judge
