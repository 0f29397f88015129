#pragma once

#include "judge/tester.h"
#include "problems/contests.h"

namespace mohreh::engines {

// A person's program, which is built once and then tried on case after case. It is built again when
// its source, or the task, is another. Any thread may use it, and they take turns.
class BuiltProgram {
public:
    // It throws what a Tester throws.
    class Session {
    public:
        Session(const QStringList& command, const problems::Task& task,
                const std::stop_token& stop);

        const judge::Tester& tester() const { return tester_; }
        // Empty if it is confined, or is a command of the person's own.
        core::Message whatIsOpen() const { return sandbox_.whatIsOpen(); }
        // A case that it has run lately is not run again.
        judge::Trial attempt(const std::string& input);

    private:
        judge::Sandbox sandbox_;
        judge::Judge judge_;
        judge::Tester tester_;
        std::map<std::string, judge::Trial> trials_;
    };

    void use(const QStringList& command, const problems::Task& task, const std::stop_token& stop,
             const std::function<void(Session&)>& work);

private:
    std::mutex mutex_;
    std::string key_;
    std::stop_source stop_; // of the session, which is spent once that is requested
    std::optional<Session> session_;
};

} // namespace mohreh::engines
