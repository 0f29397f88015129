#include "engines/othello/import/import_plan.h"

#include "engines/othello/list/names.h"
#include "engines/othello/list/seen_games.h"
#include "othello/formats/details.h"
#include "othello/formats/sgf.h"

#include <QMap>

namespace mohreh::engines {
namespace {

using Row = othello::Collection::Row;

// Each spelling is worked out once.
class Identities {
public:
    explicit Identities(const othello::Collection& games) : games_(games) {}

    QString spellingAt(std::uint32_t place) const {
        return QString::fromStdString(games_.text(place));
    }
    QString at(std::uint32_t place) {
        if (!known_.contains(place))
            known_[place] = identityOf(spellingAt(place));
        return known_[place];
    }

private:
    const othello::Collection& games_;
    QHash<std::uint32_t, QString> known_;
};

QList<ImportPlan::Name> likeliest(const QMap<QString, ImportPlan::Name>& names, int games) {
    QList<ImportPlan::Name> likely = names.values();
    likely.removeIf([games](const ImportPlan::Name& name) { return 2 * name.games <= games; });
    std::ranges::stable_sort(likely, std::greater(), &ImportPlan::Name::games);
    return likely;
}

} // namespace

ImportPlan planImport(const othello::Collection& found, const othello::Collection& own,
                      const ImportOrder& order, const core::Progress& progress) {
    QStringList users;
    std::ranges::transform(order.names, std::back_inserter(users), identityOf);
    users.removeAll(QString());
    SeenGames seen;
    seen.addAll(own);
    Identities identities(found);
    QMap<QString, ImportPlan::Name> strangers;
    ImportPlan plan;
    std::vector<int> unnamed; // they come last, so that a copy with names is preferred
    for (int index = 0; index < found.size(); ++index) {
        progress(-1);
        const Row& row = found.row(index);
        const std::array places{row.texts[Row::Dark], row.texts[Row::Light]};
        const std::array players{identities.at(places[0]), identities.at(places[1])};
        const std::array sides{users.contains(players[0]), users.contains(players[1])};
        if (row.moveCount == 0) {
            ++plan.positions;
        } else if (players[0].isEmpty() && players[1].isEmpty()) {
            unnamed.push_back(index);
        } else if (sides[0] || sides[1]) {
            if (seen.add(found, row))
                plan.games.push_back({index, sides});
        } else {
            ++plan.others;
            for (const int side : {0, 1}) {
                ImportPlan::Name& name = strangers[players[side]];
                name = {identities.spellingAt(places[side]).simplified(), name.games + 1};
            }
        }
    }
    for (const int index : unnamed) {
        if (!seen.add(found, found.row(index)))
            continue;
        ++plan.unnamed;
        plan.games.push_back({index, {}});
        if (const auto side = order.sideIfUnnamed)
            plan.games.back().ownSides = {side == othello::Side::Dark,
                                          side == othello::Side::Light};
    }
    plan.known = found.size() - plan.positions - plan.others - static_cast<int>(plan.games.size());
    strangers.remove({});
    plan.likelyNames = likeliest(strangers, plan.others);
    return plan;
}

// A game of My games that marks no side gives the mistakes of both, so each is marked.
std::string importedSgf(const othello::Record& record, const ImportPlan::Game& game) {
    othello::Tree tree = treeOf(record);
    othello::GameDetails details = detailsOf(tree);
    details.ownSides = game.ownSides.value_or(details.ownSides.value_or(std::array{false, false}));
    setDetails(tree, details);
    return writeSgf(tree);
}

} // namespace mohreh::engines
