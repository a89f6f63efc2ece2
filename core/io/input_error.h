#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <string_view>

namespace chronoscope {

/// Input that cannot be used, or output that cannot be written. The message gives the place and the remedy.
class InputError : public std::exception {
public:
    explicit InputError(QString message) : message_(std::move(message)) {}
    [[nodiscard]] const QString& message() const { return message_; }

private:
    QString message_;
};

[[nodiscard]] inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// The user's own text inside a message, shortened if it is long.
[[nodiscard]] inline QString inQuotes(const QString& text) {
    constexpr qsizetype longest = 60;
    return u'“' + (text.size() > longest ? text.left(longest) + u'…' : text) + u'”';
}

[[nodiscard]] inline QString inQuotes(std::string_view text) {
    return inQuotes(toQString(text));
}

namespace io {

/// The translation context of this layer's messages.
struct Io {
    Q_DECLARE_TR_FUNCTIONS(Io)
};

} // namespace io
} // namespace chronoscope
