#include "app/common/language.h"

#include "core/analyses/in_english.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace chronoscope {
namespace {

QLocale numbersFor(const QString& code) {
    QLocale locale(QLocale::English);
    if (code != Language().code) {
        locale.setNumberOptions(QLocale::OmitGroupSeparator); // Many would read "1,780" as less than two.
    }
    return locale;
}

QString cataloguePath(const QString& owner, const QString& code) {
    return ":/translations/" + owner + u'_' + code + ".qm";
}

} // namespace

QStringList languageCodes() {
    QStringList codes{Language().code};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"chronoscope_*.qm"})) {
        codes << file.baseName().section(u'_', 1);
    }
    return codes;
}

std::vector<Language> languages() {
    std::vector<Language> all;
    for (const QString& code : languageCodes()) {
        QTranslator catalogue;
        const bool isTranslated = catalogue.load(cataloguePath("chronoscope", code));
        const auto said = [&](const char* text) {
            return isTranslated ? catalogue.translate("Language", text) : QString(text);
        };
        //: The name of your own language, and whether a machine translated it.
        const QString name = said(QT_TRANSLATE_NOOP("Language", "English"));
        //: Name your own language here.
        const QString note =
            said(QT_TRANSLATE_NOOP("Language", "Chronoscope will be in English when you next start it."));
        all.push_back({code, name, note});
    }
    return all;
}

QString LanguageInUse::Translator::translate(const char* context, const char* source, const char* comment,
                                             int count) const {
    return translationIsOff ? QString() : QTranslator::translate(context, source, comment, count);
}

LanguageInUse::LanguageInUse(const QString& code) {
    QLocale::setDefault(numbersFor(code));
    if (qts_.load(cataloguePath("qtbase", code))) {
        QCoreApplication::installTranslator(&qts_);
    }
    if (ours_.load(cataloguePath("chronoscope", code))) {
        QCoreApplication::installTranslator(&ours_);
    }
}

LanguageInUse::~LanguageInUse() {
    QLocale::setDefault(numbersFor(Language().code));
}

} // namespace chronoscope
