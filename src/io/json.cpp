#include "io/json.h"

#include "core/input_error.h"
#include "core/phrase.h"
#include "core/text.h"

#include <cmath>

namespace mohreh::io {
namespace {

const Json& null() {
    static const Json value;
    return value;
}

bool isWhole(const Json& json) {
    return json.is_number_float() && std::abs(json.get<double>()) < 0x1p53 &&
           json.get<double>() == std::trunc(json.get<double>());
}

void dropNeedlessPoints(Json& json) {
    if (isWhole(json))
        json = json.get<qint64>();
    if (!json.is_structured())
        return;
    for (Json& part : json)
        dropNeedlessPoints(part);
}

// Copying and writing a value recurse, so its depth needs a limit.
bool checkDepth(int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    constexpr int deepest = 200;
    if (depth > deepest)
        throw core::InputError(0, core::tr("the JSON is nested more than {0} deep").with(deepest));
    return true;
}

[[noreturn]] void refuseAt(std::string_view bytes, std::size_t place) {
    const std::string_view before = bytes.substr(0, place);
    const std::string_view rest = bytes.substr(before.rfind('\n') + 1);
    throw core::InputError(1 + std::ranges::count(before, '\n'),
                           core::tr("the JSON is damaged or cut short at {0}")
                               .with(core::quoted(core::trimmed(rest.substr(0, rest.find('\n'))))));
}

} // namespace

Json parseJson(std::string_view bytes) {
    try {
        return Json::parse(bytes, checkDepth);
    } catch (const Json::parse_error& error) {
        refuseAt(bytes, error.byte - 1);
    } catch (const Json::out_of_range&) { // a number past a double's range, with no place given
        refuseAt(bytes, 0);
    }
}

std::string jsonLine(Json json) {
    dropNeedlessPoints(json);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

JsonValue JsonValue::operator[](const char* key) const {
    const auto found = json_->find(key);
    return found == json_->end() ? null() : *found;
}

JsonValue JsonValue::operator[](int index) const {
    const auto place = static_cast<std::size_t>(index);
    return json_->is_array() && place < json_->size() ? (*json_)[place] : null();
}

QString JsonValue::text(const QString& fallback) const {
    if (!json_->is_string())
        return fallback;
    return QString::fromStdString(json_->get_ref<const std::string&>());
}

bool JsonValue::flag(bool fallback) const {
    return json_->is_boolean() ? json_->get<bool>() : fallback;
}

double JsonValue::number(double fallback) const {
    return json_->is_number() ? json_->get<double>() : fallback;
}

qint64 JsonValue::integer(qint64 fallback) const {
    if (json_->is_number_unsigned() && !std::in_range<qint64>(json_->get<quint64>()))
        return fallback;
    return json_->is_number_integer() || isWhole(*json_) ? json_->get<qint64>() : fallback;
}

std::vector<JsonValue> JsonValue::items() const {
    if (!json_->is_array())
        return {};
    return {json_->begin(), json_->end()};
}

QStringList JsonValue::texts() const {
    QStringList all;
    for (const JsonValue item : items())
        all << item.text();
    return all;
}

QStringList JsonValue::keys() const {
    QStringList all;
    for (auto member = json_->begin(); json_->is_object() && member != json_->end(); ++member)
        all << QString::fromStdString(member.key());
    return all;
}

} // namespace mohreh::io
