#include "engine/core/language.h"

#include <QCoreApplication>

namespace twintrack {

std::string translated(std::string_view text) {
    return QCoreApplication::translate("engine", std::string(text).c_str()).toStdString();
}

} // namespace twintrack
