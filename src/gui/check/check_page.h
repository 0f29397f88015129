#pragma once

#include "engines/check/check_engine.h"
#include "gui/check/check_settings.h"
#include "gui/check/problem_settings.h"
#include "gui/check/save_watcher.h"
#include "gui/page.h"

namespace Ui {
class CheckPage;
}

namespace mohreh::gui {

// The Check tab: a problem's statement, the program or answer to check, and the results.
class CheckPage : public Page {
    Q_OBJECT

public:
    enum class Job { Read, CheckSolution, MarkClass };

    explicit CheckPage(engines::CheckEngine* engine);
    ~CheckPage() override;

    void restoreSettings(const QSettings& stored) override;
    void storeSettings(QSettings& stored) const override;

    // Shows the page for that. A part of the wall that has been chosen stays.
    void begin(problems::ProblemKind kind, Job job);

signals:
    void checkStarted();

private:
    struct OpenedRow {
        judge::ClassRowPtr row;
        problems::Task task;
    };

    CheckSettings settings() const;
    // The wall's three parts stand in the list once more while there is a variant.
    bool isVariantChosen() const;
    void chooseWallPart(bool ofVariant);
    void listVariant();
    QString keyOfOptions() const;
    void showOptions();
    void showPack();
    void keepOptions();

    problems::ProblemKind problem() const;
    problems::Task task() const;
    void connectClass();
    void connectChoices();
    void connectExports();

    void check();
    void setProgram(const QString& path);
    void showExample(const QString& folder);
    void showVariant();
    void watchProgram();

    void showProblem();
    void showStatement();
    void showView(const engines::CheckView& view);
    void takeNews(const engines::CheckNews& news);
    void showStatus();
    void showRow();

    std::unique_ptr<Ui::CheckPage> ui_;
    engines::CheckView view_;
    std::optional<OpenedRow> openedRow_; // it is shown in place of the latest check
    OptionsByProblem options_;
    bool isShowingOptions_ = false;
    SaveWatcher watcher_;
    bool checksAnswer_ = false; // it was touched after the program
    bool awaitsResults_ = false;
};

} // namespace mohreh::gui
