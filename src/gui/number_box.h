#pragma once

#include "core/text.h"

#include <QSpinBox>

namespace mohreh::gui {

// A spin box that takes numbers as people type them, in Persian digits too.
template <class SpinBox>
class CleaningBox : public SpinBox {
public:
    using SpinBox::SpinBox;

    QValidator::State validate(QString& text, int& position) const override {
        // A slash is a decimal point in Persian.
        text = QString::fromStdString(core::cleaned(text.toStdString())).replace('/', '.');
        position = std::min<int>(position, text.size());
        return SpinBox::validate(text, position);
    }
};

using NumberBox = CleaningBox<QSpinBox>;
using DecimalBox = CleaningBox<QDoubleSpinBox>;

} // namespace mohreh::gui
