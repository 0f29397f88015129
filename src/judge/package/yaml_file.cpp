#include "judge/package/yaml_file.h"

namespace mohreh::judge {
namespace {

YAML::Node load(const PackageFiles& files, const QString& name) {
    try {
        return files.has(name) ? YAML::Load(files.text(name)) : YAML::Node();
    } catch (const YAML::Exception& error) {
        files.fail(name + ':' + QString::number(error.mark.line + 1),
                   {core::tr("cannot be read: {0}"), error.msg});
    }
}

} // namespace

YamlMap::YamlMap(const PackageFiles& files, const QString& name)
    : YamlMap(files, name, load(files, name)) {}

YamlMap::YamlMap(const PackageFiles& files, QString name, const YAML::Node& node)
    : files_(&files), name_(std::move(name)),
      node_(node.IsNull() ? YAML::Node(YAML::NodeType::Map) : node) {
    if (!node_.IsMap())
        failAt(node_.Mark(), core::tr("names with values are expected here"));
}

void YamlMap::failAt(const YAML::Mark& mark, const core::Message& cause) const {
    files_->fail(name_ + ':' + QString::number(mark.line + 1), cause);
}

QStringList YamlMap::keys() const {
    QStringList keys;
    for (const auto& entry : node_)
        keys << QString::fromStdString(entry.first.Scalar());
    return keys;
}

QString YamlMap::text(const char* key, const QString& usual) const {
    return has(key) ? QString::fromStdString(*get<std::string>(key)) : usual;
}

QStringList YamlMap::words(const char* key) const {
    if (!has(key) || !node_[key].IsSequence())
        return text(key).simplified().split(' ', Qt::SkipEmptyParts);
    QStringList words;
    const auto listed = get<std::vector<std::string>>(key);
    for (const std::string& word : *listed)
        words << QString::fromStdString(word);
    return words;
}

std::optional<double> YamlMap::limit(const char* key) const {
    return has(key) ? std::optional(files_->limit(name_, key, *get<double>(key))) : std::nullopt;
}

void YamlMap::refuse(const char* key) const {
    files_->refuseValue(name_, key, has(key) ? QString::fromStdString(node_[key].Scalar()) : "");
}

void YamlMap::refuseKeysBesides(const QString& known) const {
    for (const QString& key : keys()) {
        if (!known.split(' ').contains(key))
            refuse(key.toUtf8().constData());
    }
}

} // namespace mohreh::judge
