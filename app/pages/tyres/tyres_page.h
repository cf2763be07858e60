#pragma once

#include "app/background_job.h"
#include "app/pages/page.h"

class QComboBox;
class QMenu;
class QPlainTextEdit;
class QTabWidget;

namespace twintrack {

class CoefficientTable;
class RigPanel;
class SweepTable;
class TyrePlots;
class TyreTable;

/// The tyre lab: rig data, the tyres fitted to it or opened from files, and how they compare.
class TyresPage : public Page {
    Q_OBJECT

public:
    explicit TyresPage(Workbench& workbench);

    /// Takes .tir and TYDEX files. A table or a .mat might be a log, and is left to the Logs page.
    bool openFiles(const std::vector<std::filesystem::path>& files) override;
    [[nodiscard]] QVariantMap view() const override;
    void restoreView(const QVariantMap& view) override;

protected:
    void refresh() override;

private:
    QWidget* makeDataSide();
    QWidget* makeTyreList();
    QMenu* makeAxleMenu();
    void askForRigData();
    void askForTyres();
    void openTyres(const std::vector<std::filesystem::path>& files);
    void fit();
    void keepFits(std::vector<LabTyre> fits);
    void editCoefficient(std::size_t row, double value);
    void exportTyre();
    void removeTyre();
    void refreshRigData();
    void refreshNotes(const LabTyre* tyre);
    [[nodiscard]] const LabTyre* currentTyre() const;

    BackgroundJob job_;
    SweepTable* sweeps_;
    RigPanel* rigs_;
    CoefficientTable* coefficients_;
    TyrePlots* plots_;
    TyreTable* tyres_;
    QTabWidget* sideTabs_;
    QComboBox* method_;
    QComboBox* share_;
    QPlainTextEdit* notes_;
    QPushButton* fit_;
    QList<QWidget*> tyreActions_;

    /// What follows from the rig data is kept, since every step of a coefficient refreshes the page.
    std::optional<std::vector<RigEntry>> shownRigs_;
    std::vector<RigPoint> points_;
    std::string fingerprint_;
    std::optional<int> rowToSelect_;
};

} // namespace twintrack
