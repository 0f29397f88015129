#pragma once

#include "othello/study/collection.h"

#include <absl/container/flat_hash_map.h>

namespace mohreh::engines {

// Tells a game that has come before, in whatever format. It is one with the same moves in any
// symmetry, unless both name their players or give a date, and differ there.
class SeenGames {
public:
    // False if it has been seen. The row's texts are those of `games`.
    bool add(const othello::Collection& games, const othello::Collection::Row& row);
    void addAll(const othello::Collection& games);

private:
    // What a game does not tell is 0.
    struct Mark {
        std::array<std::uint32_t, 2> players;
        std::int16_t year;
        std::int16_t monthAndDay;
        int earlier = -1; // the last before it with the same moves

        bool agreesWith(const Mark& other) const;
    };

    std::uint32_t numberOf(const std::string& name);

    std::vector<Mark> marks_;
    absl::flat_hash_map<std::uint64_t, int> lastOfPlay_;
    absl::flat_hash_map<std::string, std::uint32_t> numbers_; // by spelling
    absl::flat_hash_map<std::string, std::uint32_t> identities_{{"", 0}};
};

} // namespace mohreh::engines
