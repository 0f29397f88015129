#include "judge/package/package_files.h"

#include <QFile>
#include <QXmlStreamReader>

namespace mohreh::judge {
namespace {

using Rule = Scoring::Rule;

const QString settingsFile = "problem.xml";

struct Element {
    QString name = {};
    QXmlStreamAttributes attributes = {};
    QString text = {};
    std::vector<Element> children = {};

    QString operator[](const char* attribute) const {
        return attributes.value(attribute).toString();
    }

    // Those at the end of a path such as "assets/checker".
    std::vector<Element> all(const QString& path) const {
        std::vector<Element> found;
        for (const Element& child : children) {
            if (child.name == path)
                found.push_back(child);
            else if (path.startsWith(child.name + '/'))
                std::ranges::move(child.all(path.section('/', 1)), std::back_inserter(found));
        }
        return found;
    }
    // With no name if there is none.
    Element first(const QString& path) const {
        const std::vector<Element> found = all(path);
        return found.empty() ? Element() : found.front();
    }
};

Element readElement(QXmlStreamReader& xml, int depth) {
    constexpr int mostDepth = 50;
    Element element{xml.name().toString(), xml.attributes()};
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement() && depth < mostDepth)
            element.children.push_back(readElement(xml, depth + 1));
        else if (xml.isStartElement())
            xml.skipCurrentElement();
        else if (xml.isCharacters())
            element.text += xml.text().trimmed();
    }
    return element;
}

Element readProblem(const PackageFiles& files) {
    QXmlStreamReader xml(QString::fromStdString(files.text(settingsFile)));
    const Element document = readElement(xml, 0);
    if (xml.hasError())
        files.fail(settingsFile + ':' + QString::number(xml.lineNumber()),
                   {core::tr("cannot be read: {0}"), xml.errorString().toStdString()});
    return document.first("problem");
}

// A pattern is as "tests/%02d".
QString nameOfTest(const Element& testset, const char* which, const QString& usual, int number) {
    static const QRegularExpression place(R"(%0?(\d?)d)");
    QString pattern = testset.first(which).text;
    if (pattern.isEmpty())
        pattern = usual;
    const int width = place.match(pattern).captured(1).toInt();
    return pattern.replace(place, QString::number(number).rightJustified(width, '0'));
}

void addDependencies(const Element& testset, const QString& group, std::set<QString>& found) {
    for (const Element& stated : testset.all("groups/group")) {
        for (const Element& other : stated.all("dependencies/dependency")) {
            if (stated["name"] == group && found.insert(other["group"]).second)
                addDependencies(testset, other["group"], found);
        }
    }
}

Scoring scoringOf(const PackageFiles& files, const Element& testset, const Package& package) {
    QStringList names;
    std::map<QString, Scoring> groups;
    for (int index = 0; const Element& test : testset.all("tests/test")) {
        if (!groups.contains(test["group"]))
            names << test["group"];
        groups[test["group"]].parts.push_back(Scoring::ofCase(index, package.cases[index].points));
        ++index;
    }
    for (const Element& stated : testset.all("groups/group")) {
        Scoring& group = groups[stated["name"]];
        const QString policy = stated["points-policy"];
        if (policy == "complete-group") {
            const double points =
                group.fullPoints() > 0 ? group.fullPoints() : stated["points"].toDouble();
            group = Scoring::ofCases(Rule::Least, group.tests(), points);
        } else if (policy != "each-test" && !policy.isEmpty()) {
            files.refuseValue(settingsFile, "points-policy", policy);
        }
    }
    Scoring scoring;
    for (const QString& name : names) {
        Scoring group = groups[name];
        group.name = name;
        std::set<QString> needed;
        addDependencies(testset, name, needed);
        for (const QString& other : needed)
            std::ranges::copy(groups[other].tests(), std::back_inserter(group.needs));
        scoring.parts.push_back(group);
    }
    return scoring;
}

