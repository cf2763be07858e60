#include "widgets/notice_list.h"

#include "widgets/colours.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {

NoticeList::NoticeList(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
}

void NoticeList::setNotices(const std::vector<Notice>& notices) {
    const std::array toneColours{palette().color(QPalette::Mid), colours::good, QColor(0xf0, 0xa0, 0x20),
                                 colours::real};
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setColumnStretch(1, 1);
    text_.clear();
    int row = 0;
    for (const Notice& notice : notices) {
        auto* mark = new QWidget;
        mark->setFixedWidth(4);
        mark->setStyleSheet("background: " + toneColours.at(static_cast<std::size_t>(notice.tone)).name());
        QLabel* label = plainLabel(notice.text);
        label->setWordWrap(true);
        label->setMinimumWidth(50);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(mark, row, 0);
        grid->addWidget(label, row, 1, 1, notice.action ? 1 : 2);
        if (notice.action) {
            auto* button = new QPushButton(notice.button);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, notice.action);
            grid->addWidget(button, row, 2);
        }
        text_ += notice.text + '\n';
        ++row;
    }
    grid->setRowStretch(row, 1);
    if (QWidget* old = takeWidget())
        old->deleteLater(); // one of its buttons may have asked for this
    setWidget(sheet);
}

} // namespace twintrack
