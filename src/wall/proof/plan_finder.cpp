#include "wall/proof/plan_finder.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace mohreh::wall {
namespace {

// Sorts the items from `first` on, and makes one of those with the same key.
template <class Item>
void mergeAlike(std::vector<Item>& items, std::size_t first) {
    const std::span added = std::span(items).subspan(first);
    std::ranges::sort(added, {}, [](const Item& item) { return item.key(); });
    std::size_t kept = 0;
    for (const Item& item : added) {
        if (kept > 0 && added[kept - 1].key() == item.key())
            added[kept - 1].timing.allow(item.timing);
        else
            added[kept++] = item;
    }
    items.resize(first + kept);
}

} // namespace

std::span<const PlanFinder::Edge> PlanFinder::Layer::edgesOf(std::uint32_t node) const {
    return std::span(edges).subspan(firstEdge[node], firstEdge[node + 1] - firstEdge[node]);
}

std::size_t PlanFinder::Layer::bytes() const {
    return edges.capacity() * sizeof(Edge) + fromLeft.capacity() * 3 * sizeof(Sums);
}

PlanFinder::PlanFinder(const RankedColours& colours)
    : colours_(colours), choices_(colours), scan_(colours.rows) {}

bool PlanFinder::find(const MajorColours& majors, Score floor, std::span<const int> firstRanks,
                      const Spend& spend, std::vector<Plan>& plans) {
    bound_.emplace(colours_, majors, static_cast<int>(majors.ceiling - floor - 1));
    majors_ = &majors;
    moves_ = std::max(0, static_cast<int>(majors.ranks.size()) - 1);
    floor_ = floor;
    spend_ = &spend;
    Graph untouched;
    untouched.waiting = majors_->bricks;
    for (int column = 0; column < colours_.width; ++column)
        untouched.layers.push_back(
            {{0, 1}, {{0, colours_.inColumn(colours_.allBricks, column), 0, {}}}, {}, {{}}});
    untouched.layers.push_back({{}, {}, {}, {{}}});
    plans_ = &plans;
    planBytes_ = 0;
    return findFrom(untouched, firstRanks) && (*spend_)(std::exchange(steps_, 0), planBytes_);
}

bool PlanFinder::findFrom(const Graph& graph, std::span<const int> firstRanks) {
    if (graph.moves == moves_)
        return listPaths(graph, 0, std::array{Way{}}, 0, bound_->start());
    for (const int rank : majors_->ranks) {
        if ((colours_.bricks[rank] & graph.waiting) == 0 ||
            (graph.moves < std::ssize(firstRanks) && rank != firstRanks[graph.moves]))
            continue;
        const auto next = withMove(graph, rank);
        if (!next || !findFrom(*next, firstRanks))
            return false;
    }
    return true;
}

std::optional<PlanFinder::Graph> PlanFinder::withMove(const Graph& earlier, int rank) {
    Graph graph{std::vector<Layer>(earlier.layers.size()), earlier.order, earlier.moves + 1,
                earlier.waiting & ~colours_.bricks[rank], earlier.bytes};
    graph.order[earlier.moves] = static_cast<std::uint8_t>(rank);
    graph.layers.front().fromLeft = {bound_->start()};
    std::vector<Origin> origins{{0, ComponentScan::notBegun}};
    for (int column = 0; column < colours_.width; ++column) {
        if (!addColumn(graph, earlier, column, origins))
            return std::nullopt;
        graph.bytes += graph.layers[column].bytes();
    }
    return dropCostlyEdges(graph) ? std::optional(std::move(graph)) : std::nullopt;
}

// Makes the column's edges and the nodes right of it, whose origins replace the given ones.
bool PlanFinder::addColumn(Graph& graph, const Graph& earlier, int column,
                           std::vector<Origin>& origins) {
    const int rank = graph.order[earlier.moves];
    const Column own = colours_.inColumn(colours_.bricks[rank], column);
    const Column waiting = colours_.inColumn(graph.waiting, column);
    // After the last move, edges that differ only in what still stands can be merged.
    const unsigned mattering = graph.moves == moves_ ? 0 : 0xFFFF;
    const bool isLastColumn = column == colours_.width - 1;
    Layer& layer = graph.layers[column];
    Layer& right = graph.layers[column + 1];
    const std::vector<Origin> left = std::exchange(origins, {});
    absl::flat_hash_map<Origin, std::uint32_t> numbers;
    layer.firstEdge = {0};
    for (std::size_t node = 0; node < left.size(); ++node) {
        const auto [earlierNode, state] = left[node];
        for (const Edge& edge : earlier.layers[column].edgesOf(earlierNode)) {
            const Sums elsewhere =
                layer.fromLeft[node] + earlier.layers[column + 1].toRight[edge.to];
            ++steps_;
            if (!bound_->fits(elsewhere + bound_->ofLosing(column, edge.lost)))
                continue;
            for (const auto& [before, sure, taken, rows] :
                 choices_.of(column, edge.standing, rank)) {
                ++steps_;
                ComponentScan::State next = before == 0 ? state : scan_.after(state, rows);
                if (isLastColumn)
                    next =
                        scan_.isOneComponent(next) ? ComponentScan::ended : ComponentScan::broken;
                const auto lost =
                    static_cast<Column>(edge.lost | (own & ~taken) | (waiting & ~before));
                if (next == ComponentScan::broken ||
                    !bound_->fits(elsewhere + bound_->ofLosing(column, lost)))
                    continue;
                const auto [number, isNew] = numbers.try_emplace(
                    {edge.to, next}, static_cast<std::uint32_t>(origins.size()));
                if (isNew) {
                    origins.push_back(number->first);
                    right.fromLeft.push_back(ShortfallBound::impossible());
                }
                right.fromLeft[number->second].lowerTo(layer.fromLeft[node] +
                                                       bound_->ofLosing(column, lost));
                Edge& added = layer.edges.emplace_back(
                    Edge{number->second, static_cast<Column>(before & ~taken & mattering), lost,
                         edge.timing});
                for (int move = 0; move < graph.moves; ++move)
                    added.timing.surely[move] |= sure;
                added.timing.possibly[earlier.moves] = before;
            }
        }
        mergeAlike(layer.edges, layer.firstEdge.back());
        layer.firstEdge.push_back(static_cast<std::uint32_t>(layer.edges.size()));
        if (!mayGoOn(graph.bytes + layer.bytes() + right.bytes()))
            return false;
    }
    return true;
}

