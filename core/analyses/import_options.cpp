#include "core/analyses/import_options.h"

#include "core/analyses/input.h"
#include "core/analyses/wording.h"

namespace chronoscope {
namespace {

using ImportField = Field<ImportOptions>;

std::map<QString, io::ColumnUse> parseColumns(const QString& text) {
    const std::vector<Choice> uses = columnUses();
    const FieldInfo use{.kind = ChoiceKind{uses}};
    std::map<QString, io::ColumnUse> columns;
    for (const QString& entry : text.split(u',', Qt::SkipEmptyParts)) {
        const QString code = toText(use.parse(entry.section(u'=', -1).trimmed()));
        columns[entry.section(u'=', 0, -2).trimmed()] =
            static_cast<io::ColumnUse>(std::ranges::find(uses, code, &Choice::code) - uses.begin());
    }
    return columns;
}

ImportField timesField() {
    using Numbers = io::Naming::Numbers;
    struct Answer {
        Choice choice;
        Numbers numbers = Numbers::Times;
        TimeUnit unit = TimeUnit::Unstated;
    };
    const std::vector<Answer> answers{{{"auto", Words::tr("Not stated")}, Numbers::Unasked},
                                      {{"labels", Words::tr("Labels, not times")}, Numbers::Labels},
                                      {{"s", Words::tr("Seconds")}, Numbers::Times, TimeUnit::Second},
                                      {{"min", Words::tr("Minutes")}, Numbers::Times, TimeUnit::Minute},
                                      {{"h", Words::tr("Hours")}, Numbers::Times, TimeUnit::Hour},
                                      {{"d", Words::tr("Days")}, Numbers::Times, TimeUnit::Day},
                                      {{"wk", Words::tr("Weeks")}, Numbers::Times, TimeUnit::Week},
                                      {{"mo", Words::tr("Months")}, Numbers::Times, TimeUnit::Month},
                                      {{"yr", Words::tr("Years")}, Numbers::Times, TimeUnit::Year},
                                      {{"steps", Words::tr("Time points, with no unit")}},
                                      {{"clock", Words::tr("Times of day, in order")}, Numbers::TimesOfDay}};
    ChoiceKind kind;
    std::ranges::transform(answers, std::back_inserter(kind.choices), &Answer::choice);
    return {{.key = "times",
             .label = Words::tr("Numbers in the names are"),
             .help = Words::tr("What a number in a sample’s name means, where the name leaves that open."),
             .kind = kind},
            [](const ImportOptions&) { return Value(QString("auto")); },
            [answers](ImportOptions& options, const Value& value) {
                const Answer& answer =
                    *std::ranges::find(answers, toText(value), [](const Answer& one) { return one.choice.code; });
                options.naming.numbers = answer.numbers;
                options.naming.unit = answer.unit;
            }};
}

/// Fields are only ever read for their defaults, so those with no member of their own give just that.
std::vector<ImportField> correctionFields() {
    const Choice detected{"auto", Words::tr("As detected")};
    const auto unset = [](const ImportOptions&) { return Value(); };
    std::vector<std::pair<std::optional<Scale>, Choice>> scales{{std::nullopt, detected}};
    for (const ScaleInfo& scale : allScales()) {
        scales.emplace_back(scale.scale, Choice{scale.code, scale.label});
    }
    return {
        ImportField::plain(&ImportOptions::worksheet,
                           {"worksheet", Words::tr("Worksheet"),
                            Words::tr("The worksheet of an Excel file, or the file in a zip, if not the largest."),
                            Prominence::Main, Words::tr("The largest"), TextKind{}}),
        timesField(),
        {{"birth", Words::tr("Day of birth"), Words::tr("In days from conception, to put E16.5 and P7 on one axis."),
          Prominence::Main, Words::tr("Not stated"), NumberKind{{0, 1000}}},
         unset,
         [](ImportOptions& options, const Value& value) {
             options.naming.birthDay =
                 std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
         }},
        ImportField::choice(&ImportOptions::scale,
                            {"scale", Words::tr("Values"), Words::tr("What the values are, if not as detected.")},
                            scales),
        ImportField::choice(&ImportOptions::transposed,
                            {"rows", Words::tr("Rows hold"), Words::tr("What the rows of the file are.")},
                            {{std::nullopt, detected},
                             {false, {"genes", Words::tr("Genes")}},
                             {true, {"samples", Words::tr("Samples")}}}),
        ImportField::choice(
            &ImportOptions::repeats,
            {"repeats", Words::tr("Repeated genes"), Words::tr("What becomes of rows that share a gene name.")},
            {{io::Repeats::HighestMean, {"highest", Words::tr("Keep the highest")}},
             {io::Repeats::Sum, {"sum", Words::tr("Add them up")}},
             {io::Repeats::Mean, {"mean", Words::tr("Take their mean")}},
             {io::Repeats::KeepAll, {"all", Words::tr("Keep all, numbered")}}}),
        ImportField::choice(
            &ImportOptions::shortNames,
            {"names", Words::tr("Sample names"),
             Words::tr("Short names lack folders, extensions and any ending that all share.")},
            {{false, {"full", Words::tr("As in the file")}}, {true, {"short", Words::tr("Shortened")}}}),
        ImportField::choice(
            &ImportOptions::decimalMark,
            {"decimal", Words::tr("Decimal mark"), Words::tr("The other mark then separates thousands.")},
            {{std::nullopt, detected},
             {io::DecimalMark::Point, {"point", Words::tr("Point: 1,234.5")}},
             {io::DecimalMark::Comma, {"comma", Words::tr("Comma: 1.234,5")}}}),
        ImportField::whole(&ImportOptions::headerLine,
                           {"header", Words::tr("Line of the header"),
                            Words::tr("The line that names the columns, from 1."), Prominence::Advanced,
                            Words::tr("As detected"), NumberKind{{1, 1e6}}}),
        ImportField::choice(&ImportOptions::zeroIsMissing,
                            {"zeros", Words::tr("Zeros"),
                             Words::tr("In proteomics, a zero means that nothing was measured."), Prominence::Advanced},
                            {{std::nullopt, detected},
                             {false, {"values", Words::tr("Are values")}},
                             {true, {"missing", Words::tr("Are missing")}}}),
        {{"columns", Words::tr("Columns"),
          Words::tr("Columns by heading or number, each with its use: genes, sample, symbols, products, lengths or "
                    "ignore. For example: 2=genes,Total=ignore."),
          Prominence::Advanced, Words::tr("As detected"), TextKind{}},
         unset,
         [](ImportOptions& options, const Value& value) { options.columns = parseColumns(toText(value)); }}};
}

} // namespace

std::vector<FieldInfo> importFields() {
    std::vector<FieldInfo> infos;
    std::ranges::transform(correctionFields(), std::back_inserter(infos), &ImportField::info);
    return infos;
}

Settings importDefaults() {
    Settings defaults;
    for (const ImportField& field : correctionFields()) {
        defaults[field.info.key] = field.read({});
    }
    return defaults;
}

Settings withoutDefaults(Settings corrections) {
    Settings defaults = importDefaults();
    std::erase_if(corrections, [&](const auto& entry) { return defaults[entry.first] == entry.second; });
    return corrections;
}

ImportOptions importOptionsOf(const Settings& corrections) {
    ImportOptions options;
    for (const ImportField& field : corrections.empty() ? std::vector<ImportField>() : correctionFields()) {
        if (const auto stated = corrections.find(field.info.key); stated != corrections.end()) {
            field.write(options, stated->second);
        }
    }
    return options;
}

std::vector<Choice> columnUses() {
    return {{"genes", Words::tr("Gene names")},  {"sample", Words::tr("Sample")},   {"symbols", Words::tr("Symbols")},
            {"products", Words::tr("Products")}, {"lengths", Words::tr("Lengths")}, {"ignore", Words::tr("Ignored")}};
}

QString toText(const std::map<QString, io::ColumnUse>& columns) {
    QStringList entries;
    for (const auto& [column, use] : columns) {
        entries << column + u'=' + columnUses()[static_cast<std::size_t>(use)].code;
    }
    return entries.join(u',');
}

QString questionAbout(io::NameDoubt doubt, const std::vector<std::string>& names) {
    const std::array questions{
        Words::tr("Are the numbers in names such as %1 and %2 times, and in what unit?"),
        Words::tr("Do the numbers in names such as %1 and %2 count replicates, or are they times?"),
        Words::tr("Does the m in names such as %1 and %2 mean minutes or months?"),
        Words::tr("Are %1 and %2 hours since the start, or times of day?"),
        Words::tr("Are %1 and %2 wells of a plate, or days?"),
        Words::tr("Names such as %1 and %2 count days from conception and from birth. On which day was birth?")};
    return questions[static_cast<std::size_t>(doubt)].arg(inQuotes(names.front()), inQuotes(names.back()));
}

} // namespace chronoscope
