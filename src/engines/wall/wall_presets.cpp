#include "engines/wall/wall_presets.h"

#include "engines/workspace/fields.h"
#include "wall/search/puzzles.h"

namespace mohreh::engines {

int presetIn(JsonValue name) {
    const auto index =
        std::ranges::find(wallPresets, textIn(name), &WallPreset::name) - wallPresets.begin();
    requireSound(index < std::ssize(wallPresets));
    return static_cast<int>(index);
}

Json WallOrigin::stored() const {
    return {{"preset", preset ? Json(wallPresets.at(*preset).name) : Json()},
            {"seed", seed},
            {"puzzle", puzzle},
            {"goal", goal},
            {"hinted", hinted}};
}

WallOrigin WallOrigin::from(JsonValue stored) {
    if (!stored->is_object())
        return {};
    WallOrigin origin{.seed = numberIn<std::uint32_t>(stored["seed"], 0, ~std::uint32_t{0}),
                      .puzzle = numberIn(stored["puzzle"], 0, wall::puzzleCount),
                      .goal = stored["goal"].integer(),
                      .hinted = stored["hinted"].flag()};
    if (!stored["preset"]->is_null())
        origin.preset = presetIn(stored["preset"]);
    return origin;
}

} // namespace mohreh::engines
