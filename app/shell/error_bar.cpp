#include "app/shell/error_bar.h"

#include "widgets/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <spdlog/spdlog.h>

namespace twintrack {

ErrorBar::ErrorBar() : text_(plainLabel()) {
    setObjectName("errorBar");
    text_->setObjectName("errorText");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    dismiss->setShortcut(Qt::Key_Escape);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->addWidget(text_, 1);
    row->addWidget(dismiss);
    hide();
}

void ErrorBar::showMessage(const QString& message) {
    if (message.isEmpty())
        return hide();
    spdlog::error(message.toStdString());
    text_->setText(message);
    show();
}

} // namespace twintrack
