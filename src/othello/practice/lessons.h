#pragma once

#include "core/phrase.h"
#include "othello/study/reasons.h"

// The course for beginners: the rules, and then each idea that the reasons rest on.
namespace mohreh::othello {

struct Lesson {
    // In the course's order.
    enum class Topic {
        Trap,
        Lines,
        Pass,
        Count,
        Corners,
        Mobility,
        Frontier,
        Edges,
        Diagonals,
        Regions
    };

    Topic topic;
    // It is in users' settings. An idea's is that of its page in the manual.
    std::string_view name;
    core::Phrase title;
    core::Phrase text;

    bool teachesIdea() const { return topic >= Topic::Corners; }
    bool teaches(Reason::Kind kind) const;
};

std::span<const Lesson> lessons();
// Both give an index into `lessons()`.
std::optional<int> lessonNamed(std::string_view name);
int lessonFor(Reason::Kind kind);

} // namespace mohreh::othello
