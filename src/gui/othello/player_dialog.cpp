#include "gui/othello/player_dialog.h"

#include "gui/look.h"
#include "othello/formats/transcript.h"
#include "othello/study/review_text.h"
#include "ui_player_dialog.h"

#include <QScreen>

namespace mohreh::gui {

using namespace othello;

namespace {

constexpr int mostRows = 5;

QString row(const QStringList& cells, const char* tag = "td") {
    const bool isReversed =
        QGuiApplication::isRightToLeft(); // Qt lays every table out from the left
    const QString first = isReversed ? "width=50% align=right" : "width=50% align=left";
    QStringList html;
    for (const QString& cell : cells)
        html << QStringLiteral("<%1 %2>%3</%1>")
                    .arg(tag, html.isEmpty() ? first : "align=center", cell);
    if (isReversed)
        std::ranges::reverse(html);
    return "<tr>" + html.join(QString()) + "</tr>";
}

QString section(const QString& title, const QString& rows) {
    return "<h3>" + title + "</h3><table width=100% cellspacing=0 cellpadding=2>" + rows +
           "</table>";
}

QString linkTo(const std::string& transcript, const std::string& title) {
    return QStringLiteral("<a href=%1>%2</a>")
        .arg(QString::fromStdString(transcript), QString::fromStdString(title).toHtmlEscaped());
}

QString tallyRow(const QString& html, const Tally& tally) {
    return row({html, grouped(tally.games), grouped(tally.wins), grouped(tally.draws),
                grouped(tally.losses)});
}

// The first few by a count, which `countOf` gives.
template <class Map, class CountOf>
auto commonestIn(const Map& map, const CountOf& countOf) {
    std::vector<std::pair<typename Map::key_type, typename Map::mapped_type>> all(map.begin(),
                                                                                  map.end());
    std::ranges::stable_sort(all, std::greater(),
                             [&](const auto& entry) { return countOf(entry.second); });
    all.resize(std::min<std::size_t>(all.size(), mostRows));
    return all;
}

QString namesIn(const PlayerSummary& summary) {
    QStringList names;
    for (const auto& [name, games] : commonestIn(summary.names, std::identity())) {
        if (!name.empty())
            names << QString::fromStdString(name).simplified().toHtmlEscaped();
    }
    return names.join(" · ") + (summary.names.size() > mostRows ? " …" : "");
}

} // namespace

PlayerDialog::PlayerDialog(QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::PlayerDialog>()) {
    ui_->setupUi(this);
    resize(size().boundedTo(screen()->availableSize() * 0.9));
    ui_->report->document()->setDocumentMargin(12);
    ui_->report->setOpenLinks(false);
    connect(ui_->report, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        emit lineChosen(movesIn({0, link.toString().toStdString()}));
    });
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PlayerDialog::~PlayerDialog() = default;

void PlayerDialog::showSummary(const PlayerSummary& summary) {
    QString html = "<h2>" + namesIn(summary) + "</h2>";
    if (summary.names.size() > 1)
        html += "<p>" + tr("%1 names are counted together.").arg(summary.names.size()) + "</p>";
    html += results(summary) + losses(summary) + openings(summary, Side::Dark) +
            openings(summary, Side::Light) + departures(summary);
    ui_->report->setHtml(
        QStringLiteral("<body dir=%1>%2</body>").arg(isRightToLeft() ? "rtl" : "ltr", html));
    show();
    activateWindow();
}

QString PlayerDialog::tallyHeadings(const QString& first) {
    return row({first, tr("Games"), tr("Won"), tr("Drawn"), tr("Lost")}, "th");
}

QString PlayerDialog::results(const PlayerSummary& summary) {
    return section(tr("Results"), tallyHeadings({}) + tallyRow(tr("As Black"), summary.results[0]) +
                                      tallyRow(tr("As White"), summary.results[1]));
}

QString PlayerDialog::openings(const PlayerSummary& summary, Side side) {
    QString rows;
    for (const auto& [opening, tally] :
         commonestIn(summary.openings[static_cast<int>(side)], std::mem_fn(&Tally::games)))
        rows += tallyRow(linkTo(opening->moves, opening->name), tally);
    if (rows.isEmpty())
        return {};
    return section(side == Side::Dark ? tr("Openings as Black") : tr("Openings as White"),
                   tallyHeadings({}) + rows);
}

QString PlayerDialog::losses(const PlayerSummary& summary) {
    const QString title = tr("Discs lost in a game");
    if (summary.reviewed == 0)
        return section(title, row({tr("No game is reviewed yet. Use Review them.")}));
    QStringList headings{""};
    QStringList means{tr("The mean of the reviewed games (%1)").arg(grouped(summary.reviewed))};
    QStringList counts{tr("Those that got so far")};
    for (int phase = 0; phase < phases; ++phase) {
        headings << QString::fromStdString(phaseName(phase));
        const int games = summary.losses.games[phase];
        const auto mean = static_cast<Value>(summary.losses.byPhase[phase] / std::max(games, 1));
        means << (games == 0 ? QStringLiteral("–") : QString::fromStdString(lossText(mean, false)));
        counts << grouped(games);
    }
    return section(title, row(headings, "th") + row(means) + row(counts));
}

QString PlayerDialog::departures(const PlayerSummary& summary) {
    int games = 0;
    double moves = 0;
    for (const auto& [key, departure] : summary.departures) {
        games += departure.tally.games;
        moves += departure.tally.games * static_cast<double>(departure.line.size());
    }
    const QString title = tr("Leaving the book");
    if (games == 0)
        return section(title, row({tr("The player was never the first to leave it.")}));
    QString rows = tallyHeadings(tr("The last move is the player’s"));
    for (const auto& [key, departure] :
         commonestIn(summary.departures, [](const Departure& some) { return some.tally.games; }))
        rows += tallyRow(linkTo(writeTranscript(departure.line), lineText(departure.line)),
                         departure.tally);
    return section(title, rows) + "<p>" +
           tr("Games in which the player left it first: %1, on average at move %2.")
               .arg(grouped(games))
               .arg(qRound(moves / games)) +
           "</p>";
}

} // namespace mohreh::gui
