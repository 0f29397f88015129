#pragma once

#include "io/guarded_database.h"
#include "othello/book/growing_book.h"

namespace mohreh::engines {

// The analysis that the user has had made, backed up through the lines above it. Each survey is on
// the disk before it is in the book. It is for jobs' threads, and is read at the first call.
class OwnBook {
public:
    // Of what `nextTasks` asks for, as in the shipped book.
    static constexpr int depth = 18;

    // A damaged file goes into the folder `setAside`.
    OwnBook(const QString& path, const QString& setAside);

    othello::BackedUpValues valuesOf(const othello::Position& position);
    std::vector<othello::SurveyTask> nextTasks(std::size_t count, const othello::Position& root);
    std::size_t size();
    // False if the disk refuses, and the book then stays as it was.
    bool keep(std::vector<othello::Survey> surveys);
    // What has gone wrong with the file since this was last asked; empty if nothing has.
    QString takeTrouble();

private:
    void readOnce();
    bool attempt(const std::function<void()>& work);

    std::mutex mutex_;
    io::GuardedDatabase database_;
    othello::GrowingBook book_{depth};
    bool isRead_ = false;
    bool isBackedUp_ = false;
    QString trouble_;
};

} // namespace mohreh::engines
