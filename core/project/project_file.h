#pragma once

#include "core/project/project.h"

#include <QIODevice>

/// The .chronoscope file. docs/formats.md describes it.
namespace chronoscope {

inline constexpr auto projectSuffix = "chronoscope";

[[nodiscard]] QByteArray projectBytes(const Project& project, Progress progress = {});

/// Replaces the file only once all of it is safely written. Throws InputError.
void saveProject(const Project& project, const QString& path, Progress progress = {});

/// Its outcomes have no figures yet. Throws InputError.
[[nodiscard]] Project openProject(const QString& path, Progress progress = {});
[[nodiscard]] Project readProject(QIODevice& device, const QString& name, Progress progress = {});

} // namespace chronoscope
