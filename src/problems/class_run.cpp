#include "problems/class_run.h"

#include "io/reports.h"
#include "judge/student_names.h"

#include <fmt/ranges.h>

#include <cmath>

namespace mohreh::problems {
namespace {

using Cells = std::vector<std::string>;

std::vector<Subtask> withPoints(std::vector<Subtask> subtasks) {
    std::erase_if(subtasks, [](const Subtask& subtask) { return subtask.fullPoints <= 0; });
    return subtasks;
}

std::string cellOf(const std::string& text) {
    return io::csvText(QString::fromStdString(text));
}

std::string cellOf(std::optional<double> number) {
    return number ? fmt::to_string(*number) : "";
}

void addTitles(Cells& cells, const MarkedProblem& problem, bool isOneOfSeveral) {
    const auto add = [&](const std::string& title) {
        cells.push_back(isOneOfSeveral
                            ? cellOf(core::tr("{0}: {1}").with(titleOf(problem.task).text(), title))
                            : title);
    };
    for (const core::Phrase& title :
         {core::tr("mark"), core::tr("file"), core::tr("verdict"), core::tr("same_as"),
          core::tr("mistakes"), core::tr("judged_mark"), core::tr("coach_note")})
        add(title);
    for (const Subtask& subtask : problem.subtasks()) {
        const std::string title = core::tr("subtask {0}").with(subtask.name.toStdString());
        add(isOneOfSeveral ? title : cellOf(title));
    }
}

void addResult(Cells& cells, const StudentResult& result, std::size_t subtasks) {
    QStringList others;
    for (const SamePrograms& same : result.same)
        others << same.other->student;
    cells.insert(cells.end(),
                 {cellOf(result.finalMark()),
                  io::csvText(result.counted ? result.counted->name : QString()),
                  nameOf(result.counted ? result.counted->verdict : Verdict::Skipped),
                  io::csvText(others.join("; ")), cellOf(result.remark()), cellOf(result.mark),
                  io::csvText(result.override.value_or(Override()).note)});
    for (std::size_t subtask = 0; subtask < subtasks; ++subtask)
        cells.push_back(cellOf(pointsOf(result.counted, subtask)));
}

} // namespace

std::vector<Subtask> MarkedProblem::subtasks() const {
    const auto first =
        std::ranges::find_if(rows, [](const ClassRowPtr& row) { return !row->subtasks.empty(); });
    return first == rows.end() ? std::vector<Subtask>() : withPoints((*first)->subtasks);
}

std::optional<double> Student::total() const {
    double sum = 0;
    for (const StudentResult& result : results) {
        if (!result.finalMark())
            return std::nullopt;
        sum += *result.finalMark();
    }
    return std::round(sum * 100) / 100;
}

std::vector<Student> studentsOf(const ClassRun& run) {
    std::map<QString, Student> byKey;
    for (std::size_t index = 0; index < run.problems.size(); ++index) {
        for (auto& [key, standing] : standingsOf(run.problems[index].rows, run.rule)) {
            Student& student =
                byKey
                    .try_emplace(key, Student{standing.rows.front()->student,
                                              std::vector<StudentResult>(run.problems.size())})
                    .first->second;
            student.results[index] = {std::move(standing)};
        }
    }
    std::vector<Student> students;
    for (auto& [key, student] : byKey) {
        for (std::size_t index = 0; const MarkedProblem& problem : run.problems) {
            if (problem.overrides.contains(key))
                student.results[index].override = problem.overrides.at(key);
            ++index;
        }
        students.push_back(std::move(student));
    }
    std::ranges::stable_sort(students, comesBefore, &Student::name);
    return students;
}

std::optional<double> pointsOf(const ClassRowPtr& row, std::size_t subtask) {
    if (!row || row->verdict == Verdict::CompileError)
        return 0;
    const std::vector<Subtask> subtasks = withPoints(row->subtasks);
    return subtask < subtasks.size() ? subtasks[subtask].points : std::nullopt;
}

std::string csvOf(const ClassRun& run) {
    const bool hasTotal = run.problems.size() > 1;
    Cells cells{core::tr("student")};
    if (hasTotal)
        cells.emplace_back(core::tr("total"));
    std::vector<std::size_t> subtasks;
    for (const MarkedProblem& problem : run.problems) {
        addTitles(cells, problem, hasTotal);
        subtasks.push_back(problem.subtasks().size());
    }
    std::string text = fmt::format("{}\r\n", fmt::join(cells, ","));
    for (const Student& student : studentsOf(run)) {
        cells = {io::csvText(student.name)};
        if (hasTotal)
            cells.push_back(cellOf(student.total()));
        for (std::size_t index = 0; index < subtasks.size(); ++index)
            addResult(cells, student.results[index], subtasks[index]);
        text += fmt::format("{}\r\n", fmt::join(cells, ","));
    }
    return text;
}

} // namespace mohreh::problems
