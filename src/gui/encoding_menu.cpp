#include "gui/encoding_menu.h"

#include "gui/look.h"

namespace mohreh::gui {

void EncodingMenu::offer(const engines::EncodingQuestion& question) {
    struct Script {
        QString title;
        const char* ofText;
        const char* ofZip;
    };
    const std::vector<Script> scripts{{tr("Persian and Arabic"), "windows-1256", "cp720"},
                                      {tr("Western European"), "windows-1252", "cp850"},
                                      {tr("Central European"), "windows-1250", "cp852"},
                                      {tr("Cyrillic"), "windows-1251", "cp866"},
                                      {tr("Greek"), "windows-1253", "cp737"},
                                      {tr("Turkish"), "windows-1254", "cp857"},
                                      {tr("Hebrew"), "windows-1255", "cp862"},
                                      {tr("Baltic"), "windows-1257", "cp775"},
                                      {tr("Thai"), "cp874", "cp874"},
                                      {tr("Japanese"), "shift_jis", "cp932"},
                                      {tr("Japanese"), "euc-jp", "euc-jp"},
                                      {tr("Simplified Chinese"), "gb18030", "cp936"},
                                      {tr("Traditional Chinese"), "big5", "cp950"},
                                      {tr("Korean"), "cp949", "cp949"}};
    const core::AssumedEncoding& assumed = question.assumed;
    const auto add = [&](const QString& title, const QString& name) {
        const QString sample = QString::fromStdString(assumed.sampleIn(name.toStdString()));
        QAction* action =
            addAction(tr("%1 (%2): %3")
                          .arg(title, leftToRight(name),
                               "\u2068" + QString(sample).replace('&', "&&") + "\u2069"));
        action->setObjectName(name);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [=, this] { emit chosen(question, name); });
        return action;
    };
    clear();
    const QString now = QString::fromStdString(assumed.name).toLower();
    for (const Script& script : scripts)
        add(script.title, assumed.line == 0 ? script.ofZip : script.ofText); // names have no line
    auto* current = findChild<QAction*>(now);
    (current != nullptr ? current : add(tr("As it was read"), now))->setChecked(true);
}

} // namespace mohreh::gui
