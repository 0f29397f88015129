#pragma once

#include <QString>

#include <array>

namespace mohreh::gui {

struct PartValues {
    int side;
    int colours;
};

struct FolderChoices {
    QString folder;
    int rules;
    double seconds;
    QString records;
};

struct BatchSettings {
    QString tab;
    int delta;
    std::array<PartValues, 3> parts;
    FolderChoices folder;

    void forEach(const auto& visit) {
        visit("batch/pages", tab);
        visit("delta.value", delta);
        visit("partA/side.value", parts[0].side);
        visit("partB/side.value", parts[1].side);
        visit("partB/colours.value", parts[1].colours);
        visit("partC/side.value", parts[2].side);
        visit("partC/colours.value", parts[2].colours);
        visit("batch/folder/folder.text", folder.folder);
        visit("batch/folder/rules.currentIndex", folder.rules);
        visit("batch/folder/seconds.value", folder.seconds);
        visit("batch/folder/records", folder.records);
    }
};

} // namespace mohreh::gui
