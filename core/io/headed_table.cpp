#include "core/io/headed_table.h"

#include <QRegularExpression>

namespace chronoscope::io {

HeadedTable::HeadedTable(const TextFile& file, const QString& landmark, const QString& expectation) : text_(file) {
    constexpr qsizetype longestPreamble = 100;
    qsizetype row = 0;
    // An instrument's preamble can hold the same word, but in a row with far fewer cells than the table's.
    const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
    const auto typical = std::ranges::count_if(text_.cells(text_.rows() / 2), isFilled);
    for (; !column({landmark}) || 4 * (headings_.size() - headings_.count(QString())) < typical; ++row) {
        if (row == std::min(text_.rows(), longestPreamble)) {
            throw file.error(expectation);
        }
        headings_.clear();
        for (const std::string_view cell : text_.cells(row)) {
            headings_ << toQString(textOf(cell));
        }
    }
    unitColumn_ = column({"(time)?units?"});
    bool headerIsShort = row < text_.rows();
    for (; row < text_.rows(); ++row) {
        Cells cells = text_.cells(row);
        const bool isNote = text_.isComment(row) || (headings_.size() > 1 && text_.followsGap(row) &&
                                                     std::ranges::count_if(cells, isFilled) == 1);
        if (!isNote) {
            headerIsShort = headerIsShort && std::ssize(cells) == headings_.size() + 1 && isFilled(cells.back());
            rows_.push_back({row, std::move(cells)});
        }
    }
    if (headerIsShort) {
        headings_.prepend({}); // R writes no heading over the row names.
        unitColumn_ = column({"(time)?units?"});
    }
    for (qsizetype i = 0; i < rows(); ++i) {
        const Cells& cells = rows_[i].cells;
        if (std::ssize(cells) > headings_.size() &&
            std::any_of(cells.begin() + headings_.size(), cells.end(), isFilled)) {
            throw errorAt(i, Io::tr("this row has more cells than there are headings. Put quotes round text or numbers "
                                    "that contain the separator."));
        }
    }
}

std::optional<qsizetype> HeadedTable::column(const QStringList& patterns) const {
    static const QRegularExpression punctuation("[^a-z0-9]");
    for (const QString& pattern : patterns) {
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
        for (qsizetype i = 0; i < headings_.size(); ++i) {
            if (whole.match(headings_[i].toLower().remove(punctuation)).hasMatch()) {
                return i;
            }
        }
    }
    return std::nullopt;
}

std::string HeadedTable::text(qsizetype row, std::optional<qsizetype> column) const {
    const Cells& cells = rows_[row].cells;
    return column && *column < std::ssize(cells) ? textOf(cells[*column]) : std::string();
}

StatedTime HeadedTable::time(qsizetype row, qsizetype column) const {
    const std::string cell = text(row, column);
    std::optional<StatedTime> time = parseTime(toQString(cell));
    if (!time) {
        throw errorAt(row,
                      Io::tr("%1 under %2 is not a time. Write a number such as 2.5, or a number and a unit such as "
                             "30 min.")
                          .arg(inQuotes(cell), inQuotes(headings_[column])));
    }
    if (time->unit == TimeUnit::Unstated && !std::isnan(time->value)) {
        const QString word = toQString(text(row, unitColumn_));
        const auto unit = word.isEmpty() ? unitOfHeading(headings_[column]) : parseUnitWord(word);
        if (!unit) {
            throw errorAt(row,
                          Io::tr("%1 is not a known unit of time. Use s, min, h, d, wk or mo, or leave the unit out.")
                              .arg(inQuotes(word)));
        }
        time->unit = *unit;
    }
    return *time;
}

} // namespace chronoscope::io
