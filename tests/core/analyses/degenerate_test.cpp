#include "core/analyses/columns.h"
#include "core/analyses/source_data.h"
#include "core/io/csv_writer.h"
#include "core/io/sheet_writer.h"
#include "core/project/project_file.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "widgets/figure/figure_export.h"

#include <QBuffer>
#include <QRegularExpression>

namespace chronoscope::tests {
namespace {

using Damage = std::function<void(ExpressionTable&, SampleSheet&)>;

Damage keeping(Index genes, Index samples) {
    return [=](ExpressionTable& table, SampleSheet& sheet) {
        table.genes.resize(std::min<std::size_t>(genes, table.genes.size()));
        table.samples.resize(std::min<std::size_t>(samples, table.samples.size()));
        table.values.conservativeResize(std::ssize(table.genes), std::ssize(table.samples));
        sheet.records.resize(table.samples.size());
    };
}

Damage ofValues(const std::function<void(Matrix&)>& change) {
    return [=](ExpressionTable& table, SampleSheet&) { change(table.values); };
}

Damage ofTimes(TimeUnit unit, const std::function<double(double)>& change) {
    return [=](ExpressionTable&, SampleSheet& sheet) {
        sheet = sheet.in(unit);
        for (SampleRecord& record : sheet.records) {
            record.time = change(record.time);
        }
    };
}

const std::map<QString, Damage>& damages() {
    constexpr Index all = 1'000'000;
    constexpr double infinity = std::numeric_limits<double>::infinity();
    static const std::map<QString, Damage> known{
        {"one gene", keeping(1, all)},
        {"nine genes", keeping(9, all)},
        {"one sample", keeping(all, 1)},
        {"three samples", keeping(all, 3)},
        {"one value", keeping(1, 1)},
        {"all constant", ofValues([](Matrix& values) { values.setConstant(7.5); })},
        {"all zero", ofValues([](Matrix& values) { values.setZero(); })},
        {"all empty", ofValues([](Matrix& values) { values.setConstant(missing); })},
        {"constant genes", ofValues([](Matrix& values) { values = values.col(0).replicate(1, values.cols()).eval(); })},
        {"equal genes", ofValues([](Matrix& values) { values = values.row(0).replicate(values.rows(), 1).eval(); })},
        {"a constant row and column", ofValues([](Matrix& values) {
             values.row(0).setConstant(3);
             values.col(1).setZero();
         })},
        {"an empty row and column", ofValues([](Matrix& values) {
             values.row(0).setConstant(missing);
             values.col(1).setConstant(missing);
         })},
        {"nearly empty", ofValues([](Matrix& values) {
             Random random(1);
             values = withGaps(values, 0.9, random);
         })},
        {"infinities", ofValues([](Matrix& values) {
             values(0, 0) = infinity;
             values.row(1).setConstant(-infinity);
         })},
        {"one 1e300", ofValues([](Matrix& values) { values(0, 1) = 1e300; })},
        {"a gene of ±1e300", ofValues([](Matrix& values) {
             values.row(0).setConstant(1e300);
             values(0, 1) = -1e300;
         })},
        {"all near 1e300", ofValues([](Matrix& values) { values *= 1e300 / values.cwiseAbs().maxCoeff(); })},
        {"all near 1e-300", ofValues([](Matrix& values) { values *= 1e-300; })},
        {"times in seconds", ofTimes(TimeUnit::Second, std::identity())},
        {"times in years", ofTimes(TimeUnit::Year, std::identity())},
        {"times since 1970", ofTimes(TimeUnit::Second, [](double time) { return time + 1.8e9; })},
        {"times near 1e300", ofTimes(TimeUnit::Hour, [](double time) { return time * 1e298; })},
        {"times near 1e-300", ofTimes(TimeUnit::Hour, [](double time) { return time * 1e-300; })},
        {"one time", ofTimes(TimeUnit::Hour, [](double) { return 4; })}};
    return known;
}

/// The example with a few of its genes, and one of its tables damaged and read again from text.
Inputs damaged(Inputs inputs, Role role, const Damage& damage) {
    constexpr Index genes = 150;
    ExpressionTable table = *inputs.table(role);
    SampleSheet sheet = inputs.course(role).sheet;
    keeping(genes, table.values.cols())(table, sheet);
    damage(table, sheet);
    inputs.byRole[role] = inputOfTable(role, "table.csv", valuesTable(table));
    const Role sheetRole = infoOf(role).sheet.value();
    inputs.byRole[sheetRole] = inputOfTable(sheetRole, "sheet.csv", io::sheetTable(table.samples, sheet));
    return inputs;
}

/// What is wrong with a result. An unknown value must be an empty cell, and never a word in a sentence or a figure.
QStringList faultsOf(const Result& result) {
    static const QRegularExpression notANumber(R"(.{0,60}(?<![A-Za-z])(nan|inf|∞)(?![A-Za-z]).{0,30})",
                                               QRegularExpression::CaseInsensitiveOption);
    QStringList texts = result.warnings + QStringList{result.summary, result.methods};
    QStringList faults;
    for (const ResultTable& table : result.tables) {
        for (const Column& column : table.columns) {
            const auto* numbers = std::get_if<Numbers>(&column.cells);
            if (column.size() != table.rows() ||
                (numbers != nullptr && asVector(numbers->values).array().isInf().any())) {
                faults << toQString(table.id + '.' + column.key);
            }
        }
    }
    for (const View& view : result.views) {
        const figure::Figure figure = view.figure({});
        texts << toQString(figure.caption) << widgets::renderFigure(figure, widgets::FigureFormat::Svg, {});
    }
    for (const QString& text : std::as_const(texts)) {
        if (text.contains("nan", Qt::CaseInsensitive) || text.contains("inf") || text.contains(u'∞')) {
            faults << notANumber.match(text).capturedTexts().mid(0, 1);
        }
    }
    return faults;
}

} // namespace

class DegenerateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dataGiveAResultOrTheReasonForNone_data() {
        QTest::addColumn<QString>("verb");
        for (const Analysis* analysis : allAnalyses()) {
            QTest::newRow(qPrintable(analysis->about().id)) << analysis->about().id;
        }
    }
    void dataGiveAResultOrTheReasonForNone() {
        const Analysis& analysis = *findAnalysis(QTest::currentDataTag());
        const Inputs example = analysis.exampleInputs();
        Settings settings = analysis.defaults();
        // These spend their time on data that they make themselves.
        if (analysis.about().id == "segment") {
            settings["checks"] = QString("off");
        } else if (analysis.about().id == "replicates") {
            settings["times"] = 6.0;
        }
        QStringList faults;
        for (const Role role : {Role::Reference, Role::Samples}) {
            for (const auto& [name, damage] :
                 example.table(role) != nullptr ? damages() : std::map<QString, Damage>()) {
                const QString trial = infoOf(role).key + ", " + name;
                QStringList found;
                try {
                    found = faultsOf(analysis.run({damaged(example, role, damage), settings}));
                } catch (const InputError& refusal) {
                    found = faultsOf({.summary = refusal.message()});
                } catch (...) {
                    found << describeCurrentFailure();
                }
                if (!found.isEmpty()) {
                    qWarning("%s: %s", qPrintable(trial), qPrintable(found.join(" | ")));
                    faults << trial;
                }
            }
        }
        QCOMPARE(faults, QStringList());
    }
};

const bool degenerateTestAdded = addSuite<DegenerateTest>("degenerate_test");

} // namespace chronoscope::tests

#include "degenerate_test.moc"
