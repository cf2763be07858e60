#pragma once

#include <QString>

#include <functional>

namespace twintrack {

/// Sends spdlog's messages to diagnosticsFile(), and none to the terminal.
void startDiagnostics();
QString diagnosticsFile();

/// `listener` gets each line too, on the thread that logged it, until an empty one takes its place.
void listenToDiagnostics(std::function<void(const QString&)> listener);

} // namespace twintrack
