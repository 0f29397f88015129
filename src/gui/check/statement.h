#pragma once

#include "problems/contests.h"

#include <QString>

// The problems in words, as Markdown. `language` is "en" or "fa". Any thread may call these.
namespace mohreh::gui {

QString statementOf(problems::ProblemKind problem, const problems::WallVariant& variant,
                    const QString& language);

// All three parts, for a class, and their answers apart.
QString handoutOf(const problems::WallVariant& variant, const QString& language);
QString keySheetOf(const problems::WallVariant& variant, const problems::VariantKey& key,
                   const QString& language);

} // namespace mohreh::gui
