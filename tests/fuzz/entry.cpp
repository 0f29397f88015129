// libFuzzer's way in. The program's name, such as fuzz_sgf, chooses the parser.
#include "fuzz/properties.h"

#include <cstdint>

namespace {
mohreh::test::Property chosen = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    const std::string program = **argv;
    chosen = mohreh::test::properties().at(program.substr(program.rfind("fuzz_") + 5));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen({reinterpret_cast<const char*>(data), size});
    return 0;
}
