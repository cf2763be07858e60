#include "app/train/refit_button.h"

#include "engine/workflow/calibrate.h"
#include "engine/workflow/review.h"

namespace twintrack {

RefitButton::RefitButton(Workbench& workbench) : QPushButton(tr("Refit")) {
    setObjectName("refit");
    setShortcut(Qt::Key_F6);
    setToolTip(tr("Fit the last run again under the present masks, and compare (F6)"));
    hide();
    connect(this, &QPushButton::clicked, &workbench, &Workbench::askForRefit);
    connect(&workbench.document(), &Document::changed, this, [this, &project = workbench.document().project()] {
        setVisible(!project.runs.empty() && isOutOfDate(project.runs.back()->sheet(), project) && canRefit(project));
    });
}

} // namespace twintrack
