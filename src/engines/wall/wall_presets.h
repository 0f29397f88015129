#pragma once

#include "engines/workspace/fields.h"
#include "wall/rules.h"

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

    bool isDealt() const { return preset || puzzle > 0; }
    bool operator==(const WallOrigin&) const = default;
    Json stored() const;
    // Throws core::InputError.
    static WallOrigin from(JsonValue stored);
};

// Throws core::InputError if there is none of that name.
int presetIn(JsonValue name);

} // namespace mohreh::engines