void addTests(const PackageFiles& files, const Element& judging, Package& package) {
    const std::vector<Element> testsets = judging.all("testset");
    const auto main =
        std::ranges::find(testsets, "tests", [](const Element& set) { return set["name"]; });
    const Element testset = main != testsets.end() ? *main : judging.first("testset");
    for (const Element& other : testsets) {
        if (other["name"] != testset["name"])
            package.notes.emplace_back(
                core::tr("The test set {0} is not part of the mark, and was not run."),
                other["name"].toStdString());
    }
    package.seconds =
        files.limit(settingsFile, "time-limit", testset.first("time-limit").text.toDouble() / 1000);
    package.megabytes = static_cast<std::size_t>(files.limit(
        settingsFile, "memory-limit", testset.first("memory-limit").text.toDouble() / (1 << 20)));
    const std::vector<Element> tests = testset.all("tests/test");
    const int count =
        std::max(static_cast<int>(tests.size()), testset.first("test-count").text.toInt());
    const QString percent = "treat-points-from-checker-as-percent";
    for (int number = 1; number <= count; ++number) {
        PackedCase test =
            files.caseOf(nameOfTest(testset, "input-path-pattern", "tests/%02d", number),
                         nameOfTest(testset, "answer-path-pattern", "tests/%02d.a", number));
        test.points = number <= std::ssize(tests) ? tests[number - 1]["points"].toDouble() : 0;
        if (judging.attributes.value(percent) == u"true" ||
            testset.attributes.value(percent) == u"true")
            test.checkerScale = 100;
        package.cases.push_back(test);
    }
    if (const Scoring scoring = scoringOf(files, testset, package); scoring.fullPoints() > 0)
        package.scoring = scoring;
}

bool isFor(const Element& resource, const QString& asset) {
    return std::ranges::any_of(resource.all("assets/asset"),
                               [&](const Element& stated) { return stated["name"] == asset; });
}

// A resource that is meant for solutions names their types, as "cpp.*".
void addGraders(const PackageFiles& files, const Element& problem, Package& package) {
    const std::map<QString, Language> languages{{"c", Language::C},
                                                {"cpp", Language::Cpp},
                                                {"java", Language::Java},
                                                {"python", Language::Python}};
    static const QRegularExpression type(R"((?:^|[;, ])([a-z]+))");
    for (const Element& resource : problem.all("files/resources/file")) {
        if (!isFor(resource, "solution"))
            continue;
        const QString name = resource["path"].section('/', -1);
        for (const QRegularExpressionMatch& match : type.globalMatch(resource["for-types"])) {
            if (!languages.contains(match.captured(1)))
                continue;
            ExtraFiles& grader = package.graders[languages.at(match.captured(1))];
            grader.files.insert(files.extraFiles({resource["path"]}, "files/").files);
            if (name.endsWith(".py") && (resource["main"] == "true" || grader.entry.isEmpty())) {
                grader.entry = name;
                grader.moduleName = "solution.py";
            }
        }
        takeOnlyLanguagesWithGraders(package);
    }
}

void addChecker(const PackageFiles& files, const Element& checker, Package& package) {
    if (checker.name.isEmpty())
        return;
    if (checker["type"] != "testlib" && !checker["type"].isEmpty())
        files.refuseValue(settingsFile, "checker type", checker["type"]);
    const QString stated = checker.first("source")["path"];
    const QString source = files.firstOf({stated, checker.first("copy")["path"], "check.cpp"});
    package.checker = files.checkerOf(files.has(stated) || source.isEmpty() ? stated : source,
                                      CheckerStyle::Testlib);
    package.checker.extra.files.insert(files.extraFiles(files.headersIn("files/"), "files/").files);
}

QString fileNamed(const PackageFiles& files, const QString& name) {
    return name == "stdin" || name == "stdout" ? QString()
                                               : files.fileOfProgram(settingsFile, name);
}

} // namespace

Package readPolygonPackage(const PackageFiles& files) {
    const Element problem = readProblem(files);
    const Element judging = problem.first("judging");
    if (!problem.all("assets/interactor").empty())
        files.refuse(settingsFile, core::tr("an interactive task"));
    if (!problem.all("assets/scorer").empty())
        files.refuseValue(settingsFile, "scorer", {});
    if (judging["run-count"].toInt() > 1)
        files.refuseValue(settingsFile, "run-count", judging["run-count"]);
    Package package;
    package.inputFile = fileNamed(files, judging["input-file"]);
    package.outputFile = fileNamed(files, judging["output-file"]);
    addTests(files, judging, package);
    addChecker(files, problem.first("assets/checker"), package);
    addGraders(files, problem, package);
    return package;
}

} // namespace mohreh::judge
