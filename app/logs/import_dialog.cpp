#include "app/logs/import_dialog.h"

#include "app/file_dialogs.h"
#include "app/logs/mapping_model.h"
#include "app/logs/remembered.h"
#include "app/logs/time_editor.h"
#include "app/workbench.h"
#include "engine/core/files.h"
#include "engine/log/summary.h"
#include "widgets/labels.h"
#include "widgets/notice_list.h"
#include "widgets/trace_plot.h"

#include <QtWidgets>

namespace twintrack {

ImportDialog::ImportDialog(Workbench& workbench, LogEntry entry, Proposal proposal, QWidget* parent)
    : QDialog(parent), workbench_(workbench), entry_(std::move(entry)), profileName_(toQString(proposal.profile)),
      model_(new MappingModel(entry_.sources, std::move(proposal), this)), filter_(new QSortFilterProxyModel(this)),
      table_(new QTableView), plot_(new TracePlot), notices_(new NoticeList),
      remember_(new QCheckBox(tr("Use for the next files of this layout"))),
      fixAll_(new QPushButton(tr("Apply all fixes"))), import_(primaryButton({})), job_(workbench) {
    setObjectName("importDialog");
    setWindowTitle(tr("Map the columns"));

    auto* top = new QSplitter;
    top->addWidget(makeTable());
    top->addWidget(plot_);
    top->setSizes({620, 380});
    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(top);
    middle->addWidget(notices_);
    middle->setSizes({700, 300});
    middle->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeTimeRows());
    column->addWidget(middle, 1);
    column->addLayout(makeButtons(!entry_.mapping.files.empty()));
    resize(QSize(1500, 900).boundedTo(parent->window()->size() - QSize(40, 50)).expandedTo({900, 560}));

    connect(model_, &MappingModel::mappingChanged, this, &ImportDialog::updatePreview);
    connect(&job_, &BackgroundJob::runningChanged, this, [this](bool running) {
        import_->setEnabled(!running && preview_.failure.isEmpty() && preview_.entry.mapping == model_->mapping());
    });
    updatePreview();
}

QWidget* ImportDialog::makeTable() {
    filter_->setSourceModel(model_);
    filter_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    filter_->setFilterKeyColumn(MappingModel::Name);
    table_->setModel(filter_);
    table_->setItemDelegate(new ChoiceDelegate(table_));
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->setAlternatingRowColors(true);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->setColumnHidden(MappingModel::File, entry_.sources.size() == 1);
    table_->setTextElideMode(Qt::ElideMiddle);
    const int letter = fontMetrics().horizontalAdvance('n');
    int field = 0;
    for (const int letters : {0, 5, 20, 17, 9, 7, 7, 8, 7})
        table_->setColumnWidth(field++, letters * letter);
    table_->horizontalHeader()->setSectionResizeMode(MappingModel::Name, QHeaderView::Stretch);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            table_->edit(index);
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ImportDialog::showTraces);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search %n columns", nullptr, model_->rowCount()));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, filter_, &QSortFilterProxyModel::setFilterFixedString);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(search);
    column->addWidget(table_);
    return panel;
}

QLayout* ImportDialog::makeTimeRows() {
    auto* form = new QFormLayout;
    for (std::size_t file = 0; file < entry_.sources.size(); ++file) {
        auto* editor = new TimeEditor(entry_.sources[file]);
        timeEditors_.append(editor);
        const QString name = fontMetrics().elidedText(toQString(entry_.sources[file].name), Qt::ElideMiddle, 380);
        const QString title = entry_.sources.size() == 1
                                  ? tr("Time of %1").arg(name)
                                  : tr("Time of file %1, %2").arg(QString::number(file + 1), name);
        form->addRow(headingLabel(title), editor);
        connect(editor, &TimeEditor::edited, this, [this, editor, file] {
            Mapping mapping = model_->mapping();
            mapping.files[file].time = editor->time();
            model_->setMapping(std::move(mapping));
        });
    }
    return form;
}

