#include "core/input_error.h"
#include "core/progress.h"
#include "core/text.h"
#include "trainer/book/make_book.h"

#include <fmt/format.h>

#include <algorithm>

namespace {

using namespace mohreh;

constexpr int deepest = 30;

// None if the words are not as the usage says.
std::optional<trainer::BookOrder> orderIn(const std::vector<std::string>& words) {
    if (words.size() < 2 || words.size() > 4)
        return std::nullopt;
    trainer::BookOrder order{core::parseNumber<std::size_t>(words[0]).value_or(0), words[1]};
    if (words.size() > 2)
        order.depth = core::parseNumber<int>(words[2]).value_or(0);
    if (words.size() > 3)
        order.threads = core::parseNumber<int>(words[3]).value_or(0);
    if (order.positions < 1 || order.depth < 1 || order.depth > deepest || order.threads < 1 ||
        order.threads > 1024)
        return std::nullopt;
    return order;
}

} // namespace

int main(int argc, char** argv) {
    const auto order = orderIn({argv + std::min(argc, 1), argv + argc});
    if (!order) {
        fmt::print(stderr,
                   "usage: make-othello-book POSITIONS FILE [DEPTH [THREADS]]\n"
                   "DEPTH is from 1 to {}, and by default {}; THREADS is by default all cores.\n"
                   "If FILE holds a book, it grows from there.\n",
                   deepest, trainer::BookOrder().depth);
        return 2;
    }
    const core::Stopwatch clock;
    try {
        trainer::makeBook(*order, [&](std::size_t positions, std::size_t searches) {
            fmt::print(stderr, "{:.0f} s: {} of {} positions saved, after {} deep searches\n",
                       clock.seconds(), positions, order->positions, searches);
        });
    } catch (const core::InputError& error) {
        fmt::print(stderr, "{}\n", error.describe(argv[2]));
        return 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
