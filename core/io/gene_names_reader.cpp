#include "core/io/gene_names_reader.h"

#include "core/io/geo_reader.h"
#include "core/io/headed_table.h"

namespace chronoscope::io {

GeneNames readGeneNames(const TextFile& file) {
    const QStringList symbolHeadings{"(gene)?symbol", "(external)?genename"};
    const QString productHeading = ".*(product|description)|genetitle";
    const TextFile own = platformTable(file).value_or(file);
    const HeadedTable table(
        own, symbolHeadings.join(u'|') + u'|' + productHeading,
        Io::tr("a table of gene names needs the genes’ identifiers in its first column, and a column "
               "headed “symbol”, “gene_name” or “product”."));
    const auto symbol = table.column(symbolHeadings);
    const auto product = table.column({productHeading});
    const std::array identifiers{std::optional<qsizetype>(0), table.column({"gene|geneid|id"}),
                                 table.column({"locustag"}), table.column({"oldlocustag"})};

    GeneNames names;
    for (qsizetype row = 0; row < table.rows(); ++row) {
        GeneName name{.symbol = table.text(row, symbol), .product = table.text(row, product)};
        for (const auto column : identifiers) {
            if (std::string identifier = table.text(row, column); !identifier.empty()) {
                name.identifiers.push_back(std::move(identifier));
            }
        }
        names.entries.push_back(std::move(name));
    }
    return names;
}

} // namespace chronoscope::io
