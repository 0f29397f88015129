#include "engines/check/asked_encoding.h"

#include "io/files.h"

namespace mohreh::engines {

std::function<core::EncodingChoice(const QString& path)>
askingForEncodings(Engine& engine, const Job::Context& context) {
    return [&engine, &context](const QString& path) {
        const auto ask = [&engine, &context, path](const core::AssumedEncoding& assumed) {
            context.deliver([&engine, path, assumed] {
                const QString name = io::fileNameOf(QString::fromStdString(assumed.file));
                engine.tell(io::describe(assumed.note(), name));
                engine.workspace.messages->offerEncodings({path, engine.objectName(), assumed});
            });
        };
        return core::EncodingChoice{engine.workspace.encodings.choiceFor(path).stated, "", ask};
    };
}

} // namespace mohreh::engines
