#include "othello/formats/fields.h"

#include "core/text.h"
#include "othello/formats/sgf.h"

#include <fmt/format.h>

#include <map>

namespace mohreh::othello {
namespace {

using Key = Field::Key;

std::optional<Key> keyNamed(std::string_view label) {
    static const std::map<std::string, Key> keys{{"moves", Key::Moves},
                                                 {"move sequence", Key::Moves},
                                                 {"transcript", Key::Moves},
                                                 {"حرکتها", Key::Moves},
                                                 {"black", Key::Dark},
                                                 {"dark", Key::Dark},
                                                 {"سیاه", Key::Dark},
                                                 {"white", Key::Light},
                                                 {"light", Key::Light},
                                                 {"سفید", Key::Light},
                                                 {"event", Key::Event},
                                                 {"tournament", Key::Event},
                                                 {"site", Key::Place},
                                                 {"place", Key::Place},
                                                 {"date", Key::Date},
                                                 {"year", Key::Date},
                                                 {"round", Key::Round},
                                                 {"result", Key::Result},
                                                 {"black disks", Key::DarkDiscs},
                                                 {"white disks", Key::LightDiscs},
                                                 {"notes", Key::Notes}};
    const auto found = keys.find(core::lowered(core::cleaned(label)));
    if (found == keys.end())
        return std::nullopt;
    return found->second;
}

Field fieldOf(Key key, std::string_view value, std::int64_t line) {
    // A spreadsheet's separators are no part of it.
    constexpr std::string_view around = " \t,;";
    if (key != Key::Notes && key != Key::Moves) {
        value.remove_prefix(std::min(value.find_first_not_of(around), value.size()));
        value.remove_suffix(value.size() - (value.find_last_not_of(around) + 1));
    }
    return {key, std::string(core::trimmed(value)), line};
}

// Black's name may have White's after it.
Fields fieldsAfter(Key key, std::string_view text, std::int64_t line) {
    const auto colon = text.find(':');
    const auto label = text.find_last_of(" \t,;", colon);
    if (key != Key::Dark || colon == std::string_view::npos || label == std::string_view::npos ||
        keyNamed(text.substr(label + 1, colon - label - 1)) != Key::Light)
        return {fieldOf(key, text, line)};
    return {fieldOf(key, text.substr(0, label), line),
            fieldOf(Key::Light, text.substr(colon + 1), line)};
}

bool fill(std::string& place, const std::string& value) {
    if (place.empty())
        place = value;
    return place == value && !value.empty();
}

// Othello Sensei gives the empty squares to the winner, so one count tells the result.
std::string resultOfDiscs(const Field& field) {
    const auto discs = core::parseNumber<int>(core::cleaned(field.value));
    if (!discs || *discs < 0 || *discs > 64)
        return "";
    return resultFor(field.key == Key::DarkDiscs ? 2 * *discs - 64 : 64 - 2 * *discs);
}

} // namespace

Fields fieldsIn(const core::Line& typed) {
    const std::string_view text = typed.text;
    const auto colon = text.find(':');
    if (colon == std::string_view::npos)
        return {};
    if (const auto key = keyNamed(text.substr(0, colon)))
        return fieldsAfter(*key, text.substr(colon + 1), typed.number);
    const auto dark = text.find("(B)");
    const auto light = text.find("(W)");
    if (light == std::string_view::npos || dark > light)
        return {};
    const std::string_view score = text.substr(dark + 3, light - dark - 3);
    if (resultOfScore(core::cleaned(score)).empty())
        return {};
    return {fieldOf(Key::Dark, text.substr(0, dark), typed.number),
            fieldOf(Key::Light, text.substr(light + 3), typed.number),
            fieldOf(Key::DiscsOnBoard, score, typed.number)};
}

Fields applyFields(const Fields& fields, Record& record) {
    Tags& tags = record.tags;
    std::string round;
    std::string notes;
    const auto use = [&](const Field& field) {
        switch (field.key) {
        case Key::Dark:
            return fill(tags.dark, field.value);
        case Key::Light:
            return fill(tags.light, field.value);
        case Key::Event:
            return fill(tags.event, field.value);
        case Key::Place:
            return fill(tags.place, field.value);
        case Key::Date:
            return fill(tags.date, field.value);
        case Key::Name:
            return fill(tags.name, field.value);
        case Key::Round:
            return fill(round, field.value);
        case Key::Notes:
            return fill(notes, field.value);
        case Key::Result:
            return fill(tags.result, resultOfScore(core::cleaned(field.value)));
        case Key::DiscsOnBoard:
            return core::cleaned(field.value) == fmt::format("{}:{}",
                                                             record.end().discCount(Side::Dark),
                                                             record.end().discCount(Side::Light));
        default:
            return fill(tags.result, resultOfDiscs(field));
        }
    };
    Fields unused;
    for (const Field& field : fields) {
        if (!field.value.empty() && !use(field))
            unused.push_back(field);
    }
    if (fields.empty() || (record.sgf.empty() && round.empty() && notes.empty()))
        return unused;

    Tree tree = treeOf(record);
    setTags(tree, tags);
    if (!round.empty())
        tree.propertiesOf(Tree::root).push_back({"RO", {round}});
    addComment(tree, Tree::root, notes);
    record.sgf = writeSgf(tree);
    return unused;
}

} // namespace mohreh::othello
