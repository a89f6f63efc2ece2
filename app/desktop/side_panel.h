#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace chronoscope::desktop {

/// A column of fixed width that scrolls when the screen is too low for it.
class SidePanel : public QScrollArea {
protected:
    SidePanel(int width, QWidget* parent);

    [[nodiscard]] QVBoxLayout& column() const { return *column_; }
    void addSection(const QString& title);

private:
    QVBoxLayout* column_;
};

} // namespace chronoscope::desktop
