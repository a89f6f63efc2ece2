#include "core/analyses/factors.h"

#include "core/analyses/columns.h"
#include "core/analyses/wording.h"
#include "core/io/timed_text.h"

#include <QRegularExpression>

namespace chronoscope {
namespace {

/// Where a level belongs if nothing else says: numbers by value, then the usual words by their usual order.
double naturalRank(const std::string& level) {
    static const std::array usual{"^(wt|wild.?type|control|ctrl|ctl|mock|untreated|vehicle|dmso)$",
                                  "^lag",
                                  "^early",
                                  "^mid",
                                  "^late(?!.*stat)",
                                  "^trans",
                                  "stat"};
    static const std::vector<QRegularExpression> patterns(usual.begin(), usual.end());
    if (const auto number = io::parseTime(toQString(level)); number && !std::isnan(number->value)) {
        return convertTime(number->value, number->unit, TimeUnit::Hour);
    }
    const QString word = toQString(level).toLower();
    const auto matches = [&](const QRegularExpression& pattern) { return pattern.match(word).hasMatch(); };
    // "Early stationary" is stationary first.
    return static_cast<double>(matches(patterns.back()) ? std::ssize(patterns) - 1
                                                        : std::ranges::find_if(patterns, matches) - patterns.begin());
}

Factor makeFactor(QString name, std::vector<std::string> labels, const std::vector<double>& times, const Phases* phases,
                  bool inferred) {
    Factor factor{std::move(name), std::move(labels), {}, inferred};
    std::map<std::string, double> rank;
    for (std::size_t sample = 0; sample < factor.labels.size(); ++sample) {
        const std::string& label = factor.labels[sample];
        if (!label.empty() && !rank.contains(label)) {
            factor.levels.push_back(label);
            rank[label] = times.empty() ? missing : times[sample];
        }
    }
    for (const Phase& phase : phases != nullptr ? phases->intervals : std::vector<Phase>()) {
        if (rank.contains(phase.name)) {
            rank[phase.name] = phase.start;
        }
    }
    if (std::ranges::any_of(rank, [](const auto& entry) { return std::isnan(entry.second); })) {
        for (auto& [level, value] : rank) {
            value = naturalRank(level);
        }
    }
    std::ranges::stable_sort(factor.levels, {}, [&](const std::string& level) { return rank[level]; });
    factor.colourOrder = phases != nullptr ? textsOf(phases->intervals, &Phase::name).values : factor.levels;
    if (!std::ranges::all_of(factor.levels, [&](const std::string& level) {
            return std::ranges::contains(factor.colourOrder, level);
        })) {
        factor.colourOrder = factor.levels;
    }
    return factor;
}

bool holdsEstimates(const SampleSheet& sheet) {
    return std::ranges::any_of(sheet.records, [](const SampleRecord& record) {
        return record.other.contains("lower") && record.other.contains("upper") &&
               (record.other.contains("flag") || record.other.contains("estimate"));
    });
}

} // namespace

figure::Colour Factor::colourOf(const std::string& level) const {
    const auto found = std::ranges::find(colourOrder, level);
    return found == colourOrder.end() ? figure::muted : figure::series(found - colourOrder.begin());
}

std::string Factor::level(const QString& word, const QString& key) const {
    QStringList known;
    std::ranges::transform(levels, std::back_inserter(known), QString::fromStdString);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& candidate : std::as_const(known)) {
            if (candidate.compare(word.trimmed(), sensitivity) == 0) {
                return candidate.toStdString();
            }
        }
    }
    throw Problem(key, Words::tr("No sample has %1 as its %2. Choose among: %3.")
                           .arg(inQuotes(word.trimmed()), name, known.mid(0, 20).join(", ")));
}

std::vector<Factor> factorsOf(const Inputs& inputs) {
    if (inputs.find(Role::Samples) == nullptr) {
        return {};
    }
    const Dataset samples = inputs.dataset(Role::Samples);
    const auto& records = samples.sheet.records;
    const auto* phases = inputs.get<Phases>(Role::Phases);
    const bool estimated = holdsEstimates(samples.sheet);
    std::vector<Factor> factors;
    if (const auto* estimates = inputs.get<io::NamedSheet>(Role::Estimates)) {
        const SampleSheet sheet = io::joinSheet(*estimates, samples.table.samples, samples.sheet);
        factors.push_back(makeFactor("estimated-phase", textsOf(sheet.records, &SampleRecord::phase).values,
                                     sheet.times(), phases, true));
    }
    const auto timeLabel = [](const SampleRecord& record) {
        return std::isnan(record.time) ? std::string() : utf8(QString::number(record.time));
    };
    factors.push_back(
        makeFactor("phase", textsOf(records, &SampleRecord::phase).values, samples.sheet.times(), phases, estimated));
    factors.push_back(makeFactor("condition", textsOf(records, &SampleRecord::condition).values, {}, nullptr, false));
    factors.push_back(makeFactor("time", textsOf(records, timeLabel).values, {}, nullptr, estimated));
    std::map<std::string, std::vector<std::string>> own;
    for (std::size_t sample = 0; sample < records.size(); ++sample) {
        for (const auto& [heading, cell] : records[sample].other) {
            own.try_emplace(heading, records.size()).first->second[sample] = cell == "NA" ? std::string() : cell;
        }
    }
    for (auto& [heading, labels] : own) {
        factors.push_back(makeFactor(toQString(heading), std::move(labels), {}, phases, false));
    }
    factors.push_back(makeFactor("replicate", textsOf(records, &SampleRecord::replicate).values, {}, nullptr, false));
    std::erase_if(factors, [](const Factor& factor) { return factor.levels.size() < 2; });
    return factors;
}

QStringList factorNames(const Inputs& inputs) {
    QStringList names;
    std::ranges::transform(factorsOf(inputs), std::back_inserter(names), &Factor::name);
    return names;
}

Factor findFactor(const Inputs& inputs, const QString& name, const QString& key) {
    for (Factor& factor : factorsOf(inputs)) {
        if (name.isEmpty() ? factor.name != "replicate" : factor.name.compare(name, Qt::CaseInsensitive) == 0) {
            return std::move(factor);
        }
    }
    const QString table = inputs.find(Role::Samples)->name();
    if (const QStringList names = factorNames(inputs); !name.isEmpty() && !names.isEmpty()) {
        throw Problem(key, Words::tr("%1 does not divide the samples of %2 into groups. Choose among: %3.")
                               .arg(inQuotes(name), table, names.join(", ")));
    }
    throw Problem(infoOf(Role::SamplesSheet).key,
                  Words::tr("Nothing divides the samples of %1 into groups. Add a sample sheet with a column such as "
                            "“condition” or “phase”.")
                      .arg(table));
}

bool namesAControl(const std::string& level) {
    return naturalRank(level) == 0;
}

std::string contrastName(const std::string& earlier, const std::string& later) {
    return later + " vs " + earlier;
}

TwoGroups designFor(const std::vector<std::string>& labels, const std::string& earlier, const std::string& later,
                    const std::vector<std::string>& batches) {
    TwoGroups design;
    std::map<std::string, Index> batchOfLabel;
    for (Index sample = 0; sample < std::ssize(labels); ++sample) {
        if (labels[sample] == earlier || labels[sample] == later) {
            const Index batch =
                batches.empty() ? 0 : batchOfLabel.emplace(batches[sample], batchOfLabel.size()).first->second;
            design.members.push_back({sample, labels[sample] == later, batch});
        }
    }
    return design;
}

} // namespace chronoscope
