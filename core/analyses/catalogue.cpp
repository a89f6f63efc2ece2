#include "core/analyses/agreement/agreement.h"
#include "core/analyses/annotate/annotate.h"
#include "core/analyses/definition.h"
#include "core/analyses/delay/delay.h"
#include "core/analyses/differential/differential.h"
#include "core/analyses/inspect/inspect.h"
#include "core/analyses/validate/validate.h"

namespace chronoscope {

const std::vector<const Analysis*>& allAnalyses() {
    static const Defined<annotate::AnnotateAnalysis> annotate;
    static const Defined<validate::ValidateAnalysis> validate;
    static const Defined<differential::DifferentialAnalysis> differential;
    static const Defined<delay::DelayAnalysis> delay;
    static const Defined<agreement::AgreementAnalysis> agreement;
    static const Defined<inspect::InspectAnalysis> inspect;
    static const std::vector<const Analysis*> all{&annotate, &validate, &differential, &delay, &agreement, &inspect};
    return all;
}

} // namespace chronoscope
