#pragma once

#include "judge/package/yaml_file.h"

namespace mohreh::judge {

// Adds the cases under a Kattis package's data/, with their groups. The checker is known by then.
void addKattisData(const PackageFiles& files, const YamlMap& problem, Package& package);

} // namespace mohreh::judge
