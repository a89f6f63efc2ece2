#include "core/io/operon_reader.h"

#include "core/io/headed_table.h"

#include <QRegularExpression>

namespace chronoscope::io {

Operons readOperons(const TextFile& file) {
    static const QRegularExpression between(R"([,;\s]+)");
    const QString genesHeading = "genes?|geneid|locustag";
    const HeadedTable table(file, genesHeading,
                            Io::tr("a table of operons needs a column “Genes” that lists each operon’s genes, as "
                                   "Rockhopper writes it, or the columns “gene” and “operon”."));
    const auto genes = table.column({genesHeading});
    const auto label = table.column({"operon(id|name)?"});

    Operons operons;
    std::map<std::string, std::size_t> placeOfLabel;
    for (qsizetype row = 0; row < table.rows(); ++row) {
        const std::string name = table.text(row, label);
        const std::size_t next = operons.members.size();
        const std::size_t place =
            name.empty() || name == "NA" ? next : placeOfLabel.try_emplace(name, next).first->second;
        operons.members.resize(std::max(next, place + 1));
        for (const QString& gene : toQString(table.text(row, genes)).split(between, Qt::SkipEmptyParts)) {
            operons.members[place].push_back(gene.toStdString());
        }
    }
    std::erase_if(operons.members, [](const auto& members) { return members.size() < 2; });
    if (operons.members.empty()) {
        throw file.error(Io::tr("no operon in it has more than one gene. Check that this is the table of operons."));
    }
    return operons;
}

} // namespace chronoscope::io
