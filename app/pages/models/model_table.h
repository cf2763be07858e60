#pragma once

#include "engine/project/model_lab.h"
#include "widgets/data_table.h"

#include <set>

namespace twintrack {

/// The lab's models with their scores. The ticked ones are trained and drawn.
class ModelTable : public DataTable {
    Q_OBJECT

public:
    ModelTable();

    void display(const lab::Results& results);

    [[nodiscard]] bool isTicked(lab::Kind kind) const { return !unticked_.contains(kind); }
    [[nodiscard]] QStringList untickedNames() const;
    void setUnticked(const QStringList& names);
    [[nodiscard]] lab::Kind currentKind() const;

    static QColor colourOf(lab::Kind kind);

Q_SIGNALS:
    void choiceChanged();

private:
    static QString descriptionOf(lab::Kind kind);

    std::set<lab::Kind> unticked_;
};

} // namespace twintrack
