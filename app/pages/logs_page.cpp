#include "app/pages/logs_page.h"

#include "app/file_dialogs.h"
#include "app/logs/log_views.h"
#include "app/logs/remembered.h"
#include "engine/log/summary.h"
#include "engine/log/time_base.h"
#include "engine/workflow/demo.h"
#include "widgets/data_table.h"
#include "widgets/labels.h"
#include "widgets/notice_list.h"

#include <QtWidgets>

namespace twintrack {
namespace {

constexpr int logNameColumn = 0;
constexpr int validationColumn = 1;

std::vector<Finding> openFindingsOf(const LogEntry& entry, const Inspection* inspection) {
    return inspection ? openFindings(inspection->findings, entry.cleaned.masks, entry.rejected)
                      : std::vector<Finding>();
}

/// Such as "3 spikes in steer, vy; 1 gap".
QString findingsText(const std::vector<Finding>& findings) {
    std::map<FindingKind, std::pair<std::size_t, QStringList>> kinds;
    for (const Finding& finding : findings) {
        auto& kind = kinds[finding.kind];
        ++kind.first;
        if (finding.channel && !kind.second.contains(toQString(nameOf(*finding.channel))))
            kind.second.append(toQString(nameOf(*finding.channel)));
    }
    QStringList parts;
    for (const auto& [kind, tally] : kinds) {
        const QString count = LogsPage::tr("%1 %2", "3 spikes").arg(tally.first).arg(findingLabel(kind, tally.first));
        parts.append(tally.second.isEmpty() ? count : LogsPage::tr("%1 in %2").arg(count, tally.second.join(", ")));
    }
    return parts.join("; ");
}

TableCell reviewCell(const LogEntry& entry, const Inspection* inspection) {
    if (!inspection)
        return {};
    QStringList parts;
    for (const Concern& concern : inspection->concerns)
        parts.append(LogsPage::tr("%1 looks wrong").arg(toQString(nameOf(concern.channel))));
    if (const std::vector<Finding> open = openFindingsOf(entry, inspection); !open.empty())
        parts.append(findingsText(open));
    if (parts.isEmpty())
        return TableCell(LogsPage::tr("nothing")).inColour(colours::good);
    return TableCell(parts.join("; "))
        .inColour(inspection->concerns.empty() ? colours::caution : colours::real)
        .withToolTip(parts.join('\n'));
}

QString rolesText(const Log& log) {
    QStringList roles;
    for (const Channel& channel : log.channels)
        if (channel.role)
            roles.append(toQString(channel.name));
    return roles.join(", ");
}

} // namespace

LogsPage::LogsPage(Workbench& workbench)
    : Page(workbench, "logs", tr("Logs")), addLogs_(new QAction(tr("&Add logs…"), this)),
      addDrive_(new QAction(tr("Add one &drive from several files…"), this)),
      demo_(new QAction(tr("Open the de&mo"), this)), recent_(new QMenu(tr("Recent &logs"), this)),
      table_(new DataTable), notices_(new NoticeList), plot_(new TracePlot), route_(new RouteMap),
      importer_(workbench, this), inspector_(workbench), demoJob_(workbench) {
    addLogs_->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_I));
    demo_->setObjectName("openDemo");
    table_->setObjectName("logTable");
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    route_->follow(plot_);

    auto* side = new QSplitter(Qt::Vertical);
    side->addWidget(notices_);
    side->addWidget(route_);
    side->setSizes({500, 500});
    auto* detail = new QSplitter;
    detail->addWidget(plot_);
    detail->addWidget(side);
    detail->setSizes({640, 360});
    auto* whole = new QSplitter(Qt::Vertical);
    whole->addWidget(table_);
    whole->addWidget(detail);
    whole->setSizes({240, 760});
    auto* column = new QVBoxLayout(content());
    column->addLayout(makeButtons());
    column->addWidget(whole, 1);

    connect(addLogs_, &QAction::triggered, this, [this] { askForLogs(Importer::Grouping::ByContent); });
    connect(addDrive_, &QAction::triggered, this, [this] { askForLogs(Importer::Grouping::OneDrive); });
    connect(demo_, &QAction::triggered, this, &LogsPage::openDemo);
    connect(recent_, &QMenu::aboutToShow, this, &LogsPage::listRecentDrives);
    connect(&workbench, &Workbench::logsWanted, addLogs_, &QAction::trigger);
    connect(&document(), &Document::changed, this, [this] { demo_->setEnabled(project().logs.empty()); });
    connect(&inspector_, &LogInspector::inspected, this, &LogsPage::refreshSoon);
    connect(table_, &QTableWidget::cellChanged, this, &LogsPage::editCell);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) { document().setCurrentLog(row); });
}

