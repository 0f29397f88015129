#include "othello/practice/history.h"

#include "core/phrase.h"
#include "core/text.h"
#include "othello/formats/obf.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace mohreh::othello {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::array<std::string_view, 3> gradeNames{"wrong", "hinted", "right"};

std::string textOf(Day day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string textOf(const Setup& position) {
    return squaresText(position, "XO-") + (position.toMove == Side::Dark ? " X" : " O");
}

// One line. Whatever is wrong with it throws core::InputError.
class EventReader {
public:
    explicit EventReader(const core::Line& line)
        : number_(line.number), text_(core::lowered(line.text)), words_(core::split(text_, " \t")) {
    }
    EventReader(const EventReader&) = delete;
    EventReader& operator=(const EventReader&) = delete;

    PracticeEvent read() const {
        require(words_.size() >= 5);
        const Setup position = readPosition(fmt::format("{} {}", words_[2], words_[3]), number_);
        if (words_[1] == "answer" && words_.size() == 6)
            return CardAnswer{day(), numberIn<std::int64_t>(words_[4]), position, grade()};
        if (words_[1] == "endgame" && words_.size() == 5)
            return EndgameResult{day(), position, grade()};
        require(words_[1] == "slip" && words_.size() == 8 &&
                (words_[7] == "prepared" || words_[7] == "unprepared"));
        const auto cost = numberIn<double>(words_[6]);
        require(cost >= 0 && cost <= 128);
        return Slip{day(),
                    position,
                    moveIn(words_[4], position),
                    moveIn(words_[5], position),
                    static_cast<Value>(std::lround(cost * perDisc)),
                    words_[7] == "prepared"};
    }

private:
    void require(bool sound) const {
        if (!sound)
            throw core::InputError(number_, core::tr("this line is damaged, and does not count"));
    }

    template <class Number>
    Number numberIn(std::string_view word) const {
        const auto number = core::parseNumber<Number>(word);
        require(number.has_value());
        return *number;
    }

    Grade grade() const {
        const auto name = std::ranges::find(gradeNames, words_.back());
        require(name != gradeNames.end());
        return static_cast<Grade>(name - gradeNames.begin());
    }

    Day day() const {
        const Words parts = core::split(words_[0], "-");
        require(parts.size() == 3 && parts[0].size() == 4);
        const auto date = std::chrono::year(numberIn<int>(parts[0])) /
                          numberIn<std::uint8_t>(parts[1]) / numberIn<std::uint8_t>(parts[2]);
        require(date.ok());
        return static_cast<Day>(std::chrono::sys_days(date).time_since_epoch().count());
    }

    Square moveIn(std::string_view word, const Setup& position) const {
        const auto square = squareNamed(word);
        require(square && (position.position().moves() & only(*square)) != 0);
        return *square;
    }

    std::int64_t number_;
    std::string text_;
    Words words_;
};

} // namespace

std::string historyLine(const PracticeEvent& event) {
    if (const auto* answer = std::get_if<CardAnswer>(&event)) {
        return fmt::format("{} answer {} {} {}\n", textOf(answer->day), textOf(answer->position),
                           answer->sitting, gradeNames.at(static_cast<int>(answer->grade)));
    }
    if (const auto* result = std::get_if<EndgameResult>(&event)) {
        return fmt::format("{} endgame {} {}\n", textOf(result->day), textOf(result->position),
                           gradeNames.at(static_cast<int>(result->grade)));
    }
    const Slip& slip = std::get<Slip>(event);
    return fmt::format("{} slip {} {} {} {:.2f} {}\n", textOf(slip.day), textOf(slip.position),
                       nameOf(slip.played), nameOf(slip.better),
                       static_cast<double>(slip.cost) / perDisc,
                       slip.prepared ? "prepared" : "unprepared");
}

void readHistory(const core::LineReader::Source& source,
                 const std::function<void(const PracticeEvent&)>& take,
                 const std::function<void(const core::InputError&)>& skip) {
    // A power cut can leave zeros in place of a line, which must not hide the lines after it.
    core::LineReader lines([&source, isWide = std::optional<bool>()]() mutable {
        std::string bytes = source();
        if (!isWide)
            isWide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
        if (!*isWide)
            std::ranges::replace(bytes, '\0', '?');
        return bytes;
    });
    while (!lines.hasFailed()) {
        try {
            const auto line = lines.next();
            if (!line)
                break;
            if (!line->text.starts_with('#'))
                take(EventReader(*line).read());
        } catch (const core::InputError& error) {
            skip(error);
        }
    }
}

} // namespace mohreh::othello
