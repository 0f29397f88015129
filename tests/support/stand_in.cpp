// For Windows, which lacks them: echo, false and sleep, by the name that it is built under.
#include <iostream>
#include <string>
#include <thread>

int main(int argc, char** argv) {
    const std::string_view tool = MOHREH_TOOL;
    if (tool == "sleep")
        std::this_thread::sleep_for(std::chrono::seconds(std::stoi(argv[1])));
    for (int index = 1; tool == "echo" && index < argc; ++index)
        std::cout << argv[index] << (index + 1 < argc ? ' ' : '\n');
    return tool == "false" ? 1 : 0;
}
