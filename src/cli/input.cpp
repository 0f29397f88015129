#include "cli/input.h"

#include "cli/console.h"
#include "core/encoding.h"
#include "io/files.h"

namespace mohreh::cli {
namespace {

void withDevice(const QString& file, const std::function<void(QIODevice&)>& use) {
    try {
        use(*(file == "-" ? standardInput() : io::openForReading(file)));
    } catch (const core::InputError& error) {
        throw Failure(error.describe(sourceName(file).toStdString()));
    }
}

} // namespace

QString sourceName(const QString& file) {
    return file == "-" ? "<stdin>" : file;
}

QCommandLineOption encodingOption() {
    return {"encoding", "Of text, or of a zip's names, that is not Unicode: cp1256, cp720, gbk...",
            "NAME"};
}

core::EncodingChoice encodingOf(const Arguments& arguments, const QString& file,
                                const QString& option) {
    const std::string stated = arguments.word(option);
    if (arguments.has(option) && !core::isKnownEncoding(stated))
        throw UsageError("--" + option.toStdString() +
                         " must name an encoding, such as cp1256 or shift_jis, not " +
                         core::quoted(stated));
    return {stated, "", [name = sourceName(file).toStdString()](const auto& assumed) {
                if (!assumed.isStated)
                    complain(assumed.note().describe(assumed.file.empty() ? name : assumed.file) +
                             "; state it with --encoding");
            }};
}

void withText(const QString& file, const std::function<void(const std::string&)>& use) {
    withDevice(file, [&](QIODevice& device) { use(io::readAll(device)); });
}

void withBytes(const QString& file,
               const std::function<void(const core::LineReader::Source&)>& use) {
    withDevice(file, [&](QIODevice& device) {
        use([&] {
            flushOutput(); // whoever feeds us may be waiting for the answers so far
            return io::readSome(device);
        });
    });
}

} // namespace mohreh::cli
