#include "app/desktop/language_menu.h"

#include "app/common/language.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QSettings>

namespace chronoscope::desktop {
namespace {

constexpr auto languageKey = "language";

} // namespace

QString preferredLanguage() {
    const QString code = QSettings().value(languageKey).toString();
    return languageCodes().contains(code) ? code : Language().code;
}

//: Keep the English word beside yours, so that anyone can find the way back.
LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("&Language"), parent) {
    auto* group = new QActionGroup(this);
    for (const Language& language : languages()) {
        QAction* action = addAction(language.name, this, [parent, language] {
            QSettings().setValue(languageKey, language.code);
            auto* box =
                new QMessageBox(QMessageBox::Information, language.name, language.restartNote, QMessageBox::Ok, parent);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        });
        action->setCheckable(true);
        action->setChecked(language.code == preferredLanguage());
        group->addAction(action);
    }
}

} // namespace chronoscope::desktop
