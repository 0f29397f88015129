#include "othello/practice/deck.h"

#include "othello/formats/sgf.h"
#include "othello/study/canonical.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

std::string sourceOf(const Tags& tags) {
    std::string source;
    if (!tags.dark.empty() || !tags.light.empty())
        source = tags.dark + " – " + tags.light;
    return source + (source.empty() || tags.date.empty() ? "" : ", ") + tags.date;
}

bool isDue(const Schedule& schedule, Day day) {
    return schedule.due <= day || schedule.last > day + Schedule::mostDaysAhead;
}

} // namespace

std::vector<Card> cardsIn(const Tree& tree, Tree::Id end, std::array<bool, 2> sides) {
    const std::string source = sourceOf(recordOf(tree, Tree::root).tags);
    std::vector<Card> cards;
    for (const ReviewedMove& move : reviewIn(tree, end)) {
        if (move.loss >= mistake && sides[static_cast<int>(move.side)]) {
            cards.push_back({tree[move.from].game, move.move, move.best, move.loss, move.exact, 0,
                             move.betterLine, tree[move.from].move, source});
        }
    }
    return cards;
}

Deck::Deck(const std::vector<Card>& mistakes, std::span<const PracticeEvent> history,
           const Repertoires& repertoires) {
    for (const Card& card : mistakes)
        add(card);
    std::map<std::int64_t, SittingResult> byStart;
    for (const PracticeEvent& event : history) {
        if (const auto* answer = std::get_if<CardAnswer>(&event)) {
            schedules_[keyOf(Game(answer->position))].follow(event);
            ++byStart[answer->sitting].grades.at(static_cast<int>(answer->grade));
        } else {
            add(std::get<Slip>(event), repertoires);
        }
    }
    for (const auto& [start, sitting] : byStart)
        sittings_.push_back(sitting);
}

void Deck::add(const Card& card) {
    Card& kept = cards_.try_emplace(keyOf(card.position), card).first->second;
    if (card.loss > kept.loss)
        kept = card;
}

// The repertoire may have changed since the slip, and the card follows it.
void Deck::add(const Slip& slip, const Repertoires& repertoires) {
    Card card{Game(slip.position), slip.played, slip.better, slip.cost};
    if (slip.prepared) {
        card.repertoireMoves =
            repertoires[static_cast<int>(slip.position.toMove)].movesAt(card.position);
        if (card.repertoireMoves == 0 || (card.repertoireMoves & only(slip.played)) != 0)
            return;
        if ((card.repertoireMoves & only(card.best)) == 0)
            card.best = *each(card.repertoireMoves);
    }
    cards_.insert_or_assign(keyOf(card.position), card);
    schedules_[keyOf(card.position)].follow(slip);
}

Schedule Deck::scheduleOf(std::uint64_t key) const {
    const auto found = schedules_.find(key);
    return found == schedules_.end() ? Schedule() : found->second;
}

std::vector<Card> Deck::dueOn(Day day, int most) const {
    std::multimap<std::tuple<bool, Day, Value>, const Card*> inOrder;
    for (const auto& [key, card] : cards_) {
        if (const Schedule schedule = scheduleOf(key); isDue(schedule, day))
            inOrder.emplace(std::tuple(!schedule.last, schedule.due, -card.loss), &card);
    }
    std::vector<Card> due;
    for (auto next = inOrder.begin(); next != inOrder.end() && std::ssize(due) < most; ++next)
        due.push_back(*next->second);
    return due;
}

int Deck::dueCountOn(Day day) const {
    return static_cast<int>(std::ranges::count_if(
        cards_, [&](const auto& card) { return isDue(scheduleOf(card.first), day); }));
}

std::optional<Day> Deck::firstDueDay() const {
    std::optional<Day> first;
    for (const auto& [key, card] : cards_) {
        const Day due = scheduleOf(key).due;
        first = std::min(due, first.value_or(due));
    }
    return first;
}

} // namespace mohreh::othello
