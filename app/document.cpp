#include "app/document.h"

namespace twintrack {

/// Keeps the whole project from before and after, which is cheap because samples and results are shared.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& text, Project after, QString mergeKey)
        : QUndoCommand(text), document_(document), before_(document.project_), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)), mergeRound_(document.mergeRound_) {}

    void redo() override { document_.show(after_); }
    void undo() override {
        document_.endMerge();
        document_.show(before_);
    }
    [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Edit*>(command);
        if (next->mergeKey_ != mergeKey_ || next->mergeRound_ != mergeRound_)
            return false;
        after_ = next->after_;
        return true;
    }

private:
    Document& document_;
    Project before_;
    Project after_;
    QString mergeKey_;
    int mergeRound_;
};

Document::Document() = default;
Document::~Document() = default;

void Document::edit(const QString& text, const std::function<void(Project&)>& change, const QString& mergeKey) {
    Project after = project_;
    change(after);
    undoStack_.push(new Edit(*this, text, std::move(after), mergeKey));
}

void Document::replace(Project project, std::filesystem::path file) {
    project_ = std::move(project);
    file_ = std::move(file);
    currentLog_ = 0;
    ++revision_;
    undoStack_.clear();
    Q_EMIT replaced();
    Q_EMIT fileChanged();
    Q_EMIT changed();
}

void Document::markSaved(std::filesystem::path file, int revision) {
    file_ = std::move(file);
    if (revision == revision_)
        undoStack_.setClean();
    else
        undoStack_.resetClean();
    Q_EMIT fileChanged();
}

void Document::setCurrentLog(std::size_t index) {
    if (index == currentLog_ || index >= project_.logs.size())
        return;
    currentLog_ = index;
    Q_EMIT changed();
}

void Document::show(const Project& project) {
    project_ = project;
    if (currentLog_ >= project_.logs.size())
        currentLog_ = project_.logs.empty() ? 0 : project_.logs.size() - 1;
    ++revision_;
    Q_EMIT changed();
}

} // namespace twintrack
