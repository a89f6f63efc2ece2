#pragma once

#include "core/analyses/analysis.h"
#include "core/annotation/refusal.h"

namespace chronoscope::annotate {

[[nodiscard]] Problem explain(const annotation::Refusal& refusal, const Inputs& inputs);

} // namespace chronoscope::annotate
