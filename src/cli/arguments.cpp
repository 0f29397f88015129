#include "cli/arguments.h"

namespace mohreh::cli {

QCommandLineOption jsonOption() {
    return {"json", "Print one JSON object for each result, one to a line."};
}

std::string Arguments::word(const QString& option) const {
    return core::lowered(core::cleaned(parser_.value(option).toStdString()));
}

} // namespace mohreh::cli
