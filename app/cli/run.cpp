#include "app/cli/run.h"

#include "app/cli/call.h"
#include "app/common/language.h"
#include "core/analyses/annotate/saved_reference.h"
#include "core/numeric/parallel.h"
#include "core/project/project_file.h"
#include "core/project/report.h"
#include "widgets/figure/report_export.h"

#include <QApplication>

namespace chronoscope::cli {
namespace {

struct Terminal {
    Q_DECLARE_TR_FUNCTIONS(Terminal)
};

Inputs readInputs(const Call& call) {
    Inputs inputs = call.example ? call.analysis->exampleInputs() : Inputs();
    const std::vector<std::pair<Role, QStringList>> wanted(call.paths.begin(), call.paths.end());
    std::vector<InputPtr> read(wanted.size());
    parallelFor(std::ssize(wanted), {}, [&](Index i) {
        const auto& [role, paths] = wanted[i];
        read[i] = readInput(role, paths, {}, call.corrections.contains(role) ? call.corrections.at(role) : Settings());
    });
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        inputs.byRole[wanted[i].first] = read[i];
    }
    for (const auto& [role, corrections] : call.corrections) {
        if (call.example && inputs.find(role) != nullptr) {
            inputs.byRole[role] = withCorrections(*inputs.find(role), corrections);
        }
    }
    return inputs;
}

/// A name must be known to one of the results at least.
std::vector<std::string> resolveAll(const Project& project, Subject subject, const QStringList& queries) {
    std::vector<std::string> names;
    for (const QString& query : queries) {
        std::optional<std::string> name;
        for (const auto& [run, outcome] : project.outcomes) {
            name = name ? name : outcome->result.resolve(subject, query);
        }
        if (!name) {
            throw InputError((subject == Subject::Gene
                                  ? Terminal::tr("There is no gene %1. Give --gene a name as it is in the table.")
                                  : Terminal::tr("There is no sample %1. Give --sample a name as it is in the table."))
                                 .arg(inQuotes(query)));
        }
        names.push_back(*name);
    }
    return names;
}

Project computed(const Call& call) {
    if (call.analysis == nullptr) {
        Project project = openProject(call.project);
        project.recompute();
        if (project.outcomes.empty()) {
            throw InputError(Terminal::tr("%1 holds no results. Run an analysis in the window, and save it again.")
                                 .arg(call.project));
        }
        return project;
    }
    const Experiment experiment{.inputs = readInputs(call),
                                .settings = {{call.analysis, call.settings}},
                                .isExample = call.example,
                                .seed = call.seed};
    Project project{{{{1, experiment}}}};
    const Request request = project.requestFor({1, call.analysis});
    project.outcomes[{1, call.analysis}] = std::make_shared<Outcome>(Outcome{request, call.analysis->run(request)});
    return project;
}

OutputFolder folderOf(const Call& call, const Project& project, const Run& run) {
    const QString experiment =
        project.recipe.experiments.size() > 1 ? QString("/data-set-%1").arg(run.experiment) : QString();
    return {call.analysis != nullptr ? call.out : call.out + experiment + u'/' + run.analysis->about().id,
            project.outcomes.at(run)->request.inputs};
}

/// Drawing and translating need a QApplication, which costs as much as a small analysis, so it is made only for them.
std::unique_ptr<QApplication> applicationIfNone() {
    static std::array<QByteArray, 3> words{"chronoscope-cli", "-platform", "offscreen"};
    static std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data(), nullptr};
#ifdef Q_OS_WIN
    static int argc = 1; // The offscreen platform finds no fonts there, and the native one needs no display.
#else
    static int argc = 3;
#endif
    return QCoreApplication::instance() == nullptr ? std::make_unique<QApplication>(argc, argv.data()) : nullptr;
}

