#include "app/report/pdf_report.h"

#include "app/language/language.h"
#include "app/report/report_plot.h"
#include "app/results/wording.h"
#include "engine/core/files.h"
#include "engine/sheets/method_used.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/review.h"
#include "widgets/labels.h"

#include <QBuffer>
#include <QGuiApplication>

namespace twintrack {
namespace {

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(QIODevice& device, const Sheet& sheet, const Project& project)
        : sheet_(sheet), project_(project),
          pages_(device, tr("%1: calibration report, TwinTrack %2").arg(vehicle(), toQString(sheet.version))) {}

    void write(const Job& job) {
        summary();
        errors();
        for (std::size_t index = 0; index < project_.logs.size(); ++index) {
            const double share = 1.0 / static_cast<double>(project_.logs.size());
            overlays(index, job.part(share * static_cast<double>(index), share * static_cast<double>(index + 1)));
        }
        parameters();
        masks();
        provenance();
    }

private:
    [[nodiscard]] QString vehicle() const { return sheet_.vehicle.empty() ? tr("Vehicle") : toQString(sheet_.vehicle); }

    void parameterTable(const std::function<bool(const SheetParameter&)>& wanted, const QString& heading = {}) {
        std::vector<ReportPages::Row> rows;
        for (const SheetParameter& each : sheet_.parameters)
            if (wanted(each))
                rows.push_back(
                    {{toQString(translated(each.label)), numberText(each.value), toQString(each.unit),
                      each.interval95
                          ? tr("%1 to %2").arg(numberText(each.interval95->at(0)), numberText(each.interval95->at(1)))
                          : QString(),
                      Wording::cellOf(each.status).text},
                     each.status != Status::Identified && each.status != Status::Given});
        if (!rows.empty() && !heading.isEmpty())
            pages_.heading(heading, 45);
        pages_.table({{tr("Parameter"), 4.4},
                      {tr("Value"), 1.5, true},
                      {tr("Unit"), 1.9},
                      {tr("95% interval"), 2.8, true},
                      {tr("Status"), 1.3}},
                     rows);
    }

    void summary() {
        pages_.title(vehicle());
        pages_.paragraph(
            tr("Calibration report. Only values that are identified or given are results. Grey ones are those that "
               "the logs determine weakly or not at all."));
        parameterTable(
            [](const SheetParameter& each) {
                return each.section == Section::Handling || each.name == "mass" || each.name == "wheelbase" ||
                       each.name == "lf" || each.name == "yaw_inertia";
            },
            tr("Main figures"));
        for (const std::string& note : sheet_.notes)
            pages_.paragraph(toQString(translated(note)));
        if (isOutOfDate(sheet_, project_))
            pages_.paragraph(
                tr("The project's logs or masks have changed since this calibration. The overlays show them as "
                   "they are now, and the tables as they were."));
    }

    void errors() {
        pages_.heading(tr("Errors"), 90);
        pages_.paragraph(
            tr("The simulator runs with exactly the sheet's values, on driver inputs alone, and restarts from the "
               "measured state after each horizon. Hold is the RMSE of keeping that start state, which any model "
               "must beat. Masked samples do not count."));
        std::vector<ReportPages::Row> rows;
        rows.reserve(sheet_.scores.size());
        for (const Score& each : sheet_.scores)
            rows.push_back(
                {{toQString(each.log), Wording::of(each.data), Wording::horizon(each.window),
                  toQString(fmt::format("{} [{}]", nameOf(each.channel), infoOf(each.channel).unit)),
                  numberText(each.model.rmse, 3), numberText(each.model.maximum, 3), numberText(each.hold.rmse, 3)}});
        pages_.table({{tr("Log"), 3},
                      {tr("Data"), 1.5},
                      {tr("Horizon"), 1.7},
                      {tr("Channel"), 2.1},
                      {tr("RMSE"), 1.2, true},
                      {tr("Maximum"), 1.4, true},
                      {tr("Hold"), 1.2, true}},
                     rows);
    }

