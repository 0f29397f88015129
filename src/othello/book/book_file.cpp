#include "othello/book/book_file.h"

#include "core/binary.h"
#include "core/input_error.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using core::put;
using core::take;

constexpr std::string_view signature = "Mohreh book 1\n";
constexpr std::size_t headerBytes = signature.size() + 1 + 4;
constexpr std::size_t entryBytes = 8 + 8 + 1 + 2 + 2 + 1;

} // namespace

BookFile::BookFile(std::string_view bytes) {
    if (!bytes.starts_with(signature))
        throw core::InputError(0, "this is not an opening book");
    bytes = core::withoutChecksum(bytes).value_or("");
    if (bytes.size() < headerBytes)
        throw core::InputError(0, "the book is damaged");
    bytes.remove_prefix(signature.size());
    depth_ = take<std::uint8_t>(bytes);
    const std::size_t count = take<std::uint32_t>(bytes);
    if (count > bytes.size() / entryBytes)
        throw core::InputError(0, "the book is damaged");
    entries_ = bytes.substr(0, count * entryBytes);
    notes_ = bytes.substr(count * entryBytes);
}

std::string BookFile::write(int depth, std::span<const BookEntry> entries, std::string_view notes) {
    std::string bytes(signature);
    put(bytes, static_cast<std::uint8_t>(depth));
    put(bytes, static_cast<std::uint32_t>(entries.size()));
    for (const BookEntry& entry : entries) {
        put(bytes, entry.position.mover);
        put(bytes, entry.position.waiter);
        put(bytes, static_cast<std::uint8_t>(entry.searchedMove));
        put(bytes, static_cast<std::int16_t>(entry.searchedValue));
        put(bytes, static_cast<std::int16_t>(entry.value));
        put(bytes, static_cast<std::uint8_t>(entry.lineLength));
    }
    bytes += notes;
    put(bytes, core::checksumOf(bytes));
    return bytes;
}

std::size_t BookFile::size() const {
    return entries_.size() / entryBytes;
}

BookEntry BookFile::operator[](std::size_t index) const {
    std::string_view bytes = entries_.substr(index * entryBytes);
    BookEntry entry;
    entry.position.mover = take<Squares>(bytes);
    entry.position.waiter = take<Squares>(bytes);
    entry.searchedMove = take<std::uint8_t>(bytes);
    entry.searchedValue = take<std::int16_t>(bytes);
    entry.value = take<std::int16_t>(bytes);
    entry.lineLength = take<std::uint8_t>(bytes);
    return entry;
}

std::optional<BookEntry> BookFile::find(const Position& canonical) const {
    for (std::size_t first = 0, end = size(); first < end;) {
        const std::size_t middle = (first + end) / 2;
        const BookEntry entry = (*this)[middle];
        if (entry.position == canonical)
            return entry;
        if (entry.position < canonical)
            first = middle + 1;
        else
            end = middle;
    }
    return std::nullopt;
}

} // namespace mohreh::othello
