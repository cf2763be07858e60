#include "app/pages/sheet_page.h"

#include "app/file_dialogs.h"
#include "app/report/pdf_report.h"
#include "app/results/model_box.h"
#include "app/results/wording.h"
#include "app/sheet/next_drive_view.h"
#include "app/sheet/sheet_table.h"
#include "engine/sheets/export_formats.h"
#include "engine/sheets/method_used.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/review.h"
#include "widgets/labels.h"
#include "widgets/notice_list.h"

#include <QtWidgets>

namespace twintrack {

SheetPage::SheetPage(Workbench& workbench)
    : ResultsPage(workbench, "sheet", tr("Sheet")), run_(new ModelBox(ModelBox::ResultsOnly)),
      other_(new ModelBox(ModelBox::Stages | ModelBox::Nothing)), filter_(new QLineEdit),
      exports_(new QMenu(tr("&Export the sheet"), this)), tabs_(new QTabWidget), table_(new SheetTable),
      notes_(new NoticeList), inseparable_(new DataTable), nextDrive_(new NextDriveView(workbench)) {
    table_->setObjectName("sheetTable");
    inseparable_->setWideColumn(0);
    filter_->setPlaceholderText(tr("Filter by name or status"));
    filter_->setClearButtonEnabled(true);
    for (const ExportFormat& format : exportFormats())
        exports_
            ->addAction(tr("%1 (.%2)…").arg(toQString(translated(format.label)), toQString(format.extension)), this,
                        [this, &format] { exportAs(format); })
            ->setObjectName("export_" + toQString(format.name));
    exports_->addSeparator();
    exports_->addAction(tr("Report (.pdf)…"), this, &SheetPage::exportAsReport)->setObjectName("export_pdf");
    exports_->menuAction()->setEnabled(false);
    QPushButton* exportButton = primaryButton(tr("Export"));
    exportButton->setMenu(exports_);

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Sheet of")));
    row->addWidget(run_);
    row->addSpacing(6);
    row->addWidget(plainLabel(tr("beside")));
    row->addWidget(other_);
    row->addSpacing(6);
    row->addWidget(filter_, 1);
    row->addStretch(1);
    row->addWidget(exportButton);
    auto* remarks = new QSplitter;
    remarks->addWidget(notes_);
    remarks->addWidget(inseparable_);
    remarks->setSizes({5500, 4500});
    auto* parameters = new QSplitter(Qt::Vertical);
    parameters->addWidget(table_);
    parameters->addWidget(remarks);
    parameters->setSizes({7500, 2500});
    tabs_->addTab(parameters, tr("Parameters"));
    tabs_->addTab(nextDrive_, tr("What to drive next"));
    auto* column = new QVBoxLayout(content());
    column->addLayout(row);
    column->addWidget(tabs_, 1);

    connect(run_, &QComboBox::activated, this, &SheetPage::refreshSoon);
    connect(other_, &QComboBox::activated, this, &SheetPage::refreshSoon);
    connect(filter_, &QLineEdit::textChanged, this, &SheetPage::refreshSoon);
    connect(tabs_, &QTabWidget::currentChanged, this, &SheetPage::refreshSoon);
    connect(&document(), &Document::changed, this,
            [this] { exports_->menuAction()->setEnabled(!project().runs.empty()); });
}

QList<QAction*> SheetPage::fileActions() {
    return {exports_->menuAction()};
}

void SheetPage::listRuns() {
    if (std::exchange(knownRuns_, project().runs.size()) != project().runs.size())
        run_->setKey({});
    run_->list(project());
    other_->list(project());
}

void SheetPage::refresh() {
    listRuns();
    if (needsRun())
        return;
    const Sheet& sheet = *run_->sheet();
    table_->showSheet(sheet, other_->sheet().get(), other_->currentText(), filter_->text().trimmed());
    showNotes(sheet);
    showInseparable(sheet);
    if (tabs_->currentWidget() == nextDrive_)
        nextDrive_->refresh(run_->sheet());
}

void SheetPage::showNotes(const Sheet& sheet) {
    std::vector<Notice> notices;
    if (isOutOfDate(sheet, project()) || withEditedValues(sheet, project().settings))
        notices.push_back(
            {Notice::Tone::Caution,
             tr("Logs, masks or values have changed since this sheet was trained, and it does not have those changes."),
             tr("Go to Train"), [this] { workbench().showPage("train"); }});
    const auto count = [&](Status status) {
        return std::count_if(sheet.parameters.begin(), sheet.parameters.end(),
                             [&](const SheetParameter& parameter) { return parameter.status == status; });
    };
    notices.push_back(
        {.text = tr("%1 for the %2 simulator: %3 identified, %4 weak, %5 at a bound, %6 assumed and %7 given.")
                     .arg(Wording::of(methodUsed(sheet)), toQString(translated(sheet.simulator)))
                     .arg(count(Status::Identified))
                     .arg(count(Status::Weak))
                     .arg(count(Status::AtBound))
                     .arg(count(Status::Assumed))
                     .arg(count(Status::Given))});
    for (const std::string& note : sheet.notes)
        notices.push_back({.text = toQString(translated(note))});
    notes_->setNotices(notices);
}

void SheetPage::showInseparable(const Sheet& sheet) {
    const auto labelOf = [&](const std::string& name) {
        return toQString(sheet.find(name) != nullptr ? translated(sheet.find(name)->label) : name);
    };
    std::vector<DataTable::Row> rows;
    for (const InseparablePair& pair : sheet.inseparable) {
        const QString both = tr("%1  and  %2").arg(labelOf(pair.first), labelOf(pair.second));
        rows.push_back({TableCell(both).withToolTip(both), TableCell(pair.correlation, 2)});
    }
    if (rows.empty())
        rows.push_back({tr("none")});
    inseparable_->setRows({tr("Pairs that the logs cannot separate"), tr("Correlation")}, rows);
}

void SheetPage::exportAs(const ExportFormat& format) {
    listRuns(); // the File menu can export while this page is hidden
    const std::shared_ptr<const Sheet> sheet = run_->sheet();
    const QString run = run_->currentText();
    const QString extension = toQString(format.extension);
    const QString vehicle = sheet->vehicle.empty() ? tr("sheet") : tr("%1 sheet").arg(toQString(sheet->vehicle));
    const auto file = askFileToSave(this, tr("Export the sheet"),
                                    QString("%1 (*.%2)").arg(toQString(translated(format.label)), extension),
                                    vehicle + '.' + extension);
    if (!file.empty() &&
        workbench().attempt([&] { exportSheet(*sheet, format.name, file, project(), document().file()); }))
        workbench().showNote(tr("Exported %1 to %2").arg(run, toQString(file.string())));
}

void SheetPage::exportAsReport() {
    listRuns();
    const auto file = askFileToSave(this, tr("Export the report"), tr("Report (*.pdf)"), tr("report") + ".pdf");
    if (file.empty())
        return;
    reporting_.start(
        tr("Writing the report"),
        [file, sheet = run_->sheet(), project = project(), projectFile = document().file()](const Job& job) {
            exportReport(*sheet, file, project, projectFile, job);
            return toQString(file.string());
        },
        [this](const QString& written) { workbench().showNote(tr("Exported the report to %1").arg(written)); });
}

QVariantMap SheetPage::view() const {
    return {{"run", run_->key()},
            {"beside", other_->key()},
            {"known_runs", static_cast<int>(knownRuns_)},
            {"filter", filter_->text()},
            {"tab", tabs_->currentIndex()}};
}

void SheetPage::restoreView(const QVariantMap& view) {
    run_->setKey(view.value("run").toString());
    other_->setKey(view.value("beside").toString());
    knownRuns_ = view.value("known_runs").toUInt();
    filter_->setText(view.value("filter").toString());
    tabs_->setCurrentIndex(view.value("tab").toInt());
}

} // namespace twintrack