QLayout* LogsPage::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](QPushButton* button, const std::function<void()>& action) {
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(primaryButton(tr("Add logs…")), [this] { addLogs_->trigger(); });
    add(new QPushButton(tr("Add one drive from several files…")), [this] { addDrive_->trigger(); });
    auto* recent = new QPushButton(tr("Recent"));
    recent->setMenu(recent_);
    row->addWidget(recent);
    row->addSpacing(24);
    add(new QPushButton(tr("Edit mapping…")), [this] { importer_.editMapping(document().currentLog()); });
    add(new QPushButton(tr("Remove")), [this] { removeCurrentLog(); });
    row->addStretch();
    add(new QPushButton(tr("Next: Clean")), [this] { workbench().showPage("clean"); });
    return row;
}

bool LogsPage::openFiles(const std::vector<std::filesystem::path>& files) {
    importer_.add(files, Importer::Grouping::ByContent);
    return true;
}

QList<QAction*> LogsPage::fileActions() {
    return {addLogs_, addDrive_, recent_->menuAction(), demo_};
}

void LogsPage::refresh() {
    if (project().logs.empty()) {
        std::vector<Remedy> remedies{{tr("Add logs…"), [this] { addLogs_->trigger(); }},
                                     {tr("Open the demo"), [this] { openDemo(); }}};
        if (!recentDrives().isEmpty())
            remedies.push_back({tr("Recent logs"), [this] { recent_->popup(QCursor::pos()); }});
        return showNeed(
            tr("Start with a drive log"),
            tr("Drop logs on this window: CSV, VBO, MAT, MDF, xlsx, HDF5, ERG, or raw CAN with its DBC. They "
               "are never changed.\nThe demo is a simulated sedan, with a few faults to mask."),
            remedies);
    }
    inspector_.update();
    showLogs();
    showCurrentLog();
}

void LogsPage::showLogs() {
    std::vector<DataTable::Row> rows;
    for (const LogEntry& entry : project().logs) {
        const CleanedLog& cleaned = entry.cleaned;
        const bool validates = cleaned.use == DataUse::Validation;
        const Channel& leading = cleaned.log.has(Role::Vx) ? *cleaned.log.find(Role::Vx) : cleaned.log.channels.front();
        QStringList files;
        for (const std::filesystem::path& file : entry.files)
            files.append(toQString(file.string()));
        const QString use = validates                             ? tr("validation")
                            : cleaned.validationStretches.empty() ? tr("training")
                                                                  : tr("training, in part");
        rows.push_back({TableCell(toQString(cleaned.log.name)).asEditable().withToolTip(files.join('\n')),
                        TableCell(use).withCheckBox(validates).withToolTip(
                            tr("Tick to keep this log out of training, and score on it")),
                        TableCell(cleaned.log.extent().length()), TableCell(1 / typicalInterval(leading.time), 3),
                        TableCell(maskedSeconds(cleaned.log, cleaned.masks), 3),
                        reviewCell(entry, inspector_.of(entry))});
    }
    table_->setRows(
        {tr("Log"), tr("Validate on it"), tr("Length [s]"), tr("Rate [Hz]"), tr("Masked [s]"), tr("To review")}, rows);
    const QSignalBlocker quiet(table_);
    table_->setCurrentCell(static_cast<int>(document().currentLog()), std::max(0, table_->currentColumn()));
}

