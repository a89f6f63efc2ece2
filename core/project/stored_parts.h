#pragma once

#include "core/analyses/bundle.h"
#include "core/project/project.h"

/// The parts of a project's manifest, written and read.
namespace chronoscope {

[[nodiscard]] QJsonObject storedRun(const Run& run);
[[nodiscard]] Run runIn(const QJsonValue& stored, const BundleReader& reader);

[[nodiscard]] QJsonObject storedFigure(const PaperFigure& paper);
[[nodiscard]] PaperFigure figureIn(const QJsonValue& stored, const BundleReader& reader);

[[nodiscard]] QJsonObject storedOutcome(const Run& run, const Outcome& outcome, BundleWriter& writer);
[[nodiscard]] Outcome outcomeIn(const QJsonValue& stored, BundleReader& reader);

} // namespace chronoscope
