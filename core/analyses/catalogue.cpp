#include "core/analyses/agreement/agreement.h"
#include "core/analyses/annotate/annotate.h"
#include "core/analyses/compare/compare.h"
#include "core/analyses/definition.h"
#include "core/analyses/delay/delay.h"
#include "core/analyses/differential/differential.h"
#include "core/analyses/enrich/enrich.h"
#include "core/analyses/inspect/inspect.h"
#include "core/analyses/plan/plan.h"
#include "core/analyses/replicates/replicates.h"
#include "core/analyses/rhythm/rhythm.h"
#include "core/analyses/segment/segment.h"
#include "core/analyses/validate/validate.h"

namespace chronoscope {

namespace {

template <Definition... Family>
std::vector<const Analysis*> familyOf() {
    static const std::tuple<Defined<Family>...> members;
    return {&std::get<Defined<Family>>(members)...};
}

} // namespace

const std::vector<std::vector<const Analysis*>>& analysisFamilies() {
    static const std::vector families{
        familyOf<annotate::AnnotateAnalysis, validate::ValidateAnalysis, differential::DifferentialAnalysis,
                 delay::DelayAnalysis, agreement::AgreementAnalysis>(),
        familyOf<segment::SegmentAnalysis, enrich::EnrichAnalysis>(),
        familyOf<rhythms::RhythmAnalysis, replicates::ReplicatesAnalysis>(),
        familyOf<compare::CompareAnalysis, compare::ClusterAnalysis>(),
        familyOf<plan::PlanAnalysis, plan::PilotAnalysis, plan::ExtendAnalysis, plan::CyclingAnalysis>(),
        familyOf<inspect::InspectAnalysis>(),
    };
    return families;
}

} // namespace chronoscope
