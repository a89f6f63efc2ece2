#include "core/analyses/segment/figures.h"
#include "core/analyses/wording.h"

namespace chronoscope::segment {
namespace {

constexpr Index mostGanttRows = 22; // As many as can be named on a laptop screen.

class Gantt {
public:
    Gantt(const Study& study, const Selection& selection)
        : study_(study), experiments_(shownExperiments(study, selection)),
          search_(toQString(selection.search).trimmed()), focus_(study.focusOf(selection)) {
        const Indices all = indicesWhere(std::ssize(study.processes), [&](Index i) { return !barsOf(i).empty(); });
        found_ = std::ssize(all);
        std::ranges::copy_if(search_.isEmpty() ? study.distinct : all, std::back_inserter(candidates_), [&](Index i) {
            return search_.isEmpty() ? !barsOf(i).empty() : matches(study.processes[i]);
        });
        chooseRows();
        for (const Index row : rows_) {
            std::ranges::for_each(barsOf(row),
                                  [&](const Bar* bar) { strongest_ = std::max(strongest_, bar->strength); });
        }
    }

    [[nodiscard]] figure::Figure draw() const {
        figure::Figure chart{.columns = static_cast<int>(experiments_.size()),
                             .legend = legend(),
                             .caption = utf8(caption()),
                             .needsRoom = true};
        for (const Index experiment : experiments_) {
            chart.panels.push_back(panel(experiment, chart.highlighted.items));
        }
        return chart;
    }

private:
    [[nodiscard]] std::vector<const Bar*> barsOf(Index process) const {
        std::vector<const Bar*> bars;
        for (const Bar& bar : study_.processes[process].bars) {
            if (study_.shows(bar) && std::ranges::contains(experiments_, bar.place.experiment)) {
                bars.push_back(&bar);
            }
        }
        return bars;
    }

    [[nodiscard]] bool matches(const Process& process) const {
        const auto has = [&](const std::string& text) {
            return toQString(text).contains(search_, Qt::CaseInsensitive);
        };
        const auto isGene = [&, wanted = search_.toUtf8()](Index gene) {
            return qstricmp(study_.genes.symbols[gene].c_str(), wanted) == 0 ||
                   qstricmp(study_.genes.genes[gene].c_str(), wanted) == 0;
        };
        return has(process.name) || (process.set && has(study_.genes.sets.sets[*process.set].id)) ||
               std::ranges::any_of(process.bars,
                                   [&](const Bar& bar) { return std::ranges::any_of(bar.genes, isGene); });
    }

    [[nodiscard]] const Bar& bestBar(Index process) const {
        return *std::ranges::max(barsOf(process), {},
                                 [](const Bar* bar) { return std::pair(bar->isUp, bar->strength); });
    }

    /// Rows go by the state in which they are strongest, and states are numbered in order of time.
    void chooseRows() {
        rows_.assign(candidates_.begin(), candidates_.begin() + std::min(std::ssize(candidates_), mostGanttRows));
        if (const auto wanted = focus_.process;
            wanted && search_.isEmpty() && !std::ranges::contains(rows_, *wanted) && !barsOf(*wanted).empty()) {
            rows_.push_back(*wanted);
        }
        std::ranges::sort(rows_, {},
                          [&](Index process) { return std::pair(study_.stateOf(bestBar(process).place), process); });
    }

    [[nodiscard]] bool isInFocus(Index process, const Bar& bar) const {
        if (focus_.process) {
            return focus_.process == process &&
                   (!focus_.place || (focus_.place == bar.place && focus_.isUp == bar.isUp));
        }
        return focus_.list ? focus_.place == bar.place && focus_.list == bar.list
                           : focus_.state == study_.stateOf(bar.place);
    }

