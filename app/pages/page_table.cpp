#include "app/pages/page_table.h"

namespace twintrack {

QList<Page*> makePages([[maybe_unused]] Workbench& workbench) {
    return {};
}

} // namespace twintrack
