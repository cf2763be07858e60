#pragma once

#include "app/background_job.h"
#include "app/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace twintrack {

class RigChoicesForm;

/// Adds and removes rig files, and shows how each is read.
class RigPanel : public QWidget {
    Q_OBJECT

public:
    explicit RigPanel(Workbench& workbench);

    void refresh();
    /// Reads them in the background. Where a file's columns, units or axes are unclear, it asks.
    void add(std::vector<std::filesystem::path> files);
    void addDemo();

Q_SIGNALS:
    void added();

private:
    /// A file that was read, and what stands in the way of using it.
    struct Candidate {
        RigEntry entry;
        QString problem;
    };

    static Candidate interpret(std::filesystem::path file, Source source, RigChoices choices);
    void accept(std::vector<Candidate> candidates);
    bool askForChoices(Candidate& candidate);
    void readAgain(const RigChoices& choices);

    Workbench& workbench_;
    BackgroundJob job_;
    QComboBox* files_;
    RigChoicesForm* form_;
    QLabel* notes_;
};

} // namespace twintrack
