#pragma once

#include "othello/eval/network.h"

namespace mohreh::trainer {

// The network learns that a choice among moves is worth more than the best-looking one, which a
// search does not count. So values would swing between odd and even depths. This takes a constant
// off the mover's value to even that out, measured on the positions of this many new games.
void evenOutDepths(othello::Network& network, int games);

} // namespace mohreh::trainer
