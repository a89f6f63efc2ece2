#pragma once

#include "core/analyses/field.h"
#include "core/io/name_doubts.h"
#include "core/io/read_options.h"

/// The corrections to how an expression table is read. The import dialog, the flags and projects all go by this list.
namespace chronoscope {

struct ImportOptions : io::ReadOptions {
    std::optional<Scale> scale;
    io::Naming naming;
};

[[nodiscard]] std::vector<FieldInfo> importFields();
[[nodiscard]] Settings importDefaults();
[[nodiscard]] Settings withoutDefaults(Settings corrections);

/// Throws InputError for a list of columns that cannot be understood.
[[nodiscard]] ImportOptions importOptionsOf(const Settings& corrections);

/// In the order of io::ColumnUse.
[[nodiscard]] std::vector<Choice> columnUses();

/// The value of the field "columns".
[[nodiscard]] QString toText(const std::map<QString, io::ColumnUse>& columns);

/// What to ask the user. The field "times" takes the answer, or "birth" for NameDoubt::Birth.
[[nodiscard]] QString questionAbout(io::NameDoubt doubt, const std::vector<std::string>& names);

} // namespace chronoscope
