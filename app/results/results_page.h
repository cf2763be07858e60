#pragma once

#include "app/pages/page.h"

namespace twintrack {

/// A page that shows what training gave.
class ResultsPage : public Page {
    Q_OBJECT

public:
    using Page::Page;

protected:
    /// From refresh(): true, with that need shown, if nothing has been trained.
    bool needsRun() {
        if (project().runs.empty() && !needsLogs())
            showNeed(tr("This page needs a trained vehicle"), tr("Training fits the simulated vehicle to your logs."),
                     {{tr("Go to Train"), [this] { workbench().showPage("train"); }}});
        return project().runs.empty();
    }
};

} // namespace twintrack
