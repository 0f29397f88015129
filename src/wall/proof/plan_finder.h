#pragma once

#include "wall/proof/column_choices.h"
#include "wall/proof/component_scan.h"
#include "wall/proof/plan.h"
#include "wall/proof/shortfall_bound.h"

#include <functional>
#include <optional>

namespace mohreh::wall {

// Finds the plans whose ceiling is above a floor, under easier rules: between the largest moves,
// any vertical run may go by itself. So no real line that beats the floor is without its plan.
// Columns then depend on each other only in that each largest move must be one component.
class PlanFinder {
public:
    // Is told of the steps taken since the last call, and the memory in use. False ends the search.
    using Spend = std::function<bool(std::uint64_t steps, std::size_t bytes)>;

    explicit PlanFinder(const RankedColours& colours);

    // Adds the plans whose order begins with these ranks. False if it was ended early.
    bool find(const MajorColours& majors, Score floor, std::span<const int> firstRanks,
              const Spend& spend, std::vector<Plan>& plans);

private:
    using Sums = ShortfallBound::Sums;

    // What becomes of one column in the moves so far.
    struct Edge {
        std::uint32_t to;
        Column standing;
        Column lost; // bricks of major colours that miss their colour's largest move
        Timing<Column> timing;

        std::uint64_t key() const {
            return std::uint64_t{to} << 32 | unsigned{standing} << 16 | lost;
        }
    };
    // The nodes left of one column, and their edges across it.
    struct Layer {
        std::vector<std::uint32_t> firstEdge; // and one more, where the edges end
        std::vector<Edge> edges;
        std::vector<Sums> fromLeft;
        std::vector<Sums> toRight;

        std::span<const Edge> edgesOf(std::uint32_t node) const;
        std::size_t bytes() const;
    };
    // Each path from left to right is a way to make the first `moves` of the largest moves.
    struct Graph {
        std::vector<Layer> layers;
        std::array<std::uint8_t, 3> order{};
        int moves = 0;
        CellSet waiting = 0;   // the bricks of the colours that are still to go
        std::size_t bytes = 0; // with those of the graphs that it was made from
    };
    // A node of the graph with one move fewer, and how far the new move is joined.
    using Origin = std::pair<std::uint32_t, ComponentScan::State>;

    // The paths from the left to one node that lose the same bricks.
    struct Way {
        std::uint32_t node;
        Column lost; // in the last column
        Timing<CellSet> timing;

        std::uint64_t key() const { return std::uint64_t{lost} << 32 | node; }
    };

    bool findFrom(const Graph& graph, std::span<const int> firstRanks);
    std::optional<Graph> withMove(const Graph& earlier, int rank);
    bool addColumn(Graph& graph, const Graph& earlier, int column, std::vector<Origin>& origins);
    bool dropCostlyEdges(Graph& graph);
    bool listPaths(const Graph& graph, int column, std::span<const Way> ways, CellSet lost,
                   const Sums& sums);
    void addPlan(const Graph& graph, CellSet lost, Timing<CellSet> timing, Score ceiling);
    bool mayGoOn(std::size_t graphBytes);

    const RankedColours& colours_;
    ColumnChoices choices_;
    ComponentScan scan_;

    const MajorColours* majors_ = nullptr;
    int moves_ = 0; // that a plan names
    Score floor_ = 0;
    const Spend* spend_ = nullptr;
    std::optional<ShortfallBound> bound_;
    std::vector<Plan>* plans_ = nullptr;
    std::size_t planBytes_ = 0;
    std::uint64_t steps_ = 0;
};

} // namespace mohreh::wall
