#include "core/analyses/replicates/replicates.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/rhythm/detectors.h"
#include "core/analyses/rhythm/prepared.h"
#include "core/analyses/wording.h"
#include "core/rhythm/detector.h"

namespace chronoscope::replicates {
namespace {

constexpr Index mostReplicates = 8;
constexpr Index simulatedGenes = 10'000;

struct Trial {
    double foldChange;
    Index replicates;
    double power;      ///< Missing if the detector cannot take so few samples.
    double falseShare; ///< Of the calls.
};

/// The stated rhythm, between one of two thirds its amplitude and one of three halves.
struct PowerCurves {
    Options options; ///< With the variation set.

    std::array<std::vector<Trial>, 3> curves;

    [[nodiscard]] const std::vector<Trial>& stated() const { return curves[1]; }
};

Index rhythmicGenesOf(const Options& options) {
    return std::lround(options.rhythmicShare / 100 * simulatedGenes);
}

/// The middle gene's variation between replicates, in percent. Missing if the table has none.
double pilotVariation(const Inputs& inputs) {
    const Courses pilot(inputs, {}, rhythms::timesOfACourse);
    Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(pilot.values.rows());
    Eigen::ArrayXd degrees = squares;
    for (const SampleGroup& group : pilot.groups) {
        const Matrix values = pilot.valuesOf(group);
        const rhythm::Timeline timeline(pilot.timesOf(group));
        for (const Indices& samples : timeline.replicates) {
            const RowMoments moments = rowMoments(pickColumns(values, samples));
            squares += (moments.count.array() > 1).select(moments.count.cwiseProduct(moments.variance), 0).array();
            degrees += (moments.count.array() - 1).max(0);
        }
    }
    // The median of an estimated variance lies under the true one, by Wilson and Hilferty's factor.
    const double variance =
        median((squares > 0).select(squares / degrees / (1 - 2 / (9 * degrees)).cube(), missing).matrix());
    return pilot.isLogarithmic() ? 100 * std::sqrt(std::expm1(variance * std::numbers::ln2 * std::numbers::ln2))
                                 : missing;
}

/// Sets the variation if the user has not, and says where it came from.
QString settleVariation(Options& options, const Inputs& inputs) {
    constexpr double usual = 20;
    if (options.variation) {
        return {};
    }
    options.variation = usual;
    try {
        if (const double found = inputs.find(Role::Samples) != nullptr ? pilotVariation(inputs) : missing;
            std::isfinite(found)) {
            options.variation = found;
            return u' ' + Words::tr("Replicates vary by %1%, as in %2.")
                              .arg(numberText(found, 2), inputs.find(Role::Samples)->name());
        }
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch)
        // A table with no times is open for some other analysis, and is no pilot study.
    }
    return u' ' + Words::tr("Replicates are assumed to vary by %1%.").arg(usual);
}

simulation::RhythmicCourse simulatedCourse(const Options& options, double foldChange, std::uint64_t seed) {
    const double noise = std::sqrt(std::log1p(std::pow(*options.variation / 100, 2))); // Of a log-normal's logarithm.
    return simulation::simulateRhythms({options.clock, rhythmicGenesOf(options),
                                        simulatedGenes - rhythmicGenesOf(options), std::log(foldChange) / 2 / noise,
                                        options.step, options.timePoints, mostReplicates, seed});
}

/// A detector for each number of replicates, or none where it cannot take so few. Throws Problem if it can take none.
std::vector<std::optional<rhythm::Detector>> detectorsFor(const Options& options) {
    const Vector times = Vector::LinSpaced(options.timePoints, 0, options.step * (options.timePoints - 1));
    const rhythm::Settings settings;
    std::vector<std::optional<rhythm::Detector>> detectors(mostReplicates);
    for (Index replicates = 1; replicates <= mostReplicates; ++replicates) {
        const rhythm::Timeline timeline(toStdVector(times.replicate(replicates, 1)));
        try {
            detectors[replicates - 1].emplace(options.method, timeline, settings);
        } catch (const rhythm::Refusal& refusal) {
            if (refusal.cause != rhythm::Refusal::Cause::TooFewSamples) {
                const QString others = rhythms::alternativesFor(timeline, settings.periods);
                throw Problem(refusal.cause == rhythm::Refusal::Cause::StepTooLong ? "step" : "times",
                              rhythms::reasonFor(refusal, options.method, timeline, settings.periods, TimeUnit::Hour) +
                                  u' ' + (others.isEmpty() ? Words::tr("Plan more times, or another step.") : others));
            }
        }
    }
    return detectors;
}

PowerCurves simulatePower(const Options& options, std::uint64_t seed, Progress progress) {
    PowerCurves power{options};
    std::vector<std::optional<rhythm::Detector>> detectors = detectorsFor(options);
    const Progress each = progress.part(1.0 / static_cast<double>(power.curves.size() * mostReplicates));
    const Index rhythmic = rhythmicGenesOf(options);
    for (std::size_t curve = 0; curve < power.curves.size(); ++curve) {
        const double foldChange = std::pow(options.foldChange, std::pow(1.5, static_cast<double>(curve) - 1));
        const Matrix values = simulatedCourse(options, foldChange, seed).table.values;
        for (Index replicates = 1; replicates <= mostReplicates; ++replicates) {
            Trial& trial = power.curves[curve].emplace_back(Trial{foldChange, replicates, missing, missing});
            if (std::optional<rhythm::Detector>& detector = detectors[replicates - 1]) {
                const Indices calls =
                    detector->calls(detector->pValues(values.leftCols(replicates * options.timePoints), each),
                                    options.falseDiscoveryRate);
                const auto right = static_cast<double>(std::ranges::lower_bound(calls, rhythmic) - calls.begin());
                trial.power = right / static_cast<double>(rhythmic);
                trial.falseShare = 1 - right / static_cast<double>(calls.size());
            } else {
                each.advance(1);
            }
        }
    }
    return power;
}

QString foldText(double foldChange) {
    return Words::tr("%1-fold").arg(numberText(foldChange));
}

QString powerSentence(const PowerCurves& power) {
    const Options& options = power.options;
    const auto enough = std::ranges::find_if(
        power.stated(), [&](const Trial& trial) { return 100 * trial.power >= options.wantedPower; });
    if (enough == power.stated().end()) {
        return Words::tr("Even %1 replicates find only %2 of %3 rhythms. Add times, or lower the variation.")
            .arg(QString::number(mostReplicates), percentText(power.stated().back().power),
                 foldText(options.foldChange));
    }
    return Words::tr("%1 at each of %2 times (%3) would find %4 of %5 rhythms, at q < %6.")
        .arg(counted(enough->replicates, Words::tr("1 replicate"), Words::tr("%L1 replicates")),
             QString::number(options.timePoints), samplesText(enough->replicates * options.timePoints),
             percentText(enough->power), foldText(options.foldChange), numberText(options.falseDiscoveryRate));
}

ResultTable powerTable(const PowerCurves& power) {
    std::vector<Trial> trials = power.stated();
    trials.append_range(power.curves.front());
    trials.append_range(power.curves.back());
    const auto samples = [&](const Trial& trial) { return trial.replicates * power.options.timePoints; };
    return {.id = "power",
            .columns = {{"fold_change", utf8(Words::tr("Fold")), numbersOf(trials, &Trial::foldChange, 2)},
                        {"replicates", utf8(Words::tr("Replicates")), numbersOf(trials, &Trial::replicates, 0)},
                        {"samples", utf8(Words::tr("Samples")), numbersOf(trials, samples, 0)},
                        {"power", utf8(Words::tr("Power")), sharesOf(trials, &Trial::power)},
                        {"false_share", utf8(Words::tr("False calls")), sharesOf(trials, &Trial::falseShare, 1)}}};
}

figure::Figure powerFigure(const PowerCurves& power, const Selection& /*selection*/) {
    const Options& options = power.options;
    const Range replicates{0.5, mostReplicates + 0.5};
    figure::Figure drawn{
        .panels = {{.x = {utf8(Words::tr("Replicates at each time")), replicates},
                    .y = {utf8(Words::tr("Rhythmic genes found (%)")), Range{-2, 102}},
                    .marks = {figure::Line{{replicates.min, replicates.max},
                                           {options.wantedPower, options.wantedPower},
                                           figure::muted,
                                           figure::Stroke::Dashed}}}},
        .legend = {utf8(Words::tr("From trough to peak"))},
        .caption =
            utf8(Words::tr("Simulated: %1 rhythmic among %2, at %3 times %4 apart, varying by %5% between replicates. "
                           "The dashed line is the power that is wanted.")
                     .arg(numberText(static_cast<double>(rhythmicGenesOf(options)), 9), genesText(simulatedGenes),
                          QString::number(options.timePoints), timeText(options.step, TimeUnit::Hour),
                          numberText(*options.variation)))};
    for (const std::vector<Trial>& curve : power.curves) {
        const figure::Colour colour = figure::series((drawn.legend.entries.size() + 2) % power.curves.size());
        figure::Line line{.colour = colour};
        figure::Points points;
        for (const Trial& trial : curve) {
            points.points.push_back({line.x.emplace_back(trial.replicates), line.y.emplace_back(100 * trial.power),
                                     colour, figure::shapeOf(colour), utf8(percentText(trial.power))});
        }
        drawn.panels.front().marks.insert(drawn.panels.front().marks.end(), {line, points});
        drawn.legend.entries.push_back(pointEntry(utf8(foldText(curve.front().foldChange)), colour));
    }
    return drawn;
}

QString simulationText(simulation::Clock clock) {
    switch (clock) {
    case simulation::Clock::Entrained:
        break;
    case simulation::Clock::FreeRunning:
        return Words::tr("cosines with a period of 25 ± 3 h in each individual");
    case simulation::Clock::Mammalian:
        return Words::tr("the variables of Leloup and Goldbeter’s (2003) model of the mammalian clock");
    }
    return Words::tr("cosines with periods from 22 to 28 h");
}

} // namespace

