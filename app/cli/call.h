#pragma once

#include "widgets/figure/figure_export.h"

namespace chronoscope::cli {

/// The command line itself is wrong.
class UsageError : public InputError {
public:
    using InputError::InputError;
};

/// What the arguments ask for. No file has been read yet.
struct Call {
    const Analysis* analysis = nullptr; ///< Null for the verb "run".
    QString project;                    ///< Of that verb.
    std::map<Role, QStringList> paths;
    std::map<Role, Settings> corrections;
    bool example = false;
    Settings settings;
    std::uint64_t seed = 1;
    int threads = 0;
    QString out;
    std::vector<widgets::FormatInfo> figures;
    QStringList genes;
    QStringList samples;
    QStringList reports; ///< Suffixes.
    QString saveProject, saveReference;
};

/// Throws UsageError.
[[nodiscard]] QString languageIn(const QStringList& arguments);

/// `arguments` follow the verb. Throws UsageError.
[[nodiscard]] Call parseCall(const Analysis& analysis, const QStringList& arguments);

[[nodiscard]] Call parseRunCall(const QStringList& arguments);

[[nodiscard]] QString helpFor(const Analysis& analysis);
[[nodiscard]] QString runHelp();
[[nodiscard]] QString generalHelp();

} // namespace chronoscope::cli
