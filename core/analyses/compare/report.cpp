#include "core/analyses/compare/report.h"

#include "core/analyses/compare/links.h"
#include "core/analyses/factors.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <QLocale>

namespace chronoscope::compare {
namespace {

using comparison::Test;

QString agreementText(double adjustedRand) {
    return QLocale().toString(std::max(adjustedRand, 0.0), 'f', 2);
}

QString callsSummary(const Study& study) {
    const QString rate = numberText(study.options.largestQ);
    const Part& first = study.parts.front();
    if (study.parts.size() == 1) {
        const Index called = std::ssize(first.compared->called);
        return (called == 1 ? Words::tr("%1 of %2 takes another course in %3 than in %4 (q ≤ %5).")
                            : Words::tr("%1 of %2 take another course in %3 than in %4 (q ≤ %5)."))
            .arg(wholeText(called), genesText((!first.compared->q.array().isNaN()).count()), toQString(first.name),
                 toQString(study.control()), rate);
    }
    constexpr std::size_t mostNamed = 8;
    const auto calls = [](const Part& part) { return std::ssize(part.compared->called); };
    if (study.parts.size() > mostNamed) {
        const Part& most = *std::ranges::max_element(study.parts, {}, calls);
        return Words::tr("Of %1 conditions compared with %2, %3 changes the course of the most genes: %4 (q ≤ %5).")
            .arg(wholeText(std::ssize(study.parts)), toQString(study.control()), toQString(most.name),
                 wholeText(calls(most)), rate);
    }
    QStringList counts;
    for (const Part& part : study.parts) {
        counts << Words::tr("%1 in %2").arg(wholeText(calls(part)), toQString(part.name));
    }
    return Words::tr("Genes that take another course than in %1 (q ≤ %2): %3.")
        .arg(toQString(study.control()), rate, listText(counts));
}

QString linksSummary(const Study& study) {
    const auto links = defaultLinks(study);
    if (links.empty()) {
        return Words::tr("No two conditions are linked by their genes.");
    }
    const auto [a, b] = links.front();
    return Words::tr("%1 and %2 are most alike, with %3 in common.")
        .arg(toQString(study.parts[a].name), toQString(study.parts[b].name),
             genesText(std::lround(study.network->shared(a, b))));
}

/// Whether the samples of one replicate lie to one side of the curves at all times, in the usual gene.
bool replicatesPersist(const Study& study, const Part& part) {
    constexpr double suspectF = 2;
    constexpr Index genesToAsk = 1000;
    const comparison::Profiles& profiles = part.profiles();
    std::map<std::pair<Index, std::string>, Indices> series;
    for (Index i = 0; i < std::ssize(profiles.design); ++i) {
        const comparison::Sample& sample = profiles.design[i];
        series[{sample.condition, study.data.course.sheet.records[sample.column].replicate}].push_back(i);
    }
    const auto degrees = static_cast<double>(series.size() - 2);
    std::vector<double> ratios;
    for (Index gene = 0; gene < profiles.genes(); gene += 1 + profiles.genes() / genesToAsk) {
        const comparison::GeneFit& fit = profiles.fits[gene];
        double between = 0;
        for (const auto& [key, samples] : series) {
            between += std::pow(fit.residuals(samples).sum(), 2) / static_cast<double>(samples.size());
        }
        ratios.push_back(between / degrees * (static_cast<double>(fit.residualDegrees) - degrees) /
                         (fit.residualSquares - between));
    }
    return degrees > 0 && 2 * series.size() <= profiles.design.size() && median(asVector(ratios)) > suspectF;
}

QStringList comparisonWarnings(const Study& study) {
    const Samples& data = study.data;
    QStringList found;
    if (study.options.control.isEmpty() && !namesAControl(study.control())) {
        found << Words::tr("%1 was taken as the control. If it is not, choose the control in the settings.")
                     .arg(inQuotes(study.control()));
    }
    if (study.options.test == Test::Permutation) {
        found << Words::tr("These q-values reproduce the published permutations. They call unchanged genes that sit in "
                           "a changing cluster, so do not rely on them for new findings.");
    }
    for (const Part& part : study.parts) {
        const Index outside = std::ssize(data.groups.front().samples) +
                              std::ssize(data.groups[part.conditions.back()].samples) -
                              std::ssize(part.profiles().design);
        if (outside > 0) {
            found << Words::tr("%1 and %2 are compared over the period that both cover, which leaves out %3.")
                         .arg(inQuotes(study.control()), inQuotes(part.name), samplesText(outside));
        }
        if (part.profiles().basis.interpolates) {
            found << Words::tr("The conditions were sampled at different times, so the test takes the courses to be "
                               "smooth. A burst that only one condition’s times catch will pass for a difference.");
        }
        if (data.subject.isEmpty() && study.options.subject.isEmpty() && replicatesPersist(study, part)) {
            found << Words::tr("Samples of one replicate are alike at all times. If each replicate is one culture or "
                               "individual, choose “replicate” as the subject, or too many genes will be called.");
        }
    }
    return found;
}

QString testSentence(const Study& study) {
    switch (study.options.test) {
    case Test::Guided:
        break;
    case Test::Moderated:
        return Words::tr("Each gene’s difference was tested by a moderated F test (Smyth 2004).");
    case Test::Edge:
        return Words::tr("Each gene’s difference was tested by the F test of its splines, after Storey et al. (2005).");
    case Test::Permutation:
        return Words::tr("False discovery rates were estimated from %1 exchanges of the conditions’ samples at matched "
                         "times, as published.")
            .arg(study.options.permutations);
    }
    return Words::tr("Each gene’s own difference was tested by a weighted Bonferroni combination of a moderated F test "
                     "(Smyth 2004) with t tests along the differences of the clusters of its shape.");
}

} // namespace

QString stabilitySentence(const Part& part) {
    const comparison::Clustering& found = part.clustering();
    if (!found.isGrouped) {
        return Words::tr("The agreement of two runs is %1, where 1 is perfect.").arg(agreementText(found.agreement));
    }
    return Words::tr("The agreement of two runs is %1 on the %2 clusters and %3 on the %4 groups, where 1 is perfect.")
        .arg(agreementText(found.agreement), wholeText(comparison::labelCount(found.clusters)),
             agreementText(found.groupAgreement), wholeText(comparison::labelCount(found.groups)));
}

QString summaryOf(const Study& study) {
    if (study.compares()) {
        return study.network ? callsSummary(study) + u' ' + linksSummary(study) : callsSummary(study);
    }
    const Part& part = study.parts.front();
    const Index clusters = comparison::labelCount(part.clustering().clusters);
    const QString genes = wholeText(part.profiles().genes());
    return (clusters == 1
                ? Words::tr("The %1 genes form one cluster: no sets of them follow different courses.").arg(genes)
                : Words::tr("The %1 genes fall into %2 clusters.").arg(genes, wholeText(clusters))) +
           u' ' + stabilitySentence(part);
}

QStringList warningsOf(const Study& study) {
    QStringList found = study.omissions + study.data.warnings;
    if (study.compares()) {
        found << comparisonWarnings(study);
    }
    if (study.options.subject.isEmpty() && study.data.subject == "replicate") {
        found << Words::tr("Each replicate’s label belongs to one condition, so it was taken as a subject sampled "
                           "repeatedly. If it is not, choose “none” as the subject.");
    }
    if (const Index absent =
            std::ssize(study.genes()) - std::ssize(study.data.fewReads) - std::ssize(study.lists.background);
        absent > 0) {
        found << Words::tr("Left out as constant, or for lack of over half their values: %1.").arg(genesText(absent));
    }
    if (study.terms) {
        found << study.terms->genes.warnings;
    }
    found.removeDuplicates();
    return found;
}

QString methodsOf(const Study& study, std::uint64_t seed) {
    const comparison::Basis& basis = study.parts.front().profiles().basis;
    const comparison::SamplerOptions sampler = study.options.sampler();
    QStringList sentences{study.data.valuesSentence()};
    if (study.compares() && study.data.kind == Courses::Values::LoggedCpm) {
        sentences << Words::tr("A gene also needed a mean of 10 reads over the control and some other condition.");
    }
    sentences << (study.compares()
                      ? Words::tr(
                            "Each condition was compared with %1 in Chronoscope %2, after NACEP (Huang et al. 2010).")
                            .arg(toQString(study.control()), programVersion())
                      : Words::tr("Genes were clustered in Chronoscope %1, after NACEP (Huang et al. 2010).")
                            .arg(programVersion()));
    const auto most = [&](Index comparison::Basis::* count) {
        return std::ranges::max_element(study.parts, {}, [&](const Part& part) { return part.profiles().basis.*count; })
                   ->profiles()
                   .basis.*
               count;
    };
    sentences
        << (basis.differences > 0
                ? Words::tr("Each gene was fitted with a level, a shared curve of up to %1 B-splines, and a "
                            "difference between conditions of up to %2.")
                      .arg(most(&comparison::Basis::shapeSplines))
                      .arg(most(&comparison::Basis::differenceSplines))
                : Words::tr("Each gene was fitted with a level and a curve of %1 B-splines.").arg(basis.shapeSplines));
    for (const QString& column : {study.data.batch, study.data.subject}) {
        if (!column.isEmpty()) {
            sentences << Words::tr("The model had a term for each %1.").arg(column);
        }
    }
    sentences << Words::tr(
                     "The curves were clustered by a Dirichlet-process mixture, sampled by two collapsed Gibbs "
                     "chains of %1 sweeps (seed %2). After %3 sweeps each kept %4 states, which were summarised by "
                     "the least-squares partition of Dahl (2006).")
                     .arg(study.options.sweeps)
                     .arg(seed)
                     .arg(sampler.burnIn)
                     .arg(sampler.kept);
    if (study.compares()) {
        sentences << Words::tr("A gene’s distance is the root-mean-square difference between the conditions’ curves of "
                               "its cluster, averaged over the states.")
                  << testSentence(study);
        if (basis.nested && study.options.test == Test::Guided) {
            sentences << Words::tr("A fifth of the error rate went to a moderated t test of the subjects’ levels.");
        }
        if (study.options.test != Test::Permutation) {
            sentences << Words::tr("Q-values are those of Benjamini and Hochberg.");
        }
    }
    if (study.network) {
        sentences << Words::tr("Two conditions were linked if at least %1 genes differed in both, with a Jaccard index "
                               "of %2 or more.")
                         .arg(comparison::leastSharedGenes)
                         .arg(numberText(study.options.linkThreshold));
    }
    if (study.terms) {
        sentences << study.terms->genes.methods(study.inputs, study.options);
    }
    return sentences.join(u' ');
}

} // namespace chronoscope::compare
