#include "core/io/gene_lists_reader.h"

#include "core/io/headed_table.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace chronoscope::io {

GeneLists readGeneLists(const TextFile& file) {
    GeneLists read;
    std::map<std::string, std::pair<std::size_t, std::set<std::string>>> known;
    const std::string ownName = QFileInfo(file.name).completeBaseName().toStdString();
    const auto add = [&](const std::string& list, const std::string& gene) {
        if (gene.empty() || list.empty()) {
            return;
        }
        const auto [entry, isNew] = known.try_emplace(list, read.lists.size(), std::set<std::string>());
        if (isNew) {
            read.lists.push_back({list});
        }
        if (entry->second.second.insert(gene).second) {
            read.lists[entry->second.first].genes.push_back(gene);
        }
    };

    const QString text = QString::fromUtf8(file.utf8);
    static const QRegularExpression header(R"((^|[,;\t])[ "]*genes?([ _.]?(id|name|symbol))?[ "]*([,;\t\r]|$))",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::MultilineOption);
    if (text.left(2000).contains(header)) {
        const QStringList geneHeadings{"genes?", "gene(id|name|symbol)"};
        const HeadedTable table(file, geneHeadings.join(u'|'), Io::tr("a table of gene lists needs a column “gene”."));
        const auto gene = table.column(geneHeadings);
        const auto list = table.column({"list", "set|geneset|cluster|group|module"});
        for (qsizetype row = 0; row < table.rows(); ++row) {
            add(list ? table.text(row, list) : ownName, table.text(row, gene));
        }
    } else {
        static const QRegularExpression between(R"((?m)^#.*|[\s\x{A0},;"]+)");
        for (const QString& name : text.split(between, Qt::SkipEmptyParts)) {
            add(ownName, textOf(name.toStdString()));
        }
    }
    if (const auto all = std::ranges::find(read.lists, "background", &GeneList::name);
        all != read.lists.end() && read.lists.size() > 1) {
        read.background = std::move(all->genes);
        read.lists.erase(all);
    }
    if (read.lists.empty()) {
        throw file.error(Io::tr("it names no gene. Put one on each line."));
    }
    return read;
}

} // namespace chronoscope::io