    void overlays(std::size_t index, const Job& job) {
        const QString name = toQString(project_.logs[index].cleaned.log.name);
        Review review;
        try {
            review = reviewLog(sheet_, project_, index, standardWindow, job);
        } catch (const InputError& error) {
            pages_.heading(name);
            return pages_.paragraph(tr("This log cannot be simulated. %1").arg(toQString(error.what())));
        }
        pages_.heading(review.log.use == DataUse::Training ? tr("%1 (training)").arg(name)
                                                           : tr("%1 (validation)").arg(name),
                       2 * overlayHeight + 20);
        pages_.paragraph(tr("Red is real, blue is simulated and black is masked. Horizon: %1. Time counts from the "
                            "start of the log.")
                             .arg(Wording::horizon(review.simulation.window)));
        for (const Role role : sheet_.wiring.outputs) {
            const Channel* real = review.log.log.find(role);
            const Channel* simulated = review.simulation.trace.find(role);
            if (real != nullptr && simulated != nullptr)
                drawOverlay(pages_, *real, *simulated, review.log.masks, review.log.log.extent());
        }
    }

    void parameters() {
        for (std::size_t index = 0; index < Names<Section>::names.size(); ++index) {
            const auto section = static_cast<Section>(index);
            if (section != Section::Handling)
                parameterTable([&](const SheetParameter& each) { return each.section == section; },
                               tr("Parameters: %1").arg(Wording::of(section)));
        }
        if (sheet_.inseparable.empty())
            return;
        pages_.heading(tr("Known only together"));
        std::vector<ReportPages::Row> rows;
        rows.reserve(sheet_.inseparable.size());
        for (const InseparablePair& pair : sheet_.inseparable)
            rows.push_back(
                {{toQString(pair.first), toQString(pair.second), QString::number(pair.correlation, 'f', 3)}});
        pages_.table({{tr("Parameter"), 3}, {tr("With"), 3}, {tr("Correlation"), 1, true}}, rows);
    }

    void masks() {
        std::vector<ReportPages::Row> rows;
        const auto add = [&](const LogRecord& log, Stretch stretch, const QString& channel, const QString& reason) {
            rows.push_back({{toQString(log.name), QString::number(stretch.start, 'f', 2),
                             QString::number(stretch.end, 'f', 2), channel, reason}});
        };
        for (const LogRecord& log : sheet_.logs) {
            for (const Mask& mask : log.masks)
                add(log, mask.stretch, mask.channel ? toQString(nameOf(*mask.channel)) : tr("all"),
                    toQString(translated(mask.reason)));
            for (const Stretch& stretch : log.validationStretches)
                add(log, stretch, tr("all"), tr("Not masked, but kept for validation"));
        }
        pages_.heading(tr("Masks"), 30);
        pages_.paragraph(rows.empty() ? tr("Nothing was masked.") : tr("Times are on each log's own clock."));
        pages_.table({{tr("Log"), 3},
                      {tr("Start [s]"), 1.7, true},
                      {tr("End [s]"), 1.7, true},
                      {tr("Channel"), 1.7},
                      {tr("Reason"), 3.5}},
                     rows);
    }

    void provenance() {
        pages_.heading(tr("Provenance"), 100);
        QStringList terms;
        for (const TermVerdict& term : sheet_.terms)
            if (term.on)
                terms << toQString(translated(term.label));
        std::vector<ReportPages::Row> rows{
            {{tr("Version"), toQString("TwinTrack " + sheet_.version)}},
            {{tr("Method"),
              tr("%1, seed %2").arg(Wording::of(methodUsed(sheet_)), QString::number(sheet_.settings.seed))}},
            {{tr("Simulator"),
              tr("%1, in %2 runs")
                  .arg(toQString(translated(sheet_.simulator)), QString::number(sheet_.simulatorRuns))}},
            {{tr("Model terms"), terms.join("; ")}}};
        for (const LogRecord& log : sheet_.logs)
            rows.push_back({{log.use == DataUse::Training ? tr("Training log") : tr("Validation log"),
                             toQString(log.name + "\nSHA-256 " + log.hash)}});
        pages_.table({{tr("Item"), 1}, {tr("Value"), 6}}, rows);
    }

    const Sheet& sheet_;
    const Project& project_;
    ReportPages pages_;
};

} // namespace

void exportReport(const Sheet& sheet, const std::filesystem::path& file, const Project& project,
                  const std::filesystem::path& projectFile, const Job& job) {
    requireOutsideProject(file, project, projectFile);
    // Fonts need an application, which a command does not have.
    std::array<std::string, 3> words{"twintrack", "-platform", "offscreen"};
    std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    auto count = static_cast<int>(arguments.size());
    std::optional<QGuiApplication> offscreen;
    if (QCoreApplication::instance() == nullptr) {
        offscreen.emplace(count, arguments.data());
        applyLanguage();
    }

    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    Report(pdf, sheet, project).write(job);
    writeFile(file, pdf.data().toStdString());
}

} // namespace twintrack
