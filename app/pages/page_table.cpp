#include "app/pages/page_table.h"

#include "app/pages/clean_page.h"
#include "app/pages/compare_page.h"
#include "app/pages/logs_page.h"
#include "app/pages/models/models_page.h"
#include "app/pages/sheet_page.h"
#include "app/pages/simulator_page.h"
#include "app/pages/train_page.h"
#include "app/pages/tyres/tyres_page.h"

namespace twintrack {

QList<Page*> makePages(Workbench& workbench) {
    return {
        new LogsPage(workbench),  new CleanPage(workbench), new TrainPage(workbench),  new ComparePage(workbench),
        new SheetPage(workbench), new TyresPage(workbench), new ModelsPage(workbench), new SimulatorPage(workbench),
    };
}

} // namespace twintrack
