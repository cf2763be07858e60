#include "app/workbench.h"

namespace twintrack {

bool Workbench::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        showError(QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace twintrack
