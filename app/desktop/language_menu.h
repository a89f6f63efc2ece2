#pragma once

#include <QMenu>

namespace chronoscope::desktop {

/// English until the user chooses another: figures are written in it too, and most are for English papers.
[[nodiscard]] QString preferredLanguage();

class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);
};

} // namespace chronoscope::desktop
