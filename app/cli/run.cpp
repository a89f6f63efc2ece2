#include "app/cli/run.h"

#include "app/cli/call.h"
#include "core/numeric/parallel.h"

#include <QApplication>

namespace chronoscope::cli {
namespace {

struct Run {
    Q_DECLARE_TR_FUNCTIONS(Run)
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

std::vector<std::string> resolveAll(const Result& result, Subject subject, const QStringList& queries) {
    std::vector<std::string> names;
    for (const QString& query : queries) {
        const auto name = result.resolve(subject, query);
        if (!name) {
            throw InputError((subject == Subject::Gene
                                  ? Run::tr("There is no gene %1. Give --gene a name as it is in the table.")
                                  : Run::tr("There is no sample %1. Give --sample a name as it is in the table."))
                                 .arg(inQuotes(query)));
        }
        names.push_back(*name);
    }
    return names;
}

/// Drawing needs a QApplication, which costs as much as a small analysis, so it is made only now.
void drawFigures(const Call& call, const Result& result, const Selection& selection, const OutputFolder& folder) {
    std::array<QByteArray, 3> words{"chronoscope-cli", "-platform", "offscreen"};
    std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data(), nullptr};
#ifdef Q_OS_WIN
    int argc = 1; // The offscreen platform finds no fonts there, and the native one needs no display.
#else
    int argc = 3;
#endif
    std::optional<QApplication> application;
    if (QCoreApplication::instance() == nullptr) {
        application.emplace(argc, argv.data());
    }
    widgets::writeViews(result, selection, call.figures, folder);
}

void perform(const Call& call, QTextStream& out, QTextStream& err) {
    Request request{{}, call.settings, call.seed};
    Result result;
    Selection selection;
    std::optional<OutputFolder> folder;
    withThreads(call.threads, [&] {
        request.inputs = readInputs(call);
        result = call.analysis->run(request);
        selection = {resolveAll(result, Subject::Gene, call.genes), resolveAll(result, Subject::Sample, call.samples)};
        folder.emplace(call.out, request.inputs).writeTables(*call.analysis, request, result);
    });
    if (call.example) {
        const OutputFolder inputFolder(call.out + "/input", {});
        for (const auto& [role, file] : call.analysis->example()) {
            inputFolder.write(file.name, file.utf8);
        }
    }
    if (folder && !call.figures.empty()) {
        drawFigures(call, result, selection, *folder);
    }
    for (const auto& [role, input] : request.inputs.byRole) {
        if (const auto* scaled = std::get_if<ScaledTable>(&input->content)) {
            out << Run::tr("%1: %2; scale: %3")
                       .arg(input->name(), request.inputs.describe(role).replace(u'\n', ", "),
                            infoOf(scaled->scale()).code)
                << '\n';
        }
    }
    for (const QString& warning : std::as_const(result.warnings)) {
        err << Run::tr("Warning: %1").arg(warning) << '\n';
    }
    out << result.summary << '\n' << Run::tr("The results are in %1").arg(QDir::toNativeSeparators(call.out)) << '\n';
}

} // namespace

ExitStatus run(const QStringList& arguments, QTextStream& out, QTextStream& err) {
    const Analysis* analysis = findAnalysis(arguments.value(0));
    if (arguments.contains("--help") || arguments.contains("-h")) {
        out << (analysis != nullptr ? helpFor(*analysis) : generalHelp());
        return ExitStatus::Done;
    }
    if (arguments.value(0) == "--version") {
        out << "chronoscope-cli " << programVersion() << '\n';
        return ExitStatus::Done;
    }
    if (analysis == nullptr) {
        err << (arguments.isEmpty() ? QString() : Run::tr("%1 is not a verb.\n").arg(inQuotes(arguments.front())))
            << generalHelp();
        return ExitStatus::WrongCall;
    }
    try {
        perform(parseCall(*analysis, arguments.mid(1)), out, err);
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        err << error.message() << '\n'
            << Run::tr("“chronoscope-cli %1 --help” lists the flags.").arg(arguments.front()) << '\n';
        return ExitStatus::WrongCall;
    } catch (...) {
        err << describeCurrentFailure() << '\n';
        return ExitStatus::UnusableInput;
    }
}

} // namespace chronoscope::cli