    [[nodiscard]] figure::Box box(const Process& process, const Bar& bar, double y) const {
        constexpr double half = 0.36;
        const bool shares = study_.showsLowered && std::ranges::count(process.bars, bar.place, &Bar::place) > 1;
        const double shade = study_.hasTerms ? enrich::shadeOf(bar.strength) : 0.2 + 0.8 * bar.strength / strongest_;
        return {study_.experiments[bar.place.experiment].spanOf(bar.place.segment),
                {shares && bar.isUp ? y : y - half, shares && !bar.isUp ? y : y + half},
                figure::diverging(bar.isUp ? shade : -shade),
                study_.barName(process, bar)};
    }

    [[nodiscard]] figure::Panel panel(Index experiment, std::vector<std::string>& highlighted) const {
        constexpr double leastRows = 6; // Or two bars would fill the panel.
        const Experiment& own = study_.experiments[experiment];
        const auto count = static_cast<double>(rows_.size());
        const Range height{std::min(count - leastRows, 0.0) - 0.6, count - 0.4};
        figure::Panel chart = coursePanel(study_, experiment);
        chart.y = {{}, height, std::vector<std::string>(std::max<std::size_t>(rows_.size(), 1))};
        figure::Boxes bars{.subject = Subject::Item};
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const Process& process = study_.processes[rows_[row]];
            const std::size_t level = rows_.size() - 1 - row;
            const auto y = static_cast<double>(level);
            chart.y.categories[level] = experiment == experiments_.front() ? process.name : std::string();
            if (row % 2 == 0) {
                const Range x = own.span();
                chart.marks.emplace_back(figure::Area{
                    {x.min, x.max, x.max, x.min}, {y - 0.5, y - 0.5, y + 0.5, y + 0.5}, figure::muted, 0.09F});
            }
            for (const Bar* bar : barsOf(rows_[row])) {
                if (bar->place.experiment == experiment) {
                    bars.boxes.push_back(box(process, *bar, y));
                    highlighted.resize(highlighted.size() + (isInFocus(rows_[row], *bar) ? 1 : 0),
                                       bars.boxes.back().name);
                }
            }
        }
        for (Index segment = 1; segment < own.segmentCount(); ++segment) {
            const double cut = own.spanOf(segment).min;
            chart.marks.emplace_back(
                figure::Line{{cut, cut}, {height.min, height.max}, figure::muted, figure::Stroke::Dashed});
        }
        chart.marks.emplace_back(std::move(bars));
        return chart;
    }

    [[nodiscard]] figure::Legend legend() const {
        const auto box = figure::LegendEntry::Glyph::Box;
        figure::Legend shades;
        if (study_.hasTerms) {
            shades = enrich::shadeLegend(Words::tr("Raised, with p"), figure::diverging);
        } else {
            shades.entries.push_back({utf8(Words::tr("raised (the darker, the more)")), figure::diverging(0.8), box});
        }
        if (study_.showsLowered) {
            shades.entries.push_back({utf8(Words::tr("lowered")), figure::diverging(-0.7), box});
        }
        return shades;
    }

    [[nodiscard]] QString caption() const {
        const QString key = Words::tr("On top, each segment’s number and state.");
        if (!search_.isEmpty()) {
            return Words::tr("Processes that match %1: %2 shown of %3. %4")
                .arg(inQuotes(search_), QString::number(rows_.size()), QString::number(candidates_.size()), key);
        }
        const QString what =
            study_.hasTerms ? Words::tr("Bars mark where a process is enriched (q ≤ %1). Of %L2 terms, the %3 that "
                                        "best stand for the rest are shown.")
                                  .arg(study_.options.falseDiscoveryRate)
                            : Words::tr("Each row is a cluster, named by its leading genes, and those like it in other "
                                        "segments (%3 of %L2).");
        return what.arg(found_).arg(rows_.size()) + u' ' + key + u' ' + genesShown(study_, experiments_) + u'.';
    }

    const Study& study_;
    Indices experiments_;
    QString search_;
    Focus focus_;
    Index found_ = 0;
    Indices candidates_;
    Indices rows_; ///< From the top.
    double strongest_ = 1e-9;
};

} // namespace

figure::Figure ganttFigure(const Study& study, const Selection& selection) {
    return Gantt(study, selection).draw();
}

} // namespace chronoscope::segment
