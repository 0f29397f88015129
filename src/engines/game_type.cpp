#include "engines/game_type.h"

#include "core/text.h"
#include "engines/workspace/fields.h"
#include "io/files.h"

namespace mohreh::engines {

Loaded GameType::readInput(const io::Input& input, const BoardState& shown,
                           const core::Progress& progress) const {
    QString note;
    io::Input heard = input;
    heard.encoding = input.encoding.alsoTelling([&](const core::AssumedEncoding& assumed) {
        note = input.isFolder ? QString() : io::describe(assumed.note(), input.name);
    });
    // The reader may have given the note among its own.
    const auto withNote = [&](const QString& text) {
        return text.contains(note) ? text : (text + '\n' + note).trimmed();
    };
    Loaded loaded;
    try {
        loaded = io::namingErrors(input.name, [&] {
            io::checkFileSize(input.size, io::maxStreamedBytes);
            return read(heard, shown, progress);
        });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(withNote(error.what()).toStdString());
    }
    loaded.notice.text = withNote(loaded.notice.text);
    loaded.canOverwriteSource = loaded.canOverwriteSource && note.isEmpty();
    if (loaded.source.path.isEmpty())
        loaded.source = input.file;
    return loaded;
}

Loaded GameType::readStored(JsonValue state, StateFolder& folder,
                            const core::Progress& progress) const {
    Loaded loaded;
    if (load != nullptr)
        loaded = load(state, folder, progress);
    else
        loaded = read(io::Input::ofText(textIn(state["game"]), name), *newGame(), progress);
    loaded.state = loaded.state->seek(numberIn(state["cursor"], 0, loaded.state->moveCount()));
    return loaded;
}

QStringList firstLinesOf(const io::Input& input, std::string_view heading) {
    QStringList lines;
    try {
        core::LineReader reader(input.start());
        for (auto line = reader.next(); line && lines.size() < 4; line = reader.next()) {
            if (!line->text.starts_with('#') || line->text == heading)
                lines << QString::fromStdString(core::lowered(line->text.substr(0, 400)));
        }
    } catch (const core::InputError&) {
        return lines;
    }
    return lines;
}

} // namespace mohreh::engines
