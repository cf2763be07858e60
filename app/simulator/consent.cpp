#include "app/simulator/consent.h"

#include "widgets/labels.h"

#include <QCoreApplication>
#include <QMessageBox>

#include <set>

namespace twintrack {

bool agreesToRun(QWidget* parent, const SimulatorSetup& setup) {
    static std::set<std::pair<std::string, std::filesystem::path>> agreed;
    if (agreed.contains({describe(setup), setup.folder}))
        return true;
    QMessageBox box(QMessageBox::Question, QCoreApplication::translate("Consent", "Run this simulator?"),
                    QCoreApplication::translate("Consent",
                                                "TwinTrack is about to run\n\n%1\n\nin the folder %2. It can do all "
                                                "that you can on this computer, so agree only if you trust it.")
                        .arg(toQString(describe(setup)), toQString(setup.folder.string())),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    if (box.exec() != QMessageBox::Yes)
        return false;
    agreed.emplace(describe(setup), setup.folder);
    return true;
}

} // namespace twintrack
