#pragma once

#include "core/analyses/analysis.h"

#include <QScrollArea>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace chronoscope::desktop {

/// The questions that the program answers, each with its example, recent projects, and a place to drop files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    /// `orphans` are copies of work that was never saved.
    void showProjects(const QStringList& recent, const QStringList& orphans);
    void showError(const QString& message);

Q_SIGNALS:
    void projectChosen(const QString& path);
    void recoveryChosen(const QString& copy);
    void analysisChosen(const chronoscope::Analysis* analysis);
    void exampleChosen(const chronoscope::Analysis* analysis);
    void openRequested();

private:
    [[nodiscard]] QWidget* questionCard(const Analysis* analysis, bool leading);
    [[nodiscard]] QWidget* dropZone() const;
    [[nodiscard]] QWidget* recoveryBar(const QString& copy);

    QLabel* error_;
    QVBoxLayout* recovery_;
    QHBoxLayout* recent_;
};

} // namespace chronoscope::desktop