bool PlanFinder::dropCostlyEdges(Graph& graph) {
    graph.layers.back().toRight.resize(1);
    for (int column = colours_.width - 1; column >= 0; --column) {
        Layer& layer = graph.layers[column];
        layer.toRight.resize(layer.fromLeft.size(), ShortfallBound::impossible());
        std::uint32_t kept = 0;
        for (std::uint32_t node = 0; node < layer.fromLeft.size(); ++node) {
            const auto edges = layer.edgesOf(node);
            layer.firstEdge[node] = kept;
            for (const Edge edge : edges) {
                const Sums onward =
                    bound_->ofLosing(column, edge.lost) + graph.layers[column + 1].toRight[edge.to];
                if (bound_->fits(layer.fromLeft[node] + onward)) {
                    layer.toRight[node].lowerTo(onward);
                    layer.edges[kept++] = edge;
                }
            }
            steps_ += edges.size();
            if (!mayGoOn(graph.bytes))
                return false;
        }
        layer.firstEdge.back() = kept;
    }
    return true;
}

// Many paths lose the same bricks. Those are followed together, so that each plan is listed once.
bool PlanFinder::listPaths(const Graph& graph, int column, std::span<const Way> ways, CellSet lost,
                           const Sums& sums) {
    Score ceiling = majors_->ceiling;
    for (const int rank : majors_->ranks) {
        if (countOf(colours_.bricks[rank] & ~lost) < smallestMajorMove)
            return true;
        ceiling -= colours_.shortfall(rank, countOf(colours_.bricks[rank] & lost));
    }
    if (ceiling <= floor_)
        return true;
    if (column == colours_.width) {
        addPlan(graph, lost, ways[0].timing, ceiling);
        return mayGoOn(graph.bytes);
    }
    std::vector<Way> onward;
    for (const Way& way : ways) {
        for (const Edge& edge : graph.layers[column].edgesOf(way.node)) {
            ++steps_;
            if (!bound_->fits(sums + bound_->ofLosing(column, edge.lost) +
                              graph.layers[column + 1].toRight[edge.to]))
                continue;
            Timing<CellSet>& timing =
                onward.emplace_back(Way{edge.to, edge.lost, way.timing}).timing;
            for (int move = 0; move < graph.moves; ++move) {
                timing.surely[move] |= colours_.atColumn(edge.timing.surely[move], column);
                timing.possibly[move] |= colours_.atColumn(edge.timing.possibly[move], column);
            }
        }
    }
    mergeAlike(onward, 0);
    for (auto first = onward.begin(); first != onward.end();) {
        const Column bricks = first->lost;
        const auto end = std::ranges::upper_bound(first, onward.end(), bricks, {}, &Way::lost);
        if (!listPaths(graph, column + 1, {first, end}, lost | colours_.atColumn(bricks, column),
                       sums + bound_->ofLosing(column, bricks)))
            return false;
        first = end;
    }
    return mayGoOn(graph.bytes);
}

// `ceiling` is by the counts of lost bricks alone.
void PlanFinder::addPlan(const Graph& graph, CellSet lost, Timing<CellSet> timing, Score ceiling) {
    const CellSet kept = majors_->bricks & ~lost;
    if (graph.waiting != 0) { // the last colour may be unable to spare another brick
        const int rank = colours_.rankAt[firstIndexOf(graph.waiting)];
        const int count = countOf(graph.waiting & lost);
        if (ceiling + colours_.shortfall(rank, count) - colours_.shortfall(rank, count + 1) <=
            floor_) {
            for (int move = 0; move < moves_; ++move)
                timing.surely[move] |= graph.waiting & kept;
        }
    }
    Plan plan = planOf(colours_, *majors_, graph.order, kept, timing);
    steps_ += 100;
    if (plan.ceiling <= floor_)
        return;
    for (int index = 0; Plan::Move & move : plan.moves)
        move.supports =
            Supports(colours_, scan_, move.bricks, move.staying, timing.possibly[index++]);
    steps_ += 1000;
    planBytes_ += plan.bytes();
    plans_->push_back(std::move(plan));
}

bool PlanFinder::mayGoOn(std::size_t graphBytes) {
    return steps_ < 16'384 || (*spend_)(std::exchange(steps_, 0),
                                        graphBytes + choices_.bytes() + scan_.bytes() + planBytes_);
}

} // namespace mohreh::wall
