#pragma once

#include "core/project/project.h"

#include <QFormLayout>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace chronoscope::widgets {

/// A form on one figure for a paper. Each row says once how it shows the figure and how it changes it.
class PaperForm : public QWidget {
    Q_OBJECT

public:
    void showPaper(const PaperFigure& paper);

Q_SIGNALS:
    void edited(const chronoscope::PaperFigure& paper);

protected:
    explicit PaperForm(QWidget* parent);

    /// Both work on paper().
    template <class T>
    struct Binding {
        std::function<T()> read;
        std::function<void(T)> write;
    };

    struct NumberLook {
        Range limits;
        int decimals = 0;
        QString suffix;
    };

    QLineEdit* addText(const QString& name, const QString& label, const Binding<QString>& binding);
    QWidget* addNumber(const QString& name, const QString& label, const NumberLook& look,
                       const Binding<double>& binding);
    QComboBox* addChoice(const QString& name, const QString& label, std::function<QStringList()> choices,
                         const Binding<int>& binding);

    /// A box that is in no row yet.
    [[nodiscard]] QLineEdit* textBox(const QString& name, const Binding<QString>& binding);

    /// Announces the figure if `change` alters it.
    void edit(const std::function<void()>& change);
    void onShow(std::function<void()> refresh) { refreshers_.push_back(std::move(refresh)); }

    [[nodiscard]] PaperFigure& paper() { return paper_; }
    [[nodiscard]] QFormLayout& rows() const { return *rows_; }

private:
    PaperFigure paper_;
    QFormLayout* rows_;
    std::vector<std::function<void()>> refreshers_;
    bool showing_ = false;
};

} // namespace chronoscope::widgets
