#pragma once

#include "io/json.h"
#include "judge/package/package.h"

namespace mohreh::judge {

// The files of one package, by their names inside it. Its methods throw Error.
class PackageFiles {
public:
    // `root` is the folder of the tree in which the package starts: empty, or ending in a slash.
    PackageFiles(const io::FileTree& tree, const QString& path, const QString& root);

    // Kattis writes {{name}} for these in its settings and its programs.
    PackageFiles withConstants(const std::map<QString, QString>& constants) const;

    bool has(const QString& name) const { return files_.contains(name); }
    // At any depth, in order. The folder is empty, or ends in a slash.
    QStringList namesUnder(const QString& folder) const;
    // The first of these that there is, or nothing.
    QString firstOf(const QStringList& names) const;

    QString shown(const QString& name) const;
    QString pathOf(const QString& name) const;
    std::string text(const QString& name) const;
    io::Json json(const QString& name) const;
    // It refuses one whose files have not been generated.
    PackedCase caseOf(const QString& input, const QString& answer) const;
    // By their names under `folder`.
    ExtraFiles extraFiles(const QStringList& names, const QString& folder) const;
    QStringList headersIn(const QString& folder) const;
    // With the headers beside it.
    CheckerProgram checkerOf(const QString& name, CheckerStyle style) const;

    [[noreturn]] void fail(const QString& name, const core::Message& cause) const;
    // "it asks for {what}, which Mohreh cannot do"
    [[noreturn]] void refuse(const QString& name, const core::Message& what) const;
    [[noreturn]] void refuseValue(const QString& name, const QString& key,
                                  const QString& value) const;
    // They refuse what is no limit, or no plain name.
    double limit(const QString& name, const QString& key, double value) const;
    QString fileOfProgram(const QString& name, const QString& file) const;

private:
    void followLinks();
    QByteArray filledIn(const std::string& text) const;

    QString shownRoot_;
    core::EncodingChoice encoding_;
    std::map<QString, io::UnpackedFile> files_;
    std::map<QString, QString> constants_;
};

// The reader of each format.
Package readPolygonPackage(const PackageFiles& files);
Package readKattisPackage(const PackageFiles& asWritten);
Package readTpsPackage(const PackageFiles& files);
Package readCmsPackage(const PackageFiles& files);
// Bare tests in any of our layouts, with Quera's tester.cpp and config.json if they are there.
Package readQueraPackage(const PackageFiles& files);

// Where a package has graders, it takes only their languages.
void takeOnlyLanguagesWithGraders(Package& package);

} // namespace mohreh::judge
