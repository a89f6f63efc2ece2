#include "app/desktop/workbench.h"

#include "core/analyses/input_guess.h"

#include <QFileInfo>

namespace chronoscope::desktop {
namespace {

QString runKey(const Run& run) {
    return QString("run-%1-%2").arg(run.experiment).arg(run.analysis->about().id);
}

} // namespace

Workbench::Workbench(QObject* parent) : QObject(parent) {
    connect(&document_, &Document::changed, this, &Workbench::followPhases);
    connect(&jobs_, &JobRunner::failed, this, [this] { waitingToRun_ = nullptr; });
    connect(this, &Workbench::tableInDoubt, this, [this] { waitingToRun_ = nullptr; });
    connect(&jobs_, &JobRunner::becameIdle, this, [this] {
        if (const Analysis* analysis = std::exchange(waitingToRun_, nullptr)) {
            startRun(document_.runOf(*analysis));
        }
    });
}

void Workbench::take(int experiment, const Inputs& inputs, const QString& undoText) {
    document_.addInputs(experiment, inputs, undoText);
    Q_EMIT tablesOpened(inputs.only({Role::Reference, Role::Samples}));
}

void Workbench::open(Role role, const QStringList& paths) {
    const RoleInfo info = infoOf(role);
    const QStringList taken = info.sheet ? paths : paths.first(1);
    const QString undoText = tr("Open %1").arg(info.label);
    jobs_.start(info.key, tr("Reading %1").arg(QFileInfo(taken.front()).fileName()),
                [=, this, experiment = document_.current()](Progress progress) -> std::function<void()> {
                    try {
                        return [=, this, input = readInput(role, taken, progress)] {
                            take(experiment, {{{role, input}}}, undoText);
                        };
                    } catch (const io::Doubt&) {
                        if (!info.sheet) {
                            throw;
                        }
                        return [=, this] {
                            Q_EMIT tableInDoubt(role, taken, [=, this](const InputPtr& table) {
                                document_.setInput(role, table, undoText);
                            });
                        };
                    }
                });
}

void Workbench::openAny(const QStringList& paths, const Analysis& analysis, const std::vector<InputPtr>& tables) {
    jobs_.start(paths.join(u'\n'), tr("Reading files"),
                [=, this, &analysis, present = document_.ownInputs(),
                 experiment = document_.current()](Progress progress) -> std::function<void()> {
                    try {
                        return [=, this,
                                inputs = guessInputs(paths, present, analysis.about().required, progress, tables,
                                                     analysis.about().takesFilesApart)] {
                            take(experiment, inputs, tr("Open Files"));
                        };
                    } catch (const DoubtfulTable& doubtful) {
                        QStringList others = paths;
                        others.removeAll(doubtful.paths.front());
                        return [=, this, &analysis] {
                            Q_EMIT tableInDoubt(Role::Samples, doubtful.paths,
                                                [=, this, &analysis](const InputPtr& table) {
                                                    std::vector<InputPtr> read = tables;
                                                    read.push_back(table);
                                                    openAny(others, analysis, read);
                                                });
                        };
                    }
                });
}

void Workbench::openExample(const Analysis& analysis) {
    cancel();
    jobs_.start("example", tr("Simulating the example"), [this, &analysis](Progress) {
        return [this, inputs = analysis.exampleInputs()] { document_.loadExample(inputs); };
    });
    run(analysis);
}

void Workbench::adopt(Project project) {
    cancel();
    document_.replace(std::move(project));
    for (const auto& entry : document_.project().outcomes) {
        if (entry.second->state == Outcome::State::AwaitsFigures && !followsByItself(entry.first)) {
            jobs_.start(runKey(entry.first), tr("Drawing the figures"), [this, entry](Progress progress) {
                return [this, run = entry.first, whole = redrawn(*entry.first.analysis, *entry.second, progress)] {
                    document_.setOutcome(run, whole);
                };
            });
        }
    }
}

void Workbench::run(const Analysis& analysis) {
    waitingToRun_ = &analysis;
    jobs_.cancel(runKey(document_.runOf(analysis))); // With nothing else to wait for, this starts the run at once.
}

void Workbench::startRun(const Run& run) {
    jobs_.startStaged(
        runKey(run), run.analysis->about().title,
        [this, run, request = document_.project().requestFor(run)](Progress progress,
                                                                   const JobRunner::Meanwhile& meanwhile) {
            const auto showing = [&](Result result, Outcome::State state) {
                return
                    [this, run, outcome = std::make_shared<const Outcome>(Outcome{request, std::move(result), state})] {
                        // An undo may have brought back the very inputs of the result that is shown.
                        const Project& project = document_.project();
                        if (!project.isUpToDate(run) || outcome->request == project.requestFor(run)) {
                            document_.setOutcome(run, outcome);
                        }
                    };
            };
            const auto preview = [&](Result first) { meanwhile(showing(std::move(first), Outcome::State::FirstLook)); };
            return showing(run.analysis->run(request, progress, preview), Outcome::State::Whole);
        });
}

bool Workbench::followsByItself(const Run& run) const {
    const OutcomePtr outcome = document_.project().outcome(run);
    if (!outcome) {
        return false;
    }
    Request now = document_.project().requestFor(run);
    Request before = outcome->request;
    if (before == now ||
        (before.inputs.find(Role::Estimates) != nullptr && now.inputs.find(Role::Estimates) == nullptr)) {
        return false;
    }
    for (const Role role : {Role::Phases, Role::Growth, Role::Estimates}) {
        before.inputs.byRole.erase(role);
        now.inputs.byRole.erase(role);
    }
    return before == now;
}

void Workbench::followPhases() {
    for (const Run& run : document_.project().runs()) {
        if (followsByItself(run)) {
            startRun(run);
        }
    }
}

void Workbench::cancel() {
    waitingToRun_ = nullptr;
    jobs_.cancelAll();
}

} // namespace chronoscope::desktop
