#pragma once

#include "core/json.h"

#include <QStringList>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    // NOLINTNEXTLINE(readability-identifier-naming): the library looks for this name
    static void to_json(json& value, const QString& text) { value = text.toStdString(); }
};

namespace mohreh::io {

using Json = nlohmann::json;

// Throws core::InputError, with the line.
Json parseJson(std::string_view bytes);
// On one line, with its line break. A whole number has no point.
std::string jsonLine(Json json);

// Reads a part of a document, which must outlive it. What is missing is null, and what is of
// another type gives the fallback.
class JsonValue {
public:
    JsonValue(const Json& json) : json_(&json) {}

    JsonValue operator[](const char* key) const;
    JsonValue operator[](const QString& key) const { return (*this)[qUtf8Printable(key)]; }
    JsonValue operator[](int index) const;
    const Json* operator->() const { return json_; }

    QString text(const QString& fallback = {}) const;
    bool flag(bool fallback = false) const;
    double number(double fallback = 0) const;
    qint64 integer(qint64 fallback = 0) const;
    std::vector<JsonValue> items() const;
    QStringList texts() const;
    QStringList keys() const;

private:
    const Json* json_;
};

} // namespace mohreh::io
