#include "app/desktop/gene_list_menu.h"

#include "widgets/forms/labels.h"
#include "widgets/import/gene_list_dialog.h"

namespace chronoscope::desktop {

using widgets::GeneListDialog;

GeneListMenu::GeneListMenu(Document& document, QWidget* parent)
    : QMenu(tr("Gene &Lists"), parent), document_(document) {
    connect(this, &QMenu::aboutToShow, this, &GeneListMenu::fill);
}

void GeneListMenu::keep(const std::string& replaced, GeneList list) {
    std::vector<GeneList> lists = document_.project().recipe.geneLists;
    std::erase_if(lists, [&](const GeneList& known) { return known.name == replaced; });
    const std::string wanted = list.name;
    for (int copy = 2; std::ranges::contains(lists, list.name, &GeneList::name); ++copy) {
        list.name = wanted + ' ' + std::to_string(copy);
    }
    if (!list.genes.empty()) {
        lists.push_back(std::move(list));
    }
    document_.setGeneLists(std::move(lists), tr("Edit Gene Lists"));
}

void GeneListMenu::use(const GeneLists& lists, const QString& name) {
    document_.setInput(Role::GeneLists, inputOfLists(name, lists), tr("Choose Gene List"));
}

void GeneListMenu::askForList(const std::vector<std::string>& genes, bool use) {
    auto* dialog = new GeneListDialog({tr("My genes").toStdString(), genes}, parentWidget());
    connect(dialog, &GeneListDialog::entered, this, [this, use](const GeneList& list) {
        keep({}, list);
        if (use) {
            this->use({{list}}, toQString(list.name));
        }
    });
    dialog->open();
}

void GeneListMenu::fill() {
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    addAction(tr("&New List…"), this, [this] { askForList({}, false); });
    for (const GeneList& list : document_.project().recipe.geneLists) {
        QMenu* menu = addMenu(widgets::menuText(toQString(list.name)) + QString(" (%L1)").arg(list.genes.size()));
        menu->addAction(tr("&Select Its Genes"), this, [this, list] { Q_EMIT genesChosen(list.genes); });
        menu->addAction(tr("&Use in Analyses"), this, [this, list] { use({{list}}, toQString(list.name)); });
        menu->addAction(tr("&Edit…"), this, [this, list] {
            auto* dialog = new GeneListDialog(list, parentWidget());
            connect(dialog, &GeneListDialog::entered, this,
                    [this, list](const GeneList& edited) { keep(list.name, edited); });
            dialog->open();
        });
        menu->addAction(tr("&Delete"), this, [this, list] { keep(list.name, {}); });
    }
}

void GeneListMenu::offerForUse(QPoint position) {
    constexpr std::size_t mostOffered = 40;
    auto* menu = new QMenu(parentWidget());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Paste or Type…"), this, [this] { askForList({}, true); });
    const auto offer = [this](QMenu& into, const QString& name, const GeneLists& lists) {
        into.addAction(widgets::menuText(name), this, [this, name, lists] { use(lists, name); });
    };
    const Project& project = document_.project();
    for (const GeneList& list : project.recipe.geneLists) {
        offer(*menu, toQString(list.name), {{list}});
    }
    for (const Run& run : project.runs()) {
        const Inputs& provided = project.outcome(run)->result.provided;
        if (const auto* lists = provided.get<GeneLists>(Role::GeneLists)) {
            QMenu& ofResult =
                *menu->addMenu(widgets::menuText(provided.find(Role::GeneLists)->name() +
                                                 (run.experiment == document_.current()
                                                      ? QString()
                                                      : ", " + project.recipe.experiments.at(run.experiment).title())));
            ofResult.addAction(tr("All Its Lists"), this, [this, input = provided.byRole.at(Role::GeneLists)] {
                document_.setInput(Role::GeneLists, input, tr("Choose Gene List"));
            });
            for (const GeneList& list : std::span(lists->lists).first(std::min(lists->lists.size(), mostOffered))) {
                offer(ofResult, toQString(list.name), {{list}, lists->background});
            }
        }
    }
    menu->popup(position);
}

} // namespace chronoscope::desktop
