#include "widgets/studio/page_form.h"

#include <QFontDatabase>

namespace chronoscope::widgets {
namespace {

using figure::Page;

struct Preset {
    QString name;
    Page page; ///< Its height is the most that is allowed.

    [[nodiscard]] Page appliedTo(const Page& before) const {
        Page after = page;
        after.height = std::clamp(std::round(before.height * page.width / before.width), Page::sides.min, page.height);
        return after;
    }
};

/// The smallest text is 11/12 of the size given, and must reach the journal's least.
std::vector<Preset> presets() {
    return {{PageForm::tr("Nature, 89 mm"), {89, 247, 7, 450, "Arial", Page::Letters::Lower}},
            {PageForm::tr("Nature, 183 mm"), {183, 247, 7, 450, "Arial", Page::Letters::Lower}},
            {PageForm::tr("PLOS, 132 mm"), {132, 222, 9, 600}},
            {PageForm::tr("PLOS, 190 mm"), {190, 222, 9, 600}},
            {PageForm::tr("Cell, 85 mm"), {85, 225, 7, 500}},
            {PageForm::tr("Cell, 174 mm"), {174, 225, 7, 500}},
            {PageForm::tr("Slide"), {300, 150, 16, 200}}};
}

} // namespace

PageForm::PageForm(QWidget* parent) : PaperForm(parent) {
    const auto length = [this](double Page::* member) {
        return Binding<double>{[=, this] { return paper().page.*member; },
                               [=, this](double value) { paper().page.*member = value; }};
    };
    addText("figureName", tr("Name"),
            {[this] { return paper().name; },
             [this](const QString& name) { paper().name = name.trimmed().isEmpty() ? paper().name : name.trimmed(); }});
    addChoice("preset", tr("Made for"),
              [] {
                  QStringList names{tr("Own size")};
                  std::ranges::transform(presets(), std::back_inserter(names), &Preset::name);
                  return names;
              },
              {[this] {
                   const std::vector<Preset> all = presets();
                   const auto met = std::ranges::find_if(
                       all, [&](const Preset& preset) { return preset.appliedTo(paper().page) == paper().page; });
                   return met == all.end() ? 0 : static_cast<int>(met - all.begin()) + 1;
               },
               [this](int index) {
                   paper().page = index == 0 ? paper().page : presets()[index - 1].appliedTo(paper().page);
               }});
    addNumber("width", tr("Width"), {Page::sides, 0, tr("mm")}, length(&Page::width));
    addNumber("height", tr("Height"), {Page::sides, 0, tr("mm")}, length(&Page::height));
    const auto fonts = [this] {
        QStringList families = QStringList{"Arial", "Helvetica", "Times New Roman"} + QFontDatabase::families()
                               << toQString(paper().page.font);
        families.removeDuplicates();
        return families;
    };
    addChoice("font", tr("Font"), fonts,
              {[=, this] { return static_cast<int>(fonts().indexOf(toQString(paper().page.font))); },
               [=, this](int index) { paper().page.font = fonts().value(index).toStdString(); }});
    addNumber("points", tr("Text size"), {Page::textSizes, 1, tr("pt")}, length(&Page::textPoints));
    addNumber("dpi", tr("Images"), {Page::resolutions, 0, tr("dpi")},
              {[this] { return paper().page.dotsPerInch; },
               [this](double value) { paper().page.dotsPerInch = qRound(value); }});
    addNumber("columns", tr("Columns"), {{1, figure::Plate::mostColumns}},
              {[this] { return paper().columns; }, [this](double value) { paper().columns = qRound(value); }});
    addChoice("letters", tr("Letters"), [] { return QStringList{"A, B, C", "a, b, c", tr("None")}; },
              {[this] { return static_cast<int>(paper().page.letters); },
               [this](int index) { paper().page.letters = static_cast<Page::Letters>(index); }});
}

} // namespace chronoscope::widgets
