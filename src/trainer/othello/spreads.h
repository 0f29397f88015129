#pragma once

#include "othello/eval/network.h"

namespace mohreh::trainer {

// Fits ProbCut's margins, by searching the positions of this many new games at every depth.
void fitSpreads(othello::Network& network, int games);

} // namespace mohreh::trainer
