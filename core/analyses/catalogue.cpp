#include "core/analyses/annotate/annotate.h"
#include "core/analyses/definition.h"

namespace chronoscope {

const std::vector<const Analysis*>& allAnalyses() {
    static const Defined<annotate::AnnotateAnalysis> annotate;
    static const std::vector<const Analysis*> all{&annotate};
    return all;
}

} // namespace chronoscope
