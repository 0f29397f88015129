#pragma once

#include "engines/wall/wall_state.h"
#include "engines/workspace/fields.h"

#include <deque>

namespace mohreh::engines {

struct WallPreset {
    const char* name; // as the workspace stores it
    int width;
    int height;
    wall::Colour colours;
    wall::Rules rules; // until the player chooses others
};

inline constexpr std::array<WallPreset, 4> wallPresets{
    {{"small", 5, 5, 3, wall::Rules::SameGame},
     {"medium", 10, 10, 4, wall::Rules::SameGame},
     {"classic", 15, 15, 5, wall::Rules::SameGame},
     {"contest", 6, 6, 4, wall::Rules::Olympiad}}};

// Where the wall on the board came from. Empty for a file, or an edited wall.
struct WallOrigin {
    std::optional<int> preset = {};
    std::uint32_t seed = 0;
    int puzzle = 0;       // its number, from 1
    wall::Score goal = 0; // of the puzzle
    bool hinted = false;  // the solver has been asked about this wall

    bool operator==(const WallOrigin&) const = default;
    Json stored() const;
    // Throws core::InputError.
    static WallOrigin from(JsonValue state);
};

// Knows the last presets and puzzles by their walls, so that one which is restored, reopened or
// comes back from an edit is still that deal, with its hints.
class RecentOrigins {
public:
    void remember(const wall::Wall& start, const WallOrigin& origin);
    // Empty if it is not one of them.
    WallOrigin of(const WallState& game) const;

private:
    std::deque<std::pair<wall::Wall, WallOrigin>> walls_; // the newest first
};

// Throws core::InputError if there is none of that name.
int presetIn(JsonValue name);

} // namespace mohreh::engines
