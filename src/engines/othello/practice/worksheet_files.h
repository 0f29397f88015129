#pragma once

#include "engines/job.h"
#include "engines/othello/index/deck.h"
#include "othello/practice/worksheet.h"

namespace mohreh::engines {

struct Worksheet {
    static constexpr int puzzlesOnPage = 6;

    std::string subject;
    int number; // by which a sheet and its key are seen to belong together
    std::vector<othello::Puzzle> puzzles = {};
};

struct WorksheetOrder {
    enum class Source { Idea, Endgames, Deck };
    // Gives a file's bytes, on a job's thread. The engines know nothing of drawing.
    using Printer = std::function<std::string(const Worksheet&)>;

    Source source;
    int lesson;  // of the idea
    int empties; // of the endgames
    int pages;
    core::Translator translator;

    QString path;
    Printer printSheet;
    QString keyPath;
    Printer printKey;
};

struct ExportedFile {
    QString path;
    std::string bytes;
    QString news; // for when it is written
};

// The sheet and its key, for a job's thread. A small deck gives fewer pages than were ordered, and
// one with no mistake throws. So does a stop.
std::array<ExportedFile, 2> worksheetFiles(const WorksheetOrder& order, const Deck& deck,
                                           const Job::Context& context);

} // namespace mohreh::engines