void draw(const Call& call, const Project& project, const Selection& selection) {
    const auto application = applicationIfNone();
    const OutputFolder top(call.out, project.outcomes.begin()->second->request.inputs);
    if (!call.figures.empty()) {
        for (const auto& [run, outcome] : project.outcomes) {
            widgets::writeViews(outcome->result, selection, call.figures, folderOf(call, project, run));
        }
        widgets::writePaperFigures(project, call.figures, top);
    }
    const QString title = call.analysis != nullptr ? project.recipe.experiments.at(1).title()
                                                   : QFileInfo(call.project).completeBaseName();
    for (const QString& suffix : call.reports) {
        if (suffix == "xlsx") {
            top.write("tables.xlsx", projectWorkbook(project));
        } else {
            top.write("report." + suffix,
                      suffix == "pdf" ? widgets::reportAsPdf(project, title) : widgets::reportAsHtml(project, title));
        }
    }
}

void describe(const About& about, const Outcome& outcome, QTextStream& out, QTextStream& err) {
    for (const auto& [role, input] : outcome.request.inputs.byRole) {
        if (const auto* scaled = std::get_if<ScaledTable>(&input->content)) {
            out << Terminal::tr("%1: %2; scale: %3")
                       .arg(input->name(),
                            outcome.request.inputs.describe(role, about.bareNumbers).replace(u'\n', ", "),
                            infoOf(scaled->scale()).code)
                << '\n';
        }
    }
    for (const QString& warning : outcome.result.warnings) {
        err << Terminal::tr("Warning: %1").arg(warning) << '\n';
    }
    out << outcome.result.summary << '\n';
}

void perform(const Call& call, QTextStream& out, QTextStream& err) {
    const Project project = computed(call);
    const Selection selection{resolveAll(project, Subject::Gene, call.genes),
                              resolveAll(project, Subject::Sample, call.samples)};
    for (const auto& [run, outcome] : project.outcomes) {
        folderOf(call, project, run).writeTables(*run.analysis, outcome->request, outcome->result);
    }
    for (const auto& [role, file] : call.example ? call.analysis->example() : Example()) {
        OutputFolder(call.out, {}).write("input/" + file.name, file.utf8);
    }
    if (!call.saveReference.isEmpty()) {
        io::writeFile(call.saveReference, annotate::savedReference(project.outcomes.begin()->second->request));
    }
    if (!call.saveProject.isEmpty()) {
        saveProject(project, call.saveProject);
    }
    if (!call.figures.empty() || !call.reports.isEmpty()) {
        draw(call, project, selection);
    }
    for (const auto& [run, outcome] : project.outcomes) {
        describe(run.analysis->about(), *outcome, out, err);
    }
    out << Terminal::tr("The results are in %1").arg(QDir::toNativeSeparators(call.out)) << '\n';
}

ExitStatus obey(const QStringList& arguments, QTextStream& out, QTextStream& err) {
    const Analysis* analysis = findAnalysis(arguments.value(0));
    const bool runsProject = arguments.value(0) == "run";
    if (arguments.contains("--help") || arguments.contains("-h")) {
        out << (analysis != nullptr ? helpFor(*analysis) : (runsProject ? runHelp() : generalHelp()));
        return ExitStatus::Done;
    }
    if (arguments.value(0) == "--version") {
        out << "chronoscope-cli " << programVersion() << '\n';
        return ExitStatus::Done;
    }
    if (analysis == nullptr && !runsProject) {
        err << (arguments.isEmpty() ? QString() : Terminal::tr("%1 is not a verb.\n").arg(inQuotes(arguments.front())))
            << generalHelp();
        return ExitStatus::WrongCall;
    }
    const Call call = runsProject ? parseRunCall(arguments.mid(1)) : parseCall(*analysis, arguments.mid(1));
    withThreads(call.threads, [&] { perform(call, out, err); });
    return ExitStatus::Done;
}

} // namespace

ExitStatus run(const QStringList& arguments, QTextStream& out, QTextStream& err) {
    std::unique_ptr<QApplication> application;
    std::optional<LanguageInUse> language;
    try {
        const QString code = languageIn(arguments);
        application = code == Language().code ? nullptr : applicationIfNone();
        language.emplace(code);
        return obey(arguments, out, err);
    } catch (const UsageError& error) {
        err << error.message() << '\n'
            << Terminal::tr("“chronoscope-cli %1 --help” lists the flags.").arg(arguments.front()) << '\n';
        return ExitStatus::WrongCall;
    } catch (...) {
        err << describeCurrentFailure() << '\n';
        return ExitStatus::UnusableInput;
    }
}

} // namespace chronoscope::cli
