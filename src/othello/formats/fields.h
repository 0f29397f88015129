#pragma once

#include "core/line_reader.h"
#include "othello/formats/record.h"

// Lines such as "Black: Ada", which apps put before or after a game that they share.
namespace mohreh::othello {

struct Field {
    enum class Key {
        Moves,
        Dark,
        Light,
        Event,
        Place,
        Date,
        Round,
        Result,
        DarkDiscs,
        LightDiscs,
        DiscsOnBoard,
        Notes,
        Name
    };

    Key key;
    std::string value; // as it was typed
    std::int64_t line;
};

using Fields = std::vector<Field>;

// None if the line is no field. Reversatile's line "Ada (B) 40:24 (W) Bo" gives three.
Fields fieldsIn(const core::Line& typed);

// Fills in what the record does not say itself. Gives the fields that it could not use.
Fields applyFields(const Fields& fields, Record& record);

} // namespace mohreh::othello
