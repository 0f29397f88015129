#include "judge/standing.h"

#include "judge/student_names.h"

#include <QCollator>
#include <absl/container/flat_hash_set.h>

namespace mohreh::judge {
namespace {

bool isEarlier(const ClassRowPtr& row, const ClassRowPtr& other) {
    const auto timeOf = [](const ClassRow& of) {
        return std::tuple(!of.isAttempt, of.batch, of.modified);
    };
    if (timeOf(*row) != timeOf(*other))
        return timeOf(*row) < timeOf(*other);
    return comesBefore(row->name, other->name);
}

// Of equal marks the later counts.
void count(Standing& standing, AttemptRule rule) {
    ClassRowPtr unsettled;
    for (const ClassRowPtr& row : standing.rows) {
        if (!row->isAttempt)
            break;
        if (!row->mark)
            unsettled = row;
        if (rule == AttemptRule::Latest || !standing.counted || row->mark >= standing.counted->mark)
            standing.counted = row;
    }
    if (rule == AttemptRule::Best && unsettled && standing.counted->mark != 100)
        standing.counted = unsettled;
    if (standing.counted)
        standing.mark = standing.counted->mark;
}

void findSamePrograms(std::map<QString, Standing>& standings) {
    std::map<QString, std::vector<std::pair<Standing*, ClassRowPtr>>> alike;
    for (auto& [key, standing] : standings) {
        for (const ClassRowPtr& row : standing.rows) {
            if (!row->likeness.digest.isEmpty())
                alike[row->likeness.digest].emplace_back(&standing, row);
        }
    }
    std::map<const Standing*, absl::flat_hash_set<const Standing*>> listed;
    for (const auto& [digest, programs] : alike) {
        for (const auto& [standing, row] : programs) {
            for (const auto& [others, other] : programs) {
                if (others != standing && row->likeness.isSameAs(other->likeness) &&
                    listed[standing].insert(others).second)
                    standing->same.push_back({row, other});
            }
        }
    }
}

} // namespace

std::string Standing::remark() const {
    if (counted)
        return counted->remark();
    if (rows.empty())
        return core::tr("nothing was handed in");
    return core::tr("{0}: {1}")
        .with(rows.front()->name.section('/', -1).toStdString(), rows.front()->summaryOfNotes());
}

std::map<QString, Standing> standingsOf(const std::vector<ClassRowPtr>& rows, AttemptRule rule) {
    std::map<QString, Standing> standings;
    for (const ClassRowPtr& row : rows) {
        if (!row->student.isEmpty())
            standings[keyOfStudent(row->student)].rows.push_back(row);
    }
    for (auto& [key, standing] : standings) {
        std::ranges::stable_sort(standing.rows, isEarlier);
        count(standing, rule);
    }
    findSamePrograms(standings);
    return standings;
}

bool comesBefore(const QString& name, const QString& other) {
    thread_local const QCollator collator = [] {
        QCollator numeric((QLocale(QLocale::Persian)));
        numeric.setNumericMode(true);
        return numeric;
    }();
    return collator.compare(name, other) < 0;
}

} // namespace mohreh::judge