QLayout* ImportDialog::makeButtons(bool editing) {
    auto* row = new QHBoxLayout;
    const auto add = [&](QPushButton* button, const std::function<void()>& action) {
        button->setAutoDefault(false); // Enter ends the editing of a cell, and must not import
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(new QPushButton(tr("Load profile…")), [this] {
        if (const auto file = askFileToOpen(this, tr("Load a profile"), tr("Profiles (*.json)")); !file.empty())
            loadProfile(file);
    });
    add(new QPushButton(tr("Save profile…")), [this] { saveProfile(); });
    remember_->setChecked(true);
    row->addWidget(remember_);
    row->addStretch();
    if (entry_.sources.size() > 1 && !editing)
        add(new QPushButton(tr("These are separate drives")), [this] { done(separately); });
    fixAll_->setObjectName("fixAll");
    fixAll_->setEnabled(false);
    add(fixAll_, [this] { fix(preview_.concerns); });
    add(new QPushButton(tr("Cancel")), [this] { reject(); });
    import_->setObjectName("import");
    import_->setText(editing ? tr("Apply") : tr("Import"));
    add(import_, [this] { accept(); });
    return row;
}

void ImportDialog::updatePreview() {
    for (std::size_t file = 0; file < entry_.sources.size(); ++file)
        timeEditors_[static_cast<int>(file)]->setTime(model_->mapping().files[file].time);
    actionFailure_.clear();
    Preview next{entry_};
    next.entry.mapping = model_->mapping();
    job_.start(
        tr("Checking the mapping"),
        [next, vehicle = workbench_.document().project().vehicle](const Job& /*job*/) mutable {
            try {
                rebuild(next.entry);
                next.concerns = findConcerns(next.entry, vehicle);
            } catch (const InputError& error) {
                next.failure = toQString(error.what());
                next.entry.cleaned.log = {};
            }
            return next;
        },
        [this](Preview preview) {
            preview_ = std::move(preview);
            import_->setEnabled(preview_.failure.isEmpty());
            fixAll_->setEnabled(std::any_of(preview_.concerns.begin(), preview_.concerns.end(),
                                            [](const Concern& concern) { return concern.fix.has_value(); }));
            if (!table_->currentIndex().isValid() && !preview_.concerns.empty())
                selectColumn(preview_.concerns.front().column);
            showNotices();
            showTraces();
        });
}

void ImportDialog::showNotices() {
    using Tone = Notice::Tone;
    std::vector<Notice> notices;
    for (const QString& failure : {actionFailure_, preview_.failure})
        if (!failure.isEmpty())
            notices.push_back({Tone::Error, failure});
    for (const Concern& concern : preview_.concerns)
        notices.push_back({concern.plain ? Tone::Error : Tone::Caution, toQString(concern.message()),
                           concern.fix ? tr("Fix") : tr("Show"), [this, concern] { fix({concern}); }});
    QStringList guesses;
    for (const Doubt& doubt : model_->doubts())
        if (doubt.about == Doubt::About::Unit)
            guesses.append(toQString(doubt.column));
        else
            notices.push_back({Tone::Caution, tr("Please check: %1.").arg(toQString(doubt.message))});
    if (!guesses.isEmpty())
        notices.push_back(
            {Tone::Caution,
             tr("Please check the yellow units, which are guessed from the values: %1.").arg(guesses.join(", "))});
    if (preview_.failure.isEmpty()) {
        const Log& log = preview_.entry.cleaned.log;
        const QString scope = toQString(describeScope(log));
        notices.push_back(preview_.concerns.empty() && log.has(Role::Vx)
                              ? Notice{Tone::Good, tr("No channel contradicts another. %1").arg(scope)}
                              : Notice{Tone::Plain, scope});
        for (const std::string& note : log.notes)
            notices.push_back({Tone::Plain, toQString(translated(note))});
    }
    if (!profileName_.isEmpty())
        notices.push_back({Tone::Plain, tr("Started from the profile “%1”.").arg(profileName_)});
    notices_->setNotices(notices);
}

void ImportDialog::showTraces() {
    constexpr std::size_t mostLanes = 4;
    const Log& log = preview_.entry.cleaned.log;
    std::vector<Lane> lanes;
    if (const QModelIndex current = filter_->mapToSource(table_->currentIndex()); current.isValid()) {
        const Column& column = model_->columnAt(current.row());
        const ColumnMapping* meaning = model_->meaningAt(current.row());
        const auto found = std::find_if(log.channels.begin(), log.channels.end(), [&](const Channel& channel) {
            return meaning ? channel.role == meaning->role : !channel.role && channel.name == column.name;
        });
        if (found != log.channels.end()) {
            lanes.push_back(laneOf(*found));
        } else { // it is the time itself, or the file has no time yet
            std::vector<double> rows(column.values.size());
            std::iota(rows.begin(), rows.end(), 1.0);
            plot_->setLanes({{tr("%1, by row").arg(toQString(column.name)), {}, {}, {{{}, rows, column.values}}}});
            return;
        }
    }
    for (const Role role :
         {Role::Vx, Role::Steer, Role::SteeringWheel, Role::YawRate, Role::Ay, Role::Throttle, Role::Ax})
        if (log.has(role) && lanes.size() < mostLanes && (lanes.empty() || lanes.front().role != role))
            lanes.push_back(laneOf(*log.find(role)));
    plot_->setLanes(std::move(lanes));
}

void ImportDialog::selectColumn(const std::string& column) {
    table_->setCurrentIndex(filter_->mapFromSource(model_->index(model_->rowOf(column), MappingModel::Name)));
}

void ImportDialog::fix(const std::vector<Concern>& concerns) {
    if (concerns.empty() || preview_.entry.mapping != model_->mapping())
        return; // these were found in an older mapping: a second click must not reverse a sign twice
    Mapping mapping = model_->mapping();
    for (const Concern& concern : concerns)
        applyFix(mapping, entry_.sources, concern);
    selectColumn(concerns.front().column);
    model_->setMapping(std::move(mapping));
}

void ImportDialog::reportFailure(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        actionFailure_ = toQString(error.what());
        showNotices();
    }
}

void ImportDialog::loadProfile(const std::filesystem::path& file) {
    reportFailure([&] {
        const Profile profile = readProfile(file);
        model_->setMapping(mappingFromProfile(profile, entry_.sources));
        profileName_ = toQString(profile.name);
        model_->dropDoubts();
    });
}

void ImportDialog::saveProfile() {
    const auto file = askFileToSave(this, tr("Save the mapping as a profile"), tr("Profiles (*.json)"), "profile.json");
    if (!file.empty())
        reportFailure([&] {
            requireSafeOutput(file, entry_.files);
            writeFile(file, profileText({file.stem(), model_->mapping()}));
        });
}

void ImportDialog::accept() {
    if (!import_->isEnabled())
        return;
    workbench_.attempt([this] { remember_->isChecked() ? rememberMapping(entry()) : forgetMapping(entry()); });
    QDialog::accept();
}

} // namespace twintrack
