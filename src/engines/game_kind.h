#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace mohreh::engines {

// In the order of their tabs.
enum class GameKind { Othello, Chess, Wall };

// For the workspace's folders, and the window's pages.
inline constexpr std::array gameNames{"othello", "chess", "wall"};

// The game that a text is about, by its first lines; none if it could be about several.
std::optional<GameKind> gameKindOf(std::string_view text);

} // namespace mohreh::engines
