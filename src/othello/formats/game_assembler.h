#pragma once

#include "othello/formats/fields.h"
#include "othello/formats/named_line.h"
#include "othello/formats/sentence.h"
#include "othello/formats/transcript.h"

namespace mohreh::othello {

// Puts loose lines of moves, fields and remarks together into games, and sends those to the sink
// in the order of the input. A game waits for the next one to start, since its names may follow it.
class GameAssembler {
public:
    explicit GameAssembler(const RecordSink& sink) : sink_(sink) {}

    // For a line such as "Moves: f5d6": ends the game in hand, and gives what follows the label.
    std::optional<core::Line> takeLabelledMoves(const core::Line& typed);
    // A field, a remark, or a sentence that quotes a game. False for moves, even damaged ones.
    bool takeOtherText(const core::Line& typed);
    // Likewise, but false for any sentence that could hold the next moves.
    bool takeRemark(const core::Line& typed);
    void takeMoves(const core::Line& clean);
    void takeNamedLine(const NamedLine& line);

    // Whether a line of moves has PGN's comments, annotations or side lines.
    bool hasPgnMarks(const core::Line& clean) const;
    // Gives the earlier lines of this game, which were taken for a transcript and must be read
    // again.
    std::vector<core::Line> startPgnGame(const core::Line& clean, bool hasTags);
    void takePgnGame(const std::function<Record()>& read);
    void takeScoreSheet(std::int64_t firstLine, std::int64_t lastLine,
                        const std::function<Record()>& read);
    // Sent at once, since whoever feeds us positions may wait for each answer.
    void takePositionGame(const std::function<Record()>& read);
    // For a game that takes no fields, and that the caller sends. Gives its number for a message.
    int startSelfContainedGame();

    void finish();
    // Sends the game in hand only if no more of it can have been lost with the rest of the input.
    void finishAfterFault();

private:
    struct HeldGame {
        Fields fields;
        std::int64_t lastLine = 0;
        std::optional<Transcript> transcript = {};
        std::vector<core::Line> lines = {}; // of the transcript
        bool closed = false;                // no more moves can join it
        std::optional<Record> record = {};  // if it is not a transcript, and has no fault
    };

    Transcript* openTranscript();
    void takeFields(const Fields& fields);
    void takeSentence(const core::Line& typed, const Sentence& sentence);
    void refuseMixedLine(const core::Line& typed, bool belongsToHeldGame);
    void hold(int number, const std::function<Record()>& read);
    void startGame(std::int64_t line);
    void startTranscript(const core::Line& clean, const MoveLine& moves);
    void startQuotedGame(const core::Line& typed, const Sentence& sentence);
    Fields takeTrailingFields(std::int64_t nextLine);
    void sendHeldGame();
    void passOver(const Fields& fields) const;
    int numberForMessage() const { return gameCount_ > 1 ? gameCount_ : 0; }

    const RecordSink& sink_;
    std::optional<HeldGame> held_;
    Fields fields_; // since the last move; they may belong to the game before or after them
    // A few moves in a sentence are a game only if the input holds no other.
    std::vector<std::pair<core::Line, Sentence>> shortQuotations_;
    int gameCount_ = 0;
};

} // namespace mohreh::othello
