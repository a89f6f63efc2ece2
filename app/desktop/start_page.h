#pragma once

#include "core/analyses/analysis.h"

#include <QScrollArea>

namespace chronoscope::desktop {

/// The questions that the program answers, each with its example, and a place to drop files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

Q_SIGNALS:
    void analysisChosen(const chronoscope::Analysis* analysis);
    void exampleChosen(const chronoscope::Analysis* analysis);
    void openRequested();

private:
    [[nodiscard]] QWidget* questionCard(const Analysis* analysis, bool leading);
    [[nodiscard]] QWidget* dropZone() const;
};

} // namespace chronoscope::desktop
