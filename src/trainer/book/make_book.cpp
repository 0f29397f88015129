#include "trainer/book/make_book.h"

#include "core/in_parallel.h"
#include "core/input_error.h"
#include "core/progress.h"
#include "othello/book/growing_book.h"
#include "trainer/whole_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <fstream>
#include <sstream>

namespace mohreh::trainer {
namespace {

using namespace othello;

GrowingBook load(const BookOrder& order) {
    if (!std::filesystem::exists(order.file))
        return GrowingBook(order.depth);
    const std::ifstream file(order.file, std::ios::binary);
    if (!file)
        throw core::InputError(0, "cannot be read");
    std::ostringstream bytes;
    bytes << file.rdbuf();
    GrowingBook book(bytes.view());
    if (book.depth() != order.depth)
        throw core::InputError(0,
                               fmt::format("the book has depth {}, not {}; remove it to start anew",
                                           book.depth(), order.depth));
    return book;
}

void save(const GrowingBook& book, const std::filesystem::path& path) {
    const std::string bytes = book.bytes();
    if (!saveWhole(std::as_bytes(std::span(bytes)), path))
        throw core::InputError(0, "cannot be written");
}

std::vector<Survey> surveyAll(std::deque<Searcher>& searchers, std::span<const SurveyTask> tasks,
                              int depth) {
    std::vector<Survey> surveys(tasks.size());
    core::inParallel(static_cast<int>(searchers.size()), static_cast<int>(tasks.size()),
                     [&](int thread, int index) {
                         surveys[index] = survey(searchers[thread], tasks[index], depth);
                     });
    return surveys;
}

} // namespace

void makeBook(const BookOrder& order, const BookProgress& progress) {
    GrowingBook book = load(order);
    std::deque<Searcher> searchers;
    for (int thread = 0; thread < order.threads; ++thread)
        searchers.emplace_back(Resources{.threads = 1});
    std::size_t searches = 0;
    for (core::Stopwatch sinceSave;;) {
        // In small steps, since each one changes the prices.
        const std::size_t missing = order.positions - std::min(order.positions, book.size());
        const auto tasks = book.nextTasks(std::min(missing, 4 + book.size() / 32));
        // The first save tells at once whether the file can be written.
        if (tasks.empty() || searches == 0 || sinceSave.seconds() >= order.secondsBetweenSaves) {
            save(book, order.file);
            sinceSave = {};
            if (progress)
                progress(book.size(), searches);
        }
        if (tasks.empty())
            return;
        book.add(surveyAll(searchers, tasks, order.depth));
        searches += tasks.size();
    }
}

} // namespace mohreh::trainer
