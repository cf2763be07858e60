#pragma once

#include "app/pages/page.h"

namespace twintrack {

/// The pages of the rail, in the order of the work.
QList<Page*> makePages(Workbench& workbench);

} // namespace twintrack
