#pragma once

#include "gui/board_columns.h"

namespace mohreh::gui {

struct AnalysisChoices {
    bool showsValues;
    bool showsStable;
    bool showsOutcomes;
};

struct PracticeChoices {
    int empties;
    int colour;
    bool surprises;
    QString lesson;
};

struct GameFilters {
    QString player;
    int colour;
    QString event;
    QString years;
    int result;
    bool followsBoard;
    int sortBy;
    bool descending;
};

struct OthelloPageSettings {
    ColumnWidths widths;
    QString mode;
    AnalysisChoices analysis;
    int symmetry;
    QString studyTab;
    PracticeChoices practice;
    GameFilters filters;
    int openingsColour;

    void forEach(const auto& visit) {
        widths.forEach("othello", visit);
        visit("showValues.checked", analysis.showsValues);
        visit("showStable.checked", analysis.showsStable);
        visit("showOutcomes.checked", analysis.showsOutcomes);
        visit("othello/mode", mode);
        visit("othello/board.symmetry", symmetry);
        visit("study/pages", studyTab);
        visit("practice/empties.value", practice.empties);
        visit("practice/repertoire.currentIndex", practice.colour);
        visit("practice/surprises.checked", practice.surprises);
        visit("practice/lesson", practice.lesson);
        visit("games/player.text", filters.player);
        visit("games/colour.currentIndex", filters.colour);
        visit("games/event.text", filters.event);
        visit("games/years.text", filters.years);
        visit("games/result.currentIndex", filters.result);
        visit("games/followBoard.checked", filters.followsBoard);
        visit("games/sortBy", filters.sortBy);
        visit("games/descending", filters.descending);
        visit("openings/colour", openingsColour);
    }
};

} // namespace mohreh::gui
