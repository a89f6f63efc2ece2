#pragma once

#include "core/analyses/analysis.h"
#include "core/annotation/annotation.h"
#include "core/numeric/random.h"
#include "core/simulation/culture.h"

#include <QTemporaryDir>

namespace chronoscope::tests {

[[nodiscard]] Matrix normalMatrix(Index rows, Index columns, Random& random);
[[nodiscard]] Matrix withGaps(Matrix values, double share, Random& random);

/// The message of the InputError that `action` throws, or nothing.
[[nodiscard]] QString errorOf(const std::function<void()>& action);

[[nodiscard]] QByteArray contentOf(const QString& path);

/// The columns of a CSV file, by heading.
[[nodiscard]] std::map<QString, QStringList> readCsv(const QString& path);
[[nodiscard]] Vector toNumbers(const QStringList& cells);

[[nodiscard]] const Numbers& numbersIn(const ResultTable& table, const std::string& key);

[[nodiscard]] annotation::Annotation annotateCulture(const simulation::Culture& culture,
                                                     const annotation::Options& options = {});
[[nodiscard]] Vector timesOf(const annotation::Annotation& annotation);

/// A file under ../shared/data, which is no part of the project. Empty if that folder is absent.
[[nodiscard]] QString sharedFile(const QString& name);

/// A temporary folder, and the command line run on files in it.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const; // NOLINT(modernize-use-nodiscard)

    /// Writes the files, and returns the flags that name them.
    [[nodiscard]] QStringList flagsFor(const Example& files) const;

    struct Outcome {
        int status = 0;
        QString out, err;
    };
    /// Runs with `--out` set to the subfolder "out".
    [[nodiscard]] Outcome run(const QStringList& arguments) const;

    [[nodiscard]] std::map<QString, QStringList> table(const QString& id) const {
        return readCsv(path("out/" + id + ".csv"));
    }

private:
    QTemporaryDir folder_;
};

} // namespace chronoscope::tests
