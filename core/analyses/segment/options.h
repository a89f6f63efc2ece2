#pragma once

#include "core/analyses/enrich/terms.h"

#include <optional>

namespace chronoscope::segment {

struct Options : enrich::TermOptions {
    enum class Method { Mixture, Published };
    enum class Genes { Automatic, Annotated, All };
    enum class Bars { Raised, RaisedAndLowered };
    enum class Checks { On, Off };

    std::optional<int> segments;
    QString segmentsOfEach; ///< A count or "auto" for each experiment, between commas. It overrules `segments`.
    Range window{3, 7};
    QString windowOfEach; ///< Likewise, as "4-7,3-6".
    int clusters = 3;
    Method method = Method::Mixture;
    double balance = 1.4;
    QString by;
    Genes genes = Genes::Automatic;
    Bars bars = Bars::Raised;
    double fusing = 0.2;
    QString query; ///< Formulas, between semicolons.
    Checks checks = Checks::On;
};

[[nodiscard]] std::vector<Field<Options>> optionFields();

} // namespace chronoscope::segment