void LogsPage::showCurrentLog() {
    using Tone = Notice::Tone;
    const LogEntry& entry = project().logs.at(document().currentLog());
    const Log& log = entry.cleaned.log;
    const Inspection* inspection = inspector_.of(entry);
    const std::vector<Finding> open = openFindingsOf(entry, inspection);

    std::vector<Notice> notices;
    for (const Concern& concern : inspection ? inspection->concerns : std::vector<Concern>())
        notices.push_back({concern.plain ? Tone::Error : Tone::Caution, toQString(concern.message()), tr("Fix…"),
                           [this] { importer_.editMapping(document().currentLog()); }});
    if (!open.empty())
        notices.push_back({Tone::Caution, tr("Found %1.").arg(findingsText(open)), tr("Review"),
                           [this] { workbench().showPage("clean"); }});
    notices.push_back({Tone::Plain, toQString(describeScope(log))});
    notices.push_back({Tone::Plain, tr("Channels: %1.").arg(rolesText(log))});
    for (const std::string& note : log.notes)
        notices.push_back({Tone::Plain, toQString(translated(note))});
    notices_->setNotices(notices);

    if (!shareSamples(log, shown_)) {
        shown_ = log;
        std::vector<Lane> lanes;
        const QStringList leading = leadingChannels(log);
        for (const Channel& channel : log.channels)
            if (leading.contains(toQString(channel.name)))
                lanes.push_back(laneOf(channel));
        plot_->setLanes(std::move(lanes));
        plot_->fit();
        std::vector<RouteLine> route = routeOf(log);
        route_->setVisible(!route.empty());
        route_->setRoutes(std::move(route));
    }
    plot_->setBands(bandsOf(entry.cleaned, open, colours::masked));
}

void LogsPage::editCell(int row, int column) {
    const QTableWidgetItem& item = *table_->item(row, column);
    if (column == validationColumn) {
        const DataUse use = item.checkState() == Qt::Checked ? DataUse::Validation : DataUse::Training;
        document().edit(tr("Change a log's use"), [&](Project& changed) { changed.logs.at(row).cleaned.use = use; });
    } else if (column == logNameColumn) {
        const std::string name = item.text().trimmed().toStdString();
        const auto named = [&](const LogEntry& entry) { return entry.cleaned.log.name == name; };
        if (name.empty() || std::any_of(project().logs.begin(), project().logs.end(), named)) {
            workbench().showNote(tr("Each log needs a name of its own."));
            return refreshSoon();
        }
        document().edit(tr("Rename a log"), [&](Project& changed) { changed.logs.at(row).cleaned.log.name = name; });
    }
}

void LogsPage::askForLogs(Importer::Grouping grouping) {
    const auto files =
        askFilesToOpen(this, grouping == Importer::Grouping::OneDrive ? tr("The files of one drive") : tr("Add logs"),
                       tr("All files (*)"));
    if (files.empty())
        return;
    workbench().showPage(name());
    importer_.add(files, grouping);
}

void LogsPage::listRecentDrives() {
    recent_->clear();
    for (const QStringList& drive : recentDrives()) {
        std::vector<std::filesystem::path> files;
        QStringList names;
        for (const QString& file : drive) {
            files.emplace_back(file.toStdString());
            names.append(QFileInfo(file).fileName().replace('&', "&&"));
        }
        recent_->addAction(names.join(" + "), this, [this, files] {
            workbench().showPage(name());
            importer_.add(files, Importer::Grouping::OneDrive);
        });
    }
    if (recent_->isEmpty())
        recent_->addAction(tr("None yet"))->setEnabled(false);
}

void LogsPage::openDemo() {
    demoJob_.start(
        tr("Opening the demo"), [](const Job& job) { return demoProject(job); },
        [this](const Project& demo) {
            if (!project().logs.empty())
                return; // the user's own logs came first
            document().edit(tr("Open the demo"), [&](Project& changed) {
                changed.vehicle = demo.vehicle;
                changed.logs = demo.logs;
            });
            workbench().showPage(name());
        });
}

void LogsPage::removeCurrentLog() {
    const auto index = static_cast<std::ptrdiff_t>(document().currentLog());
    if (!project().logs.empty())
        document().edit(tr("Remove a log"),
                        [&](Project& changed) { changed.logs.erase(changed.logs.begin() + index); });
}

} // namespace twintrack
