#include "engines/check/program_beside.h"

#include "core/text.h"
#include "judge/error.h"

#include <fmt/ranges.h>

namespace mohreh::engines {
namespace {

using namespace problems;
using Session = BuiltProgram::Session;

constexpr double mostSecondsOfChess = 2; // a person is waiting
constexpr std::size_t mostShown = 200;

// Without what the lines before have printed, and the board that our driver adds.
std::string lastOutputOf(std::string_view output, std::string_view earlier) {
    if (output.starts_with(earlier))
        output.remove_prefix(earlier.size());
    std::vector<std::string_view> lines;
    for (const std::string_view line : core::split(output, "\r\n")) {
        if (!line.starts_with("position:") && !line.starts_with("driver:"))
            lines.push_back(core::trimmed(line));
    }
    return fmt::to_string(fmt::join(lines, " ")).substr(0, mostShown);
}

BesideAnswer answerOf(Session& session, const Trial& trial, ProblemKind problem) {
    const std::string& input = trial.test.input;
    const std::size_t lastLine = input.rfind('\n', input.size() - 2) + 1;
    Trial before;
    if (problem == ProblemKind::Chess && lastLine > 0 && trial.verdict != Verdict::TimeLimit)
        before = session.attempt(input.substr(0, lastLine));
    BesideAnswer answer{{},
                        trial.verdict == Verdict::Accepted,
                        lastOutputOf(trial.test.expected, before.test.expected),
                        lastOutputOf(trial.run.output, before.run.output)};
    if (!trial.exception.cause.empty())
        answer.notes.emplace_back(core::tr("The fault: {0}."), trial.exception.text());
    else if (!trial.run.succeeded())
        answer.notes.push_back(describeEnd(trial.run, session.tester().limits()));
    if (const core::Message open = session.whatIsOpen(); !open.empty())
        answer.notes.emplace_back(core::tr("The program was not confined: {0}."), open);
    return answer;
}

void answerCase(Session& session, const BoardCase& asked, ProblemKind problem,
                const std::stop_token& question,
                const std::function<void(const BesideAnswer&)>& show) {
    const TryCase tryCase = [&](const std::string& input) {
        if (question.stop_requested())
            throw core::Cancelled();
        return session.attempt(input);
    };
    const Trial trial = tryCase(asked.input);
    BesideAnswer answer = answerOf(session, trial, problem);
    show(answer);
    answer.difference = session.tester().problem().firstWrongStep(trial, tryCase);
    if (answer.difference && answer.difference->step > 0)
        answer.cursorOfDifference = asked.cursors.at(answer.difference->step - 1);
    if (answer.difference)
        show(answer);
}

} // namespace

ProgramBeside::ProgramBeside(GameEngine& board, ProblemKind problem, QObject* hub)
    : Engine(board.objectName() + "-beside", board.workspace, hub), board_(board) {
    task_.problem = problem;
    if (problem == ProblemKind::Chess)
        task_.seconds = mostSecondsOfChess;
    connect(board.document, &Document::changed, this, &ProgramBeside::followBoard);
}

void ProgramBeside::setProgram(const QString& path) {
    if (!path.isEmpty() && !Source(path).isCode())
        return board_.refuse(tr("Choose a source file in C, C++, Python or Java."));
    running_->cancel();
    view_.program = path;
    case_ = path.isEmpty() ? BoardCase() : caseOnBoard(*board_.document->state(), task_.problem);
    ask();
}

void ProgramBeside::goToDifference() {
    if (const std::optional<BesideAnswer>& answer = *view_.answer;
        answer && answer->cursorOfDifference > 0)
        board_.goTo(answer->cursorOfDifference);
}

void ProgramBeside::followBoard() {
    if (view_.program.isEmpty())
        return;
    update();
    if (BoardCase now = caseOnBoard(*board_.document->state(), task_.problem); now != case_) {
        case_ = std::move(now);
        ask();
    }
}

// To stop a run would throw the built program away, so it is left to end.
void ProgramBeside::ask() {
    question_.request_stop();
    question_ = {};
    isWaiting_ = !case_.input.empty();
    view_.answer = isWaiting_ ? std::nullopt : std::optional(BesideAnswer{case_.whyNone});
    update();
    if (isWaiting_ && !running_->isBusy())
        start();
}

void ProgramBeside::start() {
    isWaiting_ = false;
    const std::stop_token question = question_.get_token();
    const auto work = [this, question, built = built_, program = view_.program, task = task_,
                       asked = case_](const Job::Context& context) {
        const auto show = [&](const BesideAnswer& answer) {
            context.deliver([this, question, answer] {
                if (!question.stop_requested())
                    view_.answer = std::optional(answer);
                update();
            });
        };
        try {
            built->use({program}, task, context.stop(), [&](Session& session) {
                answerCase(session, asked, task.problem, question, show);
            });
        } catch (const Error& error) {
            show({error.message});
        }
    };
    running_->start(work, [this](const JobStatus&) {
        if (isWaiting_)
            start();
        else if (!*view_.answer)
            view_.answer = std::optional(BesideAnswer{core::tr("It was stopped.")});
    });
}

void ProgramBeside::publish() {
    view_.cursor = board_.document->state()->cursor();
    view_.running = running_->status();
    emit viewChanged(view_);
}

} // namespace mohreh::engines
