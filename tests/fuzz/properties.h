#pragma once

#include <map>
#include <string>
#include <string_view>

namespace mohreh::test {

// Gives any bytes to a parser, and says whether it took them. It throws if the parser breaks a
// promise: most often, that what it took is written and read again unchanged.
using Property = bool (*)(std::string_view bytes);

bool zipHolds(std::string_view bytes);
// Each of its files follows a line of "==" and its name.
bool packageHolds(std::string_view bytes);

// Throws std::logic_error unless it holds.
void require(bool holds, const char* promise);

// By the names of their folders of seeds.
const std::map<std::string, Property>& properties();

} // namespace mohreh::test
