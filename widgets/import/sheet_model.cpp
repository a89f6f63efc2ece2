#include "widgets/import/sheet_model.h"

#include "core/io/sheet_reader.h"

#include <QRegularExpression>

namespace chronoscope::widgets {
namespace {

QRect boundsOf(const QModelIndexList& cells) {
    QRect bounds;
    for (const QModelIndex& cell : cells) {
        bounds |= QRect(cell.column(), cell.row(), 1, 1);
    }
    return bounds;
}

} // namespace

class SheetModel::Swap : public QUndoCommand {
public:
    Swap(SheetModel& model, Cells other) : model_(model), other_(std::move(other)) {}

    void undo() override { redo(); }
    void redo() override {
        if (other_.headings == model_.cells_.headings) {
            std::swap(model_.cells_, other_);
            Q_EMIT model_.dataChanged(model_.index(0, 0),
                                      model_.index(model_.rowCount() - 1, model_.columnCount() - 1));
        } else {
            model_.beginResetModel();
            std::swap(model_.cells_, other_);
            model_.endResetModel();
        }
    }

private:
    SheetModel& model_;
    Cells other_;
};

/// A heading such as "Time (h)" takes over the column of times, since it carries their unit.
qsizetype SheetModel::Cells::columnFor(const QString& heading) {
    static const QRegularExpression time("^time", QRegularExpression::CaseInsensitiveOption);
    if (heading.contains(time)) {
        headings[1] = heading;
    }
    const auto found = std::ranges::find_if(
        headings, [&](const QString& own) { return own.compare(heading, Qt::CaseInsensitive) == 0; });
    const qsizetype column = found - headings.begin();
    if (column == headings.size()) {
        headings << heading;
        columns << QStringList(columns.front().size());
    }
    return column;
}

SheetModel::SheetModel(const ResultTable& sheet, QObject* parent) : QAbstractTableModel(parent) {
    for (const Column& column : sheet.columns) {
        cells_.headings << toQString(column.key);
        std::ranges::transform(std::get<Texts>(column.cells).values, std::back_inserter(cells_.columns.emplace_back()),
                               QString::fromStdString);
    }
}

ResultTable SheetModel::table() const {
    ResultTable sheet;
    for (qsizetype column = 0; column < cells_.headings.size(); ++column) {
        Texts texts;
        std::ranges::transform(cells_.columns[column], std::back_inserter(texts.values),
                               [](const QString& text) { return text.toStdString(); });
        sheet.columns.push_back({cells_.headings[column].toStdString(), {}, std::move(texts)});
    }
    return sheet;
}

void SheetModel::change(Cells cells) {
    cells.columns.front() = cells_.columns.front();
    if (cells != cells_) {
        undoStack_.push(new Swap(*this, std::move(cells)));
    }
}

bool SheetModel::pasteByName(const QList<QStringList>& rows, int firstColumn) {
    io::NamedSheet named;
    for (const QStringList& row : rows) {
        named.samples.push_back(row.front().toStdString());
    }
    named.sheet.records.resize(rows.size());
    const auto places = io::rowsInSheet(named, std::get<Texts>(table().columns.front().cells).values);
    const auto found = std::ranges::count_if(places, [](std::optional<Index> place) { return place.has_value(); });
    if (rows.front().size() < 2 || 2 * found < std::min<qsizetype>(rows.size(), rowCount())) {
        return false;
    }
    static const QRegularExpression nameHeading("^(sample|name|run|id|library|array|$)",
                                                QRegularExpression::CaseInsensitiveOption);
    const bool hasHeadings =
        !std::ranges::contains(places, std::optional<Index>(0)) && rows.front().front().contains(nameHeading);
    Cells cells = cells_;
    for (qsizetype from = 1; from < rows.front().size(); ++from) {
        const qsizetype to = hasHeadings ? cells.columnFor(rows.front()[from]) : std::max(firstColumn, 1) + from - 1;
        for (int row = 0; row < rowCount() && to < cells.columns.size(); ++row) {
            if (const auto place = places[row]) {
                cells.columns[to][row] = rows[*place].value(from);
            }
        }
    }
    change(std::move(cells));
    return true;
}

void SheetModel::paste(const QString& text, const QModelIndexList& target) {
    QList<QStringList> rows;
    for (const QString& line : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n')) {
        std::ranges::transform(line.split(u'\t'), std::back_inserter(rows.emplace_back()),
                               [](const QString& cell) { return cell.trimmed(); });
    }
    const QRect area = boundsOf(target);
    if (pasteByName(rows, area.left()) || target.isEmpty()) {
        return;
    }
    Cells cells = cells_;
    if (rows.size() == 1 && rows.front().size() == 1) {
        for (const QModelIndex& cell : target) {
            cells.columns[cell.column()][cell.row()] = rows.front().front();
        }
    }
    for (qsizetype row = 0; row < std::min<qsizetype>(rows.size(), rowCount() - area.top()); ++row) {
        for (qsizetype column = 0; column < std::min<qsizetype>(rows[row].size(), columnCount() - area.left());
             ++column) {
            cells.columns[area.left() + column][area.top() + row] = rows[row][column];
        }
    }
    change(std::move(cells));
}

void SheetModel::fillDown(const QModelIndexList& cells) {
    const QRect area = boundsOf(cells);
    Cells filled = cells_;
    for (int column = area.left(); column <= area.right(); ++column) {
        for (int row = area.top(); row <= (area.height() == 1 ? rowCount() - 1 : area.bottom()); ++row) {
            filled.columns[column][row] = cells_.columns.at(column).at(area.top());
        }
    }
    change(std::move(filled));
}

void SheetModel::clear(const QModelIndexList& cells) {
    paste({}, cells);
}

void SheetModel::addColumn(const QString& heading) {
    if (Cells cells = cells_; !heading.trimmed().isEmpty()) {
        cells.columnFor(heading.trimmed());
        change(std::move(cells));
    }
}

QString SheetModel::copied(const QModelIndexList& cells) const {
    static const QRegularExpression formula(R"(^([=@]|[-+]\D))");
    const QRect area = boundsOf(cells);
    QString text;
    for (int row = area.top(); row <= area.bottom(); ++row) {
        for (int column = area.left(); column <= area.right(); ++column) {
            const QString& cell = cells_.columns[column][row];
            text += (cell.contains(formula) ? "'" : "") + cell + (column < area.right() ? u'\t' : u'\n');
        }
    }
    return text;
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cells_.columns.front().size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cells_.columns.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole || role == Qt::EditRole ? cells_.columns[index.column()][index.row()] : QVariant();
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    // Numbered as the lines of a file are, under its header, since errors name those.
    return orientation == Qt::Horizontal ? cells_.headings[section] : QString::number(section + 2);
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() > 0);
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    Cells cells = cells_;
    cells.columns[index.column()][index.row()] = value.toString().trimmed();
    change(std::move(cells));
    return true;
}

} // namespace chronoscope::widgets
