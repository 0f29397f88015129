#pragma once

#include "core/cpu.h"

#include <filesystem>
#include <functional>

namespace mohreh::trainer {

struct BookOrder {
    std::size_t positions;
    std::filesystem::path file;
    int depth = 18;
    int threads = core::coreCount();
    double secondsBetweenSaves = 10;
};

// The book's size, and the searches of the full depth in this call. It follows each save.
using BookProgress = std::function<void(std::size_t positions, std::size_t searches)>;

// Grows the book in the file, or a new one. The file is a whole book at every moment. Throws
// core::InputError, with the file untouched, if it holds anything else or a book of another depth,
// or cannot be written.
void makeBook(const BookOrder& order, const BookProgress& progress = {});

} // namespace mohreh::trainer
