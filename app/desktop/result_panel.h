#pragma once

#include "app/desktop/document.h"
#include "app/desktop/view_page.h"

#include <QFrame>

class QHBoxLayout;
class QPushButton;
class QTabWidget;

namespace chronoscope::desktop {

/// The middle column: a result's sentence, what the user should know about it, and its views. It holds the selection,
/// which outlasts views, reruns and analyses.
class ResultPanel : public QFrame {
    Q_OBJECT

public:
    explicit ResultPanel(QWidget* parent = nullptr);

    /// While a result is `updating`, it is not called out of date.
    void showDocument(const Document& document, const Analysis& analysis, bool updating);

    /// A link to the next step, for as long as the action is enabled.
    void offerBesideSummary(QAction* action);

    /// An empty message takes the last one away.
    void showError(const QString& message);

    [[nodiscard]] OutcomePtr outcome() const { return outcome_; }
    [[nodiscard]] ViewPage* currentPage() const;
    [[nodiscard]] QTabWidget& tabs() const { return *tabs_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }

    /// Selects the gene or sample of this name or symbol, and turns to a view of it. False if there is none.
    bool showNamed(const QString& query);

    /// By their names or symbols.
    void selectGenes(const std::vector<std::string>& genes);
    void clearSelection() {
        select({.contrast = selection_.contrast, .moved = selection_.moved, .thresholds = selection_.thresholds});
    }

    /// For the menus of a right click on a table or figure.
    void setSelectionActions(const QList<QAction*>& actions) { selectionActions_ = actions; }

Q_SIGNALS:
    void phasesEdited(const chronoscope::Phases& phases);
    void settingChosen(const QString& key, const chronoscope::Value& value);
    void figureExportRequested();
    void tableExportRequested(const std::shared_ptr<const chronoscope::ResultTable>& table);
    void selectionChanged();
    void inputsChosen(const chronoscope::Inputs& inputs);

private:
    /// A result that `completes` a first look keeps the pages that it does not change: the user may be typing in one.
    void showViews(bool completes);
    void showGuidance();
    void select(const Selection& selection);

    OutcomePtr outcome_;
    Selection selection_;
    QList<QAction*> selectionActions_;
    QString description_, nextStep_; ///< For as long as there is no result.
    Inputs standIns_;
    QLabel* error_;
    QLabel* summary_;
    QLabel* warnings_;
    QLabel* guidance_;
    QPushButton* useStandIns_;
    QWidget* empty_;
    QTabWidget* tabs_;
    QHBoxLayout* heading_;
};

} // namespace chronoscope::desktop
