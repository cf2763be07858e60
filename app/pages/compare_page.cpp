#include "app/pages/compare_page.h"

#include "app/compare/diagnosis_view.h"
#include "app/compare/handling_view.h"
#include "app/compare/overlay_view.h"
#include "app/compare/score_table.h"
#include "app/results/model_box.h"
#include "app/results/wording.h"
#include "engine/core/parallel.h"
#include "engine/simulation/external/simulator_setup.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {

ComparePage::ComparePage(Workbench& workbench)
    : ResultsPage(workbench, "compare", tr("Compare")), log_(new QComboBox),
      first_(new ModelBox(ModelBox::Stages | ModelBox::Edits)),
      second_(new ModelBox(ModelBox::Stages | ModelBox::Nothing)), horizon_(new QComboBox), notice_(plainLabel()),
      tabs_(new QTabWidget), overlay_(new OverlayView(workbench)), allScores_(new ScoreTable(ScoreTable::Detail::Full)),
      diagnosis_(new DiagnosisView), handling_(new HandlingView(workbench)), simulating_(workbench),
      scoring_(workbench) {
    tabs_->setObjectName("compareTabs");
    allScores_->setObjectName("allScores");
    notice_->setObjectName("compareNotice");
    notice_->setProperty("look", "caution");
    notice_->setWordWrap(true);
    tabs_->addTab(overlay_, tr("Traces"));
    tabs_->addTab(withNote(allScores_,
                           tr("Hold keeps the start state of each window: the floor that any model must beat. Held-out "
                              "stretches were scored before the final refit took them in.")),
                  tr("All errors"));
    tabs_->addTab(diagnosis_, tr("Where it is wrong"));
    tabs_->addTab(handling_, tr("Handling"));
    auto* column = new QVBoxLayout(content());
    column->addLayout(makeChoices());
    column->addWidget(notice_);
    column->addWidget(tabs_, 1);

    connect(tabs_, &QTabWidget::currentChanged, this, &ComparePage::fillTab);
    connect(&simulating_, &BackgroundJob::failed, this,
            [this](const QString& message) { setComparison(nullptr, message); });
}

QLayout* ComparePage::makeChoices() {
    log_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    log_->setMinimumContentsLength(16);
    second_->setObjectName("dashedModel");
    for (const double window : {1.0, 2.0, standardWindow, 10.0, 30.0, 0.0})
        horizon_->addItem(Wording::horizon(window), window);
    horizon_->setCurrentIndex(horizon_->findData(standardWindow));
    horizon_->setToolTip(tr("How often the simulation restarts from the measured state"));
    auto* channels = new QPushButton(tr("Channels"));
    channels->setMenu(overlay_->channelMenu());
    auto* next = new QPushButton(tr("Next: Sheet"));

    auto* row = new QHBoxLayout;
    for (const auto& [label, box] : {std::pair(tr("Log"), log_), {tr("Blue"), first_}, {tr("Dashed"), second_}}) {
        row->addWidget(plainLabel(label));
        row->addWidget(box, box == log_ ? 3 : 2);
        row->addSpacing(6);
    }
    row->addWidget(horizon_);
    row->addWidget(channels);
    row->addStretch(1);
    row->addWidget(next);
    connect(log_, &QComboBox::activated, this, [this](int index) { document().setCurrentLog(index); });
    for (const QComboBox* box : std::initializer_list<QComboBox*>{first_, second_, horizon_})
        connect(box, &QComboBox::activated, this, &ComparePage::refreshSoon);
    connect(next, &QPushButton::clicked, this, [this] { workbench().showPage("sheet"); });
    return row;
}

void ComparePage::refresh() {
    if (needsLogs() || needsRun()) {
        knownRuns_ = 0;
        return simulating_.cancel();
    }
    followTheProject();
    first_->list(project());
    second_->list(project());
    log_->clear();
    for (const LogEntry& entry : project().logs)
        log_->addItem(toQString(entry.cleaned.log.name));
    log_->setCurrentIndex(static_cast<int>(document().currentLog()));
    overlay_->refreshValues();
    simulateLog();
}

