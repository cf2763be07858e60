#include "app/shell/job_status.h"

#include "app/background_job.h"
#include "app/workbench.h"
#include "widgets/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace twintrack {

JobStatus::JobStatus(Workbench& workbench) : workbench_(workbench), text_(plainLabel()), bar_(new QProgressBar) {
    bar_->setFixedWidth(160);
    bar_->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 1, Qt::AlignRight);
    row->addWidget(bar_);
    row->addWidget(cancel);
    hide();

    delay_.setSingleShot(true);
    delay_.setInterval(250);
    connect(&delay_, &QTimer::timeout, this, &JobStatus::showJob);
    connect(&workbench, &Workbench::jobsChanged, this, [this] {
        if (workbench_.runningJobs().isEmpty()) {
            delay_.stop();
            hide();
        } else if (!delay_.isActive()) {
            delay_.start();
        }
    });
    connect(cancel, &QToolButton::clicked, this, [this] { workbench_.runningJobs().constFirst()->cancel(); });
}

void JobStatus::showJob() {
    const BackgroundJob* job = workbench_.runningJobs().constFirst();
    text_->setText(job->status());
    bar_->setValue(qRound(100 * job->fraction()));
    show();
}

} // namespace twintrack
