#pragma once

#include <memory>
#include <span>
#include <string>

class QProcess;

namespace mohreh::bench {

// Another program, run in its own folder, where such programs look for their data.
class Peer {
public:
    explicit Peer(std::span<const std::string> command);
    ~Peer();

    void send(const std::string& line);
    // The next line that starts with one of these characters, after any spaces.
    std::string await(std::string_view starts);
    // Waits for it to end, and gives the rest of its output.
    std::string finish();

private:
    std::unique_ptr<QProcess> process_;
};

} // namespace mohreh::bench
