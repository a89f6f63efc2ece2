#include "core/analyses/segment/experiment.h"

#include "core/analyses/course_sources.h"
#include "core/analyses/wording.h"
#include "core/segmentation/refusal.h"

#include <QRegularExpression>

namespace chronoscope::segment {
namespace {

segmentation::Options searchOptions(const Options& options, std::uint64_t seed) {
    if (options.window.min != std::round(options.window.min) || options.window.max != std::round(options.window.max)) {
        throw Problem("window", Words::tr("Give whole numbers of time points, such as 3,7."));
    }
    return {.method = options.method == Options::Method::Mixture ? segmentation::Method::Mixture
                                                                 : segmentation::Method::Regrouping,
            .clusters = options.clusters,
            .lengths = {static_cast<Index>(options.window.min), static_cast<Index>(options.window.max)},
            .balance = options.balance,
            .seed = seed};
}

/// A match for each experiment, or none if nothing was typed. Throws Problem, with the experiments in %1 of `advice`.
QList<QRegularExpressionMatch> wordForEach(const QString& key, const QString& typed, const QString& pattern,
                                           const QString& advice, const std::vector<CourseSource>& sources) {
    const QRegularExpression form(QRegularExpression::anchoredPattern(pattern),
                                  QRegularExpression::CaseInsensitiveOption);
    QList<QRegularExpressionMatch> words;
    for (const QString& word : typed.split(u',', Qt::SkipEmptyParts)) {
        words << form.match(word.trimmed());
    }
    if (!words.isEmpty() &&
        (words.size() != std::ssize(sources) || !std::ranges::all_of(words, &QRegularExpressionMatch::hasMatch))) {
        QStringList names;
        std::ranges::transform(sources, std::back_inserter(names),
                               [](const CourseSource& one) { return toQString(one.name); });
        throw Problem(key, advice.arg(names.join(", ")));
    }
    return words;
}

std::vector<std::optional<Index>> wantedCounts(const Options& options, const std::vector<CourseSource>& sources) {
    std::vector<std::optional<Index>> counts(sources.size(), options.segments);
    const auto words = wordForEach(
        "segments-each", options.segmentsOfEach, R"((\d{1,4})|auto)",
        Words::tr("Give a whole number or “auto” for each of these, with commas between them: %1."), sources);
    std::ranges::transform(words, counts.begin(), [](const QRegularExpressionMatch& word) {
        return word.capturedLength(1) > 0 ? std::optional<Index>(word.captured(1).toInt()) : std::nullopt;
    });
    return counts;
}

std::vector<segmentation::WindowLengths> wantedLengths(const Options& options, segmentation::WindowLengths usual,
                                                       const std::vector<CourseSource>& sources) {
    std::vector lengths(sources.size(), usual);
    const auto words =
        wordForEach("window-each", options.windowOfEach, R"(([1-9]\d?) ?[-–] ?([1-9]\d?))",
                    Words::tr("Give a range such as 3-7 for each of these, with commas between them: %1."), sources);
    std::ranges::transform(words, lengths.begin(), [](const QRegularExpressionMatch& word) {
        const segmentation::WindowLengths own{word.captured(1).toInt(), word.captured(2).toInt()};
        if (own.shortest > own.longest || own.longest > segmentation::maxWindowLength) {
            throw Problem("window-each", Words::tr("In %1, put the smaller number first, and keep both within %2.")
                                             .arg(inQuotes(word.captured()))
                                             .arg(segmentation::maxWindowLength));
        }
        return own;
    });
    return lengths;
}

Problem problemOf(const segmentation::Refusal& refusal, const std::string& experiment,
                  segmentation::WindowLengths lengths) {
    using Cause = segmentation::Refusal::Cause;
    const QString name = inQuotes(experiment);
    const QString samples = infoOf(Role::Samples).key;
    switch (refusal.cause) {
    case Cause::TooFewPoints:
        return refusal.count < 4
                   ? Problem(samples, Words::tr("Time points in %1: %2. A course needs at least 4 to be cut, and 9 or "
                                                "more to show an order.")
                                          .arg(name)
                                          .arg(refusal.count))
                   : Problem("window", Words::tr("%1 has %2 time points, too few for two segments of %3. Allow "
                                                 "segments of %4 points.")
                                           .arg(name)
                                           .arg(refusal.count)
                                           .arg(lengths.shortest)
                                           .arg(refusal.count / 2));
    case Cause::TooManyPoints:
        return {samples, Words::tr("%1 has %L2 different times, and the limit is %L3. Round the times, so that "
                                   "neighbours become replicates.")
                             .arg(name)
                             .arg(refusal.count)
                             .arg(segmentation::maxPoints)};
    case Cause::TooFewGenes:
        return {samples, Words::tr("Genes of %1 that change, and have a value at four in five time points: %2. "
                                   "Clustering needs at least %3.")
                             .arg(name)
                             .arg(refusal.count)
                             .arg(segmentation::minGenes)};
    case Cause::NoTiling:
        break;
    }
    return {"window", Words::tr("Segments of %1 to %2 points cannot add up to the %3 of %4. Allow a wider range.")
                          .arg(lengths.shortest)
                          .arg(lengths.longest)
                          .arg(refusal.count)
                          .arg(name)};
}

/// Before the search, so that a slip costs no wait.
void checkCount(const Experiment& experiment, segmentation::WindowLengths lengths, const QString& key) {
    const Index points = std::ssize(experiment.course.times);
    const Index fewest = std::max<Index>((points + lengths.longest - 1) / lengths.longest, 2);
    const Index most = points / lengths.shortest;
    if (const auto count = experiment.chosenCount; count && fewest <= most && (*count < fewest || *count > most)) {
        throw Problem(key, Words::tr("The %1 time points of %2 make from %3 to %4 segments of %5 to %6 points. Choose "
                                     "such a number, or other lengths.")
                               .arg(QString::number(points), inQuotes(experiment.name), QString::number(fewest),
                                    QString::number(most), QString::number(lengths.shortest),
                                    QString::number(lengths.longest)));
    }
}

Indices rowsToCluster(const CourseSource& source, const enrich::AnnotatedGenes& genes, Options::Genes wanted) {
    const Matrix& values = source.data.table.values;
    const auto isMeasured = [&](Index gene) {
        return std::ranges::any_of(source.samples, [&](Index sample) { return !std::isnan(values(gene, sample)); });
    };
    const Indices measured = indicesWhere(values.rows(), isMeasured);
    const Indices annotated = genes.sets.universeOf(measured);
    const bool takesAll = wanted == Options::Genes::All || genes.sets.annotated.empty() ||
                          (wanted == Options::Genes::Automatic && 2 * annotated.size() < measured.size());
    return takesAll ? measured : annotated;
}

void testClusters(Experiment& experiment, const enrich::AnnotatedGenes& genes, const Options& options) {
    for (Index segment = 0; segment < experiment.segmentCount(); ++segment) {
        const auto& clusters = experiment.found.segments[segment].clusters;
        for (Index cluster = 0; cluster < std::ssize(clusters); ++cluster) {
            experiment.clusters.push_back({segment, cluster});
            experiment.lists.push_back(pick(experiment.course.genes, clusters[cluster].genes));
        }
    }
    experiment.enrichment = testEnrichment(genes.sets, experiment.lists, experiment.course.genes, options.termSizes);
    std::erase_if(experiment.enrichment.tests,
                  [&](const SetTest& test) { return test.q > options.falseDiscoveryRate; });
}

} // namespace

Range Experiment::spanOf(Index segment) const {
    const auto edge = [&](Index point) {
        return std::midpoint(course.times[std::max<Index>(point - 1, 0)],
                             course.times[std::min(point, std::ssize(course.times) - 1)]);
    };
    return {edge(found.segments[segment].window.first), edge(found.segments[segment].window.end())};
}

std::vector<Experiment> segmentExperiments(const Request& request, const Options& options,
                                           const enrich::AnnotatedGenes& genes, QStringList& warnings,
                                           Progress progress) {
    segmentation::Options search = searchOptions(options, request.seed);
    const auto sources = findCourses(request.inputs, options.by, 2 * search.lengths.shortest, warnings);
    const auto counts = wantedCounts(options, sources);
    const auto lengths = wantedLengths(options, search.lengths, sources);
    const Progress each = progress.part(1 / static_cast<double>(sources.size()));
    std::vector<Experiment> experiments;
    for (const CourseSource& source : sources) {
        Experiment experiment{
            .name = source.name, .unit = source.data.sheet.unit, .chosenCount = counts[experiments.size()]};
        search.lengths = lengths[experiments.size()];
        try {
            experiment.course =
                segmentation::prepareCourse(source.data, rowsToCluster(source, genes, options.genes), source.samples);
            checkCount(experiment, search.lengths, options.segmentsOfEach.isEmpty() ? "segments" : "segments-each");
            experiment.search = Remembered<segmentation::Tilings>::get(experiment.course.values, search,
                                                                       each.part(0.85), segmentation::findTilings);
        } catch (const segmentation::Refusal& refusal) {
            throw problemOf(refusal, source.name, search.lengths);
        }
        const segmentation::Tilings& tilings = experiment.search->work;
        experiment.found = segmentation::describe(experiment.course.values,
                                                  tilings.at(experiment.chosenCount.value_or(bestCount(tilings))),
                                                  search, each.part(0.15));
        testClusters(experiment, genes, options);
        experiments.push_back(std::move(experiment));
    }
    return experiments;
}

CheckedExperiments checkExperiments(const std::vector<Experiment>& experiments, Progress progress) {
    CheckedExperiments all;
    for (const Experiment& experiment : experiments) {
        const auto check = [&](const FloatMatrix& values, const segmentation::Options& options, Progress own) {
            Checks checks{checkStructure(values, experiment.search->work, options, own.part(0.4))};
            checks.halves = searchHalves(values, options, own.part(0.6));
            return checks;
        };
        all.push_back(Remembered<Checks>::get(experiment.course.values, experiment.search->options,
                                              progress.part(1 / static_cast<double>(experiments.size())), check));
    }
    return all;
}

bool areChecked(const std::vector<Experiment>& experiments) {
    return std::ranges::all_of(experiments, [](const Experiment& experiment) {
        return Remembered<Checks>::find(experiment.course.values, experiment.search->options) != nullptr;
    });
}

} // namespace chronoscope::segment
