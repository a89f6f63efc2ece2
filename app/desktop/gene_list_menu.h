#pragma once

#include "app/desktop/document.h"

#include <QMenu>

namespace chronoscope::desktop {

/// The project's named gene lists and those that its results give, and what can be done with each.
class GeneListMenu : public QMenu {
    Q_OBJECT

public:
    GeneListMenu(Document& document, QWidget* parent);

    /// Asks for a name and genes, starting from these. The list is kept, and if `use`, given to the analyses.
    void askForList(const std::vector<std::string>& genes, bool use);

    /// Offers every list, to be given to the analyses.
    void offerForUse(QPoint position);

Q_SIGNALS:
    void genesChosen(const std::vector<std::string>& genes);

private:
    void fill();
    void keep(const std::string& replaced, GeneList list);
    void use(const GeneLists& lists, const QString& name);

    Document& document_;
};

} // namespace chronoscope::desktop