About ReplicatesAnalysis::about() {
    return {.id = "replicates",
            .title = Words::tr("Plan replicates"),
            .question = Words::tr("How many replicates do I need to find rhythms?"),
            .description = Words::tr(
                "Simulate a daily course before you run it, and see what share of its rhythms you would find."),
            .optional = {Role::Samples, Role::SamplesSheet}};
}

std::vector<Field<Options>> ReplicatesAnalysis::fields() {
    using Bound = Field<Options>;
    using enum Prominence;
    using enum simulation::Clock;
    const auto number = [](const char* key, const QString& label, const QString& help, Prominence prominence,
                           Range limits) { return FieldInfo{key, label, help, prominence, {}, NumberKind{limits}}; };
    return {
        Bound::plain(&Options::foldChange,
                     number("fold-change", Words::tr("Fold change"),
                            Words::tr("The peak over the trough, of the weakest rhythms that you want to find."), Main,
                            {1.01, 1000})),
        Bound::optional(
            &Options::variation,
            {"variation", Words::tr("Variation (%)"),
             Words::tr("The standard deviation between replicates, as a percentage of their mean. Automatic measures "
                       "it in the samples if they have replicates, and otherwise takes 20."),
             Main, Words::tr("Automatic"), NumberKind{{1, 300}}}),
        Bound::plain(&Options::step,
                     number("step", Words::tr("Step (h)"), Words::tr("The time between samples."), Main, {0.25, 12})),
        Bound::whole(&Options::timePoints, number("times", Words::tr("Time points"),
                                                  Words::tr("Twelve at steps of 4 h cover two days."), Main, {3, 100})),
        Bound::choice(
            &Options::clock,
            {"simulation", Words::tr("Rhythms"),
             Words::tr("In constant conditions, individuals drift apart. The clock model’s waves are not cosines.")},
            {{Entrained, {"ld", Words::tr("Light and dark")}},
             {FreeRunning, {"ll", Words::tr("Constant conditions")}},
             {Mammalian, {"ode", Words::tr("Mammalian clock model")}}}),
        Bound::choice(&Options::method,
                      {"method", Words::tr("Detector"), Words::tr("It looks for periods of 20 to 28 h."), Advanced},
                      rhythms::detectorChoices()),
        Bound::plain(&Options::wantedPower,
                     number("power", Words::tr("Power wanted (%)"), Words::tr("The share of those rhythms to find."),
                            Advanced, {1, 100})),
        Bound::plain(&Options::rhythmicShare,
                     number("rhythmic", Words::tr("Rhythmic genes (%)"),
                            Words::tr("The fewer they are, the stricter the correction for testing many genes."),
                            Advanced, {1, 100})),
        Bound::plain(&Options::falseDiscoveryRate,
                     number("fdr", Words::tr("False discovery rate"),
                            Words::tr("A rhythm counts if its q is below this."), Advanced, {1e-9, 1}))};
}

