#include "core/analyses/inspect/inspect.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/example_files.h"
#include "core/analyses/factors.h"
#include "core/analyses/wording.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/pca.h"
#include "core/stats/scale.h"

namespace chronoscope::inspect {
namespace {

struct FirstLook {
    Inputs inputs; ///< Keeps the table alive.
    Dataset data;
    Factor factor;
    Matrix quantiles; ///< Samples x (5%, 25%, 50%, 75%, 95%) of the logarithms.
    Pca pca;

    FirstLook(Inputs given, const Options& options, Progress progress)
        : inputs(std::move(given)), data(inputs.dataset(Role::Samples)), quantiles(data.table.values.cols(), 5) {
        const QStringList names = factorNames(inputs);
        if (!options.by.isEmpty() || !names.isEmpty()) {
            factor = findFactor(inputs, options.by.isEmpty() ? names.front() : options.by, "by");
        }
        const Matrix logs = Normaliser(data.table.values, data.scale).logarithms(allIndices(data.table.values.rows()));
        parallelFor(logs.cols(), progress.part(0.5), [&](Index sample) {
            const Eigen::Vector<double, 5> shares{0.05, 0.25, 0.5, 0.75, 0.95};
            quantiles.row(sample) = shares.unaryExpr([&](double share) { return quantile(logs.col(sample), share); });
        });
        pca = principalComponents(logs, 2);
        progress.advance(0.5);
    }

    [[nodiscard]] figure::Point point(Index sample, double x, double y) const {
        const Index level =
            factor.labels.empty() ? -1 : selectedAmong(factor.levels, {factor.labels[sample]}, 1, -1).front();
        const figure::Colour colour = level < 0 ? figure::muted : figure::series(level);
        return {x, y, colour, figure::shapeOf(colour), data.table.samples[sample]};
    }

    [[nodiscard]] figure::Legend legend() const {
        figure::Legend shown{utf8(factor.name.left(1).toUpper() + factor.name.mid(1))};
        for (const std::string& level : factor.levels) {
            shown.entries.push_back(pointEntry(level, figure::series(shown.entries.size())));
        }
        return shown;
    }
};

figure::Figure distributionsFigure(const FirstLook& look, const Selection& selection) {
    const Index samples = look.quantiles.rows();
    const QString title =
        look.data.scale == Scale::Counts ? Words::tr("Counts per million (log₂)") : Words::tr("Expression (log₂)");
    figure::Panel panel{.x = {utf8(look.data.scale == Scale::Log ? Words::tr("Expression, as in the file") : title)},
                        .y = {utf8(Words::tr("Samples")), Range{-1, static_cast<double>(samples)}}};
    figure::Segments whiskers;
    figure::Boxes boxes;
    figure::Points medians{.subject = Subject::Sample, .size = figure::Points::Size::Small};
    for (Index sample = samples - 1; sample >= 0; --sample) {
        const auto y = static_cast<double>(panel.y.categories.size());
        const auto at = look.quantiles.row(sample);
        figure::Point& middle = medians.points.emplace_back(look.point(sample, at[2], y));
        whiskers.segments.push_back({at[0], y, at[4], y, figure::muted});
        boxes.boxes.push_back({{at[1], at[3]}, {y - 0.25, y + 0.25}, std::exchange(middle.colour, figure::ink)});
        panel.y.categories.push_back(look.data.table.samples[sample]);
    }
    panel.marks = {std::move(whiskers), std::move(boxes), std::move(medians)};
    return {.panels = {std::move(panel)},
            .legend = look.legend(),
            .highlighted = selection,
            .caption = utf8(Words::tr("Each sample’s median, middle half and middle 90%. They should line up."))};
}

figure::Figure samplesPcaFigure(const FirstLook& look, const Selection& selection) {
    figure::Points points{.subject = Subject::Sample};
    for (Index sample = 0; sample < look.pca.scores.rows(); ++sample) {
        points.points.push_back(look.point(sample, look.pca.scores(sample, 0), look.pca.scores(sample, 1)));
    }
    return {.panels = {componentsPanel(look.pca, std::move(points))},
            .legend = look.legend(),
            .highlighted = selection,
            .caption = utf8(Words::tr("Principal components of all genes. Replicates should lie together."))};
}

ResultTable samplesTable(const Dataset& data) {
    const auto& records = data.sheet.records;
    const auto values = data.table.values.array();
    ResultTable table{"samples",
                      Subject::Sample,
                      0,
                      {{"sample", utf8(Words::tr("Sample")), Texts{data.table.samples}},
                       {"time", withUnit(Words::tr("Time"), data.sheet.unit), Numbers{data.sheet.times()}},
                       {"unit", {}, Texts{std::vector(records.size(), std::string(symbolOf(data.sheet.unit)))}},
                       {"replicate", utf8(Words::tr("Replicate")), textsOf(records, &SampleRecord::replicate)},
                       {"condition", utf8(Words::tr("Condition")), textsOf(records, &SampleRecord::condition)},
                       {"phase", utf8(Words::tr("Phase")), textsOf(records, &SampleRecord::phase)},
                       {"total", data.scale == Scale::Log ? std::string() : utf8(Words::tr("Total")),
                        Numbers{toStdVector(values.isNaN().select(0, values).colwise().sum()), 0}},
                       {"missing", utf8(Words::tr("Missing")),
                        Numbers{toStdVector(values.isNaN().colwise().count().cast<double>()), 0}}}};
    hideEmptyColumns(table);
    return table;
}

} // namespace

About InspectAnalysis::about() {
    return {.id = "inspect",
            .title = Words::tr("Look at a table"),
            .question = Words::tr("Was my file read rightly?"),
            .description = Words::tr("See a table’s samples, times and scale as Chronoscope understood them."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet}};
}

std::vector<Field<Options>> InspectAnalysis::fields() {
    return {
        Field<Options>::plain(&Options::by, {"by", Words::tr("Colour by"), Words::tr("A column of the sample sheet."),
                                             Prominence::Main, Words::tr("Automatic"), TextKind{factorNames}})};
}

Example InspectAnalysis::example() {
    return exampleFiles(simulation::simulateCulture({.samples = 24}), about().roles());
}

Result InspectAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto look = std::make_shared<const FirstLook>(request.inputs, options, progress);
    const QString description = request.inputs.describe(Role::Samples).replace(u'\n', ", ");
    return {.summary = Words::tr("%1; scale: %2.").arg(description, infoOf(look->data.scale).label.toLower()),
            .methods = Words::tr("The table was read with Chronoscope %1.").arg(programVersion()),
            .geneCounts = {{"reading", look->data.table.values.rows()}},
            .tables = {samplesTable(look->data), valuesTable(look->data.table)},
            .views = {{"samples", Words::tr("Samples"), "samples", Subject::None, drawing(look, distributionsFigure)},
                      {"pca", Words::tr("PCA"), "samples", Subject::None, drawing(look, samplesPcaFigure)}}};
}

} // namespace chronoscope::inspect
