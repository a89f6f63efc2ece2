#pragma once

#include "widgets/studio/paper_form.h"

class QListWidget;

namespace chronoscope::widgets {

/// The words, ranges, colours and legend of one of a figure's parts.
class PartForm : public PaperForm {
    Q_OBJECT

public:
    explicit PartForm(QWidget* parent = nullptr);

    /// `plain` is that part with no edits.
    void showPart(const PaperFigure& paper, std::size_t part, figure::Figure plain);

private:
    void addPlotRows();
    void addAxisRows(const QString& name, const QString& label, figure::Axis figure::Panel::* axis,
                     figure::AxisEdits figure::PanelEdits::* axisEdits);
    void addLegendRows();
    void listColours();
    void askForColour();

    [[nodiscard]] figure::Edits& edits() { return paper().parts[part_].edits; }
    [[nodiscard]] figure::Panel editedPlot();

    std::size_t part_ = 0;
    int plot_ = 0; ///< Of the part's own panels, the one being edited.
    figure::Figure plain_;
    QListWidget* colours_;
};

} // namespace chronoscope::widgets
