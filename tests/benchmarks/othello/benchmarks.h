#pragma once

#include "othello/formats/record.h"

#include <fmt/format.h>

namespace mohreh::bench {

using Words = std::vector<std::string>;

// Each takes the words after its name, and throws if a result is wrong.
void endings(const Words& words);
void tournamentEndings(const Words& words);
void endingsBesideZebra(const Words& words);
void threads(const Words& words);
void perft(const Words& words);
void error(const Words& words);
void match(const Words& words);
void searches(const Words& words);
void levels(const Words& words);
void book(const Words& words);
void reviews(const Words& words);
void certainty(const Words& words);
void study(const Words& words);

// A file under MOHREH_DATA/othello.
std::string dataPath(const std::string& name);
std::string contentsOf(const std::string& path);
std::vector<othello::Record> gamesIn(const std::string& name);
// The first that an OBF line gives, which is the best move's.
int scoreIn(std::string_view line);
// Of 2025, which nothing was fitted on, spread over the year.
std::vector<othello::Record> wholeGames(std::size_t count);
// Calls `work` with each number below `count`, from one thread for each core.
void inParallel(const std::function<std::function<void(int)>()>& makeWork, int count);

} // namespace mohreh::bench
