#pragma once

#include "core/analyses/analysis.h"

#include <QDir>

namespace chronoscope {

/// A folder that receives a result's files. It never replaces one of the inputs. All members throw InputError.
class OutputFolder {
public:
    OutputFolder(const QString& path, const Inputs& inputs);

    /// Each table as CSV, and run.json: the version, options, input checksums and gene counts.
    void writeTables(const Analysis& analysis, const Request& request, const Result& result) const;

    void write(const QString& name, const QByteArray& content) const;

private:
    void checkIsNoInput(const QString& name) const;

    QDir folder_;
    QStringList inputPaths_;
};

} // namespace chronoscope
