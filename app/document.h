#pragma once

#include "engine/project/project.h"

#include <QUndoStack>

namespace twintrack {

/// The open project. It changes only through edit(), so every change can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Valid until the next change. Copy it for a job.
    [[nodiscard]] const Project& project() const { return project_; }

    /// Applies `change` to a copy of the project, as one undo step named `text`. If it throws, nothing changes.
    /// Edits that follow each other with the same `mergeKey`, as in a drag or in typing, make one step.
    void edit(const QString& text, const std::function<void(Project&)>& change, const QString& mergeKey = {});
    /// Ends a drag or a spell of typing: the next edit is a new step, whatever its key.
    void endMerge() { ++mergeRound_; }

    /// Puts another project here, with nothing to undo. `file` is empty for a new one.
    void replace(Project project, std::filesystem::path file);
    /// Counts the changes, so that a save can tell whether it wrote the latest.
    [[nodiscard]] int revision() const { return revision_; }
    void markSaved(std::filesystem::path file, int revision);
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// The index of the log that the pages show. It is valid whenever there are logs.
    [[nodiscard]] std::size_t currentLog() const { return currentLog_; }
    void setCurrentLog(std::size_t index);

Q_SIGNALS:
    /// The project or the current log changed.
    void changed();
    /// Another project is here. Comes before changed().
    void replaced();
    void fileChanged();

private:
    class Edit;
    void show(const Project& project);

    Project project_;
    std::filesystem::path file_;
    QUndoStack undoStack_;
    std::size_t currentLog_ = 0;
    int mergeRound_ = 0;
    int revision_ = 0;
};

} // namespace twintrack
