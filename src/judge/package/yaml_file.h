#pragma once

#include "judge/package/package_files.h"

#include <yaml-cpp/yaml.h>

namespace mohreh::judge {

// A map in one of a package's YAML files. A file or a key that is not there is an empty map. A
// value of the wrong kind throws Error, with its line.
class YamlMap {
public:
    YamlMap(const PackageFiles& files, const QString& name);

    const QString& file() const { return name_; }
    QStringList keys() const;
    // A key with no value counts as missing.
    bool has(const char* key) const { return node_[key] && !node_[key].IsNull(); }
    bool isMap(const char* key) const { return has(key) && node_[key].IsMap(); }
    YamlMap map(const char* key) const {
        return {*files_, name_, has(key) ? node_[key] : YAML::Node()};
    }

    template <class Value>
    std::optional<Value> get(const char* key) const {
        try {
            return has(key) ? std::optional(node_[key].as<Value>()) : std::nullopt;
        } catch (const YAML::Exception&) {
            failAt(node_[key].Mark(), {core::tr("{0} has a value of the wrong kind"), key});
        }
    }
    QString text(const char* key, const QString& usual = {}) const;
    // A list, or the words of a text.
    QStringList words(const char* key) const;
    std::optional<double> limit(const char* key) const;

    [[noreturn]] void refuse(const char* key) const;
    void refuseKeysBesides(const QString& known) const;

private:
    YamlMap(const PackageFiles& files, QString name, const YAML::Node& node);
    [[noreturn]] void failAt(const YAML::Mark& mark, const core::Message& cause) const;

    const PackageFiles* files_;
    QString name_;
    const YAML::Node node_;
};

} // namespace mohreh::judge
