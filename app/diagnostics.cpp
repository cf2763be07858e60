#include "app/diagnostics.h"

#include <QStandardPaths>

#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace twintrack {
namespace {

class ListenerSink : public spdlog::sinks::base_sink<std::mutex> {
public:
    void setListener(std::function<void(const QString&)> listener) {
        const std::scoped_lock lock(mutex_);
        listener_ = std::move(listener);
    }

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        if (!listener_)
            return;
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        listener_(QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size())).trimmed());
    }
    void flush_() override {}

    std::function<void(const QString&)> listener_;
};

const std::shared_ptr<ListenerSink>& listenerSink() {
    static const auto sink = std::make_shared<ListenerSink>();
    return sink;
}

} // namespace

QString diagnosticsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/TwinTrack/twintrack.log";
}

void startDiagnostics() {
    constexpr std::size_t fileSize = 2'000'000;
    const auto logger = std::make_shared<spdlog::logger>("twintrack", listenerSink());
    try {
        logger->sinks().push_back(
            std::make_shared<spdlog::sinks::rotating_file_sink_mt>(diagnosticsFile().toStdString(), fileSize, 1));
    } catch (const spdlog::spdlog_ex&) { // NOLINT(bugprone-empty-catch): a read-only home is no reason not to work
    }
    logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %-7l %v");
    logger->flush_on(spdlog::level::info);
    spdlog::set_default_logger(logger);
}

void listenToDiagnostics(std::function<void(const QString&)> listener) {
    listenerSink()->setListener(std::move(listener));
}

} // namespace twintrack
