#pragma once

#include "core/data/range.h"

#include <QStringList>

#include <functional>
#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace chronoscope {

/// A setting in a form that needs no knowledge of the analysis: unset, a number, a range, or a choice's code or text.
using Value = std::variant<std::monostate, double, Range, QString>;
using Settings = std::map<QString, Value>;

struct NumberKind {
    Range limits;
    bool whole = false;
};

struct RangeKind {
    Range limits;
};

struct Choice {
    QString code;
    QString label;
};

struct ChoiceKind {
    std::vector<Choice> choices;
};

struct Inputs;

/// Words from the user's own files, such as a column's heading.
struct TextKind {
    std::function<QStringList(const Inputs&)> suggestions;
};

enum class Prominence { Main, Advanced };

// Where a `kind` is moved and then destroyed, GCC 16 loses track of which alternative it holds.
QT_WARNING_PUSH
QT_WARNING_DISABLE_GCC("-Wmaybe-uninitialized")

/// All that a form, a flag or a file needs to know about a setting.
struct FieldInfo {
    QString key; ///< Its flag, and its name in files. Never renamed.
    QString label;
    QString help;
    Prominence prominence = Prominence::Main;
    QString whenUnset; ///< What leaving it empty means. Empty if it must have a value.
    std::variant<NumberKind, RangeKind, ChoiceKind, TextKind> kind;

    /// Reads a value as it is typed in a form or after a flag. Throws InputError.
    [[nodiscard]] Value parse(const QString& text) const;
};

QT_WARNING_POP

/// The text that FieldInfo::parse turns back into `value`.
[[nodiscard]] QString toText(const Value& value);

/// A setting tied to its member of an analysis's options.
template <class Options>
struct Field {
    FieldInfo info;
    std::function<Value(const Options&)> read;
    std::function<void(Options&, const Value&)> write;

    /// For an optional number or range.
    template <class T, class Owner>
    static Field optional(std::optional<T> Owner::* member, FieldInfo info) {
        return {std::move(info),
                [member](const Options& options) { return options.*member ? Value(*(options.*member)) : Value(); },
                [member](Options& options, const Value& value) {
                    const T* set = std::get_if<T>(&value);
                    options.*member = set != nullptr ? std::optional(*set) : std::nullopt;
                }};
    }

    /// For a count, which may be optional.
    template <class T, class Owner>
    static Field whole(T Owner::* member, FieldInfo info) {
        std::get<NumberKind>(info.kind).whole = true;
        return {std::move(info),
                [member](const Options& options) {
                    const std::optional<int> count = options.*member;
                    return count ? Value(static_cast<double>(*count)) : Value();
                },
                [member](Options& options, const Value& value) {
                    const double* set = std::get_if<double>(&value);
                    options.*member = set != nullptr ? T(static_cast<int>(*set)) : T();
                }};
    }

    /// For a number that is always set, or for text, which is unset when empty.
    template <class T, class Owner>
    static Field plain(T Owner::* member, FieldInfo info) {
        return {std::move(info),
                [member](const Options& options) {
                    return Value(options.*member) == Value(QString()) ? Value() : Value(options.*member);
                },
                [member](Options& options, const Value& value) {
                    options.*member = std::holds_alternative<T>(value) ? std::get<T>(value) : T();
                }};
    }

    /// The fields of a base class of the options, but for those with the given keys.
    template <class Base>
    static std::vector<Field> inherited(const std::vector<Field<Base>>& fields, const QStringList& except) {
        std::vector<Field> kept;
        for (const Field<Base>& field : fields) {
            if (!except.contains(field.info.key)) {
                kept.push_back({field.info, field.read, field.write});
            }
        }
        return kept;
    }

    template <class Enum, class Owner>
    static Field choice(Enum Owner::* member, FieldInfo info, const std::vector<std::pair<Enum, Choice>>& choices) {
        ChoiceKind kind;
        std::map<Enum, QString> codes;
        std::map<QString, Enum> meanings;
        for (const auto& [meaning, offered] : choices) {
            kind.choices.push_back(offered);
            codes[meaning] = offered.code;
            meanings[offered.code] = meaning;
        }
        info.kind = std::move(kind);
        return {std::move(info), [member, codes](const Options& options) { return Value(codes.at(options.*member)); },
                [member, meanings](Options& options, const Value& value) {
                    options.*member = meanings.at(std::get<QString>(value));
                }};
    }
};

} // namespace chronoscope
