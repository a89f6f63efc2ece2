#pragma once

#include <QUrl>

#include <vector>

/// The pages under docs/, as they are built into the program. Their list is the links of docs/README.md.
namespace chronoscope::widgets {

struct ManualPage {
    QUrl address;
    QString title;
    QString markdown;
};

/// `place` is as a link in docs/ would have it: "files.md#sample-sheets".
[[nodiscard]] QUrl manualAddress(const QString& place = "README.md");

/// The contents page, then the others in the order in which it names them.
[[nodiscard]] std::vector<ManualPage> manualPages();

/// The link in the contents page's row for this verb. Empty if there is none.
[[nodiscard]] QString manualPlaceOf(const QString& verb);

/// The name that GitHub gives a heading, so that the same links work there and here.
[[nodiscard]] QString anchorOf(const QString& heading);

} // namespace chronoscope::widgets
