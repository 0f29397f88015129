#include "judge/package/yaml_file.h"

#include <numeric>

namespace mohreh::judge {
namespace {

using Rule = Scoring::Rule;

const QString genFile = "gen/GEN";

std::vector<int> testsFrom(int first, int count) {
    std::vector<int> tests(std::clamp<int>(count, 0, io::Room::mostFiles));
    std::iota(tests.begin(), tests.end(), first);
    return tests;
}

struct Group {
    double points = 0;
    std::vector<int> tests = {};
};

// Each line is a test, and so is "#COPY:". "#ST: 20" starts a subtask. Gives the number of tests.
int readGen(const PackageFiles& files, std::vector<Group>& groups) {
    int count = 0;
    for (int number = 1;
         const QString& line : QString::fromStdString(files.text(genFile)).split('\n')) {
        const QString remark = line.section('#', 1).trimmed();
        if (remark.startsWith("ST:")) {
            bool isNumber = false;
            groups.push_back({remark.sliced(3).toDouble(&isNumber)});
            if (!isNumber)
                files.fail(genFile + ':' + QString::number(number),
                           {core::tr("{0} has a value of the wrong kind"), "ST"});
        } else if (!line.section('#', 0, 0).trimmed().isEmpty() || remark.startsWith("COPY:")) {
            if (!groups.empty())
                groups.back().tests.push_back(count);
            ++count;
        }
        ++number;
    }
    return count;
}

// Each is its points, and a number of tests or a pattern for their names.
std::vector<Group> statedGroups(const YamlMap& task, int count) {
    std::vector<Group> groups;
    const auto stated = task.get<std::vector<std::vector<std::string>>>("score_type_parameters");
    for (int next = 0; const std::vector<std::string>& words : *stated) {
        if (words.size() < 2)
            task.refuse("score_type_parameters");
        Group& group = groups.emplace_back(Group{QString::fromStdString(words[0]).toDouble()});
        const QString which = QString::fromStdString(words[1]);
        if (which.toInt() > 0 && !which.startsWith('0')) {
            group.tests = testsFrom(next, which.toInt());
            next += static_cast<int>(group.tests.size());
        } else {
            const QRegularExpression pattern("^(?:" + which + ')');
            for (const int test : testsFrom(0, pattern.isValid() ? count : 0)) {
                if (QString::number(test).rightJustified(3, '0').contains(pattern))
                    group.tests.push_back(test);
            }
        }
        if (group.tests.empty() || group.tests.back() >= count)
            task.refuse("score_type_parameters");
    }
    return groups;
}

void addTests(const PackageFiles& files, const YamlMap& task, Package& package) {
    int count = task.get<int>("n_input").value_or(0);
    const QString type = task.text("score_type");
    const bool isStated = task.has("score_type_parameters") && count > 0 && !type.isEmpty();
    std::vector<Group> groups;
    if (isStated && type != "Sum" && type != "GroupMin" && type != "GroupMul")
        task.refuse("score_type");
    if (isStated && type != "Sum")
        groups = statedGroups(task, count);
    else if (!isStated && files.has(genFile))
        count = readGen(files, groups);
    const auto inputOf = [](int test) { return QString("input/input%1.txt").arg(test); };
    if (groups.empty() && !isStated) { // the count may be missing, or out of date
        while (files.has(inputOf(count)))
            ++count;
    }
    const auto isEmpty = [](const Group& group) { return group.points > 0 && group.tests.empty(); };
    if (!groups.empty() && !isStated &&
        (task.get<int>("n_input").value_or(count) != count || std::ranges::any_of(groups, isEmpty)))
        files.fail(genFile, core::tr("its subtasks do not hold the tests that the package has"));
    if (files.has(inputOf(count)))
        package.notes.emplace_back(core::tr("These files belong to no case of the pack: {0}"),
                                   inputOf(count).toStdString() + ", …");
    for (const int test : testsFrom(0, std::max(count, 1))) {
        package.cases.push_back(
            files.caseOf(inputOf(test), QString("output/output%1.txt").arg(test)));
        package.cases.back().matching = {Matching::Ignores::AmountAndIndentation};
    }
    if (groups.empty()) {
        const double each = isStated ? *task.limit("score_type_parameters")
                                     : task.limit("total_value").value_or(100) / count;
        package.scoring = Scoring::ofCases(Rule::Sum, testsFrom(0, count), each);
        return;
    }
    package.scoring.emplace();
    for (const auto& [points, tests] : groups) {
        const bool multiplies = isStated && type == "GroupMul";
        Scoring group = Scoring::ofCases(multiplies ? Rule::Product : Rule::Least, tests,
                                         multiplies ? 1 : points,
                                         QString::number(package.scoring->parts.size() + 1));
        group.points = points;
        package.scoring->parts.push_back(group);
    }
}

void addGraders(const PackageFiles& files, const YamlMap& task, Package& package) {
    for (const QString main : {"grader.c", "grader.cpp", "grader.java", "grader.py"}) {
        if (!files.has("sol/" + main))
            continue;
        const Language language = Source::languageBySuffix(main);
        ExtraFiles& extra = package.graders[language] =
            files.extraFiles(files.headersIn("sol/") << "sol/" + main, "sol/");
        if (language == Language::Python) {
            extra.entry = main;
            extra.moduleName =
                files.fileOfProgram(task.file(), task.text("name", task.text("nome_breve"))) +
                ".py";
        }
    }
    if (!files.namesUnder("sol/grader.").isEmpty())
        takeOnlyLanguagesWithGraders(package);
}

// Its source comes first, since the executable may be for another machine.
QString checkerIn(const PackageFiles& files) {
    QStringList names;
    for (const QString suffix : {".cpp", ".cc", ".c", ".py", ".java", ""})
        names << "check/checker" + suffix << "cor/correttore" + suffix;
    const QStringList inOtherLanguages =
        files.namesUnder("check/checker.") + files.namesUnder("cor/correttore.");
    return files.firstOf(names + inOtherLanguages);
}

// A key with no value means the standard stream, and no key means the usual file.
QString fileNamedBy(const PackageFiles& files, const YamlMap& task, const char* key,
                    const QString& usual) {
    return files.fileOfProgram(task.file(), task.keys().contains(key) ? task.text(key) : usual);
}

} // namespace

// The format that CMS calls italy_yaml.
Package readCmsPackage(const PackageFiles& files) {
    const YamlMap task(files, "task.yaml");
    if (task.get<bool>("output_only").value_or(false) ||
        !task.text("output_only_testcases").isEmpty())
        files.refuse(task.file(), core::tr("an output-only task"));
    for (const QString& manager :
         files.namesUnder("check/manager") + files.namesUnder("cor/manager"))
        files.refuse(manager, core::tr("an interactive task (Communication)"));
    Package package;
    package.seconds = task.limit(task.has("time_limit") ? "time_limit" : "timeout");
    if (const auto megabytes = task.limit(task.has("memory_limit") ? "memory_limit" : "memlimit"))
        package.megabytes = static_cast<std::size_t>(*megabytes);
    package.inputFile = fileNamedBy(files, task, "infile", "input.txt");
    package.outputFile = fileNamedBy(files, task, "outfile", "output.txt");
    addTests(files, task, package);
    addGraders(files, task, package);
    if (const QString checker = checkerIn(files); !checker.isEmpty())
        package.checker = files.checkerOf(checker, CheckerStyle::Cms);
    return package;
}

} // namespace mohreh::judge
