#include "cli/othello_input.h"

#include "cli/command.h"
#include "cli/console.h"
#include "io/game_files.h"

#include <QFileInfo>

namespace mohreh::cli {
namespace {
struct Interrupted {};
} // namespace

int forEachGame(const Arguments& arguments,
                const std::function<bool(const othello::Record&)>& use) {
    const QString file = arguments.file();
    const core::EncodingChoice encoding = encodingOf(arguments, file);
    int code = exitDone;
    int number = 0;
    const auto tell = [&](const core::InputError& note) {
        complain(note.describe(sourceName(file).toStdString()));
    };
    const auto refuse = [&](const core::InputError& error) {
        tell(error);
        code = exitBadInput;
    };
    const auto take = [&](othello::Record&& record) {
        try {
            ++number;
            if (!use(record))
                throw Interrupted();
        } catch (const core::InputError& error) {
            refuse({0, fmt::format("game {}: {}", number, error.what())});
        }
    };
    const auto skip = [&](const core::InputError& error) {
        ++number;
        refuse(error);
    };
    try {
        withBytes(file, [&](const core::LineReader::Source& source) {
            othello::readRecords(
                source, {take, skip, tell},
                [&] {
                    return file == "-" ? othello::WthorNames()
                                       : io::wthorNamesIn(QFileInfo(file).path());
                },
                encoding);
        });
    } catch (const Interrupted&) {
        return exitInterrupted;
    }
    return code;
}

} // namespace mohreh::cli
