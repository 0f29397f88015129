#include "judge/class_files.h"

#include "judge/run/own_files.h"
#include "judge/student_names.h"

#include <QDir>
#include <QSet>

namespace mohreh::judge {
namespace {

using core::Message;

// What is kept of a file's text.
struct File {
    io::UnpackedFile place;
    Language language = Language::None;
    bool needsOwner = false; // it has no main, in a language that asks for one
    bool isModule = false;   // the problem's driver runs it
    Message whyNoProgram = {};
    bool isAnswer = false;

    bool isCandidate() const { return whyNoProgram.empty(); }
    QString fileName() const { return place.name.section('/', -1); }
    QString folder() const { return place.name.section('/', 0, -2); }
};
using Files = std::span<const File>;

Message toolsFolder() {
    return core::tr("this belongs to an environment, a build or an editor");
}

Message whyNoProgram(const io::UnpackedFile& file, const Source& source) {
    if (file.path.isEmpty())
        return file.whyNot;
    // macOS leaves a "._a.cpp" beside each file that it copies.
    if (file.name.section('/', -1).startsWith('.'))
        return core::tr("this is a hidden file");
    if (source.language() == Language::None)
        return core::tr("this is neither an executable nor C, C++, Python or Java source");
    if (source.bytes().trimmed().isEmpty())
        return core::tr("this file is empty");
    static const QRegularExpression unitTest(
        R"(\bunittest\.TestCase\b|\bimport\h+pytest\b|\borg\.junit\b)");
    if (file.name.section('/', -1).contains("test", Qt::CaseInsensitive) && source.has(unitTest))
        return core::tr("this is a unit test");
    return {};
}

bool leadsInto(const QString& path, const QString& folder) {
    return !folder.isEmpty() &&
           liesUnder(QFileInfo(path).canonicalFilePath(), QDir(folder).canonicalPath());
}

bool isNamedAsMain(const QString& name) {
    static const QRegularExpression mainFile(R"(^(main|__main__|solution)\.\w+$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return name.contains(mainFile);
}

File describe(const io::UnpackedFile& place, const Judge& judge) {
    if (judge.stop().stop_requested())
        throw core::Cancelled();
    const Source source(place.path);
    File file{place, source.language(), false, judge.problem().driverFor(source).has_value(),
              whyNoProgram(place, source)};
    file.isAnswer = !file.fileName().startsWith('.') && judge.problem().isAnswerFile(source);
    if (file.isAnswer)
        file.whyNoProgram = {};
    if (QFileInfo(place.path).isSymLink() &&
        (leadsInto(place.path, place.root) || leadsInto(place.path, judge.settings().pack)))
        file.whyNoProgram = core::tr("this is a link");
    const auto grader = judge.package().graders.find(file.language);
    const bool hasGrader = grader != judge.package().graders.end();
    if (hasGrader && file.isCandidate() && grader->second.files.contains(file.fileName()))
        file.whyNoProgram = core::tr("the package's own file of this name takes its place");
    file.needsOwner =
        (source.isCOrCpp() || file.language == Language::Java) && !source.hasMain() && !hasGrader;
    return file;
}

// These are known by a file in them or beside them, whatever they are called.
void passOverMarkedFolders(std::vector<File>& files) {
    static const QRegularExpression ofEnvironment("^(bin|scripts|lib|lib64|include|share)$",
                                                  QRegularExpression::CaseInsensitiveOption);
    QSet<QString> marks;
    for (const File& file : files) {
        if (file.fileName() == "pyvenv.cfg" || file.fileName() == "CMakeCache.txt")
            marks << file.place.name;
    }
    for (File& file : files) {
        QString folder;
        for (const QString& part : file.folder().split('/', Qt::SkipEmptyParts)) {
            if ((marks.contains(folder + "pyvenv.cfg") && part.contains(ofEnvironment)) ||
                (marks.contains(folder + part + "/CMakeCache.txt") &&
                 file.language == Language::Executable))
                file.whyNoProgram = toolsFolder();
            folder += part + '/';
        }
    }
}

// The folders around the whole class, each of which holds no program and one folder.
QString wrapperOf(Files files) {
    for (QString wrapper;;) {
        QSet<QString> folders;
        for (const File& file : files) {
            if (!file.place.name.startsWith(wrapper) || file.place.path.isEmpty() ||
                file.whyNoProgram == toolsFolder() || file.fileName() == "pyvenv.cfg")
                continue;
            const QString rest = file.place.name.sliced(wrapper.size());
            if (rest.contains('/'))
                folders << rest.section('/', 0, 0);
            else if (file.isCandidate())
                return wrapper;
        }
        if (folders.size() != 1)
            return wrapper;
        wrapper += *folders.begin() + '/';
    }
}

// The folder on the disk that is the student's, or the zip in it that holds this file.
QString boundaryOf(const io::UnpackedFile& file, const QString& student) {
    QString folder = QFileInfo(file.path).path();
    for (auto depth = file.name.sliced(student.size()).count('/'); depth > 0 && folder != file.root;
         --depth)
        folder = QFileInfo(folder).path();
    return folder;
}

Submission rowOf(const File& file, const QString& boundary) {
    Submission row{file.place.name,
                   file.place.path,
                   file.whyNoProgram,
                   file.language,
                   {.isOtherPeoples = true, .boundary = boundary},
                   {},
                   file.isAnswer};
    if (file.isCandidate() && file.needsOwner && file.language == Language::Java)
        row.whySkipped = core::tr("it has no main method, so it can only be a part of a program");
    if (file.isCandidate() && !boundary.isEmpty() && !leadsInto(row.path, boundary))
        row.whySkipped = core::tr("this is a link");
    return row;
}

Message partOf(const File& owner) {
    return {core::tr("this is a part of {0}"), owner.fileName().toStdString()};
}

// Such a name may be a student's only folder, so it is passed over only beside other sources.
void passOverBuildFolders(std::vector<File>& files, const QString& student) {
    static const QRegularExpression built(
        R"((^|/)(build([-_][^/]*)?|out|bin|obj|target|dist|debug|release|x64|x86)/)",
        QRegularExpression::CaseInsensitiveOption);
    const auto isBuilt = [&](const File& file) {
        return file.place.name.sliced(student.size()).contains(built);
    };
    const auto isOwnProgram = [&](const File& file) {
        return file.isCandidate() && !file.needsOwner && !file.isAnswer && !isBuilt(file);
    };
    if (std::ranges::none_of(files, isOwnProgram))
        return;
    for (File& file : files) {
        if (file.isCandidate() && isBuilt(file))
            file.whyNoProgram = toolsFolder();
    }
}

// A C or C++ file with no main is compiled with the programs in its folder that need it.
void joinCompanions(Files files, std::vector<Submission>& rows) {
    std::map<std::pair<QString, Language>, const File*> owners;
    std::map<std::pair<QString, Language>, QStringList> companions;
    for (const File& file : files) {
        if (file.isCandidate() && !file.needsOwner)
            owners.emplace(std::pair(file.folder(), file.language), &file);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        const File& file = files[index];
        const auto owner = owners.find({file.folder(), file.language});
        if (!file.isCandidate() || !file.needsOwner || owner == owners.end())
            continue;
        rows[index].whySkipped = partOf(*owner->second);
        if (file.language != Language::Java)
            companions[owner->first] << file.place.path;
    }
    for (std::size_t index = 0; index < files.size(); ++index)
        rows[index].options.companions = companions[{files[index].folder(), files[index].language}];
}

void passOverOtherParts(std::vector<Submission>& rows, const QString& student,
                        const Problem& problem) {
    using enum Problem::NamedPart;
    const auto partOf = [&](const Submission& row) {
        return row.whySkipped.empty() ? problem.partNamedBy(row.name.sliced(student.size())) : None;
    };
    const bool hasOwn = std::ranges::count(rows, This, partOf) > 0;
    const bool hasOthers = std::ranges::count(rows, PerhapsAnother, partOf) > 1;
    for (Submission& row : rows) {
        if (partOf(row) == Another ||
            (partOf(row) == PerhapsAnother && (hasOwn || (hasOthers && row.isAnswer))))
            row.whySkipped = core::tr("its name says that it is for another part");
    }
}

std::vector<Submission> rowsOfStudent(Files all, const QString& student, const Judge& judge) {
    std::vector<File> files(all.begin(), all.end());
    passOverBuildFolders(files, student);
    std::vector<Submission> rows;
    std::map<QString, std::size_t> indexOf;
    std::set<std::pair<QString, QString>> uses;
    for (const File& file : files) {
        if (judge.stop().stop_requested())
            throw core::Cancelled();
        indexOf[file.place.path] = rows.size();
        rows.push_back(
            rowOf(file, file.place.path.isEmpty() ? QString() : boundaryOf(file.place, student)));
        if (!file.isCandidate() || file.language == Language::Executable)
            continue;
        for (const QString& used :
             filesUsedBy(Source(file.place.path), *rows.back().options.boundary))
            uses.emplace(file.place.path, used);
    }
    joinCompanions(files, rows);
    for (const auto& [user, used] : uses) {
        if (!indexOf.contains(used) || uses.contains({used, user}))
            continue;
        const File& part = files[indexOf[used]];
        const File& owner = files[indexOf[user]];
        // A script that tries out the solution imports it too.
        const bool isTriedOut =
            (part.isModule && !owner.isModule) ||
            (isNamedAsMain(part.fileName()) && !isNamedAsMain(owner.fileName()));
        const bool isLibrary = part.language == Language::Python && !isTriedOut;
        if (isLibrary || part.needsOwner || part.language == Language::None)
            rows[indexOf[used]].whySkipped = partOf(owner);
    }
    passOverOtherParts(rows, student, judge.problem());
    return rows;
}

// A folder of classmates' files looks like one student's, so only a project's own names tell.
bool isOneProject(const std::vector<Submission>& rows, const QString& wrapper) {
    const auto program = std::ranges::find(rows, Message(), &Submission::whySkipped);
    return std::ranges::count(rows, Message(), &Submission::whySkipped) == 1 &&
           (('/' + wrapper).contains("/src/") ||
            isNamedAsMain(program->name.sliced(wrapper.size())));
}

// The files are in order, so those of one folder stand together.
Files startingWith(Files files, const QString& folder) {
    const auto isInside = [&](const File& file) { return file.place.name.startsWith(folder); };
    const auto first = std::ranges::find_if(files, isInside);
    return {first, std::find_if_not(first, files.end(), isInside)};
}

std::vector<File> filesIn(const io::FileTree& tree, const Judge& judge) {
    std::vector<File> files;
    for (const io::UnpackedFile& place : tree.files())
        files.push_back(describe(place, judge));
    passOverMarkedFolders(files);
    return files;
}

} // namespace

Message whyToolsFolder(const QString& name) {
    static const QRegularExpression ofTools("^(venv|site-packages|conda-meta|__pycache__|__MACOSX|"
                                            "node_modules|CMakeFiles|cmake-build-.*|nbproject)$");
    return name.contains(ofTools) ? toolsFolder() : Message();
}

std::vector<Submission> submissionsIn(const io::FileTree& tree, const Judge& judge) {
    const std::vector<File> files = filesIn(tree, judge);
    const QString wrapper = wrapperOf(files);
    const bool isProject =
        !wrapper.isEmpty() &&
        isOneProject(rowsOfStudent(startingWith(files, wrapper), wrapper, judge), wrapper);
    std::vector<Submission> rows;
    while (rows.size() < files.size()) {
        const Files rest = Files(files).subspan(rows.size());
        const QString& name = rest.front().place.name;
        QString student;
        if (name.startsWith(wrapper))
            student = isProject ? wrapper : name.first(name.indexOf('/', wrapper.size()) + 1);
        if (student.isEmpty())
            rows.push_back(rowOf(rest.front(), {}));
        else
            std::ranges::move(rowsOfStudent(startingWith(rest, student), student, judge),
                              std::back_inserter(rows));
    }
    nameStudents(rows, wrapper, isProject);
    return rows;
}

std::vector<Submission> submissionsOf(const QString& student, const io::FileTree& tree,
                                      const Judge& judge) {
    std::vector<Submission> rows = rowsOfStudent(filesIn(tree, judge), {}, judge);
    for (Submission& row : rows)
        row.student = student;
    return rows;
}

} // namespace mohreh::judge
