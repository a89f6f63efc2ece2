#pragma once

#include "core/analyses/field.h"
#include "core/annotation/annotation.h"

namespace chronoscope::annotate {

struct Options : annotation::Options {
    TimeUnit unit = TimeUnit::Unstated; ///< Of a reference that states none.

    bool operator==(const Options&) const = default;
};

[[nodiscard]] std::vector<Field<Options>> optionFields();

} // namespace chronoscope::annotate
