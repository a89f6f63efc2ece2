#pragma once

#include <QString>
#include <QTranslator>

#include <vector>

namespace chronoscope {

struct Language {
    QString code = "en";
    QString name;        ///< In the language itself.
    QString restartNote; ///< Says, in the language itself, when a change to it takes effect.
};

/// English, then each catalogue under translations/.
[[nodiscard]] std::vector<Language> languages();
[[nodiscard]] QStringList languageCodes();

/// While it lives, the program speaks one of languageCodes(). Any but English needs a QCoreApplication.
///
/// Numbers keep their decimal point whatever the language and the system's locale, because they end up in figures and
/// reports.
class LanguageInUse {
public:
    explicit LanguageInUse(const QString& code);
    ~LanguageInUse();
    Q_DISABLE_COPY_MOVE(LanguageInUse)

private:
    /// Holds back inside inEnglish().
    struct Translator : QTranslator {
        QString translate(const char* context, const char* source, const char* comment, int count) const override;
    };

    QTranslator qts_;
    Translator ours_;
};

} // namespace chronoscope
