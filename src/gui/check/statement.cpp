#include "gui/check/statement.h"

#include "io/files.h"
#include "problems/wall_cases.h"
#include "problems/wall_mistakes.h"
#include "wall/wall_text.h"

namespace mohreh::gui {
namespace {

using problems::WallVariant;
using wall::ContestPart;

QString pagesIn(const QString& language, const QStringList& names) {
    QString text;
    for (const QString& name : names)
        text +=
            QString::fromStdString(io::readFile(":/statements/" + language + '/' + name + ".md")) +
            '\n';
    return text;
}

// The pages name a variant's numbers as {delta}, and its samples are computed for it.
QString filledIn(QString text, const WallVariant& variant) {
    WallVariant sample = variant;
    sample.sizeA = 2;
    sample.sizeB = 4;
    sample.coloursB = 3;
    const wall::Wall small({{1, 0, 1}, {1, 0, 0}, {2, 1, 1}});
    const auto reduced = [&](ContestPart part) {
        return problems::robotSum(sample.robot(part), 0) % variant.delta;
    };
    const std::map<QString, std::uint64_t> numbers{{"sizeA", variant.sizeA},
                                                   {"sizeB", variant.sizeB},
                                                   {"coloursB", variant.coloursB},
                                                   {"sizeC", variant.sizeC},
                                                   {"coloursC", variant.coloursC},
                                                   {"delta", variant.delta},
                                                   {"a", variant.rand.a},
                                                   {"b", variant.rand.b},
                                                   {"c", variant.rand.c},
                                                   {"sampleA", reduced(ContestPart::A)},
                                                   {"sampleB", reduced(ContestPart::B)},
                                                   {"sampleC", *problems::bestScore(small, 0)}};
    for (const auto& [name, value] : numbers)
        text.replace('{' + name + '}', QString::number(value));
    return text.replace("{sampleWall}", QString::fromStdString(problems::textOf(small)).trimmed());
}

} // namespace

QString statementOf(problems::ProblemKind problem, const WallVariant& variant,
                    const QString& language) {
    const QString name = problems::problemNames.at(static_cast<std::size_t>(problem));
    if (!problems::isWall(problem))
        return pagesIn(language, {name});
    return filledIn(pagesIn(language, {"wall", name, "wall-programs"}), variant);
}

QString handoutOf(const WallVariant& variant, const QString& language) {
    static const QRegularExpression heading("^(## .*)", QRegularExpression::MultilineOption);
    QString text = pagesIn(language, {"wall", "handout-figure", "wall-a", "wall-b", "wall-c"});
    text.replace(heading, "\\1 " + pagesIn(language, {"handout-marks"}).trimmed());
    text.insert(text.indexOf('\n'), "\n\n" + pagesIn(language, {"handout-name"}));
    return filledIn(text, variant);
}

QString keySheetOf(const WallVariant& variant, const problems::VariantKey& key,
                   const QString& language) {
    QString text =
        pagesIn(language, key.isProven ? QStringList{"key"} : QStringList{"key", "key-unproven"});
    for (std::size_t part = 0; part < key.exact.size(); ++part) {
        const QChar letter = QStringView(u"ABC")[static_cast<qsizetype>(part)];
        text.replace(QString("{exact%1}").arg(letter), wall::decimal(key.exact[part]).c_str());
        text.replace(QString("{answer%1}").arg(letter),
                     wall::decimal(key.exact[part] % variant.delta).c_str());
    }
    return filledIn(text.replace("{file}", problems::writeVariant(variant).c_str()), variant);
}

} // namespace mohreh::gui
