#pragma once

#include "judge/problem.h"

#include <stop_token>

namespace mohreh::judge {

struct Run {
    enum class End { Exited, Signalled, TooSlow, TooLarge, Flooded, Stopped };

    End end = End::Exited;
    int code = 0; // of the exit, or the signal
    std::string output = {};
    std::string errors = {}; // the first few thousand bytes
};

struct Launch {
    std::vector<std::string> command; // the program's full path first
    std::string folder;               // to run in
    std::string inputFile;
    Limits limits;
    std::size_t mostOutput = 1 << 20;
    std::string mark = {}; // for `endMarked`
};

// Never through a shell. Time is by the clock, and memory is what is resident, its children's too.
// Whatever it has started ends with it. Throws Error if it cannot be started.
Run runProcess(const Launch& launch, const std::stop_token& stop);

// Ends the children of runs with this mark that have left their process group.
void endMarked(const std::string& mark);

} // namespace mohreh::judge
