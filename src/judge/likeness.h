#pragma once

#include "judge/kept_files.h"

namespace mohreh::judge {

// What is left of a program without its comments, its spacing and the spelling of its names.
struct Likeness {
    QString digest = {};    // empty for no source, or one so short that others may write it too
    QStringList names = {}; // in the order of their first use

    // Whether one program is the other with new names. `min` for `max` is another program.
    bool isSameAs(const Likeness& other) const;
};

Likeness likenessOf(const KeptFiles& files, Language language);

} // namespace mohreh::judge
