#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <dirent.h>
#include <unistd.h>

// Both Mohreh and its supervisor use this, so it needs only the C library.
namespace mohreh::judge {

template <class... Numbers>
std::array<char, 64> procPath(const char* pattern, Numbers... numbers) {
    std::array<char, 64> path{};
    std::snprintf(path.data(), path.size(), pattern, numbers...);
    return path;
}

// Calls `visit` with each entry of a folder of /proc whose name is a number.
template <class Visit>
void forEachNumberIn(const char* path, const Visit& visit) {
    DIR* folder = opendir(path);
    if (folder == nullptr)
        return;
    while (const dirent* entry = readdir(folder)) {
        if (entry->d_name[0] != '.')
            visit(std::atoi(entry->d_name));
    }
    closedir(folder);
}

// Calls `visit(process, thread)` for each thread of `root` and of all that it has started.
template <class Visit>
void forEachThreadUnder(pid_t root, const Visit& visit) {
    forEachNumberIn(procPath("/proc/%d/task", root).data(), [&](pid_t thread) {
        visit(root, thread);
        std::FILE* children =
            std::fopen(procPath("/proc/%d/task/%d/children", root, thread).data(), "re");
        if (children == nullptr)
            return;
        for (pid_t child = 0; std::fscanf(children, "%d", &child) == 1;)
            forEachThreadUnder(child, visit);
        std::fclose(children);
    });
}

} // namespace mohreh::judge