Example ReplicatesAnalysis::example() {
    return {{Role::Samples, rhythms::RhythmAnalysis::example().at(Role::Samples)}};
}

Result ReplicatesAnalysis::run(const Request& request, const Options& chosen, Progress progress) {
    Options options = chosen;
    const QString origin = settleVariation(options, request.inputs);
    const auto power = std::make_shared<const PowerCurves>(simulatePower(options, request.seed, progress));
    return {.summary = powerSentence(*power) + origin,
            .methods =
                Words::tr("Power was estimated in Chronoscope %1 from %2, of which %3% followed %4, with log-normal "
                          "noise (coefficient of variation %5%) and a new individual in every sample. The detector "
                          "(%6) sought periods of 20 to 28 h at a false discovery rate of %7.")
                    .arg(programVersion(), Words::tr("%L1 simulated genes").arg(simulatedGenes),
                         numberText(options.rhythmicShare), simulationText(options.clock),
                         numberText(*options.variation), rhythms::choiceOf(options.method).label,
                         numberText(options.falseDiscoveryRate)),
            .geneCounts = {{"simulation", simulatedGenes}},
            .tables = {powerTable(*power)},
            .views = {{"power", Words::tr("Power"), "power", Subject::None, drawing(power, powerFigure)}}};
}

} // namespace chronoscope::replicates
