#include "judge/package/kattis_data.h"

namespace mohreh::judge {
namespace {

constexpr std::size_t usualMegabytes = 2048;
constexpr double usualOutputMegabytes = 8;

const std::map<QString, Language> languagesByCode{{"c", Language::C},
                                                  {"cpp", Language::Cpp},
                                                  {"java", Language::Java},
                                                  {"python3", Language::Python}};

void refuseOtherKinds(const PackageFiles& files, const YamlMap& problem) {
    for (const QString& kind : problem.words("type") + problem.words("validation")) {
        if (kind == "interactive")
            files.refuse(problem.file(), core::tr("an interactive task"));
        if (kind == "submit-answer")
            files.refuse(problem.file(), core::tr("an output-only task"));
        if (!QStringList{"pass-fail", "scoring", "default", "custom", "score"}.contains(kind))
            files.refuseValue(problem.file(), "type", kind);
    }
    for (const char* key : {"grading", "scoring"}) {
        if (problem.map(key).text("objective", "max") != "max")
            problem.map(key).refuse("objective");
    }
    if (problem.has("libraries"))
        problem.refuse("libraries");
    for (const QString& name : files.namesUnder("static_validator"))
        files.refuse(name, core::tr("a static validator"));
}

// DOMjudge keeps the time limit in files of its own.
std::optional<double> statedSeconds(const PackageFiles& files, const YamlMap& limits) {
    static const QRegularExpression inIni(R"(timelimit\s*=\s*['"]?([\d.]+))");
    if (limits.has("time_limit"))
        return limits.limit("time_limit");
    const QString name = files.firstOf({".timelimit", "domjudge-problem.ini"});
    const QString text = name.isEmpty() ? name : QString::fromStdString(files.text(name));
    const QString number = name == ".timelimit" ? text : inIni.match(text).captured(1);
    return number.isEmpty() ? std::nullopt
                            : std::optional(files.limit(name, "timelimit", number.toDouble()));
}

void addLimits(const PackageFiles& files, const YamlMap& problem, Package& package) {
    const YamlMap limits = problem.map("limits");
    package.seconds = statedSeconds(files, limits);
    package.megabytes = static_cast<std::size_t>(limits.limit("memory").value_or(usualMegabytes));
    package.mostOutput =
        static_cast<std::size_t>(limits.limit("output").value_or(usualOutputMegabytes) * (1 << 20));
    if (const auto kilobytes = limits.limit("code"))
        package.mostSourceBytes = static_cast<qint64>(*kilobytes * 1024);
    const bool isLegacy = problem.text("problem_format_version", "legacy").startsWith("legacy");
    package.timeRule.factor = limits.limit("time_multiplier")
                                  .value_or(limits.map("time_multipliers")
                                                .limit("ac_to_time_limit")
                                                .value_or(isLegacy ? 5 : 2));
    package.timeRule.step = limits.limit("time_resolution").value_or(1);
    for (const QString& name : files.namesUnder("submissions/accepted/")) {
        if (name.count('/') == 2 && Source::hasSourceSuffix(name))
            package.timeRule.solutions << files.pathOf(name);
    }
}

QStringList withoutHidden(QStringList names) {
    names.removeIf(
        [](const QString& name) { return name.contains("/.") || name.contains("__pycache__"); });
    return names;
}

// It is one file, or a folder of them.
void addValidator(const PackageFiles& files, const YamlMap& problem, Package& package) {
    const bool isLegacy = problem.text("problem_format_version", "legacy").startsWith("legacy");
    if (isLegacy && !problem.words("validation").contains("custom"))
        return;
    QStringList names = withoutHidden(files.namesUnder("output_validator/") +
                                      files.namesUnder("output_validators/"));
    if (names.isEmpty() && problem.words("validation").contains("custom"))
        files.pathOf("output_validators");
    if (names.isEmpty())
        return;
    QStringList mains;
    for (const QString& name : names) {
        const QString file = name.section('/', -1);
        if (file == "build" || file == "run")
            files.refuse(name, core::tr("a validator with a script of its own to build or run it"));
        const Source source(files.pathOf(name));
        if (Source::hasSourceSuffix(name) &&
            (source.language() == Language::Python || source.hasMain()))
            mains << name;
    }
    const QStringList named = mains.filter(QRegularExpression(R"(/(__main__|main)\.py$)"));
    if (mains.isEmpty())
        files.refuse(names.first(),
                     core::tr("a checker in a language other than C, C++, Python and Java"));
    if (mains.size() > 1 && named.size() != 1)
        files.refuse(mains.last(), core::tr("several output validators"));
    const QString main = named.value(0, mains.first());
    package.checker = {{files.pathOf(main)},
                       CheckerStyle::Kattis,
                       false,
                       files.extraFiles(names, main.first(main.lastIndexOf('/') + 1))};
    package.takesCheckersPoints = problem.words("validation").contains("score");
}

void addLanguages(const PackageFiles& files, const YamlMap& problem, Package& package) {
    const QStringList allowed = problem.words("languages");
    if (!allowed.isEmpty() && !allowed.contains("all"))
        package.languages.emplace();
    for (const auto& [code, language] : languagesByCode) {
        if (package.languages && allowed.contains(code))
            package.languages->insert(language);
        QString folder = "include/" + code + '/';
        if (withoutHidden(files.namesUnder(folder)).isEmpty())
            folder = "include/default/";
        ExtraFiles included = files.extraFiles(withoutHidden(files.namesUnder(folder)), folder);
        for (const char* driver : {"main.py", "__main__.py"}) {
            if (language == Language::Python && included.files.contains(driver))
                included.entry = driver;
        }
        if (!included.files.isEmpty())
            package.graders[language] = included;
    }
}

// A constant is a value, or a map of its forms, of which "value" is the plain one.
std::map<QString, QString> constantsOf(const YamlMap& stated) {
    std::map<QString, QString> constants;
    for (const QString& name : stated.keys()) {
        const QByteArray key = name.toUtf8();
        if (!stated.isMap(key)) {
            constants[name] = constants[name + ".value"] = stated.text(key);
            continue;
        }
        for (const QString& form : stated.map(key).keys())
            constants[name + '.' + form] = stated.map(key).text(form.toUtf8());
        constants[name] = constants[name + ".value"];
    }
    return constants;
}

} // namespace

Package readKattisPackage(const PackageFiles& asWritten) {
    const YamlMap problem(asWritten, "problem.yaml");
    const PackageFiles files = asWritten.withConstants(constantsOf(problem.map("constants")));
    refuseOtherKinds(files, problem);
    Package package;
    addLimits(files, problem, package);
    addValidator(files, problem, package);
    addLanguages(files, problem, package);
    addKattisData(files, problem, package);
    return package;
}

} // namespace mohreh::judge
