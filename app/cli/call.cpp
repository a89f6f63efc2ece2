#include "app/cli/call.h"

#include "app/common/language.h"
#include "core/analyses/annotate/saved_reference.h"
#include "core/analyses/import_options.h"
#include "core/project/project_file.h"

#include <QCommandLineParser>

namespace chronoscope::cli {
namespace {

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

QString valueNameOf(const FieldInfo& field) {
    if (const auto* kind = std::get_if<ChoiceKind>(&field.kind)) {
        QStringList codes;
        std::ranges::transform(kind->choices, std::back_inserter(codes), &Choice::code);
        return codes.join(u'|');
    }
    if (std::holds_alternative<TextKind>(field.kind)) {
        return "TEXT";
    }
    return std::holds_alternative<RangeKind>(field.kind) ? "MIN,MAX" : "X";
}

/// As flags: "--samples-scale".
std::vector<FieldInfo> correctionFlags(Role role) {
    std::vector<FieldInfo> flags = infoOf(role).sheet ? importFields() : std::vector<FieldInfo>();
    for (FieldInfo& flag : flags) {
        flag.key = infoOf(role).key + u'-' + flag.key;
    }
    return flags;
}

QString transposeFlag(Role role) {
    return role == Role::Samples ? "transpose" : infoOf(role).key + "-transpose";
}

QCommandLineOption languageOption() {
    return {"language", Cli::tr("For messages, figures and reports. Tables stay as they are."),
            languageCodes().join(u'|'), Language().code};
}

QList<QCommandLineOption> outputOptions() {
    return {{"out", Cli::tr("The folder for the results."), "DIR"},
            {"figures", Cli::tr("Also draw every view, in these formats."), "svg,pdf,png,tiff"},
            {"gene", Cli::tr("A gene to draw. May be repeated."), "ID"},
            {"sample", Cli::tr("A sample to draw. May be repeated."), "NAME"},
            {"report", Cli::tr("Also write a report, or all tables as one workbook."), "html,pdf,xlsx"},
            {"save-project", Cli::tr("Also save data, settings and results, as NAME.chronoscope."), "FILE"},
            {"threads", Cli::tr("At most this many. The results are the same."), "N"},
            languageOption()};
}

QString listOf(const QList<QCommandLineOption>& options) {
    QString list;
    for (const QCommandLineOption& option : options) {
        list +=
            QString("  --%1 %2\n      %3\n").arg(option.names().constFirst(), option.valueName(), option.description());
    }
    return list;
}

QList<QCommandLineOption> optionsOf(const Analysis& analysis) {
    QList<QCommandLineOption> options;
    for (const Role role : analysis.about().roles()) {
        const RoleInfo info = infoOf(role);
        options.emplace_back(info.key, info.help, info.sheet ? "FILE..." : "FILE");
        if (info.sheet) {
            options.emplace_back(transposeFlag(role), Cli::tr("Short for --%1-rows samples.").arg(info.key));
        }
    }
    for (const FieldInfo& field : analysis.fields()) {
        options.emplace_back(field.key, field.help, valueNameOf(field));
    }
    options << outputOptions()
            << QList<QCommandLineOption>{
                   {"seed", Cli::tr("For analyses that draw random numbers."), "N"},
                   {"example", Cli::tr("Analyse the simulated example, and save its files under DIR/input.")}};
    if (const std::vector<Role> roles = analysis.about().roles(); std::ranges::contains(roles, Role::Reference)) {
        options.emplace_back("save-reference",
                             Cli::tr("Also save the fitted reference, as NAME.chronoref, for --reference."), "FILE");
    }
    for (const Role role : analysis.about().roles()) {
        for (const FieldInfo& flag : correctionFlags(role)) {
            options.emplace_back(flag.key, flag.help, valueNameOf(flag));
        }
    }
    return options;
}

/// Turns "--samples a b" into "--samples a --samples b", which is what Qt's parser understands.
QStringList repeatListFlags(const Analysis& analysis, const QStringList& arguments) {
    QStringList listFlags;
    for (const Role role : analysis.about().roles()) {
        if (infoOf(role).sheet) {
            listFlags << "--" + infoOf(role).key;
        }
    }
    QStringList expanded{"chronoscope-cli"};
    QString listFlag;
    for (const QString& argument : arguments) {
        if (argument.startsWith("--")) {
            listFlag = listFlags.contains(argument) ? argument : QString();
        } else if (!listFlag.isEmpty() && expanded.back() != listFlag) {
            expanded << listFlag;
        }
        expanded << argument;
    }
    return expanded;
}

Value valueOf(const QCommandLineParser& parser, const FieldInfo& field) {
    try {
        return field.parse(parser.value(field.key));
    } catch (const InputError& error) {
        throw UsageError("--" + field.key + ": " + error.message());
    }
}

qint64 wholeNumber(const QCommandLineParser& parser, const QString& key, qint64 fallback, qint64 least, qint64 most) {
    bool valid = true;
    const qint64 number = parser.isSet(key) ? parser.value(key).toLongLong(&valid) : fallback;
    if (parser.isSet(key) && (!valid || number < least || number > most)) {
        throw UsageError(Cli::tr("--%1 needs a whole number from %2 to %3.").arg(key).arg(least).arg(most));
    }
    return number;
}

void takeInputs(const QCommandLineParser& parser, Call& call) {
    const About about = call.analysis->about();
    for (const Role role : about.roles()) {
        const RoleInfo info = infoOf(role);
        const QStringList paths = parser.values(info.key);
        if (paths.isEmpty() && !call.example && std::ranges::contains(about.required, role)) {
            throw UsageError(Cli::tr("--%1 is needed. %2").arg(info.key, info.help));
        }
        if (paths.size() > 1 && !info.sheet) {
            throw UsageError(Cli::tr("--%1 takes one file.").arg(info.key));
        }
        if (!paths.isEmpty() && call.example) {
            throw UsageError(Cli::tr("--example brings its own files, so --%1 cannot go with it.").arg(info.key));
        }
        if (!paths.isEmpty()) {
            call.paths[role] = paths;
        }
        for (const FieldInfo& flag : correctionFlags(role)) {
            if (parser.isSet(flag.key)) {
                call.corrections[role][flag.key.mid(info.key.size() + 1)] = valueOf(parser, flag);
            }
        }
        if (info.sheet && parser.isSet(transposeFlag(role))) {
            call.corrections[role]["rows"] = "samples";
        }
    }
}

/// The suffix is how such a file is known again, and keeps it from replacing a table.
QString pathEndingIn(const QCommandLineParser& parser, const QString& key, const QString& suffix) {
    if (parser.isSet(key) && QFileInfo(parser.value(key)).suffix() != suffix) {
        throw UsageError(Cli::tr("--%1 needs a name that ends in .%2.").arg(key, suffix));
    }
    return parser.value(key);
}

void takeOutputs(const QCommandLineParser& parser, Call& call) {
    constexpr qint64 mostThreads = 1024;
    const auto listed = [&](const QString& key) {
        return parser.values(key).join(u',').remove(u' ').toLower().split(u',', Qt::SkipEmptyParts);
    };
    call.threads = static_cast<int>(wholeNumber(parser, "threads", 0, 1, mostThreads));
    call.out = parser.value("out");
    call.genes = parser.values("gene");
    call.samples = parser.values("sample");
    call.reports = listed("report");
    call.saveProject = pathEndingIn(parser, "save-project", projectSuffix);
    if (call.out.isEmpty()) {
        throw UsageError(Cli::tr("--out is needed: the folder for the results."));
    }
    for (const QString& suffix : listed("figures")) {
        const auto format = widgets::formatOfSuffix(suffix);
        if (!format) {
            throw UsageError(Cli::tr("--figures: %1 is not one of svg, pdf, png and tiff.").arg(inQuotes(suffix)));
        }
        call.figures.push_back(*format);
    }
    for (const QString& suffix : std::as_const(call.reports)) {
        if (!QStringList{"html", "pdf", "xlsx"}.contains(suffix)) {
            throw UsageError(Cli::tr("--report: %1 is not one of html, pdf and xlsx.").arg(inQuotes(suffix)));
        }
    }
}

} // namespace

QString languageIn(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption(languageOption());
    parser.parse(QStringList{"chronoscope-cli"} + arguments); // The other flags are not this parser's business.
    QString code = parser.value("language");
    if (!languageCodes().contains(code)) {
        throw UsageError(Cli::tr("--language: %1 is not one of: %2.").arg(inQuotes(code), languageCodes().join(", ")));
    }
    return code;
}

Call parseCall(const Analysis& analysis, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(optionsOf(analysis));
    if (!parser.parse(repeatListFlags(analysis, arguments))) {
        throw UsageError(parser.errorText());
    }
    if (!parser.positionalArguments().isEmpty()) {
        throw UsageError(Cli::tr("%1 belongs to no flag.").arg(inQuotes(parser.positionalArguments().constFirst())));
    }
    constexpr qint64 largestSeed = qint64{1} << 53; // JSON holds no larger whole number exactly.
    Call call{.analysis = &analysis,
              .example = parser.isSet("example"),
              .settings = analysis.defaults(),
              .seed = static_cast<std::uint64_t>(wholeNumber(parser, "seed", 1, 0, largestSeed))};
    takeInputs(parser, call);
    takeOutputs(parser, call);
    for (const FieldInfo& field : analysis.fields()) {
        if (parser.isSet(field.key)) {
            call.settings[field.key] = valueOf(parser, field);
        }
    }
    if (parser.optionNames().contains("save-reference")) {
        call.saveReference = pathEndingIn(parser, "save-reference", annotate::referenceSuffix);
    }
    return call;
}

Call parseRunCall(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(outputOptions());
    if (!parser.parse(QStringList{"chronoscope-cli"} + arguments)) {
        throw UsageError(parser.errorText());
    }
    if (parser.positionalArguments().size() != 1) {
        throw UsageError(Cli::tr("Name one project file."));
    }
    Call call{.project = parser.positionalArguments().constFirst()};
    takeOutputs(parser, call);
    return call;
}

QString helpFor(const Analysis& analysis) {
    const About about = analysis.about();
    QString help = Cli::tr("Usage: chronoscope-cli %1").arg(about.id);
    for (const Role role : about.required) {
        help += " --" + infoOf(role).key + " FILE";
    }
    help += Cli::tr(" --out DIR [flags]\n\n%1\n\n").arg(about.description);
    return help + listOf(optionsOf(analysis));
}

QString runHelp() {
    return Cli::tr("Usage: chronoscope-cli run PROJECT --out DIR [flags]\n\nComputes every result in a project again. "
                   "With --figures, it draws the project’s figures too.\n\n") +
           listOf(outputOptions());
}

QString generalHelp() {
    QString help = Cli::tr("Usage: chronoscope-cli VERB [flags]\n\n");
    for (const Analysis* analysis : allAnalyses()) {
        help += QString("  %1%2\n").arg(analysis->about().id.leftJustified(15), analysis->about().question);
    }
    help += QString("  %1%2\n").arg(QString("run").leftJustified(15), Cli::tr("Compute a saved project again."));
    return help + Cli::tr("\n“chronoscope-cli VERB --help” lists a verb’s flags, and --version gives the version.\n");
}

} // namespace chronoscope::cli
