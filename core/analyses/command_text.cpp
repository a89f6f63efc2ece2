#include "core/analyses/command_text.h"

#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "core/io/sheet_writer.h"

#include <QDir>
#include <QRegularExpression>

namespace chronoscope {
namespace {

bool isFiled(const Input& input) {
    return std::ranges::all_of(input.sources, [](const Source& source) { return QFileInfo::exists(source.path); });
}

QString standInPath(Role role) {
    return "input/" + infoOf(role).key + ".csv";
}

/// A table written as CSV loses what its file said of the samples, so that then needs a sheet.
Request withSheets(Request request) {
    const Inputs given = request.inputs;
    for (const auto& [role, input] : given.byRole) {
        const auto* scaled = std::get_if<ScaledTable>(&input->content);
        if (scaled != nullptr && !isFiled(*input) && scaled->ownSheet) {
            request.inputs.byRole[infoOf(role).sheet.value()] =
                inputOfTable(infoOf(role).sheet.value(), input->name(),
                             io::sheetTable(scaled->table->samples, given.dataset(role).sheet));
        }
    }
    const Input* reference = given.find(Role::Reference);
    return reference != nullptr && !isFiled(*reference) ? request.withCompanions(allRoles()) : request;
}

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_=+,./:-]+\z)");
#ifdef Q_OS_WIN // For PowerShell, which takes curly quotes for straight ones.
    static const QRegularExpression quote("(['‘’‚‛])");
    return word.contains(plain) && !word.contains(u',') ? word : u'\'' + word.replace(quote, "\\1\\1") + u'\'';
#else
    return word.contains(plain) ? word : u'\'' + word.replace("'", R"('\'')") + u'\'';
#endif
}

} // namespace

QStringList argumentsFor(const Analysis& analysis, const Request& request) {
    QStringList arguments{analysis.about().id};
    const auto add = [&](const QString& flag, const QString& value) {
        value.startsWith(u'-') ? arguments << "--" + flag + u'=' + value : arguments << "--" + flag << value;
    };
    const Request whole = withSheets(request);
    for (const auto& [role, input] : whole.inputs.only(analysis.about().roles()).byRole) {
        Settings corrections = input->corrections;
        if (isFiled(*input)) {
            for (const Source& source : input->sources) {
                add(infoOf(role).key, QDir::toNativeSeparators(source.path));
            }
        } else {
            add(infoOf(role).key, standInPath(role));
            std::erase_if(corrections,
                          [](const auto& entry) { return entry.first != "times" && entry.first != "birth"; });
            if (const auto* scaled = std::get_if<ScaledTable>(&input->content)) {
                corrections["scale"] = infoOf(scaled->scale()).code;
            }
        }
        for (const auto& [key, value] : corrections) {
            add(infoOf(role).key + u'-' + key, toText(value));
        }
    }
    for (const auto& [key, usual] : analysis.defaults()) {
        if (whole.settings.at(key) != usual) {
            add(key, toText(whole.settings.at(key)));
        }
    }
    if (request.seed != Request().seed) {
        add("seed", QString::number(request.seed));
    }
    return arguments;
}

QString commandFor(const Analysis& analysis, const Request& request) {
    QStringList words{"chronoscope-cli"};
    std::ranges::transform(argumentsFor(analysis, request), std::back_inserter(words), shellWord);
    return words.join(u' ') + " --out results";
}

std::map<QString, QByteArray> unfiledInputs(const Request& request) {
    std::map<QString, QByteArray> files;
    const Request whole = withSheets(request);
    for (const auto& [role, input] : whole.inputs.byRole) {
        const auto* scaled = std::get_if<ScaledTable>(&input->content);
        if (isFiled(*input)) {
            continue;
        }
        ResultTable table = scaled != nullptr ? valuesTable(*scaled->table) : ResultTable();
        if (scaled != nullptr) {
            addGeneNames(table, scaled->ownNames.get());
            if (!scaled->table->lengths.empty()) {
                table.columns.push_back({"length", {}, Numbers{scaled->table->lengths}});
            }
        }
        files[standInPath(role)] = scaled != nullptr ? io::toCsv(table) : input->text;
    }
    return files;
}

} // namespace chronoscope
