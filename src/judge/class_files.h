#pragma once

#include "io/file_tree.h"
#include "judge/judge.h"

namespace mohreh::judge {

// One file of a class.
struct Submission {
    QString name;
    QString path;
    core::Message whySkipped = {}; // empty if it is a program or an answer
    Language language = Language::None;
    ProgramOptions options = {};
    QString student = {};  // empty if it is nobody's work
    bool isAnswer = false; // a text file that holds only that
};

// For the tree: the folders of environments, builds and editors, which can hold thousands of files.
core::Message whyToolsFolder(const QString& name);

// A row for each file, in the order of their names. A student is a folder, a zip or a file at the
// top, and a program can use only its student's files. The judge says which sources need no main.
// Throws core::Cancelled.
std::vector<Submission> submissionsIn(const io::FileTree& tree, const Judge& judge);
// The same, where all of the tree is this student's.
std::vector<Submission> submissionsOf(const QString& student, const io::FileTree& tree,
                                      const Judge& judge);

} // namespace mohreh::judge
