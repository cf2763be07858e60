#pragma once

#include "engine/project/project.h"

#include <QComboBox>

namespace twintrack {

/// Chooses among the results of a project's runs, the newest first.
class ModelBox : public QComboBox {
    Q_OBJECT

public:
    enum Offer { ResultsOnly = 0, Stages = 1, Edits = 2, Nothing = 4 };
    static constexpr const char* editedKey = "edited";

    /// `offers` is a sum of Offer: the earlier stages of each run, the last result with the values edited since, or no
    /// model at all.
    explicit ModelBox(int offers);

    /// Lists the project's models, and keeps the choice if it is still there.
    void list(const Project& project);
    /// Null for nothing.
    [[nodiscard]] std::shared_ptr<const Sheet> sheet() const;

    /// A word for the choice that stays the same as runs are added.
    [[nodiscard]] QString key() const { return key_; }
    /// Takes effect at the next list(). An unknown key gives the first entry.
    void setKey(const QString& key) { key_ = key; }
    static QString keyOf(std::size_t run, std::size_t stage);
    static QString keyOfResult(const Project& project);

private:
    int offers_;
    QString key_;
    std::vector<std::shared_ptr<const Sheet>> sheets_;
};

} // namespace twintrack
