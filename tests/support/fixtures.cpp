#include "support/fixtures.h"

#include "app/cli/run.h"
#include "core/analyses/columns.h"
#include "core/io/delimited.h"
#include "core/stats/scale.h"

#include <QFileInfo>

namespace chronoscope::tests {

Matrix normalMatrix(Index rows, Index columns, Random& random) {
    return Matrix::NullaryExpr(rows, columns, [&] { return random.normal(); });
}

Matrix withGaps(Matrix values, double share, Random& random) {
    for (double& value : values.reshaped()) {
        value = random.uniform() < share ? missing : value;
    }
    return values;
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::map<QString, QStringList> readCsv(const QString& path) {
    const io::TextFile file = io::readTextFile(path);
    const io::Delimited text(file);
    const io::Cells header = text.cells(0);
    std::map<QString, QStringList> columns;
    for (qsizetype row = 1; row < text.rows(); ++row) {
        const io::Cells cells = text.cells(row);
        for (std::size_t i = 0; i < header.size(); ++i) {
            columns[toQString(header[i])] << toQString(io::textOf(cells.at(i)));
        }
    }
    return columns;
}

Vector toNumbers(const QStringList& cells) {
    return asVector(
        numbersOf(cells, [](const QString& cell) { return cell.isEmpty() ? missing : cell.toDouble(); }).values);
}

const Numbers& numbersIn(const ResultTable& table, const std::string& key) {
    return std::get<Numbers>(std::ranges::find(table.columns, key, &Column::key)->cells);
}

annotation::Annotation annotateCulture(const simulation::Culture& culture, const annotation::Options& options) {
    return annotation::annotate({culture.reference, culture.referenceSheet, detectScale(culture.reference.values)},
                                {culture.samples, culture.sampleSheet, detectScale(culture.samples.values)}, options);
}

Vector timesOf(const annotation::Annotation& annotation) {
    return asVector(numbersOf(annotation.placements, &annotation::Placement::time).values);
}

QString sharedFile(const QString& name) {
    return QFileInfo::exists(SHARED_DATA) ? SHARED_DATA "/" + name : QString();
}

QString Scratch::write(const QString& name, const QByteArray& content) const {
    io::writeFile(path(name), content);
    return path(name);
}

QStringList Scratch::flagsFor(const Example& files) const {
    QStringList flags;
    for (const auto& [role, file] : files) {
        flags << "--" + infoOf(role).key << write(file.name, file.utf8);
    }
    return flags;
}

Scratch::Outcome Scratch::run(const QStringList& arguments) const {
    Outcome outcome;
    QTextStream out(&outcome.out);
    QTextStream err(&outcome.err);
    outcome.status = static_cast<int>(cli::run(arguments + QStringList{"--out", path("out")}, out, err));
    return outcome;
}

} // namespace chronoscope::tests
