#pragma once

#include "gui/board_columns.h"

namespace mohreh::gui {

struct PracticeChoices {
    int empties;
    int colour;
    bool surprises;
};

struct GameFilters {
    QString player;
    int colour;
    QString event;
    QString years;
    int result;
    bool followsBoard;
};

struct OthelloPageSettings {
    ColumnWidths widths;
    bool showsValues;
    bool showsStable;
    bool showsOutcomes;
    bool showsPractice;
    int symmetry;
    QString studyTab;
    PracticeChoices practice;
    GameFilters filters;

    void forEach(const auto& visit) {
        widths.forEach("othello", visit);
        visit("showValues.checked", showsValues);
        visit("showStable.checked", showsStable);
        visit("showOutcomes.checked", showsOutcomes);
        visit("showPractice.checked", showsPractice);
        visit("othello/board.symmetry", symmetry);
        visit("study/pages", studyTab);
        visit("practice/empties.value", practice.empties);
        visit("practice/repertoire.currentIndex", practice.colour);
        visit("practice/surprises.checked", practice.surprises);
        visit("games/player.text", filters.player);
        visit("games/colour.currentIndex", filters.colour);
        visit("games/event.text", filters.event);
        visit("games/years.text", filters.years);
        visit("games/result.currentIndex", filters.result);
        visit("games/followBoard.checked", filters.followsBoard);
    }
};

} // namespace mohreh::gui
