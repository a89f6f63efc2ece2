#include "core/analyses/columns.h"
#include "core/io/csv_writer.h"
#include "core/project/project_file.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBuffer>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTableView>

namespace chronoscope::tests {
namespace {

/// With few genes, so that the time goes into the window and not into the analyses.
const Inputs& smallExample(const Analysis* analysis) {
    static std::map<const Analysis*, Inputs> made;
    if (!made.contains(analysis)) {
        made[analysis] = analysis->exampleInputs();
        for (auto& [role, input] : made[analysis].byRole) {
            if (const ExpressionTable* table = made[analysis].table(role)) {
                const Indices kept = allIndices(std::min<Index>(150, table->values.rows()));
                input = inputOfTable(
                    role, input->name(),
                    valuesTable({pick(table->genes, kept), table->samples, pickRows(table->values, kept)}));
            }
        }
    }
    return made[analysis];
}

/// A user who does anything, and never waits for a job.
class HastyUser : public WindowDriver {
public:
    explicit HastyUser(std::uint64_t seed) : random_(seed) {}

    void act() {
        desktop::Document& document = window.workbench().document();
        const std::vector<std::function<void()>> actions{
            [&] {
                if (!window.results().outcome() && random_.below(2) == 0) {
                    const Analysis* analysis = anyOf(allAnalyses());
                    document.loadExample(smallExample(analysis));
                    window.showAnalysis(analysis);
                    if (analysis == findAnalysis("segment") && random_.below(8) > 0) {
                        document.setSetting(*analysis, "checks", QString("off")); // They would take half of the test.
                    }
                    window.workbench().run(*analysis);
                    settle();
                }
            },
            [&] { window.openFiles({anyOf(files_)}); },
            [&] { typeInAnyBox(); },
            [&] { window.showAnalysis(anyOf(allAnalyses())); },
            [&] { clickAny({"run", "cancel"}); },
            [&] { clickAny({"run", "remove"}); },
            [&] { clickAny({"exportFigure", "earlier", "reselect", "deleteFigure", "copyFigure", "edit", "onwards"}); },
            [&] { document.undoStack().undo(); },
            [&] { document.undoStack().redo(); },
            [&] { random_.below(2) == 0 ? document.addExperiment() : document.removeExperiment(); },
            [&] { QTest::keySequence(&window, QKeySequence::NextChild); },
            [&] { pressIn<QComboBox>({Qt::Key_Up, Qt::Key_Down}); },
            [&] { pressIn<QTableView>({Qt::Key_Down, Qt::Key_PageDown}); },
            [&] { pressIn<widgets::FigureView>({Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Left}); },
            [&] { dragInFigure(); },
            [&] {
                QByteArray saved = projectBytes(document.project());
                QBuffer file(&saved);
                window.workbench().adopt(readProject(file, {}));
            }};
        anyOf(actions)();
        QCoreApplication::processEvents();
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        for (QDialog* dialog : shown<QDialog>()) {
            random_.below(2) == 0 ? dialog->accept() : dialog->reject();
            dialog->close();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <class Items>
    Items::value_type anyOf(const Items& items) {
        return items[random_.below(std::ssize(items))];
    }

    template <class Widget>
    QList<Widget*> shown() {
        QList<Widget*> all = window.findChildren<Widget*>();
        all.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return all;
    }

    void clickAny(const QStringList& names) {
        QList<QAbstractButton*> buttons = shown<QAbstractButton>();
        buttons.removeIf([&](const QAbstractButton* button) { return !names.contains(button->objectName()); });
        if (!buttons.isEmpty()) {
            QTest::mouseClick(anyOf(buttons), Qt::LeftButton);
        }
    }

    template <class Widget>
    void pressIn(const std::vector<Qt::Key>& keys) {
        if (const QList<Widget*> all = shown<Widget>(); !all.isEmpty()) {
            QTest::keyClick(anyOf(all), anyOf(keys));
        }
    }

    void typeInAnyBox() {
        if (const QList<QLineEdit*> boxes = shown<QLineEdit>(); !boxes.isEmpty()) {
            QLineEdit* box = anyOf(boxes);
            box->selectAll();
            QTest::keyClicks(box, anyOf(QStringList{"0", "3", "-1", "1e300", "2,5", "SIM_0001", "<b>&", " "}));
            QTest::keyClick(box, Qt::Key_Return);
        }
    }

    void dragInFigure() {
        for (widgets::FigureView* view : shown<widgets::FigureView>()) {
            const auto anywhere = [&] {
                return QPoint(1 + static_cast<int>(random_.below(view->width() - 1)),
                              1 + static_cast<int>(random_.below(view->height() - 1)));
            };
            const Qt::KeyboardModifiers keys = random_.below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
            QTest::mousePress(view, Qt::LeftButton, keys, anywhere());
            QTest::mouseMove(view, anywhere());
            QTest::mouseMove(view, anywhere());
            QTest::mouseRelease(view, Qt::LeftButton, keys, anywhere());
        }
    }

    Random random_;
    Scratch scratch_;
    QStringList files_{
        scratch_.write("t.csv", io::toCsv(valuesTable(*smallExample(allAnalyses().front()).table(Role::Reference)))),
        scratch_.write("phases.csv", "phase,start,end\nearly,2,6\nlate,6,12\n"),
        scratch_.write("doubtful.csv", "gene,1m,3m\na,1,2\nb,2,1\n"), scratch_.write("broken.csv", "gene,a\nb,\"c")};
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// RANDOM_ACTIONS makes the run longer, and RANDOM_START makes it another.
    void anyOrderOfActionsLeavesAWindowThatWorks() {
        constexpr int atATime = 250;
        for (int done = 0; done < std::max(qEnvironmentVariableIntValue("RANDOM_ACTIONS"), 2 * atATime);
             done += atATime) {
            HastyUser user(qEnvironmentVariableIntValue("RANDOM_START") + done);
            for (int action = 0; action < atATime; ++action) {
                user.act();
            }
            user.window.showExample(findAnalysis("annotate"));
            user.settle();
            VERIFY_CONTAINS(user.text("summary"), "All 48 samples placed");
            user.window.workbench().run(*findAnalysis("validate")); // The window goes while this is running.
        }
    }
};

const bool randomUseTestAdded = addSuite<RandomUseTest>("random_use_test");

} // namespace chronoscope::tests

#include "random_use_test.moc"
