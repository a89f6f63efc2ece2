#include "app/desktop/workbench.h"

#include "core/analyses/input_guess.h"

#include <QFileInfo>

namespace chronoscope::desktop {
namespace {

QString runKey(const Analysis& analysis) {
    return "run-" + analysis.about().id;
}

} // namespace

Workbench::Workbench(QObject* parent) : QObject(parent) {
    connect(&document_, &Document::changed, this, &Workbench::followPhases);
    connect(&jobs_, &JobRunner::failed, this, [this] { waitingToRun_ = nullptr; });
    connect(&jobs_, &JobRunner::becameIdle, this, [this] {
        if (const Analysis* analysis = std::exchange(waitingToRun_, nullptr)) {
            startRun(*analysis);
        }
    });
}

void Workbench::open(Role role, const QStringList& paths) {
    const RoleInfo info = infoOf(role);
    const QStringList taken = info.sheet ? paths : paths.first(1);
    jobs_.start(info.key, tr("Reading %1").arg(QFileInfo(taken.front()).fileName()),
                [this, role, taken](Progress progress) {
                    return [this, role, input = readInput(role, taken, progress)] {
                        document_.addInputs({{{role, input}}}, tr("Open %1").arg(infoOf(role).label));
                    };
                });
}

void Workbench::openAny(const QStringList& paths, const Analysis& analysis) {
    jobs_.start(paths.join(u'\n'), tr("Reading files"),
                [this, paths, &analysis, present = document_.ownInputs()](Progress progress) {
                    return [this, inputs = guessInputs(paths, present, analysis.about().required, progress)] {
                        document_.addInputs(inputs, tr("Open Files"));
                    };
                });
}

void Workbench::openExample(const Analysis& analysis) {
    cancel();
    jobs_.start("example", tr("Simulating the example"), [this, &analysis](Progress) {
        return [this, inputs = analysis.exampleInputs()] { document_.loadExample(inputs); };
    });
    run(analysis);
}

void Workbench::run(const Analysis& analysis) {
    waitingToRun_ = &analysis;
    jobs_.cancel(runKey(analysis)); // With nothing else to wait for, this starts the run at once.
}

void Workbench::startRun(const Analysis& analysis) {
    jobs_.start(
        runKey(analysis), analysis.about().title,
        [this, &analysis, request = document_.requestFor(analysis)](Progress progress) {
            const auto showing = [&](Result result) {
                auto outcome = std::make_shared<const Document::Outcome>(Document::Outcome{request, std::move(result)});
                return [this, &analysis, outcome] {
                    // An undo may have brought back the very inputs of the result that is shown.
                    const auto shown = document_.outcome(analysis);
                    const Request now = document_.requestFor(analysis);
                    if (!shown || shown->request != now || outcome->request == now) {
                        document_.setOutcome(analysis, outcome);
                    }
                };
            };
            return showing(analysis.run(request, progress, [&](Result first) {
                QMetaObject::invokeMethod(this, showing(std::move(first)), Qt::QueuedConnection);
            }));
        });
}

bool Workbench::followsByItself(const Analysis& analysis) const {
    const auto outcome = document_.outcome(analysis);
    Request now = document_.requestFor(analysis);
    if (!outcome || outcome->request == now) {
        return false;
    }
    Request before = outcome->request;
    const bool awaitsEstimates =
        before.inputs.find(Role::Estimates) != nullptr && now.inputs.find(Role::Estimates) == nullptr;
    for (const Role role : {Role::Phases, Role::Growth, Role::Estimates}) {
        before.inputs.byRole.erase(role);
        now.inputs.byRole.erase(role);
    }
    return before == now && !awaitsEstimates;
}

void Workbench::followPhases() {
    for (const Analysis* analysis : allAnalyses()) {
        if (followsByItself(*analysis)) {
            startRun(*analysis);
        }
    }
}

void Workbench::cancel() {
    waitingToRun_ = nullptr;
    jobs_.cancelAll();
}

} // namespace chronoscope::desktop
