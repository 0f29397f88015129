#pragma once

#include "engines/engine.h"
#include "engines/othello/index/deck.h"

namespace mohreh::engines {

QDate dateOf(othello::Day day);

// What the window shows before any exercise.
struct PracticeOverview {
    DeckCounts deck = {};
    std::array<int, 2> repertoireLines{};
    std::array<QString, 2> repertoirePaths{};

    bool operator==(const PracticeOverview&) const = default;
};

// The history and the repertoires, which all running copies share, and the deck that follows from
// them. It lives on the worker thread. The history is only ever added to, and the tab shows nothing
// more until an event is in it.
class PracticeStore : public QObject {
    Q_OBJECT

public:
    // It gets the first cards of a sitting, which may be none.
    using Then = std::function<void(const std::vector<othello::Card>& due)>;

    PracticeStore(Engine& engine, CachePtr cache);

    const PracticeOverview& overview() const { return overview_; }
    const Shared<othello::Repertoires>& repertoires() const { return repertoires_->lines; }
    const Deck& deck() const { return deck_; }
    const othello::Repertoire& repertoire(othello::Side side) const;
    QString repertoirePath(othello::Side side) const;
    // The date that an event gets.
    othello::Day today() const;

    // Looks whether the files have changed, counts the cards again, and then calls `then`. That
    // takes the place of any that is still waiting, and is dropped if the reading is cancelled.
    void read(const Then& then = {});
    void dropWhatIsWaiting() { then_ = {}; }

    void record(const othello::PracticeEvent& event);
    void discard(const othello::Card& card);

signals:
    void repertoiresChanged();
    void deckRead();

private:
    struct Repertoires {
        QString version;
        Shared<othello::Repertoires> lines;
        QStringList faults;
    };
    struct Reading {
        Shared<Repertoires> repertoires;
        DeckCounts counts = {};
        std::optional<std::vector<othello::Card>> due = {};
        QStringList faults = {};
    };

    static Shared<Repertoires> readRepertoires(const std::array<QString, 2>& paths,
                                               const Shared<Repertoires>& known);
    void startReading();
    void take(const Reading& reading);

    Engine& engine_;
    Job* const reading_;
    const QString historyPath_;
    const Deck deck_;
    PracticeOverview overview_;
    Shared<Repertoires> repertoires_;
    QStringList faults_;

    // For the next reading.
    bool checksFiles_ = false;
    std::vector<AppendedEvent> appended_;
    std::vector<othello::Card> discarded_;
    Then then_;
};

} // namespace mohreh::engines
