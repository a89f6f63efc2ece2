#pragma once

#include "core/analyses/field.h"
#include "core/data/dataset.h"
#include "core/data/gene_annotations.h"
#include "core/data/growth_curves.h"
#include "core/data/phases.h"
#include "core/data/result_table.h"
#include "core/data/saved_fit.h"
#include "core/data/term_annotations.h"
#include "core/io/expression_reader.h"
#include "core/io/sample_names.h"

#include <QStringList>

#include <memory>
#include <variant>

namespace chronoscope {

/// What a file is to an analysis. Analyses that need the same role share the file.
enum class Role {
    Reference,
    ReferenceSheet,
    Samples,
    SamplesSheet,
    Estimates,
    Phases,
    Growth,
    Operons,
    GeneNames,
    GeneMap,
    GeneLists,
    Annotations,
    Ontology
};

struct RoleInfo {
    QString key; ///< Its flag, and its name in run.json.
    QString label;
    QString help;
    std::optional<Role> sheet; ///< Set for expression tables, which alone have one.
};

[[nodiscard]] RoleInfo infoOf(Role role);
[[nodiscard]] std::vector<Role> allRoles();

struct ScaledTable {
    std::shared_ptr<const ExpressionTable> table;
    Scale detected = Scale::Linear;
    std::optional<Scale> chosen;
    std::optional<io::NamedSheet> ownSheet;    ///< What the files themselves say about the samples.
    std::shared_ptr<const GeneNames> ownNames; ///< Likewise about the genes.
    io::Naming naming;
    std::shared_ptr<const io::MergedRows> merged;  ///< May be null.
    std::shared_ptr<const ExpressionTable> asRead; ///< Set once rows were renamed or samples left out of `table`.
    std::shared_ptr<const SavedFit> fit;           ///< Of a saved reference.

    /// One of several files, each with samples enough to be a time course of its own.
    struct Origin {
        QString file;
        Scale scale = Scale::Linear;
        std::vector<std::string> samples;
        std::string prefix; ///< Put before their names in `table`, if another file has the same.
    };
    std::vector<Origin> origins;
    QString conflict; ///< Why those files are not one table, if they are not. See About::takesFilesApart.

    [[nodiscard]] Scale scale() const { return chosen.value_or(detected); }
};

struct ScaleInfo {
    Scale scale;
    QString code;
    QString label;
};

[[nodiscard]] std::vector<ScaleInfo> allScales();
[[nodiscard]] ScaleInfo infoOf(Scale scale);

struct Source {
    QString name;
    QString path; ///< Empty for what came from no file.
    QString checksum;
};

/// The content of one role. Never changed once made, so jobs and the undo history can share it.
struct Input {
    std::variant<ScaledTable, io::NamedSheet, Phases, GrowthCurves, Operons, GeneNames, GeneMap, GeneLists,
                 TermAnnotations, Ontology>
        content;
    std::vector<Source> sources;
    QStringList notes;    ///< What reading left out or merged.
    Settings corrections; ///< Of an expression table: those of importFields() that the user has set.
    QByteArray text;      ///< Of any other input: what it was parsed from.

    /// What a saved reference brings along. They count where the user has opened or chosen nothing else.
    std::map<Role, std::shared_ptr<const Input>> companions;
    Settings presets;

    [[nodiscard]] QString name() const;
};

using InputPtr = std::shared_ptr<const Input>;

/// Only expression tables can come in several files, or as a folder of them. Both throw InputError.
[[nodiscard]] InputPtr parseInput(Role role, const std::vector<io::TextFile>& files, Progress progress = {});
[[nodiscard]] InputPtr readInput(Role role, const QStringList& given, Progress progress = {},
                                 const Settings& corrections = {});

/// An input that the user typed or an analysis made. It is parsed from CSV, as a file would be.
[[nodiscard]] InputPtr inputOfTable(Role role, const QString& name, const ResultTable& table);
[[nodiscard]] InputPtr inputOfPhases(const QString& name, const Phases& phases);
[[nodiscard]] InputPtr inputOfLists(const QString& name, const GeneLists& lists);

/// An expression table with other corrections. Only those that need no new reading take effect.
[[nodiscard]] InputPtr withCorrections(const Input& expression, const Settings& corrections);
[[nodiscard]] InputPtr withScale(const Input& expression, std::optional<Scale> scale);

/// A folder stands for the quantifiers' files anywhere in it or, if it has none, for all the files directly in it.
[[nodiscard]] QStringList filesAmong(const QStringList& paths);

struct Inputs {
    std::map<Role, InputPtr> byRole;

    [[nodiscard]] const Input* find(Role role) const {
        const auto found = byRole.find(role);
        return found == byRole.end() ? nullptr : found->second.get();
    }

    /// Null if the role is not filled.
    template <class Content>
    [[nodiscard]] const Content* get(Role role) const {
        const Input* input = find(role);
        return input != nullptr ? &std::get<Content>(input->content) : nullptr;
    }

    /// Null unless the role is filled, with an expression table.
    [[nodiscard]] const ExpressionTable* table(Role role) const;

    /// A filled expression role, with its sheet joined or else read from the column names.
    [[nodiscard]] Dataset dataset(Role role) const;

    /// The same for an analysis that needs times: a bare number in a column name is then one.
    [[nodiscard]] Dataset course(Role role) const;

    /// The table of gene names or else, for a filled expression role, what its own columns say. May be null.
    [[nodiscard]] const GeneNames* geneNames(Role role) const;

    /// What a filled expression role's column names leave open, unless the user or a sheet has answered it.
    [[nodiscard]] std::optional<io::NameDoubt> openDoubt(Role role) const;

    /// How many of a filled expression role's samples its sheet does not list; 0 if it has no sheet.
    [[nodiscard]] Index unlistedSamples(Role role) const;

    /// A filled role in a few words: "2,074 genes × 33 samples".
    [[nodiscard]] QString describe(Role role, io::BareNumbers bareNumbers = io::BareNumbers::AreLabels) const;

    [[nodiscard]] Inputs only(const std::vector<Role>& roles) const;

    bool operator==(const Inputs&) const = default;
};

} // namespace chronoscope
