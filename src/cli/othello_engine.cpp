#include "cli/othello_engine.h"

#include "cli/console.h"
#include "core/line_reader.h"
#include "core/text.h"
#include "othello/protocols/gtp.h"
#include "othello/protocols/nboard.h"

#include <cstdio>

namespace mohreh::cli {

using namespace othello;

namespace {

// Whatever bytes come, the dialogue goes on; so this is not core::LineReader, which would refuse
// some.
std::optional<std::string> nextCommand() {
    std::string line;
    int byte = std::getchar();
    for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
        if ((byte >= ' ' || byte == '\t') && line.size() < core::LineReader::maxLineBytes)
            line += static_cast<char>(byte);
    }
    return byte == EOF && line.empty() ? std::nullopt : std::optional(core::cleaned(line));
}

} // namespace

int runEngine(const Arguments& arguments, const Resources& resources) {
    const std::string protocol = arguments.word("protocol");
    if (protocol != "gtp" && protocol != "nboard")
        throw UsageError("--protocol must be gtp or nboard");
    ProtocolPlayer player{Searcher(resources),
                          arguments.number("depth", 0, Limits().depth),
                          arguments.number("time", 0.0, 1e9),
                          arguments.number("level", 1, topLevel),
                          std::mt19937_64(arguments.number<std::uint64_t>("seed", 0).value_or(
                              std::random_device()())),
                          MOHREH_VERSION};
    if (player.level || arguments.has("book"))
        player.book = &shippedBook();
    if (protocol == "gtp") {
        Gtp gtp(player);
        for (std::optional<std::string> line; !gtp.hasQuit() && (line = nextCommand());
             flushOutput())
            print(gtp.answer(*line));
        return exitDone;
    }
    NBoard nboard(player, [](const std::string& line) {
        print(line + '\n');
        std::fflush(stdout);
    });
    for (auto line = nextCommand(); line && nboard.take(*line);)
        line = nextCommand();
    return exitDone;
}

} // namespace mohreh::cli
