#include "core/io/annotations_reader.h"

#include "core/io/annotation_builder.h"
#include "core/io/lines.h"
#include "core/io/obo_reader.h"
#include "core/io/term_table_reader.h"

#include <set>

namespace chronoscope::io {
namespace {

using Fields = std::vector<std::string_view>;

namespace gaf {
enum Column { Database, Id, Symbol, Qualifier, Term, Reference, Evidence, With, Aspect, Name, Synonyms };
} // namespace gaf

namespace slim {
enum Column { Locus, Symbol, Id, Aspect, Name, Term };
} // namespace slim

bool isGafRow(const Fields& fields) {
    return fields.size() > gaf::Aspect && fields[gaf::Aspect].size() == 1 &&
           aspectNamed(fields[gaf::Aspect]) != Aspect::None && fields[gaf::Term].contains(':');
}

bool isSlimRow(const Fields& fields) {
    return fields.size() > slim::Term && fields.size() <= slim::Term + 2 && fields[slim::Aspect].size() == 1 &&
           aspectNamed(fields[slim::Aspect]) != Aspect::None &&
           (fields[slim::Term].empty() || !firstGoId(fields[slim::Term]).empty());
}

/// Calls `take(fields, line)` for each row that is no comment. A spreadsheet puts quotes round some fields.
template <class Take>
void forEachTabbedRow(const TextFile& file, Progress progress, Take take) {
    Fields fields;
    forEachLine(file, progress, [&](std::string_view line, qsizetype number) {
        splitPlainly(line, '\t', fields);
        for (std::string_view& field : fields) {
            if (field.size() > 1 && field.starts_with('"') && field.ends_with('"')) {
                field = field.substr(1, field.size() - 2);
            }
        }
        return fields[0].starts_with('!') || fields[0].starts_with('#') || take(fields, number);
    });
}

TermAnnotations readGaf(const TextFile& file, Progress progress) {
    AnnotationBuilder builder;
    Fields synonyms;
    bool started = false;
    forEachTabbedRow(file, progress, [&](const Fields& fields, qsizetype line) {
        if (!isGafRow(fields)) {
            if (started) {
                throw file.errorAt(line, Io::tr("a row of a GAF file needs a term in column 5 and P, F or C in column "
                                                "9. The file may be cut off or damaged: download it again."));
            }
            return true;
        }
        started = true;
        if (builder.startGene(fields[gaf::Id])) {
            splitPlainly(fields.size() > gaf::Synonyms ? fields[gaf::Synonyms] : "", '|', synonyms);
            builder.gene().symbol = fields[gaf::Symbol];
            builder.gene().synonyms.assign(synonyms.begin(), synonyms.end());
        }
        if (!isNegation(fields[gaf::Qualifier]) && fields[gaf::Evidence] != "ND") {
            builder.link(fields[gaf::Term], {}, fields[gaf::Aspect], fields[gaf::Evidence] == "IEA");
        }
        return true;
    });
    return std::move(builder).finish();
}

TermAnnotations readSlimMapping(const TextFile& file, Progress progress) {
    AnnotationBuilder builder;
    forEachTabbedRow(file, progress, [&](const Fields& fields, qsizetype) {
        if (isSlimRow(fields) && !isGoRoot(fields[slim::Term])) {
            if (builder.startGene(fields[slim::Locus])) {
                builder.gene().symbol = fields[slim::Symbol];
                builder.gene().synonyms = {std::string(fields[slim::Id])};
            }
            builder.link(fields[slim::Term], fields[slim::Name], fields[slim::Aspect]);
        }
        return true;
    });
    return std::move(builder).finish();
}

TermAnnotations readGmt(const TextFile& file, QStringList& notes, Progress progress) {
    AnnotationBuilder builder;
    std::set<std::string_view> seen;
    std::set<std::string_view> repeated;
    forEachTabbedRow(file, progress, [&](const Fields& fields, qsizetype) {
        if (fields.size() > 2 && !seen.insert(fields[0]).second) {
            repeated.insert(fields[0]);
        }
        for (std::size_t i = 2; i < fields.size(); ++i) {
            // The second field describes the set. It names it better only where the first is a code, with no word.
            const bool names = fields[0].find_first_of("_ ") == std::string_view::npos && fields[1].size() > 3 &&
                               fields[0].find_first_of("0123456789") != std::string_view::npos &&
                               !fields[1].starts_with("http");
            if (!fields[i].empty()) {
                builder.startGene(fields[i]);
                builder.link(fields[0], names ? fields[1] : "");
            }
        }
        return true;
    });
    if (!repeated.empty()) {
        notes << Io::tr("%1: sets that share a name were joined (%L2, such as %3).")
                     .arg(file.name)
                     .arg(repeated.size())
                     .arg(inQuotes(*repeated.begin()));
    }
    TermAnnotations sets = std::move(builder).finish();
    sets.areWholeSets = true;
    return sets;
}

enum class AnnotationFormat { Gaf, SlimMapping, Gmt, Table };

AnnotationFormat annotationFormatOf(const TextFile& file) {
    constexpr int probes = 200;
    int rows = 0;
    int gafRows = 0;
    int slimRows = 0;
    int rowsOfGoIds = 0;
    std::set<std::size_t> widths;
    std::set<std::string_view> firstFields;
    forEachTabbedRow(file, {}, [&](const Fields& fields, qsizetype) {
        const auto last = std::find_if(fields.rbegin(), fields.rend(), [](auto field) { return !field.empty(); });
        widths.insert(fields.rend() - last);
        firstFields.insert(fields[0]);
        gafRows += isGafRow(fields) ? 1 : 0;
        slimRows += isSlimRow(fields) ? 1 : 0;
        rowsOfGoIds +=
            std::any_of(fields.begin() + 1, fields.end(), [](auto f) { return !firstGoId(f).empty(); }) ? 1 : 0;
        return ++rows < probes;
    });
    if (gafRows > 0 && 2 * gafRows >= rows) {
        return AnnotationFormat::Gaf;
    }
    if (2 * slimRows > rows) {
        return AnnotationFormat::SlimMapping;
    }
    // A table's rows are about equally long, and a GMT file's as long as their sets.
    const bool looksLikeSets = widths.size() > 2 && *widths.rbegin() > 6 && 10 * std::ssize(firstFields) > 9 * rows &&
                               rowsOfGoIds == 0 && !hasTermHeadings(file);
    return file.name.contains(".gmt", Qt::CaseInsensitive) || looksLikeSets ? AnnotationFormat::Gmt
                                                                            : AnnotationFormat::Table;
}

TermAnnotations readInItsFormat(const TextFile& file, QStringList& notes, Progress progress) {
    switch (annotationFormatOf(file)) {
    case AnnotationFormat::Gaf:
        return readGaf(file, progress);
    case AnnotationFormat::SlimMapping:
        return readSlimMapping(file, progress);
    case AnnotationFormat::Gmt:
        return readGmt(file, notes, progress);
    case AnnotationFormat::Table:
        break;
    }
    return readTermTable(file, progress);
}

} // namespace

TermAnnotations readAnnotations(const TextFile& file, QStringList& notes, Progress progress) {
    if (file.utf8.left(1 << 16).contains("[Term]")) {
        throw file.error(Io::tr("this is an ontology, which says nothing about genes. Open it as the ontology, and a "
                                "GAF file or a table of genes and terms as the annotations."));
    }
    TermAnnotations annotations = readInItsFormat(file, notes, progress);
    if (annotations.links.empty()) {
        throw file.error(Io::tr("it gives no gene a term. Annotations are a GAF or GMT file, or a table with a column "
                                "of genes and a column of terms."));
    }
    return annotations;
}

} // namespace chronoscope::io
