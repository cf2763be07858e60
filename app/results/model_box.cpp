#include "app/results/model_box.h"

#include "engine/workflow/review.h"
#include "widgets/labels.h"

namespace twintrack {

ModelBox::ModelBox(int offers) : offers_(offers) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::activated, this, [this] { key_ = currentData().toString(); });
}

QString ModelBox::keyOf(std::size_t run, std::size_t stage) {
    return QString("%1/%2").arg(run).arg(stage);
}

QString ModelBox::keyOfResult(const Project& project) {
    return keyOf(project.runs.size() - 1, project.runs.back()->stages.size() - 1);
}

void ModelBox::list(const Project& project) {
    clear();
    sheets_.clear();
    const auto add = [this](const QString& text, const QString& key, std::shared_ptr<const Sheet> sheet) {
        addItem(text, key);
        sheets_.push_back(std::move(sheet));
    };
    if ((offers_ & Nothing) != 0)
        add(tr("nothing"), "nothing", nullptr);
    for (std::size_t index = project.runs.size(); index-- > 0;) {
        const std::shared_ptr<const TrainingRun>& run = project.runs[index];
        const QString name = toQString(translated(run->name));
        const std::size_t last = run->stages.size() - 1;
        add(name, keyOf(index, last), {run, &run->sheet()});
        if ((offers_ & Edits) != 0 && run == project.runs.back())
            if (auto edited = withEditedValues(run->sheet(), project.settings))
                add(tr("%1, edited").arg(name), editedKey, std::make_shared<const Sheet>(std::move(*edited)));
        for (std::size_t stage = last; (offers_ & Stages) != 0 && stage-- > 0;)
            add(QString("%1, %2").arg(name, toQString(translated(run->stages[stage].name))), keyOf(index, stage),
                {run, &run->stages[stage].sheet});
    }
    setCurrentIndex(std::max(findData(key_), 0));
}

std::shared_ptr<const Sheet> ModelBox::sheet() const {
    return currentIndex() < 0 ? nullptr : sheets_.at(currentIndex());
}

} // namespace twintrack
