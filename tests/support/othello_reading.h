#pragma once

#include "othello/formats/formats.h"
#include "othello/formats/transcript.h"

#include <QStringList>

namespace mohreh::test {

// All that comes of reading some bytes, as from a file named "f".
struct Reading {
    std::vector<othello::Record> games;
    QStringList events;      // each game's disc counts, and each fault
    QStringList transcripts; // each game's moves, and each fault
    QStringList faults;
    QStringList notes;
    std::optional<core::AssumedEncoding> assumed;
    std::vector<othello::Record> stopped;

    explicit Reading(const QByteArray& bytes, const othello::WthorNames& names = {},
                     const std::string& encoding = {}) {
        const auto take = [&](othello::Record&& record) {
            events << QString::fromStdString(othello::writeJudgeOutput(record.end()));
            transcripts << QString::fromStdString(othello::writeTranscript(record.moves));
            games.push_back(std::move(record));
        };
        const auto skip = [&](const core::InputError& error) {
            faults << QString::fromStdString(error.describe("f"));
            events << faults.last();
            transcripts << faults.last();
        };
        const auto note = [&](const core::InputError& remark) {
            notes << QString::fromStdString(remark.describe("f"));
        };
        othello::readRecords(
            core::LineReader::sourceOf({bytes.data(), static_cast<std::size_t>(bytes.size())}),
            {take, skip, note, [&](const othello::Record& start) { stopped.push_back(start); }},
            [&] { return names; },
            {encoding, "", [&](const core::AssumedEncoding& told) { assumed = told; }});
    }
};

} // namespace mohreh::test
