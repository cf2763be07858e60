#include "app/pages/page_table.h"

#include "app/pages/tyres/tyres_page.h"

namespace twintrack {

QList<Page*> makePages(Workbench& workbench) {
    return {new TyresPage(workbench)};
}

} // namespace twintrack