/// A new run is set against its baseline, or else the run before it; and a new edit against the run that it changes.
void ComparePage::followTheProject() {
    const auto& runs = project().runs;
    const std::optional<Sheet> edits = withEditedValues(runs.back()->sheet(), project().settings);
    const bool newRun = std::exchange(knownRuns_, runs.size()) != runs.size();
    const bool newEdits = std::exchange(knownEdits_, edits) != edits;
    const auto& logs = project().logs;
    if (newRun) { // the index past the last, where there is no validation log, changes nothing
        const auto validates = [](const LogEntry& entry) { return entry.cleaned.use == DataUse::Validation; };
        document().setCurrentLog(std::find_if(logs.begin(), logs.end(), validates) - logs.begin());
    }
    if (edits && newEdits) {
        first_->setKey(ModelBox::editedKey);
        second_->setKey(ModelBox::keyOfResult(project()));
    } else if (newRun || (newEdits && first_->key() == ModelBox::editedKey)) {
        const std::size_t last = runs.size() - 1;
        first_->setKey(ModelBox::keyOfResult(project()));
        second_->setKey(runs.back()->stages.front().name == "baseline" ? ModelBox::keyOf(last, 0)
                        : last > 0 ? ModelBox::keyOf(last - 1, runs[last - 1]->stages.size() - 1)
                                   : QString());
    }
}

void ComparePage::simulateLog() {
    Comparison wanted{horizon_->currentData().toDouble(), {first_->currentText(), first_->sheet()}};
    if (second_->sheet())
        wanted.second = {second_->currentText(), second_->sheet()};
    QString notice;
    if (first_->currentData() == ModelBox::editedKey)
        notice = tr("Blue has the values that you typed. They reach a sheet only through another training.");
    else if (isOutOfDate(*wanted.first.sheet, project()))
        notice = tr("The logs or masks have changed since %1 was trained.").arg(wanted.first.name);
    simulating_.start(
        tr("Simulating"),
        [wanted, snapshot = project(), index = document().currentLog()](const Job& job) mutable {
            if (wanted.first.sheet->simulator == externalName && !wanted.first.sheet->scores.empty())
                wanted.window = wanted.first.sheet->scores.front().window;
            parallelFor(wanted.second ? 2 : 1, [&](std::size_t which) {
                Contender& contender = which == 0 ? wanted.first : *wanted.second;
                contender.review = reviewLog(*contender.sheet, snapshot, index, wanted.window, job);
            });
            wanted.routes = routesOf(wanted.first.review);
            return std::make_shared<const Comparison>(std::move(wanted));
        },
        [this, notice](std::shared_ptr<const Comparison> comparison) { setComparison(std::move(comparison), notice); });
}

void ComparePage::setComparison(std::shared_ptr<const Comparison> comparison, const QString& notice) {
    comparison_ = std::move(comparison);
    horizon_->setVisible(!comparison_ || comparison_->first.sheet->simulator != externalName); // it has its own
    notice_->setText(notice);
    notice_->setVisible(!notice.isEmpty());
    overlay_->showComparison(comparison_);
    fillTab();
}

void ComparePage::fillTab() {
    const QWidget* tab = tabs_->currentWidget();
    if (tab == diagnosis_)
        diagnosis_->showComparison(comparison_);
    if (tab == handling_)
        handling_->showComparison(comparison_);
    if (!tab->isAncestorOf(allScores_) || std::exchange(scored_, comparison_) == comparison_)
        return;
    scoring_.cancel();
    allScores_->showScores({});
    if (comparison_)
        scoring_.start(
            tr("Scoring every log"),
            [shown = comparison_, snapshot = project()](const Job& job) {
                const auto scoresOf = [&](const Contender& one) {
                    return scoreProject(*one.sheet, snapshot, shown->window, job);
                };
                return ComparedScores{scoresOf(shown->first),
                                      shown->second ? scoresOf(*shown->second) : std::vector<Score>()};
            },
            [this](ComparedScores scores) { allScores_->showScores(std::move(scores)); });
}

QVariantMap ComparePage::view() const {
    return {{"blue", first_->key()},
            {"dashed", second_->key()},
            {"known_runs", static_cast<int>(knownRuns_)},
            {"window", horizon_->currentData()},
            {"tab", tabs_->currentIndex()},
            {"traces", overlay_->view()},
            {"handling", handling_->view()}};
}

void ComparePage::restoreView(const QVariantMap& view) {
    setComparison(nullptr, {});
    first_->setKey(view.value("blue").toString());
    second_->setKey(view.value("dashed").toString());
    knownRuns_ = view.value("known_runs").toUInt();
    knownEdits_ =
        project().runs.empty() ? std::nullopt : withEditedValues(project().runs.back()->sheet(), project().settings);
    horizon_->setCurrentIndex(std::max(horizon_->findData(view.value("window", standardWindow).toDouble()), 0));
    tabs_->setCurrentIndex(view.value("tab").toInt());
    overlay_->restoreView(view.value("traces").toMap());
    handling_->restoreView(view.value("handling").toMap());
}

} // namespace twintrack
