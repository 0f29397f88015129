#pragma once

#include "judge/run/sandbox.h"

namespace mohreh::judge {

// One of the programs that define a problem. Its failure is an Error, and never a student's.
class Helper {
public:
    // `role` is as "the checker". With no command, it is missing once it is run.
    Helper(Sandbox& sandbox, const QStringList& command, core::Message role, const Limits& limits,
           const ProgramOptions& options = {});

    const QString& name() const { return name_; }
    Run run(Request request) const;
    // `given` is what it was run on.
    core::Message describeFailure(const Run& run, const std::string& given) const;

private:
    QString name_;
    core::Message role_;
    Limits limits_;
    std::unique_ptr<Program> program_;
};

} // namespace mohreh::judge
